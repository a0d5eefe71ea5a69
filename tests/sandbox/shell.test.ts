import assert from "node:assert/strict";
import { randomBytes, randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { getPriority, tmpdir } from "node:os";
import { afterEach, beforeEach, describe, it } from "mocha";
import { InputError, PlatformFault } from "../../server/src/platform/errors.ts";
import { openShell, type Shell } from "../../server/src/sandbox/shell.ts";
import { eventually, processesWith, tree, useHost } from "./sandboxes.ts";

for (const cgroups of [true, false]) {
  describe(`a shell capped by ${cgroups ? "the best that the host has" : "rlimits and a watchdog"}`, () => {
    const host = useHost({ cgroups });
    const starter = { "src/a.txt": "one\r\n" };
    const caps = { memoryMb: 64, processes: 30, diskMb: 8, files: 2500, outputBytes: 1000 };
    let shell: Shell;
    const outputOf = async (command: string) => (await shell.run(command)).output;
    beforeEach(async () => {
      shell = await openShell(host.get(), tree(starter), caps);
    });
    afterEach(() => shell.close());

    it("gives a command's code, and its output in order", async () => {
      assert.deepEqual(await shell.run("cat src/a.txt -; echo é >/dev/stderr\nprintf end; exit 3"), {
        code: 3,
        output: "one\r\né\nend",
        outputCut: false,
        timedOut: false,
        exceeded: undefined,
      });
    });

    it("keeps the server's priority, as its time is the wall clock's", async () => {
      assert.equal(await outputOf("nice"), `${getPriority()}\n`);
    });

    it("keeps files from call to call, and takes calls in order", async () => {
      const bytes = randomBytes(300_000);
      const [, , copy] = await Promise.all([
        shell.write("-new dir/$(a) b", bytes),
        shell.run("cd /tmp; cp /workspace/-new*/* /workspace/copy"),
        shell.read("/workspace/copy"),
      ]);
      assert.deepEqual(copy, bytes);
      await shell.write("./copy", Buffer.alloc(0));
      assert.equal(await outputOf("wc -c copy"), "0 copy\n");
    });

    it("lists plain files only", async () => {
      await shell.run(
        "mkdir -p empty src/__pycache__; touch src/__pycache__/a $'\\n' $'\\xff' b; mkfifo f; ln -s src l",
      );
      assert.deepEqual(await shell.files(), tree({ ...starter, b: "" }));
      for (const path of ["f", "src", "missing", "b/c"]) await assert.rejects(shell.read(path), InputError);
      for (const path of ["f", "src", "b/c"]) await assert.rejects(shell.write(path, Buffer.from("a")), InputError);
    });

    it("notices a change that keeps a file's size and time, and shares the files that haven't changed", async () => {
      await shell.run("echo one >b; touch -d 2020-01-01 b");
      const before = await shell.files();
      await shell.run("echo two >b; touch -d 2020-01-01 b");
      const after = await shell.files();
      assert.deepEqual(after, tree({ ...starter, b: "two\n" }));
      assert.equal(after.get("src/a.txt"), before.get("src/a.txt"));
    });

    it("follows no link, for reading or writing", async () => {
      const outside = mkdtempSync(`${tmpdir()}/outside-`);
      try {
        writeFileSync(`${outside}/secret`, "secret");
        await shell.run(`ln -s ${outside} folder; ln -s ${outside}/secret file; ln -s /tmp tmp; ln -s src/a.txt near`);
        for (const path of ["folder/secret", "file", "near", "tmp/new", "folder/new/a"]) {
          await assert.rejects(shell.read(path), /Links are not followed/);
          await assert.rejects(shell.write(path, Buffer.from("changed")), /is a link/);
        }
        assert.deepEqual(await shell.files(), tree(starter));
        assert.deepEqual([readdirSync(outside), readFileSync(`${outside}/secret`, "utf8")], [["secret"], "secret"]);
      } finally {
        rmSync(outside, { recursive: true });
      }
    });

    it("refuses paths outside the workspace, and NUL", async () => {
      for (const path of ["../etc/passwd", "/etc/passwd", "", "a\0b"]) {
        await assert.rejects(shell.read(path), /must lie in \/workspace/);
        await assert.rejects(shell.write(path, Buffer.from("a")), /must lie in \/workspace/);
      }
      await assert.rejects(shell.run("echo a\0b"), InputError);
    });

    it("refuses to list a workspace past the limits of a tree", async () => {
      await shell.run("truncate -s 1T sparse");
      await assert.rejects(shell.files(), /more than 2000 files or 50 MB/);
      await shell.run("rm sparse; touch {1..2000}");
      await assert.rejects(shell.files(), /more than 2000 files or 50 MB/);
    });

    it("says when the disk is full, and writes again afterwards", async () => {
      await assert.rejects(shell.write("big", Buffer.alloc(9_000_000)), /No space left/);
      await shell.write("big", Buffer.from("small"));
      assert.equal(await outputOf("cat big"), "small");
    });

    it("isn't held up by a background child, which lasts until it closes", async () => {
      const tag = randomUUID();
      assert.equal(await outputOf(`bash -c 'sleep 50; :' ${tag} & echo early`), "early\n");
      await eventually(() => processesWith(tag).length > 0);
      await shell.close();
      assert.deepEqual(processesWith(tag), []);
      await assert.rejects(shell.run("true"), PlatformFault);
    });

    it("cuts output at the cap", async () => {
      const { code, output, outputCut } = await shell.run("yes | head -c 5M");
      assert.deepEqual([code, output, outputCut], [0, "y\n".repeat(500), true]);
      assert.equal(await outputOf("echo next"), "next\n");
    });

    it("stops a command that runs out of time, and keeps everything else", async () => {
      await shell.run("echo kept >/tmp/a");
      const { code, timedOut } = await shell.run("trap '' TERM; sleep 20 | cat", { seconds: 0.1 });
      assert.deepEqual([code, timedOut], [137, true]);
      assert.equal(await outputOf("cat /tmp/a"), "kept\n");
    });

    it("gives each command its own answer when time runs out just as it ends", async () => {
      for (let n = 0; n < 20; n++) {
        await shell.run("echo first", { seconds: (n % 5) / 1000 });
        assert.equal(await outputOf("echo second"), "second\n");
      }
    });

    it("stops a command when its signal aborts", async () => {
      await assert.rejects(shell.run("sleep 20", { signal: AbortSignal.timeout(50) }), { name: "TimeoutError" });
      assert.equal(await outputOf("echo next"), "next\n");
    });

    it("outlives a command that kills its own process group", async () => {
      const { code, output } = await shell.run("kill 0");
      assert.deepEqual([code, output], [143, ""]);
    });

    for (const [command, exceeded, note] of [
      ["kill -KILL $PPID; sleep 20", undefined, /was killed/],
      ["kill -KILL -1; sleep 20", undefined, /was killed/],
      [`python3 -c "import time; a = b'x' * (96 << 20); time.sleep(20)"`, "memory", /cap on memory/],
      ["for n in {1..60}; do sleep 20 & done; wait", "processes", /cap on processes/],
      ["touch /tmp/{1..3000}; sleep 20", "files", /cap on files/],
    ] as const) {
      it(`restarts with its files, and says why, after: ${command}`, async () => {
        const result = await shell.run(`echo two >b; ${command}`);
        assert.notEqual(result.code, 0);
        assert.equal(result.exceeded, exceeded);
        assert.match(result.output, note);
        assert.equal(await outputOf("cat src/a.txt b"), "one\r\ntwo\n");
      });
    }

    it("goes back to the files that it knows if the workspace is too large to keep", async () => {
      await shell.write("b", Buffer.from("written"));
      assert.match(await outputOf("touch {1..3000}; sleep 20"), /too large to keep/);
      assert.deepEqual(await shell.files(), tree({ ...starter, b: "written" }));
    });
  });
}
