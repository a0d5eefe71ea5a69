export { build } from "./build.js";
export { release } from "./release/release.js";
