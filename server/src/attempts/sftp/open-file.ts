import { MAX_TREE_BYTES } from "../../platform/file-tree.ts";
import { copyInTurns } from "../../platform/turns.ts";
import { refusal } from "./disk.ts";

/** A file that a client has open. It is changed in memory, and stored whole when it is closed. */
export class OpenFile {
  readonly path: string;
  /** `broken` after a write was refused: what is left would be a torn file, so it is never stored. */
  state: "unchanged" | "changed" | "broken" = "unchanged";
  #bytes: Buffer;
  #length: number;

  constructor(path: string, content: Buffer) {
    this.path = path;
    this.#bytes = content;
    this.#length = content.length;
  }

  get content(): Buffer {
    return this.#bytes.subarray(0, this.#length);
  }

  /** `room` is how many bytes it may grow by. */
  async resize(length: number, room: number): Promise<void> {
    if (this.state === "broken" || length > MAX_TREE_BYTES || length - this.#length > room) {
      this.state = "broken";
      throw refusal(this.path, `would pass the limit of ${MAX_TREE_BYTES / 2 ** 20} MB`);
    }
    // The first bytes may be the starter's own, which every attempt shares.
    if (this.state === "unchanged" || length > this.#bytes.length) {
      const larger = Buffer.alloc(Math.min(MAX_TREE_BYTES, Math.max(length, 2 * this.#length)));
      this.#bytes = await copyInTurns([this.content], larger);
    }
    if (length < this.#length) this.#bytes.fill(0, length);
    this.#length = length;
    this.state = "changed";
  }

  async write(offset: number, data: Buffer, room: number): Promise<void> {
    await this.resize(Math.max(this.#length, offset + data.length), room);
    data.copy(this.#bytes, offset);
  }
}
