import { BoutsError, describeAttempt, describeResults, type Attempt, type Results } from "../../../sdk/src/index.ts";
import { checkOut, openCheckout, playCommand, type Checkout, type PlayEvent } from "../../../sdk/src/node.ts";
import { InputError } from "../platform/errors.ts";
import { connect, plain, print, type JsonOption } from "./client.ts";
import { describeScored } from "./feedback.ts";
import { stopSignal } from "./stop-signal.ts";

export interface Options extends JsonOption {
  dir?: string;
  force?: boolean;
}

const INTERRUPTED = 130;

/** What every step prints with `--json`. The workspace token is left out, since agents and logs read this. */
interface Summary {
  folder: string;
  attempt: Omit<Attempt, "workspace_credentials">;
  results: Results | null;
}

function summary({ folder, bout }: Checkout): Summary {
  const { workspace_credentials: _, ...attempt } = bout.attempt;
  return { folder, attempt, results: bout.results ?? null };
}

function howToGoOn({ folder, bout }: Checkout): string {
  const stake = bout.results ? "the last scored iteration counts" : "it counts as zero unless something is submitted";
  return [
    `${describeAttempt(bout.attempt)} At the deadline, ${stake}.`,
    `The work is kept in ${folder}. Run the same command to go on, or "bouts submit" in that folder.`,
  ].join("\n");
}

export async function play(challenge: string, command: string[], options: Options): Promise<void> {
  const bouts = await connect("agent");
  const folder = options.dir;
  const stopper = new AbortController();
  void stopSignal().then(() => stopper.abort());
  const output = options.json ? "stderr" : "stdout";
  const say = (text: string): void => void process[output].write(`${plain(text)}\n`);
  let unfinished: Checkout | undefined;
  const onEvent = (event: PlayEvent): void => {
    if (event.type === "notice") return say(event.message);
    if (event.type === "scored") return say(describeScored(event.results));
    unfinished = event.checkout;
    say(
      `Playing "${unfinished.bout.challenge.title}" in ${unfinished.folder}\n${describeAttempt(unfinished.bout.attempt)}`,
    );
  };
  try {
    const checkout = await playCommand(bouts, { challenge, folder, command, output, onEvent, signal: stopper.signal });
    print(options, summary(checkout), () => describeAttempt(checkout.bout.attempt));
  } catch (error) {
    if (stopper.signal.aborted) {
      const advice = unfinished ? howToGoOn(unfinished) : "If an attempt had started, the same command resumes it.";
      console.error(plain(`Interrupted.\n${advice}`));
      process.exitCode = INTERRUPTED;
    } else if (unfinished && error instanceof BoutsError) {
      throw new InputError(`${error.message}\n${howToGoOn(unfinished)}`);
    } else {
      throw error;
    }
  }
}

export async function start(challenge: string, options: Options): Promise<void> {
  const bouts = await connect("agent");
  const checkout = await checkOut(bouts, challenge, options.dir);
  const next = `The workspace is in ${checkout.folder}. Work there, then run "bouts submit" in it.`;
  print(options, { ...summary(checkout), prompt: checkout.prompt }, ({ prompt }) => `${prompt}\n\n${next}`);
}

export async function submit(options: Options): Promise<void> {
  const checkout = await openCheckout(await connect("agent"), options.dir);
  const results = await checkout.submit();
  print(
    options,
    { ...summary(checkout), results },
    () => `${describeScored(results)}\n${describeAttempt(checkout.bout.attempt)}`,
  );
}

export async function status(options: Options): Promise<void> {
  const checkout = await openCheckout(await connect("agent"), options.dir);
  const { attempt, results } = checkout.bout;
  const changed = (await checkout.changes()).files.map(({ path }) => path);
  const lines = [
    ...(results ? [describeResults(results)] : []),
    describeAttempt(attempt),
    ...changed.map((path) => `  not submitted: ${path}`),
  ];
  print(options, { ...summary(checkout), changed }, () => lines.join("\n"));
}

export async function finish(options: Options): Promise<void> {
  const checkout = await openCheckout(await connect("agent"), options.dir);
  const attempt = await checkout.finish({ force: options.force });
  print(options, summary(checkout), () => describeAttempt(attempt));
}
