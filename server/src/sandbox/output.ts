import type { Readable } from "node:stream";

/** Counts output against a cap, which several streams may share. */
export class OutputCap {
  #room: number;

  constructor(maxBytes: number) {
    this.#room = maxBytes;
  }

  get isCut(): boolean {
    return this.#room < 0;
  }

  /** The part of `piece` to keep. Past the cap, `source` is slowed, so that endless output can't occupy the server. */
  admit(piece: Buffer, source: Readable): Buffer {
    const kept = piece.subarray(0, Math.max(0, this.#room));
    this.#room -= piece.length;
    if (this.isCut) {
      source.pause();
      setTimeout(() => source.resume(), 1);
    }
    return kept;
  }
}
