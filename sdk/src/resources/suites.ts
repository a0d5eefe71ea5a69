import type { Send } from "../transport.ts";

export class Suites {
  readonly send: Send;

  constructor(send: Send) {
    this.send = send;
  }
}
