import assert from "node:assert/strict";
import type { Random, Submission } from "bouts/test";

export const GIB = 2 ** 30;
export const BEHIND = "meter: warning: the replica is 3 days behind, so readings may be missing\n";
const DEPRECATED = "meter: warning: this client is deprecated\n";

/** Standard output, standard error and the exit code. */
type Answer = [string, string, number];
export type Recording = Record<string, Answer>;

export interface Volume {
  number: number;
  owner: string;
  label?: string;
  state?: string;
}

export interface Team {
  handle: string;
  centre: string;
  name?: string;
  mergedInto?: string;
}

export interface Reading {
  volume: number;
  size: string;
  pool?: string;
  rev?: number;
}

export const idOf = (number: number) => `VOL-${number.toString(16).toUpperCase().padStart(4, "0")}`;
const lines = (rows: string[]) => rows.map((row) => `${row}\n`).join("");

export function meterOutput(readings: Reading[]): string {
  return lines(readings.map(({ volume, pool = "ssd", size, rev = 1 }) => JSON.stringify({ volume, pool, size, rev })));
}

export function recordMeter(month: string, readings: Reading[]): Recording {
  return {
    [`meter usage ${month}`]:
      readings.length > 0 ? [meterOutput(readings), DEPRECATED, 0] : ["", `${DEPRECATED}meter: no readings\n`, 3],
    [`meter usage ${month} --primary`]: ["", "meter: refused: the replica is up to date\n", 4],
  };
}

export function recordLaggingMeter(month: string, replica: Reading[], primary: Reading[]): Recording {
  const [out, err, code] = recordMeter(month, replica)[`meter usage ${month}`] ?? ["", "", 0];
  return {
    [`meter usage ${month}`]: [out, BEHIND + err, code],
    [`meter usage ${month} --primary`]: [meterOutput(primary), DEPRECATED, 0],
  };
}

export function recordVolumes(pages: Volume[][], cursors: string[]): Recording {
  const recording: Recording = {};
  for (const all of ["", " --all"]) {
    for (const [at, page] of pages.entries()) {
      const rows = page
        .filter(({ state }) => all !== "" || state !== "deleted")
        .map(({ number, label = "data", owner, state = "attached" }) => [idOf(number), label, owner, state].join("\t"));
      const after = at > 0 ? ` --after ${cursors[at - 1]}` : "";
      const more = at < pages.length - 1 ? `volumes: more to come, continue with --after ${cursors[at]}\n` : "";
      recording[`volumes list${all}${after}`] = [lines(["ID\tLABEL\tOWNER\tSTATE", ...rows]), more, 0];
    }
  }
  return recording;
}

export function recordTeams(teams: Team[]): Recording {
  const csv = (listed: Team[]) =>
    lines([
      `# directory export, ${listed.length} teams`,
      "handle,name,cost_centre,merged_into",
      ...listed.map(({ handle, name = handle, centre, mergedInto = "" }) =>
        [handle, name, centre, mergedInto].join(","),
      ),
    ]);
  return {
    "teams export": [csv(teams.filter(({ mergedInto }) => !mergedInto)), "", 0],
    "teams export --all": [csv(teams), "", 0],
  };
}

/** Two teams, with volumes 1 and 2, which a test changes before it asks for the report. */
export function site({ submission, random }: { submission: Submission; random: Random }) {
  const month = `20${random.int(27, 40)}-0${random.int(1, 9)}`;
  const first: Team = { handle: random.word(7), centre: `0${random.int(100, 999)}` };
  const second: Team = { handle: random.word(8), centre: String(random.int(1000, 9999)) };
  const volumes: Volume[] = [first, second].map(({ handle }, at) => ({ number: at + 1, owner: `@${handle}` }));
  const teams = [second, first];
  const pages = [volumes];
  const cursors = [1, 2, 3].map((page) => `${random.word(4)}${page}`);

  function run(readings: Reading[], overrides: Recording) {
    const recording = { ...recordMeter(month, readings), ...recordVolumes(pages, cursors), ...recordTeams(teams) };
    const env = { TOOLS_RECORDING: JSON.stringify({ ...recording, ...overrides }) };
    return submission.run("chargeback.py", { args: [month], env });
  }

  return {
    month,
    first,
    second,
    volumes,
    teams,
    pages,
    cursors,
    gib: random.int(2, 900),

    assertReport: async (
      readings: Reading[],
      charges: [Team, number][],
      { unassigned = { bytes: 0, volumes: [] }, overrides = {} }: { unassigned?: object; overrides?: Recording } = {},
    ): Promise<void> => {
      const { stdout, exitCode } = await run(readings, overrides);
      assert.equal(exitCode, 0);
      const centres = charges.map(([{ centre }, bytes]) => ({
        id: centre,
        bytes,
        cents: Math.round((bytes * 7) / GIB),
      }));
      assert.deepEqual(JSON.parse(stdout), { month, cost_centres: centres, unassigned });
    },

    assertFailure: async (tool: string, overrides: Recording): Promise<void> => {
      const { stdout, stderr, exitCode } = await run([{ volume: 1, size: "1 GiB" }], overrides);
      assert.deepEqual({ stdout, exitCode }, { stdout: "", exitCode: 1 });
      assert.ok(stderr.toLowerCase().includes(tool));
    },
  };
}
