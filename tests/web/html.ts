// Just enough reading of our own HTML for tests that need no browser.
import MarkdownIt from "markdown-it";

const { unescapeAll } = new MarkdownIt().utils;

/** The words of a page, with one space between any two elements. */
export function textOf(html: string) {
  return unescapeAll(html.replaceAll("<wbr>", "").replaceAll(/<(style|svg)\b.*?<\/\1>|<[^>]+>/gs, " ")).replaceAll(
    /\s+/g,
    " ",
  );
}

export function captures(html: string, pattern: RegExp) {
  return Array.from(html.matchAll(pattern), ([, capture = ""]) => unescapeAll(capture));
}

/** Where links and forms lead, but for full URLs. */
export function linksIn(html: string) {
  return captures(html, /(?:href|action)="(?!\w+:)([^"]*)"/g);
}
