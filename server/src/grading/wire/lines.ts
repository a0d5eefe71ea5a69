/** The descriptor on which a sandbox talks to the server. */
export const CHANNEL = 3;

const NEWLINE = 0x0a;
const OPEN_BRACKET = 0x5b;

/** Calls and replies are JSON arrays, which the server relays unread. Its own messages are JSON objects. */
export function isRelayed(line: Buffer): boolean {
  return line[0] === OPEN_BRACKET;
}

export function toLine(message: object): string {
  return `${JSON.stringify(message)}\n`;
}

/** Cuts a stream into lines, each with its newline, in time and memory that grow only with the longest line. */
export class LineSplitter {
  #held = Buffer.alloc(0);
  #heldBytes = 0;

  /** The length of the line that hasn't ended yet. */
  get heldBytes(): number {
    return this.#heldBytes;
  }

  split(chunk: Buffer): Buffer[] {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      lines.push(this.#finish(chunk.subarray(start, end + 1)));
      start = end + 1;
    }
    if (start < chunk.length) this.#hold(chunk.subarray(start));
    return lines;
  }

  #finish(tail: Buffer): Buffer {
    if (this.#heldBytes === 0) return tail;
    this.#hold(tail);
    const line = this.#held.subarray(0, this.#heldBytes);
    this.#held = Buffer.alloc(0);
    this.#heldBytes = 0;
    return line;
  }

  #hold(part: Buffer): void {
    const needed = this.#heldBytes + part.length;
    if (needed > this.#held.length) this.#held = Buffer.concat([this.#held], needed * 2);
    this.#heldBytes += part.copy(this.#held, this.#heldBytes);
  }
}
