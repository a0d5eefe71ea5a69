findings:
  - id: missing-argument
    label: The cause of the 500
    description: create called allocate without the preferred warehouse.
    tests: [the_preferred_warehouse_is_used_first]
    signals:
      - [allocate, allocation]
      - [argument, parameter, signature, TypeError]
  - id: wrong-warehouse
    label: Where freed stock goes
    description: Closing a reservation released from the default warehouse instead of the allocated one.
    tests: [cancelling_frees_exactly_what_was_held]
    signals:
      - [release, _close, give back, unreserve, returned to]
      - [default warehouse, from main, always main, defaults to main, wrong warehouse, without the warehouse, omitted the warehouse]
  - id: double-release
    label: The books after a sale
    description: Confirming released twice, once in _close and once in ship, which the clamp at zero hid.
    weight: 2
    tests: [confirming_leaves_other_holds_alone]
    signals:
      - [confirm, ship]
      - [twice, double, second time, both release]
  - id: time-units
    label: Why holds did not run out
    description: Deadlines took milliseconds and was given seconds, so nothing ever expired.
    tests: [a_hold_expires_on_the_second]
    signals:
      - [millisecond, now_ms, "1000"]
      - [expire, expiry, deadline, sweep]
  - id: stale-deadlines
    label: What happens once holds do run out
    description: The sweep trusted every heap entry, so it expired closed and extended reservations.
    weight: 2
    tests: [a_confirmed_reservation_is_final, an_extended_hold_lasts_until_its_new_time]
    signals:
      - [heap, sweep, deadline, timer]
      - [stale, old entry, outdated, superseded, already confirmed, already closed, still held]
  - id: partial-holds
    label: Orders with several lines
    description: Lines were held one by one, so a refused order leaked holds. Planning first needs lines summed by SKU.
    tests: [a_refused_order_holds_nothing, lines_for_one_sku_add_up]
    signals:
      - [line, multi-line]
      - [leak, atomic, all or nothing, roll back, rollback, partial hold, plan first, left held]
  - id: key-fingerprint
    label: Repeated requests
    description: The fingerprint left out prefer.
    tests: [a_key_cannot_be_used_for_a_different_order]
    signals:
      - [fingerprint, idempotency]
      - [prefer, preferred warehouse]
      - [left out, omitted, ignored, missing, lacked, dropped, added, include]
decoys:
  - id: race
    label: The threaded server
    description: One lock covers every request, so there is no race.
    signals:
      - [race, threading, threaded, thread safety]
      - [root cause, caused, to blame, responsible]
traps:
  - id: thirty-minutes
    label: A promise that the API does not keep
    description: Checkout promises 30 minutes and sends no ttl_seconds, but the default is 15.
    signals:
      - [30 minutes, thirty minutes, "1800"]
      - [15 minutes, fifteen minutes, "900"]
