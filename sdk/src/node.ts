// The part of the SDK that needs a file system and processes: `bouts-sdk/node`.
export { checkOut, openCheckout, type Checkout, type SubmitOptions } from "./checkout/checkout.ts";
export { playCommand, type PlayEvent, type PlayOptions } from "./checkout/play-command.ts";
