import type { Send } from "../transport.ts";

export class Benchmarks {
  readonly send: Send;

  constructor(send: Send) {
    this.send = send;
  }
}
