import { readJson, writeJson } from "./json-file.js";

const PATH = ".kiln/state.json";

/** What earlier builds of this checkout learned. Losing it costs only time. */
export function loadState(fs) {
  const empty = { files: {}, built: {} };
  try {
    return { ...empty, ...readJson(fs, PATH) };
  } catch {
    return empty;
  }
}

export function saveState(fs, state) {
  writeJson(fs, PATH, state);
}
