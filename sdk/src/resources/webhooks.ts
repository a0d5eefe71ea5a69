import type { Send } from "../transport.ts";

export class Webhooks {
  readonly send: Send;

  constructor(send: Send) {
    this.send = send;
  }
}
