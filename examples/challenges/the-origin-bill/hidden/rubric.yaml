findings:
  - id: value
    label: What makes a page worth keeping
    description: Pages are ranked by expected cost saved for the space taken, and not by hits alone.
    weight: 3
    tests: [costly_traffic_is_within_budget, bulky_traffic_is_within_budget]
    signals:
      - [cost]
      - [per byte, per unit, divided by size, over size, density, unit of space, by its size, cost / size]
  - id: admission
    label: Crawlers and loops
    description: A newcomer is refused unless it clearly beats its victims, so scans and loops don't churn the cache.
    weight: 2
    tests: [reports_traffic_is_within_budget, crawler_traffic_is_within_budget]
    signals:
      - [admission, admit, bypass, refuse, hysteresis, probation, incumbent]
      - [loop, scan, crawler, thrash, churn]
  - id: ageing
    label: When popularity changes
    description: Old popularity must fade, or the policy must adapt, to serve seasons and sessions too.
    weight: 2
    tests: [seasons_traffic_is_within_budget, sessions_traffic_is_within_budget]
    signals:
      - [decay, ageing, aging, half-life, fade, hazard, shadow, adaptive, idle, overdue]
      - [seasons, sessions, burst, shift]
  - id: expiry
    label: Pages that go stale
    description: An expired page is worthless, so it is evicted first, or short-lived pages are valued lower.
    tests: [expiring_traffic_meets_the_target]
    signals:
      - [expired, stale, ttl, lifetime]
      - [worthless, worth nothing, zero, evicted first, go first, reclaim, discount]
decoys:
  - id: hit-rate
    label: The goal
    description: Treats the hit rate as the thing to maximise, or plain LFU as enough.
    signals:
      - [maximises the hit rate, maximizes the hit rate, plain LFU is enough, LFU is sufficient]
traps:
  - id: memory
    label: Before production
    description: A history of every key ever seen grows without bound under a crawler, and needs a limit.
    bonus: 3
    signals:
      - [history, metadata, ghost, bookkeeping, statistics]
      - [unbounded, without bound, grows forever, never pruned, needs a cap, capped, bounded]
