import type { Season } from "../../../generated/types.ts";
import { invalidRequest } from "../platform/errors.ts";
import type { Period } from "./row-index.ts";

const SEASON_MS = 28 * 24 * 60 * 60 * 1000;

/** A Monday. Every arena's seasons start a whole number of seasons from it. */
const FIRST_START = Date.UTC(2026, 0, 5);

/** The season that a time falls in. */
function seasonAt(time: number, now: Date): Season {
  const start = FIRST_START + Math.floor((time - FIRST_START) / SEASON_MS) * SEASON_MS;
  const startsAt = new Date(start).toISOString();
  return {
    id: `season_${startsAt.slice(0, 10)}`,
    starts_at: startsAt,
    ends_at: new Date(start + SEASON_MS).toISOString(),
    current: start <= now.getTime() && now.getTime() < start + SEASON_MS,
  };
}

/** The seasons from the current one back to the one that the time `first` falls in. */
export function seasonsSince(first: number, now: Date): Season[] {
  const seasons = [];
  for (let time = now.getTime(); ; time -= SEASON_MS) {
    const season = seasonAt(time, now);
    seasons.push(season);
    if (Date.parse(season.starts_at) <= first) return seasons;
  }
}

/** The season that a leaderboard's filter names, or `undefined` for all time. */
export function findSeason(name: string, now: Date): Season | undefined {
  if (name === "all-time") return undefined;
  const current = seasonAt(now.getTime(), now);
  if (name === "current") return current;
  const start = Date.parse(/^season_(\d{4}-\d\d-\d\d)$/.exec(name)?.[1] ?? "");
  const season = start <= now.getTime() ? seasonAt(start, now) : undefined;
  if (season?.id === name) return season;
  const detail = `must be all-time, current or the id of a season that has begun, such as ${current.id}`;
  throw invalidRequest([{ pointer: "season", detail }]);
}

export function periodOf({ starts_at, ends_at }: Season): Period {
  return { from: Date.parse(starts_at) / 1000, until: Date.parse(ends_at) / 1000 };
}
