import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, before, describe, it } from "mocha";
import { readOperations } from "../../scripts/generate/operations-file.ts";
import { BASELINES, deprecateAll, servedVersions } from "../../scripts/generate/versions.ts";
import { createGate } from "../../server/src/http/callers.ts";
import { createApp } from "../../server/src/http/app.ts";
import { newestContract, readContract } from "../../server/src/http/contract.ts";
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

  describe("with an older version beside the newest", () => {
    const http = createHttpServer();
    let origin = "";
    let identity: Record<string, unknown> = {};
    const getMe = (version: string, key = ADMIN_KEY) => arena.fetch("GET", `${origin}/api/${version}/me`, { key });

    before(async () => {
      identity = (await arena.fetch("GET", "me", { key: ADMIN_KEY })).json;
      const { services } = arena.server;
      const handlers = new Proxy(Object.create(null), { get: () => async () => identity });
      const api = { ...services, handlers, gate: createGate(services), signalFor: http.signalFor };
      const openapi = deprecateAll(OPENAPI.replaceAll(`/api/${newestContract.version}/`, "/api/v0/"), DEPRECATION);
      const older = {
        contract: { ...readContract("generated/openapi.json", { isOlder: true }), version: "v0" },
        operations: JSON.parse(JSON.stringify(readOperations(JSON.parse(openapi)))),
        handlers,
      };
      const app = createApp(api, watchOutages(services.db), (router) => addVersion(router, api, older));
      origin = `http://127.0.0.1:${await http.listen(services.settings, app)}`;
    });
    after(() => http.close());

    it("sends Deprecation and Sunset with that one's replies and refusals, and with no others", async () => {
      const replies = [await getMe("v0"), await getMe("v0", "wrong"), await getMe(newestContract.version)];
      assert.deepEqual(
        replies.map(({ status, headers }) => [status, headers.get("Deprecation"), headers.get("Sunset")]),
        [
          [200, "@1894665600", "Mon, 15 Jul 2030 00:00:00 GMT"],
          [401, "@1894665600", "Mon, 15 Jul 2030 00:00:00 GMT"],
          [200, null, null],
        ],
      );
    });

    it("leaves a field that came later out of that one's replies", async () => {
      const known = identity;
      identity = { ...known, came_later: true };
      assert.deepEqual((await getMe("v0")).json, known);
      assert.equal(identity.came_later, true);
    });
  });
});
