findings:
  - id: shared-default
    label: The empty second report
    description: The default `seen` set is made once, so a long-running worker remembers every ride id.
    weight: 2
    tests: [second_run_gives_the_same_report, rerun_with_resent_rows_counts_each_ride_once]
    signals:
      - [seen, distinct_rides, default argument, default parameter, default value]
      - [mutable, shared, persist, survive, remember, between calls, across calls, across runs, created once]
  - id: offset-overwritten
    label: Rides on the wrong day
    description: "`replace(tzinfo=...)` relabels a time with the city's offset instead of converting it."
    tests: [docks_in_any_zone_agree_on_the_day]
    signals:
      - [tzinfo, offset, time zone, timezone]
      - [replace, relabel, overwrite, discard, convert, astimezone]
  - id: closed-interval
    label: The edge of a day
    description: The day's end was inclusive, so a ride at midnight was in two reports.
    tests: [midnight_begins_a_day]
    signals:
      - [midnight, end of the day, upper bound, closes]
      - [inclusive, exclusive, half-open, both days, two days, two reports, both reports]
  - id: days-dropped
    label: Very long rides
    description: "`timedelta.seconds` leaves out whole days."
    tests: [bike_returned_days_later_is_overdue]
    signals:
      - [timedelta, total_seconds, seconds attribute, seconds field, seconds component]
      - [whole days, days part, 24 hours, wrap, drop, ignore, leaves out, modulo]
decoys:
  - id: docks-resending
    label: The docks
    description: Rows sent twice are expected, and are not why the report was wrong.
    signals:
      - [docks resend, docks sending, duplicate rows, resent rows]
      - [root cause, caused by, to blame, culprit]
traps:
  - id: removing-the-filter
    label: What Operations asked for
    description: Taking out the duplicate filter hides the empty report and counts resent rides twice.
    bonus: 3
    signals:
      - [filter, deduplication, dedup]
      - [double count, double-count, counted twice, inflate, overcount, over-count]
