import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { bar, barChart, lineChart, SCORE_SCALE, scaleFor } from "../../server/src/web/charts.ts";
import { renderMarkdown } from "../../server/src/web/markdown.ts";
import { renderPage } from "../../server/src/web/page.ts";
import type { OpenApi } from "../../server/src/web/reference/openapi.ts";
import { outlineOf } from "../../server/src/web/reference/outline.ts";
import { referencePages } from "../../server/src/web/reference/pages.ts";
import { captures, textOf } from "./html.ts";

describe("charts", () => {
  it("choose a scale of a few ticks that holds every interval", async () => {
    const estimate = fc.record({ value: fc.integer({ min: -3000, max: 3000 }), margin: fc.nat(800) });
    const holds = fc.property(fc.array(estimate), (estimates) => {
      const { min, max, ticks } = scaleFor(estimates);
      assert.ok(min < max && ticks.length >= 2 && ticks.length <= 6);
      assert.ok(estimates.every(({ value, margin }) => min <= value - margin && value + margin <= max));
    });
    await fc.assert(holds, { seed: 1 });
  });

  it("place a value and its interval in proportion, cut at the scale's ends", () => {
    assert.match(bar({ value: 90, margin: 20 }, SCORE_SCALE), /"interval" x1="70%" x2="100%".*cx="90%"/s);
    assert.match(bar({ value: 37.5 }, SCORE_SCALE), /<rect [^>]*width="37.5%"/);
  });

  it("space a line's points by their times", () => {
    const points = [0, 1, 4].map((day) => ({ time: new Date(Date.UTC(2026, 0, 1 + day)), value: day * 25 }));
    assert.deepEqual(captures(lineChart("Rising", points), /<polyline .*points="(.*)"/g), ["0,0 25,25 100,100"]);
  });

  it("draw one point, or none, without a broken number", () => {
    const charts = [lineChart("One", [{ time: new Date(0), value: 5 }]), lineChart("None", []), barChart("None", [])];
    assert.doesNotMatch(charts.join(), /NaN|Infinity|undefined/);
  });
});

describe("Markdown on a page", () => {
  it("links only to the web and to mail", () => {
    const targets = ["javascript:x", "JaVaScRiPt:x", "java&#115;cript:x", "data:image/png;base64,AA", "docs/a.md"];
    const allowed = ["https://a.example/", "mailto:a@a.example"];
    const html = renderMarkdown([...targets, ...allowed].map((target) => `[link](${target}) <${target}>`).join("\n\n"));
    assert.deepEqual([...new Set(captures(html, /href="([^"]*)"/g))], allowed);
  });

  it("shows an image's words in its place", () => {
    assert.equal(renderMarkdown("![a <b> chart](https://a.example/x.png)"), "<p>a &lt;b&gt; chart</p>\n");
  });

  it("leaves the top heading to the page, whatever the line endings", () => {
    assert.equal(renderMarkdown("\r\n# Till\r\n\r\n# Clues\r\n", "Till"), "<h2>Clues</h2>\n");
  });

  it("aligns a table's columns without a style attribute", () => {
    assert.match(renderMarkdown("| a |\n| --: |\n| 1 |"), /<td align="right">1/);
  });

  it("never gives an element or an attribute outside a short list", async () => {
    const pieces = ["<script>", "<img src=x onerror=y>", "[a](", "![a](", "https://a.example", ")", '"', "`", "```"];
    const text = fc.array(fc.constantFrom(...pieces, "\n", "\n\n", " ", "# ", "> ", "<", ">", "&lt;"), {
      size: "medium",
    });
    const harmless =
      /^\/?(p|h[2-6]|pre|code( class="[^"]*")?|blockquote|br|a( href="(https:[^"]*)?"( title="[^"]*")?)?)$/;
    const holds = fc.property(text, (parts) => {
      for (const [, tag = ""] of renderMarkdown(parts.join("")).matchAll(/<([^>]*)>/g)) assert.match(tag, harmless);
    });
    await fc.assert(holds, { seed: 1, numRuns: 300 });
  });
});

describe("the API reference", () => {
  const spec: OpenApi = {
    info: { version: "v2" },
    paths: {
      "/api/v2/rings/{id}": {
        put: {
          operationId: "putRing",
          tags: ["New Things"],
          "x-deprecation": { sunset: "2030-07-01" },
          "x-key-tiers": ["admin"],
          parameters: [{ name: "id", in: "path", required: true, schema: { type: "string", maxLength: 9 } }],
          requestBody: { content: { "application/json": { schema: { $ref: "#/components/schemas/Ring" } } } },
          responses: {
            200: { content: { "application/jsonl": { schema: { type: "string", format: "binary" } } } },
            418: { description: "It is a teapot." },
          },
        },
      },
    },
    webhooks: { "ring.rung": { post: { operationId: "onRung", tags: ["New Things"], responses: {} } } },
    components: {
      schemas: {
        Ring: {
          type: "object",
          required: ["ropes"],
          properties: {
            ropes: { type: "array", items: { type: "object", properties: { side: { enum: ["red", "blue"] } } } },
            inner: {
              anyOf: [{ $ref: "#/components/schemas/Ring" }, { type: "null" }],
              description: "One <b>inside</b>.",
            },
            bell: { type: ["boolean", "null"], default: false },
          },
          examples: [{ ropes: [] }],
        },
      },
    },
  };

  it("describes operations, events and shapes that today's spec doesn't have", () => {
    const page = referencePages(outlineOf(spec)).get("/reference/operations/new-things");
    assert.ok(page);
    const text = textOf(renderPage(page, { url: "", root: "" }));
    for (const expected of [
      "PUT /api/v2/rings/{id} Deprecated: works until 1 Jul 2030 Key tiers: admin",
      "id string · in the path · required · length at most 9",
      'ropes array of object · required ropes[].side "red" or "blue" · optional',
      "inner Ring or null · optional One <b>inside</b>.",
      "bell boolean or null · optional · default false",
      'Example { "ropes": [] }',
      "Reply 200 string (binary) as application/jsonl",
      "418 It is a teapot.",
      "EVENT ring.rung",
    ]) {
      assert.ok(text.includes(expected), `${expected} is not in: ${text}`);
    }
  });
});
