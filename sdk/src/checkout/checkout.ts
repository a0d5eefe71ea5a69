import { createHash } from "node:crypto";
import { dirname, resolve } from "node:path";
import type { Attempt, Deliverables } from "../../../generated/types.ts";
import type { Bout, BoutOptions, FinishOptions, Scored } from "../bout.ts";
import type { Bouts } from "../client.ts";
import { describeBout } from "../describe.ts";
import { BoutsError, hasCode } from "../errors.ts";
import { changesIn, claimFolder, onDisk, requireSafePath, writeFiles, type FolderChanges } from "./folder.ts";
import * as notes from "./notes.ts";

export interface SubmitOptions extends BoutOptions {
  /** In place of the files in `.bouts/deliverables`. */
  deliverables?: Deliverables;
  /** Sends the code even if a required write-up is missing or a note can't be read, since that beats a zero. */
  salvage?: boolean;
}

const NOT_WRITTEN = "(Not written.)";

/** A bout whose workspace is in a folder. */
export class Checkout {
  readonly bout: Bout;
  /** Absolute. */
  readonly folder: string;

  constructor(bout: Bout, folder: string) {
    this.bout = bout;
    this.folder = folder;
  }

  /** The briefing, where to put the written deliverables, and the last feedback. It is also in `.bouts/prompt.md`. */
  get prompt(): string {
    return describeBout(this.bout, (id) => `Write it in Markdown to \`${notes.deliverableFile(id)}\`.`);
  }

  /** How the folder differs from the workspace on the server. */
  async changes(options?: BoutOptions): Promise<FolderChanges> {
    // Asking the server each time leaves no record on disk that a failed or interrupted submit could make wrong.
    const workspace = await this.bout.files(options);
    return onDisk(() => changesIn(this.folder, workspace));
  }

  /** Submits the folder as it is, with its written deliverables, and waits for the score. */
  async submit({ deliverables: given = {}, salvage = false, ...options }: SubmitOptions = {}): Promise<Scored> {
    const { bout, folder } = this;
    const read = <Note>(reader: () => Note): Note | undefined => {
      try {
        return onDisk(reader);
      } catch (error) {
        if (salvage && hasCode(error, "file_error")) return undefined;
        throw error;
      }
    };
    const deliverables = { ...given };
    const missing: string[] = [];
    for (const { id, format, required } of bout.challenge.deliverables) {
      if (format !== "markdown" || Object.hasOwn(given, id)) continue;
      const text = read(() => notes.readDeliverable(folder, id));
      if (!text && required) missing.push(id);
      if (text || required) deliverables[id] = text || NOT_WRITTEN;
    }
    const reminders = missing.map(
      (id) => `The required deliverable "${id}" is missing or blank. Write it to ${notes.deliverableFile(id)}.`,
    );
    if (reminders.length > 0 && !salvage) throw new BoutsError(reminders.join(" "), { code: "missing_deliverable" });

    const { files, leftOut, digest } = await this.changes(options);
    const work_hash = createHash("sha256")
      .update(JSON.stringify([digest, deliverables]))
      .digest("hex");
    if (files.length === 0) await this.#refuseRepeat(work_hash, options);
    const telemetry = read(() => notes.readTelemetry(folder));
    const receipt = await bout.send({ files, deliverables, telemetry }, options);
    onDisk(() => {
      const { attempt_id } = bout.attempt;
      notes.writeState(folder, { attempt_id, submission_id: receipt.submission_id, work_hash });
      notes.forgetTelemetry(folder);
    });
    const scored = await bout.scored(receipt, options);
    this.writePrompt();
    const unsent = leftOut.map((path) => `${JSON.stringify(path)} is a link or a special file, so it was left out.`);
    return { ...scored, warnings: [...scored.warnings, ...reminders, ...unsent] };
  }

  /** Closes the attempt. If the folder has changes that would never be scored, that takes `force`. */
  async finish(options: FinishOptions = {}): Promise<Attempt> {
    await this.bout.refresh(options);
    const [change] = options.force || this.bout.isOver ? [] : (await this.changes(options)).files;
    if (change) {
      const message = `${JSON.stringify(change.path)} has changes that were never submitted. Submit first, or force the finish.`;
      throw new BoutsError(message, { code: "unsubmitted_changes" });
    }
    const attempt = await this.bout.finish(options);
    this.writePrompt();
    return attempt;
  }

  /** Brings `.bouts/prompt.md` and `.bouts/results.json` up to date. */
  writePrompt(prompt = this.prompt): void {
    const { results } = this.bout;
    onDisk(() => {
      notes.writeNote(this.folder, notes.PROMPT_FILE, prompt);
      if (results) notes.writeNote(this.folder, notes.RESULTS_FILE, JSON.stringify(results, null, 2));
    });
  }

  /** The same work again would use up an iteration, and cost process points. */
  async #refuseRepeat(workHash: string, options: BoutOptions): Promise<void> {
    const state = onDisk(() => notes.readState(this.folder));
    if (workHash !== state.work_hash) return;
    await this.bout.refresh(options);
    const { results } = this.bout;
    if (!results || results.submission_id !== state.submission_id) return;
    const message = `Nothing has changed since iteration ${results.iteration_number}, which scored ${results.final_score}.`;
    throw new BoutsError(message, { code: "nothing_changed" });
  }
}

/** Opens the checkout that `path` is in. */
export async function openCheckout(bouts: Bouts, path = ".", options?: BoutOptions): Promise<Checkout> {
  let folder = resolve(path);
  while (!notes.isCheckout(folder)) {
    if (folder === dirname(folder)) {
      const message = `${resolve(path)} is not in a checkout: there is no .bouts/state.json in or above it.`;
      throw new BoutsError(`${message} Go to the folder that starting the attempt made.`, { code: "not_a_checkout" });
    }
    folder = dirname(folder);
  }
  const { attempt_id } = onDisk(() => notes.readState(folder));
  const checkout = new Checkout(await bouts.resume(attempt_id, options), folder);
  checkout.writePrompt();
  return checkout;
}

/** Gives the checkout in `folder` if it holds the active attempt at the challenge. Else the folder must be free. */
async function reuseOrClaim(
  bouts: Bouts,
  challengeId: string,
  folder: string,
  options?: BoutOptions,
): Promise<Checkout | undefined> {
  if (notes.isCheckout(folder)) {
    const { attempt_id } = onDisk(() => notes.readState(folder));
    const { attempts } = await bouts.attempts.list({ challenge_id: challengeId, status: "active" }, options);
    if (attempts[0]?.attempt_id === attempt_id) return openCheckout(bouts, folder, options);
  }
  onDisk(() => claimFolder(folder));
  return undefined;
}

async function checkOutTo(bouts: Bouts, challengeId: string, folder: string, options?: BoutOptions): Promise<Checkout> {
  const earlier = await reuseOrClaim(bouts, challengeId, folder, options);
  if (earlier) return earlier;
  const bout = await bouts.play(challengeId, options);
  const files = await bout.files(options);
  onDisk(() => {
    writeFiles(folder, files);
    notes.writeState(folder, { attempt_id: bout.attempt.attempt_id });
  });
  const checkout = new Checkout(bout, folder);
  checkout.writePrompt();
  return checkout;
}

/**
 * Starts or resumes an attempt, with its workspace in a new or empty folder. A folder that holds the active attempt
 * already is used as it is. Any other is refused before the clock starts. The folder is by default the first of
 * `SLUG`, `SLUG-2` and so on that will do.
 */
export async function checkOut(
  bouts: Bouts,
  challenge: string,
  folder?: string,
  options?: BoutOptions,
): Promise<Checkout> {
  const { id, slug } = await bouts.challenges.get(challenge, options);
  if (folder !== undefined) return checkOutTo(bouts, id, resolve(folder), options);
  requireSafePath(slug);
  for (let number = 1; ; number++) {
    try {
      return await checkOutTo(bouts, id, resolve(number === 1 ? slug : `${slug}-${number}`), options);
    } catch (error) {
      if (!hasCode(error, "folder_not_empty")) throw error;
    }
  }
}
