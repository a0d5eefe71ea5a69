findings:
  - id: batching
    label: Where the calls went
    description: >-
      Each document repeated the whole look-up, one id a call. Trees and groups are now read level by level in batches.
    tests: [a_large_folder_is_within_budget, many_nested_groups_are_within_budget]
    signals:
      - [batch, chunk, bulk]
      - [level, breadth-first, frontier, layer, depth]
  - id: live-directory
    label: What may be kept between requests
    description: The revision covers only the catalogue, so users and memberships are read afresh for each request.
    weight: 2
    tests: [leaving_a_group_is_seen_within_budget, a_suspension_is_seen_within_budget]
    signals:
      - [membership, directory, suspension, identity provider]
      - [not cached, never cached, never kept, afresh, every request, each request, not covered, does not move]
  - id: rows-not-answers
    label: The passing of time
    description: Grants expire with no write, so rows are cached and answers are worked out each time.
    tests: [grants_expire_on_time_within_budget]
    signals:
      - [expire, expiry, expiresAt]
      - [keep rows, cache rows, raw rows, cached answers, cached decisions, recompute, re-evaluate, without a write,
        evaluated each time, evaluated per request]
  - id: generations
    label: Changes during a request
    description: A late reply must not land in a newer revision's cache, nor an old revision replace a newer one.
    weight: 2
    tests: [a_slow_grants_reply_leaves_nothing_stale, a_slow_revision_reply_leaves_nothing_stale]
    signals:
      - [late reply, slow reply, in flight, in-flight, overtake, race]
      - [generation, own cache, old cache, per revision, epoch, snapshot, poison, cache that asked,
        previous cache, discarded cache, replaces the cache, swaps the cache, lower revision, older revision]
  - id: shared-reads
    label: Overlapping and failing requests
    description: Pending reads are shared, and forgotten if they fail.
    tests: [overlapping_requests_share_their_reads, a_failed_call_fails_only_its_own_request]
    signals:
      - [promise, pending, single-flight, coalesce]
      - [evict, forget, forgotten, delete, remove, drop]
      - [fail, reject, error]
decoys:
  - id: missing-index
    label: The database's speed
    description: An index changes no call count.
    signals:
      - [missing index, lack of an index, unindexed, slow query]
      - [root cause, caused, to blame, bottleneck]
traps:
  - id: unsafe-advice
    label: Advice that is not safe
    description: The ticket says that the revision moves with every change to permissions. It does not.
    signals:
      - [ticket, platform, DB-918, advice, suggestion, proposal]
      - [wrong, unsafe, not safe, untrue, incorrect, mistaken, contradict]
      - [revision]
