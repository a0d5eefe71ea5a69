import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, before, describe, it } from "mocha";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { MB } from "../../server/src/sandbox/types.ts";
import { bash, cgroupLister, outcomeOf, processesWith, python, useHost } from "./sandboxes.ts";

// Every program here is bounded, so that it does no harm if a cap fails.
for (const cgroups of [true, false]) {
  describe(`a sandbox capped by ${cgroups ? "the best that the host has" : "rlimits and a watchdog"}`, () => {
    const host = useHost({ cgroups });
    const tag = randomUUID();
    const run: typeof host.run = (command, request) => host.run([...command, tag], request);
    let cgroupsOf: Awaited<ReturnType<typeof cgroupLister>>;
    let cgroupsBefore: string[];
    before(async () => {
      cgroupsOf = await cgroupLister("but the waiting");
      cgroupsBefore = cgroupsOf(process.pid);
    });

    afterEach("leaves nothing behind, and the next one runs normally", async () => {
      assert.deepEqual(processesWith(tag), []);
      assert.deepEqual(
        cgroupsOf(process.pid).filter((name) => !cgroupsBefore.includes(name)),
        [],
      );
      assert.doesNotMatch(readFileSync("/proc/self/mountinfo", "utf8"), /newroot|size=32768k/);
      assert.equal((await run(bash("echo fine"))).stdout, "fine\n");
    });

    const HOARDS = {
      "one process's heap": "a = b'x' * (96 << 20)",
      "several processes": "os.fork(); os.fork(); a = b'x' * (24 << 20)",
      "a shared mapping": "m = mmap.mmap(-1, 96 << 20)\nfor _ in range(96): m.write(b'x' * (1 << 20))",
      files: "f = open('big', 'wb')\nfor _ in range(90): f.write(b'x' * (1 << 20))",
    };
    for (const [place, hoard] of Object.entries(HOARDS)) {
      it(`is stopped at the memory cap: ${place}`, async () => {
        const program = python(`import mmap, os, time\n${hoard}\ntime.sleep(20)`);
        const { code, exceeded } = await run(program, { caps: { memoryMb: 64 } });
        assert.deepEqual([code, exceeded], [137, "memory"]);
      });
    }

    it("lets Node use memory below the cap", async () => {
      const program = "const a = Buffer.alloc(100e6, 1); setTimeout(() => console.log(a.length), 150)";
      assert.equal((await run(["node", "-e", program], { caps: { memoryMb: 192 } })).stdout, "100000000\n");
    });

    it("is stopped at the cap on processes", async () => {
      const { exceeded, stdout } = await run(bash("for n in {1..60}; do (sleep 20; :) & echo; done; wait"), {
        caps: { processes: 20 },
      });
      assert.equal(exceeded, "processes");
      assert.ok(stdout.length < 20);
    });

    it("has an allowance of processes that no other sandbox shares", async () => {
      const command = bash("for n in {1..12}; do sleep 20 & done; echo started; read");
      const sandboxes = await Promise.all([1, 2, 3].map(() => host.get().start({ command, caps: { processes: 20 } })));
      await Promise.all(sandboxes.map((sandbox) => once(sandbox.stdout, "readable")));
      for (const { stdout, exceeded } of await Promise.all(sandboxes.map(outcomeOf))) {
        assert.deepEqual([stdout, exceeded], ["started\n", undefined]);
      }
    });

    it("can write no more than the disk cap, in all folders together", async () => {
      const script = "for d in /workspace /tmp /dev/shm /dev /etc /; do head -c 20M /dev/zero >$d/$RANDOM; done";
      const { stdout, stderr } = await run(bash(`${script}; cat /workspace/* /tmp/* | wc -c`), { caps: { diskMb: 8 } });
      assert.equal(Number(stdout), 8 * MB);
      assert.equal(stderr.match(/No space left/g)?.length, 3);
      assert.equal(stderr.match(/Read-only/g)?.length, 3);
    });

    it("is stopped at the cap on files", async () => {
      const { exceeded } = await run(bash("touch {1..60} /tmp/{1..60}; sleep 20"), { caps: { files: 100 } });
      assert.equal(exceeded, "files");
    });

    it("has its output cut at the cap, and the rest is not kept", async () => {
      const script = "echo error >&2; head -c 20M /dev/zero";
      const { code, outputCut, stdout, stderr } = await run(bash(script), { caps: { outputBytes: 1000 } });
      assert.deepEqual([code, outputCut, stdout.length + stderr.length], [0, true, 1000]);
      assert.equal((await run(bash("printf 1234"), { caps: { outputBytes: 4 } })).outputCut, false);
    });

    it("is stopped at the cap on time, whatever signals it ignores", async () => {
      const script = "trap '' TERM INT HUP; while ((SECONDS < 20)); do echo endless; done";
      const { code, exceeded } = await run(bash(script), { caps: { seconds: 0.2 } });
      assert.deepEqual([code, exceeded], [137, "time"]);
    });

    it("ends with its command, though a background child holds the pipes", async () => {
      const script = `setsid bash -c 'sleep 20; echo late' "$0" & echo early`;
      const { code, stdout } = await run(bash(script));
      assert.deepEqual([code, stdout], [0, "early\n"]);
    });

    it("sees none of the server's files", async () => {
      const paths = [packageFile("package.json"), homedir(), "/etc/shadow", "/usr/local", "/sys", "/etc/passwd"];
      const { stdout } = await host.run([...bash('ls -d "$@" /tmp/*; cat /etc/passwd'), "bash", ...paths]);
      assert.equal(stdout.replace("/tmp\n", ""), "/etc/passwd\nsandbox:x:1000:1000::/tmp:/bin/bash\n");
    });

    it("sees none of the server's environment", async () => {
      process.env.BOUTS_TEST_SECRET = "planted";
      const { stdout } = await run(bash("cat /proc/[0-9]*/environ")).finally(
        () => delete process.env.BOUTS_TEST_SECRET,
      );
      assert.match(stdout, /PATH=/);
      assert.doesNotMatch(stdout, /planted/);
    });

    it("can't reach a listener on the host's loopback, and has a loopback of its own", async () => {
      const listener = createServer().listen(0, "127.0.0.1");
      await once(listener, "listening");
      const address = listener.address();
      assert.ok(address && typeof address === "object");
      const program = `
import socket
address = ("localhost", ${address.port})
print(socket.socket().connect_ex(address))
own = socket.create_server(address)
print(socket.socket().connect_ex(address), socket.if_nameindex()[0])`;
      const { stdout } = await run(python(program)).finally(() => listener.close());
      assert.equal(stdout, "111\n0 (1, 'lo')\n");
    });

    it("is refused the system calls that would get around the caps", async () => {
      const program = `
import ctypes
libc = ctypes.CDLL(None, use_errno=True)
for call, *args in [("memfd_create", b"a", 0), ("shmget", 0, 4096, 0o1600), ("ptrace", 0, 0, 0, 0)]:
    print(getattr(libc, call)(*args), ctypes.get_errno())
print(libc.unshare(0x10000000))`;
      assert.equal((await run(python(program))).stdout, "-1 38\n-1 38\n-1 38\n-1\n");
    });

    it("counts the processor time of children that have ended, and not sleep", async () => {
      const spin = "import time\nwhile time.process_time() < 0.2: pass";
      const sandbox = await host.get().start({ command: [...bash('python3 -c "$0"; sleep 0.3; echo; read'), spin] });
      await once(sandbox.stdout, "data");
      const { cpuMs } = sandbox.usage();
      await sandbox.kill();
      assert.ok(cpuMs >= 170 && cpuMs < 450, `${cpuMs} ms`);
      assert.ok(sandbox.usage().cpuMs >= cpuMs);
    });

    it("counts a wait for a core while it still lasts", async () => {
      const starved = `
import os, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
if os.fork() == 0: os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
else: print(flush=True)
end = time.time() + 20
while time.time() < end: pass`;
      const sandbox = await host.get().start({ command: python(starved) });
      await once(sandbox.stdout, "data");
      let rises = 0;
      for (let reading = 0, last = sandbox.usage().queuedMs; reading < 10; reading++) {
        await sleep(20);
        const { queuedMs } = sandbox.usage();
        if (queuedMs - last > 10) rises++;
        last = queuedMs;
      }
      await sandbox.kill();
      assert.ok(rises >= 5, `rose in ${rises} of 10 readings`);
    });

    it("counts the time that it waits for a core, also in children that have ended", async () => {
      const crowd = `
import os, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
for _ in range(3):
    if os.fork() == 0:
        while time.process_time() < 0.1: pass
        os._exit(0)
for _ in range(3): os.wait()
print(flush=True); input()`;
      const sandbox = await host.get().start({ command: python(crowd) });
      const before = sandbox.usage();
      const clock = setInterval(() => sandbox.usage(), 40);
      await once(sandbox.stdout, "data").finally(() => clearInterval(clock));
      const queuedMs = sandbox.usage().queuedMs - before.queuedMs;
      await sandbox.kill();
      // Three that share one core each wait twice as long as they run: 600 ms in all.
      assert.ok(queuedMs > 200, `${queuedMs} ms`);
    });
  });
}
