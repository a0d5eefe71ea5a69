import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, it } from "mocha";
import { readOperations } from "../../scripts/generate/operations-file.ts";
import { BASELINES, deprecateAll, servedVersions } from "../../scripts/generate/versions.ts";
import { createGate } from "../../server/src/http/callers.ts";
import { createApp } from "../../server/src/http/app.ts";
import { newestContract } from "../../server/src/http/contract.ts";
import { createHttpServer } from "../../server/src/http/server.ts";
import { addVersion } from "../../server/src/http/versions.ts";
import { watchOutages } from "../../server/src/platform/outages.ts";
import { ADMIN_KEY, useArena } from "../arena.ts";

const OPENAPI = readFileSync("generated/openapi.json", "utf8");
const DEPRECATION = { since: "2030-01-15", sunset: "2030-07-15" };

function tableWith(marks: object) {
  const { paths } = JSON.parse(OPENAPI);
  return readOperations({ paths: { "/me": { get: { ...paths[`/api/${newestContract.version}/me`].get, ...marks } } } });
}

describe("generating a deprecated operation", () => {
  const dated = (dates: object) => tableWith({ deprecated: true, "x-deprecation": { ...DEPRECATION, ...dates } });

  it("takes a sunset six months on, and refuses the day before", () => {
    assert.deepEqual(dated({})[0]?.deprecation, DEPRECATION);
    assert.throws(
      () => dated({ sunset: "2030-07-14" }),
      /at least 6 months after the deprecation: 2030-07-15 or later/,
    );
  });

  it("fails without a sunset, or with a day that doesn't exist", () => {
    assert.throws(() => tableWith({ deprecated: true }), /To deprecate getMe, give it both/);
    assert.throws(() => dated({ sunset: undefined }), /sunset/);
    assert.throws(() => dated({ since: "2030-13-01" }), /since/);
  });

  it("fails on dates that generated clients would not be warned of", () => {
    assert.throws(() => tableWith({ "x-deprecation": DEPRECATION }), /To deprecate getMe, give it both/);
  });

  it("holds a whole version to the same notice", () => {
    const v2 = (v1: object) => JSON.stringify({ info: { version: "v2" }, "x-deprecated-versions": { v1 } });
    assert.throws(() => servedVersions(v2({ ...DEPRECATION, sunset: "2030-02-01" })), /at least 6 months/);
  });
});

describe("the server", () => {
  const arena = useArena({}, "api");

  it("serves every released version", async () => {
    for (const version of readdirSync(BASELINES).map((file) => basename(file, ".json"))) {
      assert.equal((await arena.fetch("GET", `/api/${version}/openapi.json`)).json.info?.version, version);
    }
  });

  it("sends Deprecation and Sunset with a deprecated version's replies and refusals, and with no other", async () => {
    const identity = (await arena.fetch("GET", "me", { key: ADMIN_KEY })).json;
    const old = deprecateAll(OPENAPI.replaceAll(`/api/${newestContract.version}/`, "/api/v0/"), DEPRECATION);
    const table = JSON.parse(JSON.stringify(readOperations(JSON.parse(old))));
    const handlers = new Proxy(Object.create(null), { get: () => async () => identity });
    const { services } = arena.server;
    const http = createHttpServer();
    const api = { ...services, handlers, gate: createGate(services), signalFor: http.signalFor };
    const version = {
      contract: { ...newestContract, version: "v0" },
      operations: table,
      handlers,
    };
    const port = await http.listen(
      services.settings,
      createApp(api, watchOutages(services.db), (router) => addVersion(router, api, version)),
    );
    const get = async (version: string, key: string) => {
      const { status, headers } = await arena.fetch("GET", `http://127.0.0.1:${port}/api/${version}/me`, { key });
      return [status, headers.get("Deprecation"), headers.get("Sunset")];
    };
    try {
      const headers = ["@1894665600", "Mon, 15 Jul 2030 00:00:00 GMT"];
      assert.deepEqual(await get("v0", ADMIN_KEY), [200, ...headers]);
      assert.deepEqual(await get("v0", "wrong"), [401, ...headers]);
      assert.deepEqual(await get(newestContract.version, ADMIN_KEY), [200, null, null]);
    } finally {
      await http.close();
    }
  });
});
