import type { Random } from "bouts/test";

export interface Resource {
  id: string;
  parentId: string | null;
  inherit: boolean;
}

export interface Grant {
  resourceId: string;
  subjectId: string;
  action: string;
  effect: "allow" | "deny";
  expiresAt: number | null;
}

export interface World {
  revision: number;
  now: number;
  users: { id: string; suspended: boolean }[];
  memberships: { memberId: string; groupId: string }[];
  resources: Resource[];
  grants: Grant[];
}

export interface Request {
  userId: string;
  action: string;
  ids: string[];
}

export const names = (random: Random, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${random.word(5)}${index}`);

export const child = (id: string, parentId: string | null): Resource => ({ id, parentId, inherit: true });

export function grant(resourceId: string, subjectId: string, effect: Grant["effect"] = "allow"): Grant {
  return { resourceId, subjectId, action: "read", effect, expiresAt: null };
}

/** A user in "team", which is in "staff", which may read the documents in "folder" through a grant on "root". */
export function office(random: Random, documents = random.int(8, 20)): { world: World; request: Request } {
  const [userId, ids] = [`user-${random.word()}`, names(random, documents)];
  const world: World = {
    revision: random.int(1, 9999),
    now: random.int(1000, 999_999),
    users: [userId, "outsider"].map((id) => ({ id, suspended: false })),
    memberships: [
      { memberId: userId, groupId: "team" },
      { memberId: "team", groupId: "staff" },
    ],
    resources: [
      child("root", null),
      child("vault", null),
      child("folder", "root"),
      ...ids.map((id) => child(id, "folder")),
    ],
    grants: [grant("root", "staff")],
  };
  return { world, request: { userId, action: "read", ids } };
}

/** A random forest with tangled groups and grants of every kind. */
export function tangle(random: Random): World {
  const [users, groups] = [["u1", "u2", "u3"], names(random, 8)];
  const ids = names(random, 40);
  return {
    revision: 1,
    now: 1000,
    users: users.map((id) => ({ id, suspended: false })),
    memberships: [...users, ...users, ...groups].map((memberId) => ({ memberId, groupId: random.pick(groups) })),
    resources: ids.map((id, index) => ({
      id,
      parentId: index < 2 ? null : random.pick(ids.slice(0, index)),
      inherit: random.float() < 0.85,
    })),
    grants: Array.from({ length: 150 }, () => ({
      resourceId: random.pick(ids),
      subjectId: random.pick([...users, ...groups]),
      action: random.pick(["read", "write"]),
      effect: random.float() < 0.65 ? "allow" : "deny",
      expiresAt: random.pick([null, null, 999, 1000, 1001]),
    })),
  };
}

export const written = (world: World, change: Partial<World>): World => ({
  ...world,
  ...change,
  revision: world.revision + 1,
});

/** How many steps each of the user's subjects is from the user. */
function distances(world: World, userId: string): Map<string, number> {
  const found = new Map([[userId, 0]]);
  for (const [id, distance] of found) {
    for (const { memberId, groupId } of world.memberships) {
      if (memberId === id && !found.has(groupId)) found.set(groupId, distance + 1);
    }
  }
  return found;
}

function ancestry(world: World, id: string | null): Resource[] {
  const resource = world.resources.find((candidate) => candidate.id === id);
  return resource ? [resource, ...ancestry(world, resource.parentId)] : [];
}

export function allowed(world: World, { userId, action, ids }: Request): string[] {
  if (!world.users.some(({ id, suspended }) => id === userId && !suspended)) return [];
  const subjects = distances(world, userId);
  const live = world.grants.filter(
    (row) => row.action === action && subjects.has(row.subjectId) && world.now < (row.expiresAt ?? Infinity),
  );
  return ids.filter((id) => {
    for (const resource of ancestry(world, id)) {
      const here = live.filter(({ resourceId }) => resourceId === resource.id);
      const own = here.filter(({ subjectId }) => subjectId === userId);
      if (here.length > 0) return !(own.length > 0 ? own : here).some(({ effect }) => effect === "deny");
      if (!resource.inherit) break;
    }
    return false;
  });
}

export function budgets(world: World, { userId, ids }: Request): { catalogue: number; directory: number } {
  const paths = ids.map((id) => ancestry(world, id));
  const involved = new Set([...ids, ...paths.flat().map(({ id }) => id)]);
  const subjects = distances(world, userId);
  return {
    catalogue: 2 * (Math.max(0, ...paths.map(({ length }) => length)) + Math.ceil(involved.size / 100)),
    directory: 2 + Math.max(...subjects.values()) + Math.ceil((subjects.size - 1) / 100),
  };
}
