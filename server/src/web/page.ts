import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Context } from "koa";
import { packageFile } from "../platform/package-files.ts";
import type { Problem } from "../platform/errors.ts";
import { render } from "./templates.ts";

export interface Page {
  /** Fills the page's `<main>`, and has the page's own `<h1>`. */
  template: string;
  title: string;
  data: object;
}

/** Puts a page among the arena's others. Without it, a page has no menu, and links to nothing of its own accord. */
export interface Site {
  /** Where clients reach the arena. Templates have it as `it.url`. */
  url: string;
  /** That URL's path, with no slash at the end. Every link starts with it, as `it.root`. */
  root: string;
  /** The menu's entry that the page belongs under. */
  section?: "Challenges" | "Leaderboard" | "API";
}

function readAsset(name: string): string {
  return readFileSync(packageFile(`server/src/web/${name}`), "utf8");
}

const stylesheet = ["base", "parts", "charts", "pages", "reference"]
  .map((name) => readAsset(`styles/${name}.css`))
  .join("");
const icon = `data:image/svg+xml,${encodeURIComponent(readAsset("icon.svg"))}`;

/** No script, no request and no `style` attribute: only the stylesheet and the icon, which every page holds. */
const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash("sha256").update(stylesheet).digest("base64")}'`,
  "img-src data:",
  "form-action 'self'",
  "base-uri 'none'",
].join("; ");

const HEADINGS: Record<number, string> = {
  400: "That request has a mistake",
  404: "Nothing is here",
  429: "Too many requests",
};

/** A whole document, which needs no other file, and keeps its policy when it is saved. */
export function renderPage({ template, title, data }: Page, site?: Site): string {
  const main = render(template, { ...site, ...data });
  return render("/templates/layout", { title, main, site, stylesheet, icon, policy: POLICY });
}

/** A page object that is sent again isn't rendered again, so it belongs to one site. */
const rendered = new WeakMap<Page, Buffer>();

export function sendPage(ctx: Context, page: Page, site?: Site): void {
  ctx.set({ "Content-Security-Policy": `${POLICY}; frame-ancestors 'none'`, "Referrer-Policy": "no-referrer" });
  ctx.type = "html";
  if (!rendered.has(page)) rendered.set(page, Buffer.from(renderPage(page, site)));
  ctx.body = rendered.get(page);
}

export function sendProblemPage(ctx: Context, { status, message, extras }: Problem, site?: Site): void {
  const title = HEADINGS[status] ?? "Something went wrong";
  ctx.status = status;
  if (extras.retryAfterSeconds !== undefined) ctx.set("Retry-After", String(extras.retryAfterSeconds));
  sendPage(ctx, { template: "/templates/problem", title, data: { status, title, message } }, site);
}
