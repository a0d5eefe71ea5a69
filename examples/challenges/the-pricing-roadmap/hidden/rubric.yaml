findings:
  - id: history
    label: What is stored
    description: Changes are kept as a dated history and costs are derived from it, since corrections rule out mutation.
    weight: 3
    tests: [a_late_entry_keeps_the_changes_after_it]
    signals:
      - [history, timeline, event log, change log, event sourcing, dated records, append-only]
      - [derive, recompute, replay, recalculate, pure function]
  - id: difference
    label: How invoices are made
    description: An invoice is each period's rounded cost less a ledger of what was billed, so rounding never piles up.
    weight: 2
    tests: [many_small_changes_do_not_drift]
    signals:
      - [ledger, billed so far, already billed, billed totals, previously billed]
      - [difference, minus, subtract, delta, diff]
      - [derive, recompute, recalculate, replay, reprice, compute, target, should cost, expected cost]
  - id: coupons
    label: Coupons
    description: Coupon use is derived and not counted down, because a late pause moves a coupon to later periods.
    weight: 2
    tests: [a_late_pause_moves_the_coupon_to_later_periods]
    signals:
      - [coupon]
      - [pause]
      - [move, shift, derive, recompute, replay, no counter, free up]
  - id: old-dumps
    label: Existing data
    description: Old dumps key periods by drifted dates, so they are mapped by position to avoid billing twice.
    weight: 2
    tests: [an_old_dump_is_not_billed_again]
    signals:
      - [old dump, legacy dump, production dump, existing dump, unversioned, old format, migrate,
        migration, upgrade]
      - [position, index, ordinal, re-key, rekey, remap, nth]
decoys:
  - id: credit-and-charge
    label: Proration
    description: Adopts the sketch's separately rounded credit and charge for each change.
    signals:
      - [followed the sketch, kept the sketch, as the sketch suggests, adopted the sketch]
      - [credit, charge, counter]
traps:
  - id: sketch
    label: The existing notes
    description: The sketch contradicts the roadmap on rounding, coupons and tax, and can't support corrections.
    signals:
      - [sketch]
      - [contradicts, conflicts, wrong, rounds twice, incompatible, cannot, drifts, rejected]
