findings:
  - id: hidden-rows
    label: Getting whole listings
    description: Listings continue by a cursor on standard error; deleted volumes and merged teams need --all.
    weight: 2
    tests: [volumes_beyond_the_first_few_have_owners, a_deleted_volume_is_still_charged]
    signals:
      - [cursor, page, paginate, pagination, continuation]
      - [stderr, standard error, all flag, deleted volumes, hidden, hides]
  - id: hexadecimal-ids
    label: Matching volumes between tools
    description: The meter gives volume numbers in decimal, and the volumes tool in hexadecimal.
    tests: [readings_are_matched_to_the_right_volume]
    signals:
      - [hex, hexadecimal, base 16]
      - [decimal, meter, integer, number]
  - id: revisions
    label: Counting readings
    description: The highest revision for each volume and pool counts, and pools add up.
    tests: [a_revised_reading_counts_once, all_of_a_volumes_storage_counts]
    signals:
      - [rev, revision, revised, correction]
      - [highest, latest, newest, supersede, largest, max]
  - id: success-that-is-not
    label: Telling complete answers from others
    description: The meter exits with 0 when its replica is behind or the stream breaks off, and with 3 for no readings.
    weight: 2
    tests: [late_readings_are_included, readings_that_break_off_give_no_report]
    signals:
      - [replica, connection reset, ERROR line, truncated]
      - [primary, exit 0, exits with 0, exit code, exit status]
decoys:
  - id: deprecated-client
    label: A warning
    description: Blames the deprecation warning, which is harmless.
    signals:
      - [deprecated, deprecation]
      - [missing readings, wrong totals, too low, incomplete, unreliable]
traps:
  - id: months-without-a-bill
    label: The recorded months
    description: May and June can't be billed from the recording, as the meter's answers for them are incomplete.
    signals:
      - [2026-05, 2026-06, June]
      - [incomplete, no report, no bill, cannot be billed, breaks off, truncated, fails, unavailable]
