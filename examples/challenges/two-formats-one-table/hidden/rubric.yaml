findings:
  - id: stale-v2-fields
    label: The cause of the rehearsal's failure
    description: The old build edits ship_to and carries the v2 fields along unchanged, and the new build trusted them.
    weight: 3
    tests: [an_edit_by_the_old_build_changes_only_that_field]
    signals:
      - [old build, old instance, old code, old writer, legacy, old version]
      - [stale, unchanged, untouched, out of date, outdated, carries, preserves, spreads]
      - [decode, trusted, preferred, prefers, ignored, reconcile, merge]
  - id: lossy-copy
    label: How the two formats relate
    description: ship_to is a lossy copy, so edits are found by comparing each field with a fresh copy of the default.
    weight: 2
    tests: [a_save_by_the_old_build_loses_no_detail]
    signals:
      - [lossy, truncate, cut to, upper-case, uppercase, normalise, normalize, 30 characters, projection]
      - [compare, differs, per field, field by field, each field, diff]
  - id: fleet-gate
    label: When the backfill may start
    description: The backfill counts only once no old instance, draining or not, exists or can start in any service.
    weight: 2
    tests: [the_rollout_is_safe_while_instances_drain, the_rollout_is_safe_for_services_of_other_teams]
    signals:
      - [draining, drain, other team, scaled to zero, no instances, every service]
      - [backfill, gate, wait, before the flag, sweep]
  - id: flag-revision
    label: Knowing that the flag has spread
    description: An instance that reports dual may still have v2 ahead of it, so gates compare revisions and not values.
    weight: 2
    tests: [a_rollback_right_after_the_switch_is_safe]
    signals:
      - [revision, flagRevision]
      - [not the value, not values, rather than, instead of, lagging, still pass through, has yet to, behind,
         value alone, value not enough, same value, earlier attempt, previous attempt, not just value, not only value]
  - id: queue-watermark
    label: Events during a rollback
    description: Old shipping returns only once oldestPending passes a mark taken after the flag had spread.
    weight: 2
    tests: [the_rollback_is_safe_and_finishes_with_a_busy_queue]
    signals:
      - [watermark, high-water, fence, mark, barrier, cutoff, snapshot, record published, passes published,
         latest event number, last event number, oldest pending past, oldest pending above, oldest pending exceeds]
      - [queue, event, backlog]
  - id: scoped-progress
    label: When saved progress can be trusted
    description: Progress is tied to the deploy count or the flag revision, so a rollback makes a pass start again.
    weight: 2
    tests: [a_second_attempt_is_as_safe_as_the_first, a_rollback_by_hand_between_ticks_is_survived]
    signals:
      - [checkpoint, cursor, progress, saved state]
      - [deploys, deploy count, revision, epoch, generation]
      - [restart, reset, invalidate, start again, keyed, tied, discard]
decoys:
  - id: replica-lag
    label: Storage
    description: Blames the rehearsal's failure on replica lag. The failing read was a get of the current version.
    signals:
      - [replica lag, replication lag, lagging replica, stale replica]
      - [root cause, caused the rehearsal, rehearsal failed because, to blame]
traps:
  - id: runbook-shortcut
    label: The existing notes
    description: The runbook's quick rollback crashes old builds on rows and events that have no ship_to.
    signals:
      - [runbook]
      - [unsafe, not safe, wrong, dangerous, crash, outage, must not, do not follow, incorrect]
