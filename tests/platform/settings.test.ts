import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "mocha";
import { startServer } from "../../server/src/cli/server.ts";
import { readSettings } from "../../server/src/platform/settings.ts";
import { Arena } from "../arena.ts";
import { newDatabase } from "../postgres.ts";

describe("settings", () => {
  it("default to a private arena with its limits on", () => {
    const { host, rateLimits, outboundAllow, proxies } = readSettings({ BOUTS_HOST: "", BOUTS_RATE_LIMITS: " " });
    assert.deepEqual([host, rateLimits, outboundAllow, proxies], ["127.0.0.1", true, [], 0]);
  });

  it("read as people write them", () => {
    const settings = readSettings({
      BOUTS_RATE_LIMITS: "OFF\r",
      BOUTS_PORT: " 80",
      BOUTS_PUBLIC_URL: "https://arena.example/",
    });
    assert.deepEqual([settings.rateLimits, settings.port, settings.publicUrl], [false, 80, "https://arena.example"]);
  });

  const bad = {
    BOUTS_PORT: "0x50",
    BOUTS_SFTP_PORT: "70000",
    BOUTS_HOST: "http://a",
    BOUTS_PUBLIC_URL: "javascript:alert(1)",
    DATABASE_URL: "mysql://secret",
    BOUTS_SECRET: "hunter2",
    BOUTS_ADMIN_KEY: "has a space",
    BOUTS_RATE_LIMITS: "sometimes",
    BOUTS_ANONYMOUS: "maybe",
    BOUTS_SCORING_SLOTS: "-1",
    BOUTS_LOG_LEVEL: "loud",
    BOUTS_OUTBOUND_ALLOW: "127.0.0.1, http://hooks.example",
  };
  for (const [name, value] of Object.entries(bad)) {
    it(`stop the start at a bad ${name}, naming it and not its value`, () => {
      assert.throws(
        () => readSettings({ [name]: value }),
        ({ message }: Error) => message.startsWith(`${name} must be `) && !message.includes(value),
      );
    });
  }
});

describe("a start", () => {
  it("on an empty database by three nodes at once migrates once and makes the first keys once", async () => {
    const arena = new Arena();
    const env = { DATABASE_URL: await newDatabase("template0") };
    const others = [new Arena(), new Arena()];
    try {
      await Promise.all([arena, ...others].map((node) => node.start(env, "api")));
      assert.equal((await arena.admin.keys.list()).keys.length, 2);

      await assert.rejects(arena.addNode("api", { BOUTS_SECRET: "" }), /BOUTS_SECRET is unset/);
      await assert.rejects(
        arena.addNode("api", { BOUTS_PORT: new URL(arena.url).port }),
        /Set BOUTS_PORT to a free port/,
      );
      await arena.db("knex_migrations").insert({ name: "999-from-the-future.sql", batch: 2 });
      await assert.rejects(arena.addNode("api"), /migrated by a newer Bouts/);
    } finally {
      await Promise.all([arena, ...others].map((node) => node.stop()));
    }
  });

  it("on another database keeps the first one's keys", async () => {
    const arena = await new Arena().start({}, "api");
    try {
      await arena.addNode("api", { DATABASE_URL: await newDatabase() });
      const folder = arena.env.BOUTS_DATA_DIR ?? "";
      const kept = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
      assert.equal(kept.filter((text) => text.includes(String(arena.server.firstKeys?.agent_key))).length, 1);
    } finally {
      await arena.stop();
    }
  });

  it("on a database that isn't there names DATABASE_URL", async () => {
    const DATABASE_URL = (await newDatabase("template0")).replace("/test_", "/missing_");
    await assert.rejects(startServer({ env: { DATABASE_URL } }), /does not exist.*DATABASE_URL/);
  });
});
