findings:
  - id: overnight
    label: The page at the airport
    description: A shift runs into the next morning, so the shift before the first day of leave overlaps the leave.
    weight: 2
    tests: [nobody_is_on_call_during_their_leave]
    signals:
      - [leave]
      - [day before, eve of, next morning, overnight, night before, spills, runs into, following morning]
      - [check, airport, overlap, ignored, missed, bug, fix, exclude, block, old planner]
  - id: greedy
    label: The impossible fortnight
    description: The planner chose day by day and never went back on a choice, so early picks used up later options.
    weight: 3
    tests: [points_are_saved_for_the_days_that_need_them, a_week_with_no_point_to_spare_is_planned]
    signals:
      - [greedy, greedily, day by day, one pass, single pass]
      - [backtrack, undo, revisit, dead end, reconsider, went back, lookahead]
  - id: pruning
    label: Answering promptly
    description: The search prunes open days after each choice and takes the most constrained day first.
    weight: 2
    tests: [trouble_late_in_the_period_is_found_promptly]
    signals:
      - [most constrained, fewest, forward checking, propagation, arc consistency, memoise, memoize, prune]
      - [search, dead end, early, branch, candidates, domain]
  - id: history
    label: The start of the period
    description: Past shifts are fixed entries for the weekend and rest rules, and carry no points.
    tests: [rest_rules_reach_into_the_history, the_last_weekend_of_the_history_counts]
    signals:
      - [history, past shifts, previous period]
      - [seed, fixed, settled, preloaded, prefilled, initial state]
decoys:
  - id: limits
    label: The points limits
    description: Blames the impossible fortnight on points limits that are too low.
    signals:
      - [max_points, points limit, points cap]
      - [too low, too tight, too strict, should be raised]
