import { Refusal } from "./refusal.js";

export function validators(document) {
  return { etag: document.tag, "last-modified": new Date(document.modified).toUTCString() };
}

/** Refuses a request whose preconditions fail, and says whether the client's copy is still good. */
export function checkConditions({ method, headers }, document) {
  if (!isAsExpected(headers, document)) throw new Refusal(412, "The document isn't as the request expects");
  const isRead = method === "GET" || method === "HEAD";
  if (headers["if-none-match"] === undefined) {
    return isRead && writtenAfter(headers["if-modified-since"], document) === false;
  }
  const isKnown = matches(headers["if-none-match"], document, ["", "W/"]);
  if (isKnown && !isRead) throw new Refusal(412, "The document exists already");
  return isKnown;
}

function isAsExpected(headers, document) {
  if (headers["if-match"] !== undefined) return matches(headers["if-match"], document, [""]);
  return !writtenAfter(headers["if-unmodified-since"], document);
}

function matches(list, document, prefixes) {
  if (!document) return false;
  const tags = list.match(/(W\/)?"[^"]*"/g) ?? [];
  return list === "*" || prefixes.some((prefix) => tags.includes(prefix + document.tag));
}

/** Undefined if there is no document or no well-formed date. */
function writtenAfter(date, document) {
  const time = Date.parse(date);
  if (!document || Number.isNaN(time) || new Date(time).toUTCString() !== date) return undefined;
  return Math.floor(document.modified / 1000) > time / 1000;
}
