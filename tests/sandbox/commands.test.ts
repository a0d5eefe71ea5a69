import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import * as fc from "fast-check";
import { describe, it } from "mocha";
import { PlatformFault } from "../../server/src/platform/errors.ts";
import { type FileTree, MAX_TREE_BYTES, MAX_TREE_FILES, pathFault } from "../../server/src/platform/file-tree.ts";
import { bash, outcomeOf, python, tree, useHost } from "./sandboxes.ts";

describe("a command in a sandbox", () => {
  const host = useHost();

  async function assertArrives(files: FileTree) {
    const { stdout } = await host.run(bash("find . -type f -exec sha1sum --zero {} +"), { files });
    const expected = [...files].map(([path, bytes]) => `${createHash("sha1").update(bytes).digest("hex")}  ./${path}`);
    assert.deepEqual(stdout.split("\0").slice(0, -1).toSorted(), expected.toSorted());
  }

  it("gives its output and exit code", async () => {
    assert.deepEqual(await host.run(bash('echo "$PWD $NAME"; echo err >&2; exit 3'), { env: { NAME: "a b" } }), {
      code: 3,
      exceeded: undefined,
      outputCut: false,
      stdout: "/workspace a b\n",
      stderr: "err\n",
    });
  });

  it("gets each word as it is, and none that holds a NUL", async () => {
    const words = ["", " a  b ", "$(id) `id` *", "'\"\\", "line\nbreak", "é界😀", "--bind"];
    assert.equal((await host.run(["printf", "%s\\0", ...words])).stdout, `${words.join("\0")}\0`);
    await assert.rejects(host.run(["true"], { env: { A: "a\0--share-net" } }), /holds a NUL/);
  });

  it("starts with no signal ignored or blocked, and within its limits", async () => {
    const { stdout } = await host.run(
      bash("ulimit -c; ulimit -n; ulimit -q; exec grep -E 'Sig(Ign|Blk)' /proc/self/status"),
    );
    assert.equal(stdout, "0\n1024\n0\nSigBlk:\t0000000000000000\nSigIgn:\t0000000000000000\n");
  });

  it("runs on the server's own Node", async () => {
    assert.equal((await host.run(["node", "-p", "process.version"])).stdout, `${process.version}\n`);
  });

  it("can use Python's process pools", async () => {
    const pool = "import multiprocessing as m; print(m.Pool(2).map(abs, [-1, -2]))";
    assert.equal((await host.run(python(pool))).stdout, "[1, 2]\n");
  });

  it("reads its input and talks over the channel", async () => {
    const sandbox = await host.get().start({ command: bash('read a; read -u 3 b; echo "$a $b" >&3') });
    sandbox.stdin.write("one\n");
    sandbox.channel.write("two\n");
    assert.equal(String(await once(sandbox.channel, "data")), "one two\n");
  });

  it("keeps what it wrote for a caller who reads late", async () => {
    const sandbox = await host.get().start({ command: bash("echo out; echo channel >&3") });
    await sandbox.exited;
    assert.deepEqual([await text(sandbox.stdout), await text(sandbox.channel)], ["out\n", "channel\n"]);
  });

  it("gets the largest tree byte for byte", async () => {
    const size = Math.floor(MAX_TREE_BYTES / MAX_TREE_FILES);
    await assertArrives(
      new Map(Array.from({ length: MAX_TREE_FILES }, (_, n) => [`${n % 50}/${n}`, randomBytes(size)])),
    );
  });

  it("gets files of any valid name and content", async () => {
    const unit = fc.constantFrom("a", "é", "界", "😀", " ", "-", "'", "$", "*", "=", ".", "x".repeat(40));
    const path = fc.array(fc.string({ unit, minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 6 });
    const file = fc.tuple(path, fc.uint8Array({ maxLength: 1100, size: "max" }));
    const arrives = fc.property(fc.array(file, { maxLength: 30, size: "max" }), (files) => {
      const entries = files.map(([names, bytes], n) => [`${names.join("/")}_${n}`, Buffer.from(bytes)] as const);
      return assertArrives(new Map(entries.filter(([name]) => !pathFault(name))));
    });
    await fc.assert(arrives, { seed: 1, numRuns: 15 });
  });

  it("sees its program, and can't change it", async () => {
    const { stdout, stderr } = await host.run(bash("cat /bouts/lib/a; echo b >/bouts/lib/a"), {
      program: { path: "lib/a", content: Buffer.from("a") },
    });
    assert.equal(stdout, "a");
    assert.match(stderr, /Read-only file system/);
  });

  it("is ended by kill, which is no cap and no fault", async () => {
    const sandbox = await host.get().start({ command: ["sleep", "30"] });
    await sandbox.kill();
    assert.deepEqual(await sandbox.exited, { code: 137, exceeded: undefined, outputCut: false });
  });

  it("is a platform fault if the sandbox can't be made", async () => {
    const start = (files: FileTree) => host.get().start({ command: ["true"], files });
    await assert.rejects(start(tree({ a: "file", "a/b": "under a file" })), PlatformFault);
    await assert.rejects(start(tree({ "../tmp/a": "" })), /contains "\.\."/);
  });

  for (const [script, code] of [
    ["echo 'bwrap: No permissions to create new namespace' >&2; exit 1", 1],
    ["kill -KILL 0", 137],
    ["kill -KILL 1 -1; exit 2", 2],
    ["trap '' INT; kill -INT 0; exit 0", 0],
    ["exec no-such-program", 127],
  ] as const) {
    it(`can't pass its own failure off as the platform's: ${script}`, async () => {
      const sandbox = await host.get().start({ command: bash(script) });
      assert.equal((await outcomeOf(sandbox)).code, code);
    });
  }
});
