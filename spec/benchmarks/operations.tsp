import "./suites.tsp";
import "./runs.tsp";
import "./items.tsp";
import "./results.tsp";

using Http;
using OpenAPI;

namespace Bouts;

alias RunId = {
  /** The run's id. */
  @path benchmark_id: string;
};

/** Plays a model against a suite or a list of challenges. A key may start five runs a day. */
@summary("Start a benchmark run")
@tag("Benchmarks")
@route("/benchmark/runs")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: #{ status: 202, body: exampleRun } })
@post
op createRun(
  ...Idempotent,

  /** The run to start. */
  @body body: RunRequest,
): Reply<202, Run> | WriteErrors;

/** Lists the owner's runs. */
@summary("List runs")
@tag("Benchmarks")
@route("/benchmark/runs")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: exampleRunList })
@get
op listRuns(...Paging): RunList | ReadErrors;

/** Says how far a run has come. */
@summary("Get a run's status")
@tag("Benchmarks")
@route("/benchmark/runs/{benchmark_id}")
@extension("x-key-tiers", #["enterprise", "admin"])
@extension("x-rate-limit", "polling")
@opExample(#{ returnType: exampleRun })
@get
op getRun(...RunId, ...Wait): Run | ReadErrors;

/** Gives the score of a run that has ended. Until then this is 409 `results_not_ready`; if no item is complete, 409 `no_results`. */
@summary("Get a run's results")
@tag("Benchmarks")
@route("/benchmark/runs/{benchmark_id}/results")
@extension("x-key-tiers", #["enterprise", "admin"])
@extension("x-rate-limit", "polling")
@opExample(#{ returnType: exampleRunResults })
@get
op getRunResults(...RunId, ...Wait): RunResults | ReadErrors | Conflict;

/** Stops a run's model calls and erases its key. Complete items are kept, and a run that has ended is left as it is. */
@summary("Cancel a run")
@tag("Benchmarks")
@route("/benchmark/runs/{benchmark_id}/cancel")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: exampleRun })
@post
op cancelRun(...RunId, ...Idempotent): Run | WriteErrors;

/** Plays the errored items of a complete or failed run again, and no others. It costs no quota. */
@summary("Retry a run's errored items")
@tag("Benchmarks")
@route("/benchmark/runs/{benchmark_id}/retry")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: #{ status: 202, body: exampleRun } })
@post
op retryRun(
  ...RunId,
  ...Idempotent,

  /** The key. */
  @body body?: RetryRequest,
): Reply<202, Run> | WriteErrors;

/** Lists a run's items with their outcomes. */
@summary("List a run's items")
@tag("Benchmarks")
@route("/benchmark/runs/{benchmark_id}/items")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: exampleItemList })
@get
op listRunItems(
  ...RunId,

  /** Only the items with this status. */
  @query(#{ explode: true }) status?: ItemStatus,

  ...Paging,
): RunItemList | ReadErrors;

/** Gives an item with every message of its play. */
@summary("Get an item's transcript")
@tag("Benchmarks")
@route("/benchmark/runs/{benchmark_id}/items/{item_number}/transcript")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: exampleTranscript })
@get
op getTranscript(
  ...RunId,

  /** The item's number. */
  @path
  @minValue(1)
  @maxValue(10000)
  item_number: int32,
): ItemTranscript | ReadErrors;

/** Streams a run as JSON Lines: one `ItemTranscript` a line. It is typed as text, which every client generator can read. */
@summary("Export a run")
@tag("Benchmarks")
@route("/benchmark/runs/{benchmark_id}/export")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{
  returnType: #{
    contentType: "text/plain; charset=utf-8",
    body: "{\"item_number\":1}\n",
  },
})
@get
op exportRun(...RunId):
  | {
      @header contentType: "text/plain; charset=utf-8";
      @body body: string;
    }
  | ReadErrors;

/** Says whether a run is better than a baseline. Runs that can't be paired are 409 `not_comparable`, with the reason. */
@summary("Compare two runs")
@tag("Benchmarks")
@route("/benchmark/runs/{benchmark_id}/comparison")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: exampleRunComparison })
@get
op compareRuns(
  ...RunId,

  /** The run to compare it with. */
  @query(#{ explode: true }) baseline_id: string,
): RunComparison | ReadErrors | Conflict;

/** Lists every version of every suite. */
@summary("List suites")
@tag("Benchmarks")
@route("/benchmark/suites")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: exampleSuiteList })
@get
op listSuites(...Paging): SuiteList | ReadErrors;

/** Gives a suite with its challenges. */
@summary("Get a suite")
@tag("Benchmarks")
@route("/benchmark/suites/{suite}")
@extension("x-key-tiers", #["enterprise", "admin"])
@opExample(#{ returnType: exampleSuite })
@get
op getSuite(
  /** A name for its latest version, or `name@version`. */
  @path suite: string,
): Suite | ReadErrors;

/** Freezes the challenges' current revisions and ratings as a suite's next version. */
@summary("Create a suite")
@tag("Admin")
@route("/admin/suites")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: #{ status: 201, body: exampleSuite } })
@post
op createSuite(
  ...Idempotent,

  /** The suite to make. */
  @body body: SuiteRequest,
): Reply<201, Suite> | WriteErrors;
