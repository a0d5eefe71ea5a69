import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { readQueue } from "../attempts/admission.ts";
import { query, type Db } from "../platform/database.ts";

export interface Metrics {
  contentType: string;
  countRequest(operation: string, status: number, seconds: number): void;
  render(): Promise<string>;
}

/** This node's requests and process, and the whole arena's queues as the database has them. */
export function createMetrics(db: Db): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const requests = new Histogram({
    name: "bouts_http_request_seconds",
    help: "Time to answer a request on this node.",
    labelNames: ["operation", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 15, 60],
    registers,
  });
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `bouts_${name}`, help, labelNames, registers });
  const queueLength = gauge("scoring_queue_length", "Submissions that wait or are being scored.");
  const queueSeconds = gauge("scoring_queue_seconds", "The estimated wait for a new submission.");
  const slots = gauge("scoring_slots", "Submissions that the live workers can score at once.");
  const jobs = gauge("jobs", "Jobs that are running, waiting, or waiting after an error.", ["task", "state"]);
  let watchesProcess = false;

  return {
    contentType: registry.contentType,
    countRequest: (operation, status, seconds) => requests.observe({ operation, status }, seconds),
    async render() {
      // Watching the process costs a timer, so it begins only when someone asks.
      if (!watchesProcess) collectDefaultMetrics({ register: registry });
      watchesProcess = true;
      const queue = await readQueue(db);
      queueLength.set(queue.length);
      queueSeconds.set(queue.seconds);
      slots.set(queue.slots);
      const rows = await query<{ task: string; state: string; count: number }>(db)`
        select task_identifier as task, count(*)::int,
          case when locked_by is not null then 'running' when last_error is null then 'waiting' else 'retrying' end as state
        from graphile_worker.jobs group by task, state`;
      jobs.reset();
      for (const { count, ...labels } of rows) jobs.set(labels, count);
      return registry.metrics();
    },
  };
}
