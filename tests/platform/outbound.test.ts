import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, afterEach, before, beforeEach, describe, it } from "mocha";
import { z } from "zod";
import { allowEntryFault, createOutbound, mayConnect, type Outbound } from "../../server/src/platform/outbound.ts";

const LIMITS = { timeoutMs: 30_000, maxBytes: 1000 };
const REFUSED = { kind: "refused", message: /BOUTS_OUTBOUND_ALLOW/ };
/** Only ever given to the address rule and to the early check, neither of which connects. */
const PUBLIC_ADDRESS = "93.184.216.34";

describe("the address rule", () => {
  it("lets public addresses through, and no others", () => {
    for (const address of [PUBLIC_ADDRESS, `::ffff:${PUBLIC_ADDRESS}`, "2606:2800:220:1::1"]) {
      assert.ok(mayConnect([], "host", address), address);
    }
    const closed = `127.0.0.1 127.9.9.9 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1
      255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: junk`;
    for (const address of closed.split(/\s+/)) assert.ok(!mayConnect([], "host", address), address);
  });

  it("opens only what the list names", () => {
    const allow = ["10.1.0.0/16", "192.168.1.5", "fd00::/8", "Models.Internal"];
    const open = (host: string, address: string) => mayConnect(allow, host, address);
    assert.ok(["10.1.2.3", "::ffff:10.1.2.3", "192.168.1.5", "fd00::7"].every((address) => open("host", address)));
    assert.ok(open("models.internal.", "172.16.0.1"));
    assert.ok(!["10.2.0.1", "192.168.1.6", "::1"].some((address) => open("evil.models.internal", address)));
  });

  it("takes hosts, addresses and ranges as entries, and says how to write anything else", () => {
    for (const entry of ["localhost", "gpu-1.lab", "127.0.0.1", "::1", "10.0.0.0/8", "fd00::/8"]) {
      assert.equal(allowEntryFault(entry), undefined, entry);
    }
    for (const entry of [
      "",
      "http://localhost",
      "localhost:8080",
      "10.0.0.0/33",
      "10.0.0.0/",
      "10.0.0",
      "300.1.1.1",
      "*.lab",
    ]) {
      assert.match(allowEntryFault(entry) ?? "", /10\.0\.0\.0\/8/, entry);
    }
  });
});

describe("outbound requests", () => {
  let connections = 0;
  let port = 0;
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url ?? "");
    if (request.url === "/redirect") response.writeHead(302, { location: "/target" }).end();
    else if (request.url === "/empty") response.writeHead(204).end();
    else if (request.url === "/large") response.end("x".repeat(200_000));
    else if (request.url === "/stall") response.write("x");
    else request.pipe(response.setHeader("x-method", request.method ?? ""));
  }).on("connection", () => connections++);

  const clients: Outbound[] = [];
  function client(allow: string[], lookup = async (_hostname: string) => ["127.0.0.1"]) {
    const outbound = createOutbound({ allow, lookup });
    clients.push(outbound);
    return outbound;
  }
  const at = (path: string, host = "receiver.test") => `http://${host}:${port}${path}`;

  before(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    port = z.object({ port: z.number() }).parse(server.address()).port;
  });
  beforeEach(() => {
    connections = 0;
    paths.length = 0;
  });
  afterEach(() => Promise.all(clients.splice(0).map((outbound) => outbound.close())));
  after(() => server.close());

  it("reach a listed host or range", async () => {
    for (const entry of ["receiver.test", "127.0.0.0/8"]) {
      const response = await client([entry]).fetch(at("/echo?a=1"), { ...LIMITS, method: "POST", body: "héllo" });
      assert.deepEqual([response.status, response.headers.get("x-method"), response.text], [200, "POST", "héllo"]);
    }
    assert.equal((await client(["127.0.0.1"]).fetch(at("/empty", "127.0.0.1"), LIMITS)).status, 204);
    assert.deepEqual(paths, ["/echo?a=1", "/echo?a=1", "/empty"]);
  });

  it("are refused for loopback however it is spelled, early and at connect", async () => {
    for (const host of ["receiver.test", "127.0.0.1", "127.1", "2130706433", "0x7f000001", "[::ffff:127.0.0.1]"]) {
      assert.match((await client([]).refusalOf(at("/", host))) ?? "", REFUSED.message, host);
      await assert.rejects(client([]).fetch(at("/", host), LIMITS), REFUSED, host);
    }
    assert.equal(connections, 0);
  });

  it("are refused when a name turns to loopback, plain or IPv4-mapped, after it was checked", async () => {
    for (const loopback of ["127.0.0.1", "::ffff:127.0.0.1"]) {
      let answer = PUBLIC_ADDRESS;
      const outbound = client([], async () => [answer]);
      assert.equal(await outbound.refusalOf(at("/")), undefined);
      answer = loopback;
      await assert.rejects(outbound.fetch(at("/"), LIMITS), REFUSED);
    }
    assert.equal(connections, 0);
  });

  it("are refused for other schemes and for URLs with a password", async () => {
    const outbound = client(["receiver.test"]);
    for (const url of [
      "javascript:alert(1)",
      "ftp://receiver.test/",
      "receiver.test",
      at("/", "me:secret@receiver.test"),
    ]) {
      assert.match((await outbound.refusalOf(url)) ?? "", /^The URL must/);
      await assert.rejects(outbound.fetch(url, LIMITS), { kind: "refused" });
    }
  });

  it("let a name that doesn't resolve pass the early check, and fail when sent", async () => {
    const outbound = client([], () => Promise.reject(new Error("ENOTFOUND")));
    assert.equal(await outbound.refusalOf(at("/")), undefined);
    await assert.rejects(outbound.fetch(at("/"), LIMITS), { kind: "unreachable", message: /ENOTFOUND/ });
  });

  it("follow no redirect", async () => {
    assert.equal((await client(["receiver.test"]).fetch(at("/redirect"), LIMITS)).status, 302);
    assert.deepEqual(paths, ["/redirect"]);
  });

  it("cap the reply's size, or discard it", async () => {
    const outbound = client(["receiver.test"]);
    await assert.rejects(outbound.fetch(at("/large"), LIMITS), { kind: "too_large" });
    for (const path of ["/large", "/stall"]) {
      const response = await outbound.fetch(at(path), { ...LIMITS, maxBytes: 0 });
      assert.deepEqual([response.status, response.text], [200, ""]);
    }
  });

  it("cap the time, for a stalled body and a stalled look-up alike", async () => {
    const limits = { ...LIMITS, timeoutMs: 50 };
    await assert.rejects(client(["receiver.test"]).fetch(at("/stall"), limits), { kind: "timeout" });
    await assert.rejects(client([], () => new Promise(() => {})).fetch(at("/"), limits), { kind: "timeout" });
  });
});
