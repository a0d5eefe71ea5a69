import { createVault } from "./vault.js";
import { openVolume } from "./volume.js";

createVault(openVolume()).listen(Number(process.env.PORT), "127.0.0.1");
