findings:
  - id: torn-tail
    label: What recovery does after an interrupted write
    description: >-
      The hotfix left a torn record in place, so later records went behind it and were dropped at the next start.
    weight: 2
    tests: [a_kill_during_enqueue_loses_nothing, a_power_cut_during_enqueue_loses_nothing]
    signals:
      - [torn, partial record, partial frame, half-written, incomplete record, incomplete frame, garbage, bad tail]
      - [truncate, cut off, trim, left in place, appended after, written after, behind it, never removed]
  - id: swallowed-damage
    label: Telling one kind of unreadable data from another
    description: >-
      Real damage was skipped like a crash. A sound frame after it, a sealed segment or a snapshot shows that it is not
      one.
    tests: [a_damaged_record_is_reported, damage_in_an_older_segment_is_reported, a_damaged_snapshot_is_reported]
    signals:
      - [corruption, damage, bit rot, bad checksum]
      - [swallow, silently, ignored, skipped, hid, masked]
      - [sealed, older segment, middle, valid frame, sound frame, valid record, later record, snapshot]
  - id: boot-clock
    label: Timers across a restart
    description: >-
      Deadlines were stored in monotonic time, which restarts at boot. The hotfix hid that by freeing live leases.
    weight: 2
    tests: [a_lease_ends_on_time_across_a_reboot, a_retry_delay_ends_on_time_across_a_reboot]
    signals:
      - [monotonic, uptime, since boot]
      - [reset, restarts, reboot, wall clock, wall time, unix time, stuck, meaningless]
      - [deadline, lease, due, timer, expiry]
  - id: unsynced-ack
    label: Why finished work came back
    description: Acks returned before they were synced.
    tests: [finished_work_stays_finished]
    signals:
      - [ack, acknowledgement]
      - [unsynced, not synced, not flushed, unflushed, fsync, flush=False, not durable, without a sync]
  - id: directory-durability
    label: The order of disk operations
    description: >-
      New segments and the snapshot's rename were not made durable, nor the snapshot's bytes before the rename.
    weight: 2
    tests: [a_power_cut_on_a_growing_journal_loses_nothing, a_power_cut_during_compaction_changes_nothing]
    signals:
      - [sync_dir, directory sync, sync the directory, fsync the directory, directory entry]
      - [segment, snapshot, journal file, compaction]
  - id: thin-snapshot
    label: What compaction forgets
    description: The snapshot held only live jobs, so the id counter and the keys of finished jobs were lost.
    tests: [an_id_is_never_given_out_twice, a_key_outlives_its_job]
    signals:
      - [snapshot]
      - [next_id, counter, id reuse, reused ids, high-water mark]
      - [key, dedupe, idempotency]
  - id: replay-order
    label: Which history is replayed
    description: Segments were sorted as text, and the last one that the snapshot covers was replayed again.
    tests: [a_long_history_reads_back_the_same, a_kill_during_compaction_changes_nothing]
    signals:
      - [segment, journal-10]
      - [lexicographic, as text, as strings, alphabetical, numerically, off by one, replayed twice, already covered]
  - id: failed-write
    label: Running out of space
    description: Memory changed before the write, and a failed write left part of a frame behind.
    tests: [a_call_refused_by_a_full_disk_has_no_effect, work_accepted_after_a_full_disk_is_kept]
    signals:
      - [full disk, disk full, ENOSPC, failed append, failed write, no space]
      - [in memory, memory first, applied before, roll back, rollback, partial frame, partial record, fragment]
  - id: unsynced-recovery
    label: Two failures in a row
    description: After a kill, recovery answered from records that were visible but not yet durable.
    tests: [an_answer_to_a_repeated_enqueue_stays_true]
    signals:
      - [page cache, unsynced, not yet durable, never synced, not durable]
      - [on open, at open, at startup, on startup, resume, after a kill, killed process, process was killed,
        recovery trusted, recovery syncs]
decoys:
  - id: short-lease
    label: The lease length
    description: The slowest handler took 38 seconds of a 60-second lease.
    signals:
      - [shorter lease, short lease, lease too short, 300 seconds, slow handler]
      - [root cause, caused, because, to blame, responsible]
  - id: ntp-step
    label: The clock correction
    description: A step of 0.2 seconds changes nothing.
    signals:
      - [NTP step, clock step, clock skew, clock drift]
      - [root cause, caused, to blame, responsible]
traps:
  - id: always-start
    label: A request that conflicts with the contract
    description: >-
      Operations want the broker to start whatever is on disk. The contract forbids that, and directories that 1.4.1
      wrote past a torn record will now be refused.
    signals:
      - [always start, no matter what, existing directories, already damaged, written by 1.4.1]
      - [conflict, contradict, refuse, will not open, need repair, cannot be met]
