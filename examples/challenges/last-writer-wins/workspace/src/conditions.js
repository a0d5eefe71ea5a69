export function validators(document) {
  return { etag: document.tag, "last-modified": new Date(document.modified).toUTCString() };
}

/** Says whether the client's copy is still good. */
export function checkConditions({ headers }, document) {
  return headers["if-none-match"] === document.tag || Date.parse(headers["if-modified-since"]) >= document.modified;
}
