import { prepare } from "./setup/prepare.js";

const browser = process.argv.includes("--browser") ? /** @type {const} */ (["chromium"]) : [];
await prepare(["bubblewrap", "python3", "postgresql", "openssh-client", ...browser]);
