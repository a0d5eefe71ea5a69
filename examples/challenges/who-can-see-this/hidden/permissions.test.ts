import assert from "node:assert/strict";
import { adversarial, test } from "bouts/test";
import type { Random, TestBody } from "bouts/test";
import { audit } from "./audit.ts";
import { allowed, child, grant, names, office, tangle, written } from "./world.ts";
import type { Request, World } from "./world.ts";

type Change = (world: World, request: Request, random: Random) => World;

const everything = (world: World, userId: string, action: string): Request => ({
  userId,
  action,
  ids: world.resources.map(({ id }) => id),
});

/** Asks before a change, after it, and after it has been undone. */
function follows(change: Change): TestBody {
  return async ({ submission, random }) => {
    const { world, request } = office(random);
    const changed = change(world, request, random);
    const subject = await audit(submission, world);
    await subject.answersCheaply(request);
    await subject.change(changed);
    await subject.answersCheaply(request);
    await subject.change(changed.revision === world.revision ? world : written(changed, world));
    await subject.answersCheaply(request);
  };
}

function survivesOvertaking(method: string, change: Change): TestBody {
  return async ({ submission, random }) => {
    const { world, request } = office(random);
    const changed = change(world, request, random);
    const subject = await audit(submission, world);
    assert.deepEqual(await subject.server.call("overtaking", method, changed, request), allowed(changed, request));
    await subject.change(changed);
    await subject.answersCheaply(request);
    await subject.answersCheaply(request);
  };
}

const denyOne: Change = (world, { userId, ids }, random) =>
  written(world, { grants: [...world.grants, ...ids.slice(random.int(1, 4)).map((id) => grant(id, userId, "deny"))] });

const moveOne: Change = (world, { ids }, random) => {
  const moved = random.pick(ids);
  return written(world, { resources: world.resources.map((row) => (row.id === moved ? child(moved, "vault") : row)) });
};

const leaveTeam: Change = (world) => ({ ...world, memberships: world.memberships.slice(1) });

test("answers_follow_the_rules", async ({ submission, random }) => {
  const world = tangle(random);
  const subject = await audit(submission, world);
  for (const userId of ["u1", "u2", "u3", "nobody"]) {
    for (const action of ["read", "write"]) await subject.answers(everything(world, userId, action));
  }
});

test("order_repeats_and_unknown_ids_are_respected", async ({ submission, random }) => {
  const { world, request } = office(random);
  const subject = await audit(submission, { ...world, grants: [...world.grants, grant("gone", "staff")] });
  await subject.answers({ ...request, ids: random.shuffle([...request.ids, ...request.ids, "gone", "vault"]) });
  await subject.answers({ ...request, ids: [] });
});

test("a_large_folder_is_within_budget", async ({ submission, random }) => {
  const { world, request } = office(random, random.int(230, 330));
  await (await audit(submission, world)).answersCheaply(request);
});

test("scattered_results_are_within_budget", async ({ submission, random }) => {
  const world = tangle(random);
  await (await audit(submission, world)).answersCheaply(everything(world, "u1", "read"));
});

test("a_second_user_reuses_the_catalogue", async ({ submission, random }) => {
  const { world, request } = office(random);
  const subject = await audit(submission, world);
  await subject.answersCheaply(request);
  await subject.answersCheaply({ ...request, userId: "outsider" });
});

test("single_checks_reuse_the_catalogue", async ({ submission, random }) => {
  const { world, request } = office(random);
  const subject = await audit(submission, world);
  for (const id of [...request.ids.slice(0, 3), "vault"]) {
    assert.equal(await subject.server.call("can", request.userId, "read", id), id !== "vault");
    await subject.spentWithinBudget({ ...request, ids: [id] });
  }
});

adversarial("many_nested_groups_are_within_budget", "medium", async ({ submission, random }) => {
  const { world, request } = office(random);
  const memberships = names(random, random.int(110, 150)).flatMap((groupId) => [
    { memberId: request.userId, groupId },
    { memberId: groupId, groupId: `above-${groupId}` },
    { memberId: `above-${groupId}`, groupId },
  ]);
  memberships.push({ memberId: random.pick(memberships).groupId, groupId: "staff" });
  await (await audit(submission, { ...world, memberships })).answersCheaply(request);
});

adversarial("odd_ids_are_ordinary_ids", "medium", async ({ submission, random }) => {
  const { world, request } = office(random);
  const odd = ["__proto__", "constructor", "a:b", "null"];
  const subject = await audit(submission, {
    ...world,
    resources: [...world.resources, ...odd.map((id) => child(id, "folder"))],
  });
  await subject.answersCheaply({ ...request, ids: random.shuffle([...odd, ...request.ids, "toString"]) });
});

adversarial("overlapping_requests_share_their_reads", "high", async ({ submission, random }) => {
  const world = tangle(random);
  const requests = ["u1", "u2", "u3", "u1"].map((userId) => ({
    ...everything(world, userId, random.pick(["read", "write"])),
    ids: random.shuffle(world.resources.map(({ id }) => id)).slice(0, 25),
  }));
  await (await audit(submission, world)).answersCheaply(...requests);
});

adversarial("a_missing_resource_is_asked_for_once_until_it_appears", "high", async ({ submission, random }) => {
  const { world, request } = office(random);
  const asking = { ...request, ids: [...request.ids, "draft"] };
  const subject = await audit(submission, world);
  await subject.answersCheaply(asking);
  await subject.answersCheaply(asking);
  await subject.change(written(world, { resources: [...world.resources, child("draft", "folder")] }));
  await subject.answersCheaply(asking);
});

adversarial(
  "a_revoked_grant_is_seen_within_budget",
  "critical",
  follows((world) => written(world, { grants: [] })),
);

adversarial("a_denial_on_a_document_is_seen_within_budget", "high", follows(denyOne));

adversarial("a_moved_document_is_seen_within_budget", "high", follows(moveOne));

adversarial("leaving_a_group_is_seen_within_budget", "critical", follows(leaveTeam));

adversarial(
  "a_change_to_nested_groups_is_seen_within_budget",
  "high",
  follows((world) => ({ ...world, memberships: world.memberships.slice(0, 1) })),
);

adversarial(
  "a_suspension_is_seen_within_budget",
  "critical",
  follows((world) => ({ ...world, users: world.users.map(({ id }) => ({ id, suspended: true })) })),
);

adversarial("grants_expire_on_time_within_budget", "critical", async ({ submission, random }) => {
  const { world, request } = office(random);
  const end = world.now + random.int(2, 50);
  const grants = [
    { ...grant("folder", "team", "deny"), expiresAt: end },
    { ...grant("root", "staff"), expiresAt: end + 1 },
  ];
  const subject = await audit(submission, { ...world, grants });
  for (const now of [end - 1, end, end + 1]) {
    await subject.change({ ...world, grants, now });
    await subject.answersCheaply(request);
  }
});

adversarial("a_slow_grants_reply_leaves_nothing_stale", "high", survivesOvertaking("grants", denyOne));

adversarial("a_slow_resources_reply_leaves_nothing_stale", "high", survivesOvertaking("resources", moveOne));

adversarial("a_slow_revision_reply_leaves_nothing_stale", "high", survivesOvertaking("revision", denyOne));

adversarial("a_slow_directory_reply_leaves_nothing_stale", "high", survivesOvertaking("memberships", leaveTeam));

adversarial("a_late_revision_reply_costs_no_rereading", "medium", async ({ submission, random }) => {
  const { world, request } = office(random);
  const changed = denyOne(world, request, random);
  const subject = await audit(submission, world);
  assert.deepEqual(await subject.server.call("overtaking", "revision", changed, request), allowed(changed, request));
  await subject.change(changed);
  await subject.server.call("takeCalls");
  await subject.answers(request);
  const calls = await subject.server.call<{ method: string }[]>("takeCalls");
  assert.ok(calls.every(({ method }) => method !== "resources" && method !== "grants"));
});

adversarial("a_failed_call_fails_only_its_own_request", "high", async ({ submission, random }) => {
  for (const method of ["resources", "grants", "users", "memberships", "revision"]) {
    const { world, request } = office(random);
    const [subject, message] = [await audit(submission, world), random.word()];
    assert.equal(await subject.server.call("failing", method, message, request), message);
    await subject.answersCheaply(request);
  }
});

adversarial("authorizers_share_nothing", "medium", async ({ submission, random }) => {
  const { world, request } = office(random);
  const [open, closed] = [await audit(submission, world), await audit(submission, { ...world, grants: [] })];
  await open.answers(request);
  await closed.answers(request);
});
