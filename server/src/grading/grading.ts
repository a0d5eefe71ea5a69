import { InputError } from "../platform/errors.ts";
import { entriesIn, type FileTree, treeBytes } from "../platform/file-tree.ts";
import { Contestant } from "./contestant.ts";
import type { Program } from "./launch.ts";
import type { Peer } from "./peer.ts";
import type { Pool } from "./pool.ts";
import { type Interruption, playRound, probe } from "./round.ts";
import type { HiddenTests, TestReport } from "./types.ts";
import { DRIVER_PREFIX, PROGRAM_PREFIX, type Source } from "./wire/messages.ts";

// Files that are sent to a spare sandbox are written on the first test's clock, and count against the caps. Past these
// sizes that would matter, and a new sandbox that unpacks them is about as quick.
const MAX_SENT_BYTES = 2 * 1024 * 1024;
const MAX_SENT_ENTRIES = 1000;

export interface GradingRequest {
  hidden: HiddenTests;
  files: FileTree;
  seed: string;
  explain: boolean;
  stopsAtFailure?: boolean;
  limitMs: (testName?: string) => number;
  onReport?: (report: TestReport) => void;
}

/** The workspace files that a driver's text names, as a relative path or as a dotted module. */
function modulesNamedIn(driver: string, files: FileTree): string[] {
  const paths = Array.from(driver.matchAll(/["']\.\/([^"']+)["']/g), ([, path = ""]) => path);
  const dotted = Array.from(driver.matchAll(/^(?:from ([\w.]+) )?import ([\w.]+)/gm)).flatMap(([, from, name = ""]) =>
    (from ? [from, `${from}.${name}`] : [name]).map((module) => module.replaceAll(".", "/")),
  );
  const candidates = [...paths, ...dotted.flatMap((path) => [`${path}.py`, `${path}/__init__.py`])];
  return candidates.filter((path) => files.has(path));
}

/** One submission against one revision's tests. After a hang or a crash, it goes on with new sandboxes on both sides. */
export class Grading {
  readonly reports = new Map<string, TestReport>();
  loadError: string | undefined;
  readonly #request: GradingRequest;
  readonly #poolOf: (program: Program) => Pool;
  readonly #shims: Pool;
  /** Why each module that is known not to load doesn't. */
  readonly #unloadable = new Map<string, string>();
  readonly #probed = new Set<string>();
  #contestant: Contestant | undefined;
  /** Until the submission has had a say, whatever goes wrong on the tests' side can't be its doing. */
  #submissionHadSay = false;
  #repeatedName: string | undefined;
  #hasStopped = false;

  constructor(request: GradingRequest, poolOf: (program: Program) => Pool) {
    this.#request = request;
    this.#poolOf = poolOf;
    this.#shims = poolOf(request.hidden.language);
  }

  /** Rejects with an `InputError` if the tests are at fault. */
  async run(sources: readonly Source[]): Promise<void> {
    try {
      for (const source of sources) await this.#runSource(source);
    } finally {
      if (this.#contestant) this.#shims.discardSoon(this.#contestant.peer);
      this.#shims.refillSoon();
      // A crash, or code that doesn't load, takes a second runner.
      for (const { runner } of sources) this.#poolOf(runner).refillSoon();
    }
    if (this.#repeatedName !== undefined) {
      throw new InputError(`Two hidden tests are named ${JSON.stringify(this.#repeatedName)}. Rename one.`);
    }
  }

  async #runSource(source: Source): Promise<void> {
    const fatalSteps = new Set<number>();
    const progress = (): number => this.reports.size + this.#unloadable.size + fatalSteps.size;
    for (let before = -1; progress() > before && !this.#hasStopped;) {
      before = progress();
      const interruption = await this.#playRound(source, [...fatalSteps]);
      if (!interruption) return;
      if (interruption.step !== undefined) fatalSteps.add(interruption.step);
    }
  }

  async #playRound(source: Source, fatalSteps: number[]): Promise<Interruption | undefined> {
    const { hidden, seed, explain, stopsAtFailure, limitMs } = this.#request;
    const runners = this.#poolOf(source.runner);
    const [runner, contestant] = await this.#takeBoth(runners);
    const finished = [...this.reports.keys()];
    const interruption = await playRound({
      runner,
      contestant,
      job: { type: "job", source, seed, explain, fatalSteps, finished, unloadable: [...this.#unloadable] },
      hiddenFiles: hidden.files,
      limitMs,
      stopsAtFailure,
      onReport: (report) => this.#record(report),
    }).catch((error: unknown) => {
      runners.discard(runner);
      throw error;
    });
    this.#submissionHadSay ||= contestant.hasSeenHiddenInput || interruption?.by === "submission";
    if (!interruption) {
      runners.giveBack(runner);
      return undefined;
    }
    runners.discard(runner);
    this.#dropContestant();
    if (!this.#submissionHadSay) throw new InputError(`The hidden tests don't run: ${interruption.reason}`);
    if (interruption.by === "submission") await this.#blameModule(contestant, interruption.reason);
    return interruption;
  }

  async #takeBoth(runners: Pool): Promise<[Peer, Contestant]> {
    if (!this.#contestant?.isIdle) this.#dropContestant();
    const [runner, contestant] = await Promise.allSettled([runners.take(), this.#contestant ?? this.#newContestant()]);
    if (runner.status === "rejected") throw runner.reason;
    if (contestant.status === "fulfilled") return [runner.value, contestant.value];
    runners.discard(runner.value);
    throw contestant.reason;
  }

  async #newContestant(): Promise<Contestant> {
    const { files } = this.#request;
    const isLarge = treeBytes(files) > MAX_SENT_BYTES || entriesIn(files) > MAX_SENT_ENTRIES;
    this.#contestant = isLarge
      ? new Contestant(await this.#shims.startWith(files), new Map())
      : new Contestant(await this.#shims.take(), files);
    return this.#contestant;
  }

  #dropContestant(): void {
    if (this.#contestant) this.#shims.discard(this.#contestant.peer);
    this.#contestant = undefined;
  }

  #record(report: TestReport): void {
    if (this.reports.has(report.name)) this.#repeatedName = report.name;
    this.reports.set(report.name, report);
    if (!report.passed && this.#request.stopsAtFailure) this.#hasStopped = true;
    this.#request.onReport?.(report);
  }

  /** What a sandbox says after it has seen hidden input could be that input, so a new one is asked instead. */
  async #blameModule({ loading: key, hasSeenHiddenInput }: Contestant, reason: string): Promise<void> {
    if (key === undefined) return;
    if (!hasSeenHiddenInput) return this.#condemn(key, reason);
    const { hidden, files, limitMs } = this.#request;
    const driver = hidden.files.get(key.replace(DRIVER_PREFIX, "drivers/"));
    for (const path of key.startsWith(DRIVER_PREFIX) ? modulesNamedIn(String(driver), files) : [key]) {
      if (!this.#probed.has(path) && !this.#unloadable.has(path)) {
        this.#probed.add(path);
        const cleanReason = await probe(await this.#newContestant(), path, limitMs());
        this.#dropContestant();
        if (cleanReason !== undefined) this.#condemn(path, cleanReason);
      }
      const known = this.#unloadable.get(path);
      if (known !== undefined) return void this.#unloadable.set(key, known);
    }
  }

  #condemn(path: string, reason: string): void {
    const error = `${path.replace(PROGRAM_PREFIX, "")} doesn't load:\n${reason}`;
    this.#unloadable.set(path, error);
    this.loadError ??= error;
  }
}
