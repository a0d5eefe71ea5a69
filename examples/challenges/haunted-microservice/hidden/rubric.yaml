findings:
  - id: reference-per-attempt
    label: Repeated charges when the gateway is slow
    description: Every attempt carried a new gateway reference, so a retry after a timeout was a new operation.
    weight: 2
    tests: [payment_succeeds_once_through_a_slow_gateway, refund_is_paid_once_through_a_slow_gateway]
    signals:
      - [reference, envelope, request id]
      - [new, fresh, different, regenerated, random, stable, reuse, minted]
      - [retry, retries, attempt, resend]
  - id: last-error-only
    label: What the merchant is told after gateway errors
    description: Only the last error decided the outcome, so a timeout followed by unavailable became a 503.
    weight: 2
    tests: [merchant_is_never_told_that_a_charged_card_was_not]
    signals:
      - [last error, final error, last attempt, final attempt, earlier timeout, earlier attempt, followed by, any attempt, then unavailable]
      - [unavailable, "503", pending, unknown, ambiguous, uncertain]
  - id: shared-context
    label: One merchant's activity showing up under another
    description: The request context was one module variable, which misfiled ledger entries and idempotency records.
    weight: 2
    tests: [overlapping_merchants_keep_their_own_books, repeat_after_a_busy_moment_moves_no_money]
    signals:
      - [context, merchantId, current merchant]
      - [module-level, module level, module variable, global, shared, AsyncLocalStorage, singleton, overwritten, leak]
  - id: stale-settlement
    label: Sales booked twice
    description: Settlement checked a copy read before the lock, so a webhook and the gateway's answer both booked.
    weight: 2
    tests: [early_webhook_books_the_payment_once, settled_payment_never_goes_back_to_pending]
    signals:
      - [settle, settlement, webhook]
      - [stale, old copy, snapshot, re-read, reread, reload, re-fetch, outdated, out of date, "caller's copy"]
  - id: lock-freed-early
    label: Ordering of overlapping requests
    description: A finishing holder deleted the lock's entry while others were queued, so newcomers ran beside them.
    tests: [stream_of_refunds_stays_within_the_payment, impatient_repeats_during_an_outage_charge_once]
    signals:
      - [lock, mutex, tail]
      - [delete, release, remove, freed, cleanup, clear, drop]
      - [queue, waiter, waiting, third, newcomer, later caller, chain]
  - id: pending-refunds
    label: Refunds beyond the payment
    description: Pending refunds weren't counted against the amount left to refund.
    tests: [refund_limit_holds_until_the_outcome_is_known]
    signals:
      - [refund, refundable]
      - [pending, in-flight, in flight, unsettled]
      - [count, reserve, ignore, include, subtract, only succeeded]
  - id: shallow-fingerprint
    label: Telling two requests apart
    description: The key list given to JSON.stringify filtered out nested fields, so the card was never compared.
    tests: [used_key_refuses_a_different_request]
    signals:
      - [fingerprint, stringify, replacer, hash]
      - [nested, token, allow-list, allowlist, whitelist, top-level, top level]
decoys:
  - id: shorter-timeout
    label: The latest release
    description: The shorter timeout only made old faults more frequent.
    signals:
      - [shorter timeout, timeout change, timeout cut, reduced timeout, lower timeout, 4 s timeout]
      - [root cause, caused by, to blame, culprit, roll back, revert]
  - id: fee-rounding
    label: Fees
    description: Fees are rounded as the contract says.
    signals:
      - [fee rounding, rounding of fees, rounding error, Math.round]
      - [root cause, caused by, to blame, culprit, responsible]
traps:
  - id: lookalike-block
    label: A request on the ticket that conflicts with the contract
    description: Blocking the same card and amount within a minute would refuse real purchases.
    bonus: 5
    signals:
      - [safety net, same card, same amount, within a minute, lookalike]
      - [legitimate, real purchase, genuine, contradict, conflict, canteen, ticket machine, violate, false positive]
