import { adversarial, test, type Random, type TestBody } from "bouts/test";
import { assertImpossible, assertPlanned } from "./policy.ts";
import { Team } from "./team.ts";

function requests(make: (random: Random) => { possible?: Team[]; impossible?: Team[] }): TestBody {
  return async ({ submission, random }) => {
    const { possible = [], impossible = [] } = make(random);
    for (const { request } of [...possible, ...impossible]) request.people = random.shuffle(request.people);
    for (const { request } of possible) await assertPlanned(submission, request);
    for (const { request } of impossible) await assertImpossible(submission, request);
  };
}

const several = (count: number, make: () => Team): Team[] => Array.from({ length: count }, make);

test("a_quiet_working_week_is_planned", requests((random) => ({
  possible: [new Team(random, { size: 6 })],
  impossible: [new Team(random, { size: 1 })],
})));

test("pins_are_honoured", requests((random) => ({
  possible: [new Team(random, { days: 3 }).pin(1, "primary", 0).pin(2, "secondary", 0, 1)],
  impossible: [
    new Team(random).pin(0, "primary", 1).pin(1, "primary", 1),
    new Team(random).pin(0, "primary", 1).pin(0, "secondary", 1),
  ],
})));

test("nobody_is_on_call_during_their_leave", requests((random) => {
  const onDay = (from: number): Team => new Team(random, { from, days: 1, size: 2 }).away(2, 3, 0);
  return { possible: [0, 4].map(onDay), impossible: [1, 2, 3].map(onDay) };
}));

test("trainees_back_up_seniors_only", requests((random) => {
  const beside = (level: string): Team =>
    new Team(random, { days: 1, size: 2 }).set(0, { level }).set(1, { level: "trainee" });
  return { possible: [beside("senior")], impossible: [beside("engineer"), beside("trainee")] };
}));

test("each_pair_knows_every_service", requests((random) => {
  const knowing = (...skills: string[][]): Team => {
    const team = new Team(random, { days: 2 });
    team.request.services = ["api", "db", "mail"];
    return skills.reduce((it, services, index) => it.set(index, { services }), team);
  };
  return { possible: [knowing(["db"], ["api", "mail"])], impossible: [knowing(["db"], ["mail"])] };
}));

test("people_kept_apart_share_no_shift", requests((random) => {
  const ofSize = (size: number): Team => {
    const team = new Team(random, { days: 2, size });
    team.request.apart = [[team.person(0).id, team.person(1).id]];
    return team;
  };
  return { possible: [ofSize(3)], impossible: [ofSize(2)] };
}));

test("one_pair_takes_the_whole_weekend", requests((random) => ({
  possible: [new Team(random, { from: 5, days: 2 })],
  impossible: [new Team(random, { from: 5, days: 2 }).pin(0, "primary", 5).pin(0, "secondary", 6)],
})));

test("nobody_is_primary_twice_running_in_the_week", requests((random) => ({
  possible: [new Team(random, { days: 3, size: 2 })],
  impossible: [new Team(random).pin(0, "primary", 1, 2), new Team(random, { from: 4 }).pin(0, "primary", 6, 7)],
})));

test("nobody_works_more_than_three_shifts_running", requests((random) => ({
  possible: [new Team(random).pin(0, "secondary", 0, 1, 2, 4)],
  impossible: [new Team(random).pin(0, "primary", 0, 2).pin(0, "secondary", 1, 3)],
})));

test("nobody_works_two_weekends_running", requests((random) => ({
  possible: [new Team(random, { from: 5, days: 9, size: 4 })],
  impossible: [new Team(random, { from: 6, days: 7 }).pin(0, "primary", 6).pin(0, "secondary", 12)],
})));

test("holidays_count_double_but_never_more", requests((random) => {
  const onHoliday = (from: number, max_points: number): Team =>
    new Team(random, { from, days: 1, size: 2 }).holidays(from).set(0, { max_points });
  return { possible: [onHoliday(5, 2), onHoliday(2, 2)], impossible: [onHoliday(2, 1)] };
}));

adversarial("a_pin_excuses_no_other_rule", "medium", requests((random) => ({
  impossible: [
    new Team(random).pin(0, "secondary", 4).away(5, 9, 0),
    new Team(random).pin(0, "primary", 2).set(0, { level: "trainee" }),
    new Team(random).pin(0, "secondary", 0, 3).set(0, { max_points: 1 }),
  ],
})));

adversarial("a_period_that_starts_on_sunday_finishes_the_weekend", "high", requests((random) => ({
  possible: [new Team(random, { from: 6, days: 3 }).after([3, 1]).set(3, { max_points: 2 })],
  impossible: [new Team(random, { from: 6, days: 3 }).after([9, 1])],
})));

adversarial("rest_rules_reach_into_the_history", "high", requests((random) => ({
  possible: [new Team(random, { from: 3, days: 2, size: 3 }).after([9, 0], [1, 0], [9, 0])],
  impossible: [
    new Team(random, { from: 2 }).after([0, 9]).pin(0, "primary", 2),
    new Team(random, { from: 3 }).after([1, 0], [2, 0]).pin(0, "secondary", 3, 4),
  ],
})));

adversarial("the_last_weekend_of_the_history_counts", "high", requests((random) => ({
  possible: [new Team(random, { days: 7, size: 4 }).after([0, 1], [0, 1])],
  impossible: [new Team(random, { days: 6 }).after([9, 0]).pin(0, "primary", 5)],
})));

adversarial("a_weekend_is_planned_around_the_days_after_it", "high", requests((random) => ({
  possible: several(3, () => new Team(random, { from: 4, days: 4 }).away(7, 8, 0, 1, 2).pin(3, "primary", 7)),
})));

adversarial("points_are_saved_for_the_days_that_need_them", "critical", requests((random) => ({
  possible: several(2, () => {
    const team = new Team(random, { days: 7 }).away(6, 7, 2, 3, 4).set(0, { max_points: 4 }).set(1, { max_points: 4 });
    return [2, 3, 4].reduce((it, index) => it.set(index, { max_points: 4 }), team);
  }),
})));

adversarial("a_week_with_no_point_to_spare_is_planned", "critical", requests((random) => ({
  possible: several(3, () => new Team(random, { days: 7 }).holidays(1).tighten({ sparePoints: 0, leave: 1 })),
})));

adversarial("a_week_one_point_short_is_refused", "medium", requests((random) => {
  const team = new Team(random, { days: 4, size: 4 }).holidays(random.int(0, 3));
  return { impossible: [[2, 2, 2, 3].reduce((it, max_points, index) => it.set(index, { max_points }), team)] };
}));

adversarial("a_late_pin_shapes_the_weekend_before", "critical", requests((random) => ({
  possible: [
    new Team(random, { days: 14, size: 6 }).away(6, 6, 4, 5).pin(0, "primary", 13).pin(1, "secondary", 13),
  ],
})));

adversarial("trouble_late_in_the_period_is_found_promptly", "high", requests((random) => {
  const fortnight = (): Team => new Team(random, { days: 14, size: 8 });
  return {
    impossible: [
      fortnight().away(14, 20, 0, 1, 2, 3, 4, 5, 6),
      fortnight().pin(0, "primary", 12).pin(1, "primary", 13),
      fortnight().pin(0, "primary", 5).pin(0, "secondary", 13),
    ],
  };
}));

adversarial("a_fortnight_in_the_holiday_season_is_planned", "critical", requests((random) => ({
  possible: several(2, () => {
    const team = new Team(random, { from: random.int(0, 6), days: 14, size: 6 });
    return team.tighten({ history: 8, leave: 5, pins: 3 });
  }),
})));

adversarial("a_fortnight_under_every_rule_is_planned", "critical", requests((random) => {
  const team = new Team(random, { from: random.int(0, 6), days: 14, size: 7 }).holidays(8, 12);
  team.set(0, { level: "senior" }).set(1, { level: "senior" }).set(2, { level: "trainee" });
  return { possible: [team.tighten({ history: 8, leave: 3, pins: 4, apart: 3, sparePoints: 2 })] };
}));
