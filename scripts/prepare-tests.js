import { prepare } from "./setup/prepare.js";

const browser = process.argv.includes("--browser") ? /** @type {const} */ (["chromium"]) : [];
await prepare(["bubblewrap", "postgresql", "openssh-client", ...browser]);
