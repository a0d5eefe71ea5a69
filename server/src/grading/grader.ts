import { LRUCache } from "lru-cache";
import { InputError, messageOf, PlatformFault } from "../platform/errors.ts";
import type { SandboxHost } from "../sandbox/types.ts";
import { Grading, type GradingRequest } from "./grading.ts";
import { launch, type Program } from "./launch.ts";
import { Pool, type PoolOptions } from "./pool.ts";
import { compileSources } from "./sources.ts";
import type { Grade, GradeRequest, Grader, HiddenTests, TestReport } from "./types.ts";
import type { Source } from "./wire/messages.ts";

const DEFAULT_POOLS: PoolOptions = { spares: 2, idleMs: 5 * 60_000 };
const MAX_COMPILED_BYTES = 32 * 1024 * 1024;

/** Each kind of shim and runner that is in use has a pool. */
export function createGrader(host: SandboxHost, poolOptions: Partial<PoolOptions> = {}): Grader {
  const pools = new Map<Program, Pool>();
  const compiled = new LRUCache<string, Source[]>({
    maxSize: MAX_COMPILED_BYTES,
    sizeCalculation: (sources) => JSON.stringify(sources).length,
  });
  const underWay = new Set<Promise<unknown>>();
  let isClosed = false;

  function poolOf(program: Program): Pool {
    const options = { ...DEFAULT_POOLS, ...poolOptions };
    return pools.getOrInsertComputed(program, () => new Pool((files) => launch(host, program, files), options));
  }

  async function sourcesOf(hidden: HiddenTests): Promise<Source[]> {
    const known = compiled.get(hidden.digest);
    if (known) return known;
    const sources = await compileSources(hidden);
    compiled.set(hidden.digest, sources);
    return sources;
  }

  async function run(request: GradingRequest): Promise<Grading> {
    if (isClosed) throw new PlatformFault("The grader has been closed.");
    // A lone grading has the host to itself until it ends. With more, the spares would run out before that.
    if (underWay.size > 0) poolOf(request.hidden.language).refill();
    const grading = new Grading(request, poolOf);
    const work = sourcesOf(request.hidden).then((sources) => grading.run(sources));
    underWay.add(work);
    await work.finally(() => underWay.delete(work));
    return grading;
  }

  async function grade({ hidden, tests, files, seed, onProgress }: GradeRequest): Promise<Grade> {
    const limits = new Map<string | undefined, number>(tests.map((test) => [test.name, test.timeLimitMs]));
    const longestLimitMs = tests.reduce((longest, test) => Math.max(longest, test.timeLimitMs), 0);
    let testsDone = 0;
    const { reports, loadError } = await run({
      hidden,
      files,
      seed,
      explain: false,
      limitMs: (name) => limits.get(name) ?? longestLimitMs,
      onReport({ name, severity }) {
        if (!limits.has(name)) return;
        testsDone += 1;
        onProgress?.(severity ? "adversarial_tests" : "static_tests", testsDone);
      },
    }).catch((error: unknown) => {
      // The tests ran when they were published, so it is the host that has changed.
      throw error instanceof PlatformFault ? error : new PlatformFault(faultMessage(error), { cause: error });
    });
    const passed = tests.map(({ name }) => name).filter((name) => reports.get(name)?.passed);
    return loadError === undefined ? { passed } : { passed, loadError };
  }

  return {
    grade,
    async examine({ timeLimitMs, ...request }): Promise<TestReport[]> {
      const { reports } = await run({ ...request, explain: true, limitMs: () => timeLimitMs });
      return [...reports.values()];
    },
    async close(): Promise<void> {
      isClosed = true;
      await Promise.allSettled(underWay);
      await Promise.all([...pools.values()].map((pool) => pool.close()));
    },
  };
}

/** An `InputError` may quote hidden tests, so it stays in the cause. */
function faultMessage(error: unknown): string {
  return error instanceof InputError ? "The hidden tests didn't run on this host." : messageOf(error);
}
