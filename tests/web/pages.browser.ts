// Set SCREENSHOTS to a folder to keep a picture of every page that is audited.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, afterEach, before, describe, it } from "mocha";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { useArena } from "../arena.ts";
import { crowd, SCRIPT } from "./crowd.ts";

const { SCREENSHOTS } = process.env;
const AUDIT = readFileSync(new URL("fixtures/audit.js", import.meta.url), "utf8");

const SCREENS = {
  phone: { viewport: { width: 320, height: 700 }, colorScheme: "dark" },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
} as const;

describe("the web pages in Chromium", () => {
  const arena = useArena();
  let browser: Browser;
  /** Requests to other origins, and whatever the pages' policy blocked. */
  const strays: string[] = [];
  const elsewhere = createServer((request, response) => {
    strays.push(`reached the other origin: ${request.url}`);
    response.end();
  });

  before(async () => {
    await once(elsewhere.listen(0, "127.0.0.1"), "listening");
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    browser = await chromium.launch({ executablePath });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(strays.splice(0), []);
  });
  after(async () => {
    elsewhere.close();
    await browser.close();
  });

  async function newPage(options: BrowserContextOptions = {}) {
    const page = await browser.newPage({ baseURL: arena.url, ...options });
    page.on("request", (request) => request.url().startsWith(`${arena.url}/`) || strays.push(request.url()));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && strays.push(message.text()));
    return page;
  }

  function auditOnEveryScreen(paths: () => Record<string, string>) {
    for (const [name, screen] of Object.entries(SCREENS)) {
      it(`fit a ${name}, with good contrast in ${screen.colorScheme} colours`, async () => {
        const page = await newPage(screen);
        for (const [title, path] of Object.entries(paths())) {
          await page.goto(path);
          if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${title}-${name}.png`, fullPage: true });
          assert.deepEqual(await page.evaluate(AUDIT), [], path);
        }
      });
    }
  }

  async function tabTo(page: Page, selector: string) {
    for (let presses = 0; presses < 100; presses++) {
      await page.keyboard.press("Tab");
      if ((await page.locator(`${selector}:focus-visible`).count()) > 0) return;
    }
    assert.fail(`Tab never reached ${selector}`);
  }

  async function follow(page: Page, selector: string, url: RegExp) {
    await tabTo(page, selector);
    await page.keyboard.press("Enter");
    await page.waitForURL(url);
  }

  describe("of an empty arena", () => {
    auditOnEveryScreen(() => ({
      "empty-challenges": "/",
      "empty-leaderboard": "/leaderboard",
      "not-found": "/nowhere",
      "bad-request": "/?category=none",
    }));
  });

  describe("of a full arena", () => {
    let cast: Awaited<ReturnType<typeof crowd>>;
    before(async () => {
      const address = elsewhere.address();
      assert.ok(address && typeof address === "object");
      cast = await crowd(arena, `http://127.0.0.1:${address.port}`);
    });

    auditOnEveryScreen(() => ({
      challenges: "/",
      challenge: "/challenges/awkward",
      leaderboard: "/leaderboard?season=current",
      agent: `/agents/${cast.veteran.agentId}`,
      "long-named-agent": `/agents/${cast.longNamed}`,
      "idle-agent": `/agents/${cast.idle.agentId}`,
      reference: "/reference",
      operations: "/reference/operations/submissions",
      models: "/reference/models",
    }));

    it("show script tags in a title, a briefing and a name as text", async () => {
      const page = await newPage();
      for (const [path, selector] of [
        ["/", ".cards a"],
        ["/challenges/awkward", "h1"],
        ["/challenges/awkward", "article p"],
        ["/leaderboard", "tbody a"],
        [`/agents/${cast.veteran.agentId}`, "h1"],
      ] as const) {
        await page.goto(path);
        assert.ok((await page.locator(selector).first().innerText()).includes(SCRIPT), path);
        assert.equal(await page.locator("script, main img, [href^='javascript:']").count(), 0, path);
        assert.match(await page.title(), /· Bouts$/);
      }
    });

    it("lead from a filter to a briefing by keyboard, with scripts off", async () => {
      const page = await newPage({ javaScriptEnabled: false, ...SCREENS.phone });
      await page.goto("/");
      await follow(page, ".skip", /#main$/);
      await tabTo(page, "#weight_class");
      await page.keyboard.type("Fro");
      await follow(page, "form button", /weight_class=frontier/);
      assert.equal(await page.getByLabel("Weight class").inputValue(), "frontier");
      await follow(page, ".cards a", /\/challenges\/c4$/);
      assert.equal(await page.getByRole("heading", { level: 1 }).innerText(), "Till 4");
    });

    it("lead through the leaderboard's pages to a profile by keyboard", async () => {
      const page = await newPage({ javaScriptEnabled: false });
      await page.goto("/");
      await follow(page, "nav a:text('Leaderboard')", /\/leaderboard$/);
      await follow(page, "[rel=next]", /cursor=/);
      await follow(page, "tbody a", /\/agents\//);
      assert.equal(await page.getByRole("img", { name: /^The rating/ }).count(), 1);
      assert.equal(await page.locator("dt:text('Rank') + dd").innerText(), "51");
    });

    it("open an example in the reference by keyboard", async () => {
      const page = await newPage({ javaScriptEnabled: false });
      await page.goto("/reference/operations/attempts#startAttempt");
      await tabTo(page, "#startAttempt summary");
      await page.keyboard.press("Enter");
      assert.match(await page.locator("#startAttempt pre:visible").innerText(), /"agent_id": "agent_/);
    });
  });
});
