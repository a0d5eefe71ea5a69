import { bundle } from "./setup/bundle.js";

await bundle();
