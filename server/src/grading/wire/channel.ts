// A sandboxed program's end of the channel. Most such programs live for a few dozen lines, too few for V8 to make
// streams quick, so lines bypass them.
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { CHANNEL, LineSplitter } from "./lines.ts";

/** Kept from before a driver can put a fake in its place. */
const writeAtOnce = writeSync;

/** Says how much went out. The socket doesn't block, so that may be none of it. */
function tryWrite(bytes: Buffer): number {
  try {
    return writeAtOnce(CHANNEL, bytes);
  } catch {
    return 0;
  }
}

/** Gives the function that writes. A line is good only until `onLine` returns. */
export function openChannel(onLine: (line: Buffer) => void): (text: string) => void {
  const splitter = new LineSplitter();
  const buffer = Buffer.allocUnsafeSlow(64 * 1024);
  const callback = (length: number): boolean => {
    for (const line of splitter.split(buffer.subarray(0, length))) onLine(line);
    return true;
  };
  const socket = new Socket({ fd: CHANNEL, onread: { buffer, callback } });
  return (text) => {
    const bytes = Buffer.from(text);
    const written = socket.writableLength === 0 ? tryWrite(bytes) : 0;
    if (written < bytes.length) socket.write(bytes.subarray(written));
  };
}
