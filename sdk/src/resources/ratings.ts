import type { Send } from "../transport.ts";

export class Ratings {
  readonly send: Send;

  constructor(send: Send) {
    this.send = send;
  }
}
