import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  closeSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { getPriority, tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, it } from "mocha";
import { PlatformFault } from "../../server/src/platform/errors.ts";
import { packageFile } from "../../server/src/platform/package-files.ts";
import { openSandboxHost } from "../../server/src/sandbox/host.ts";
import { BERTHS } from "../../server/src/sandbox/launcher.ts";
import { statFields } from "../../server/src/sandbox/procfs.ts";
import { findPython } from "../../server/src/sandbox/python.ts";
import { remedyFor } from "../../server/src/sandbox/remedies.ts";
import { selfTest } from "../../server/src/sandbox/self-test.ts";
import type { SandboxHost } from "../../server/src/sandbox/types.ts";
import { descendantsOf } from "../program.ts";
import { bash, cgroupLister, eventually, outcomeOf, processesWith, tree, useHost } from "./sandboxes.ts";

const python = await findPython();

function startServer(script: string, { node = process.execPath, inherited = [] as number[], env = {} } = {}) {
  const server = spawn(node, [packageFile("tests/sandbox/fixtures/server.ts")], {
    env: { ...process.env, ...env, SCRIPT: script },
    stdio: ["ignore", "pipe", "inherit", ...inherited],
  });
  assert.ok(server.stdout);
  return { server, stdout: server.stdout };
}

function outerBubblewrap(tag: string) {
  const isOutside = (pid: string) => statSync(`/proc/${pid}/ns/pid`).ino === statSync("/proc/self/ns/pid").ino;
  const pid = processesWith(tag).find(isOutside);
  assert.ok(pid);
  return Number(pid);
}

describe("a sandbox host", () => {
  const host = useHost();

  it("never runs a sandbox as root or as the database's user", async () => {
    const sandbox = await host.get().start({ command: ["cat"] });
    const { uid } = statSync(sandbox.workspaceOnHost);
    await sandbox.kill();
    assert.equal(uid, process.getuid?.() === 0 ? 65_530 : process.getuid?.());
  });

  it("runs a sandbox at a lower priority than the server's, which it can't raise", async () => {
    const lower = Math.min(19, getPriority() + 5);
    assert.equal((await host.run(bash("nice; nice -n -1 nice"))).stdout, `${lower}\n${lower}\n`);
  });

  it("ends running and starting sandboxes on close, and starts no more", async () => {
    const closing = await openSandboxHost();
    const tag = randomUUID();
    const command = [...bash("sleep 20; :"), tag];
    const running = await closing.start({ command });
    const starting = closing.start({ command });
    await closing.close();
    assert.deepEqual(processesWith(tag), []);
    assert.deepEqual([(await running.exited).code, (await (await starting).exited).code], [137, 137]);
    await assert.rejects(closing.start({ command }), PlatformFault);
  });

  it("leaks no descriptor, process or cgroup, while it runs or once it is closed", async () => {
    const cgroupsOf = await cgroupLister("all");
    const counts = () =>
      [readdirSync("/proc/self/fd"), descendantsOf(process.pid), cgroupsOf(process.pid)].map(({ length }) => length);
    const areBackAt = (before: number[]) => eventually(() => counts().every((count, n) => count <= before[n]));
    const unopened = counts();
    const own = await openSandboxHost();
    const opened = counts();
    for (let n = 0; n < BERTHS; n++) {
      await (await own.start({ command: bash("echo a; echo b >&3") })).kill();
      await outcomeOf(await own.start({ command: bash("echo unread >&0") }));
      await assert.rejects(own.start({ command: ["true"], files: tree({ a: "", "a/b": "" }) }), PlatformFault);
    }
    await areBackAt(opened);
    await own.close();
    await areBackAt(unopened);
  });

  it("gives sandboxes that start together only their own descriptors", async () => {
    const script = 'read -u 3 word; echo "$NUMBER $word"; ls /proc/$$/fd; :';
    const printed = await Promise.all(
      Array.from({ length: 2 * BERTHS + 1 }, async (_, n) => {
        const sandbox = await host.get().start({ command: bash(script), env: { NUMBER: String(n) } });
        sandbox.channel.write(`for-${n}\n`);
        return (await outcomeOf(sandbox)).stdout;
      }),
    );
    assert.deepEqual(
      printed,
      printed.map((_, n) => `${n} for-${n}\n0\n1\n2\n3\n`),
    );
  });

  it("goes on starting sandboxes after one whose caps can't be set", async () => {
    const own = await openSandboxHost();
    try {
      for (let n = 0; n < BERTHS; n++) {
        await assert.rejects(own.start({ command: ["true"], caps: { memoryMb: 64, processes: NaN } }), PlatformFault);
        assert.equal((await outcomeOf(await own.start({ command: ["echo", "next"] }))).stdout, "next\n");
      }
    } finally {
      await own.close();
    }
  });

  it("leaves no sandbox running, however early in its start the launcher is lost", async () => {
    for (let ms = 0; ms < 8; ms++) {
      const before = descendantsOf(process.pid);
      const own = await openSandboxHost({ cgroups: false });
      const [launcher] = descendantsOf(process.pid).filter((pid) => !before.includes(pid));
      const tag = randomUUID();
      const starting = own.start({ command: [...bash("sleep 50; :"), tag], caps: { seconds: 0.2 } });
      const ending = starting.then(({ exited }) => exited).catch(() => {});
      await sleep(ms);
      process.kill(launcher, "SIGKILL");
      await ending;
      await eventually(() => processesWith(tag).length === 0);
      await own.close();
    }
  });

  it("reports the loss of its launcher as a platform fault, and starts another", async () => {
    const tag = randomUUID();
    const sandbox = await host.get().start({ command: [...bash("sleep 20; :"), tag] });
    const launcher = Number(statFields(`/proc/${outerBubblewrap(tag)}`)[1]);
    process.kill(launcher, "SIGKILL");
    await assert.rejects(sandbox.exited, PlatformFault);
    await eventually(() => processesWith(tag).length === 0 && !existsSync(`/proc/${launcher}`));
    assert.equal((await host.run(["echo", "again"])).stdout, "again\n");
  });

  it("reports a sandbox that is killed from outside as a platform fault", async () => {
    const tag = randomUUID();
    const sandbox = await host.get().start({ command: [...bash("sleep 20; :"), tag] });
    process.kill(outerBubblewrap(tag), "SIGKILL");
    await assert.rejects(sandbox.exited, PlatformFault);
    await eventually(() => processesWith(tag).length === 0);
  });

  it("loses its sandboxes when it is killed, and the next host sweeps up after it alone", async () => {
    const cgroupsOf = await cgroupLister("all");
    const live = await host.get().start({ command: ["cat"] });
    const liveCgroups = cgroupsOf(process.pid);
    const tag = randomUUID();
    const { server, stdout } = startServer(`setsid bash -c 'echo started; sleep 50; :' ${tag} & wait`);
    await once(stdout, "data");
    assert.notDeepEqual(processesWith(tag), []);
    server.kill("SIGKILL");
    await once(server, "exit");
    await eventually(() => processesWith(tag).length === 0);

    await (await openSandboxHost()).close();
    assert.deepEqual(cgroupsOf(server.pid), []);
    assert.deepEqual(cgroupsOf(process.pid), liveCgroups);
    assert.equal((await outcomeOf(live)).code, 0);
  });

  it("passes on no descriptor that the server inherited", async () => {
    const file = openSync(packageFile("package.json"), "r");
    const { stdout } = startServer("ls /proc/$$/fd; :", { inherited: Array.from({ length: 200 }, () => file) });
    closeSync(file);
    assert.equal(await text(stdout), "0\n1\n2\n3\n");
  });

  it("runs a Node that lies in a closed folder, and leaves no copy of it", async function () {
    // A Node that needs libraries from beside it can't be copied alone.
    if (process.config.variables.node_shared_zlib) this.skip();
    const [closed = "", temporary = ""] = ["closed-", "temporary-"].map((name) => mkdtempSync(join(tmpdir(), name)));
    try {
      const node = join(closed, "node");
      copyFileSync(process.execPath, node);
      chmodSync(temporary, 0o755);
      const { server, stdout } = startServer("node -p 6*7", { node, env: { TMPDIR: temporary } });
      assert.deepEqual(await Promise.all([text(stdout), once(server, "exit")]), ["42\n", [0, null]]);
      assert.deepEqual(
        readdirSync(temporary).filter((name) => name.startsWith("bouts-")),
        [],
      );
    } finally {
      for (const folder of [closed, temporary]) rmSync(folder, { recursive: true });
    }
  });

  it("runs the Python on the PATH, with time zones and compiled modules, and none of its installed packages", async () => {
    const program = `import sqlite3, ssl, sys, zoneinfo, importlib.util
print(sys.version.split()[0], zoneinfo.ZoneInfo("Europe/Paris"), importlib.util.find_spec("pip"))`;
    for (const name of ["python3", "python"]) {
      assert.equal((await host.run([name, "-c", program])).stdout, `${python.version} Europe/Paris None\n`);
    }
  });

  it("runs a Python that lies in a closed folder, and shows nothing else of that folder", async function () {
    // The system's own can't be copied without the rest of the system.
    if (python.program.startsWith("/usr/")) this.skip();
    const closed = mkdtempSync("/var/tmp/closed-");
    try {
      const prefix = dirname(dirname(python.program));
      const moved = (path: string) => join(closed, relative(prefix, path));
      for (const path of [python.program, dirname(python.library)]) {
        cpSync(path, moved(path), { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
      }
      // As if it had been installed under a strict umask.
      chmodSync(join(moved(python.library), "decimal.py"), 0o600);
      mkdirSync(join(closed, "links"));
      symlinkSync(moved(python.program), join(closed, "links/python3"));
      writeFileSync(join(moved(python.library), "site-packages/private.py"), "");
      const script = `python3 -c 'import decimal, sys; print(sys.prefix)'; ls ${closed}; find /var -name private.py`;
      const { stdout } = startServer(script, { env: { PATH: `${closed}/links:${process.env.PATH}` } });
      assert.equal(await text(stdout), `${closed}\nbin\nlib\n`);
    } finally {
      rmSync(closed, { recursive: true });
    }
  });

  describe("with a private folder inside a system folder", () => {
    const folder = join(python.library, "email");
    const hiding = useHost({ hidden: [folder] });

    it("shows it empty and read-only", async () => {
      assert.equal((await hiding.run(bash(`ls -A ${folder}; test -w ${folder} || echo closed`))).stdout, "closed\n");
    });

    it("would fail the self-test if it showed", async () => {
      await assert.rejects(selfTest(host.get(), [folder]), /it can see \/.*\/email/);
    });
  });

  it("fails the self-test if a variable of the host's gets in", async () => {
    const leaky: SandboxHost = {
      ...host.get(),
      start: (request) => host.get().start({ ...request, env: { TOKEN: "a" } }),
    };
    await assert.rejects(selfTest(leaky, []), /the host's variable TOKEN/);
  });
});

describe("the advice for a host that fails the self-test", () => {
  const denied = "bwrap: setting up uid map: Permission denied";
  const cases: [string, Record<string, string>, boolean, RegExp][] = [
    ["bwrap: Unknown option --disable-userns", {}, true, /0\.8\.0/],
    ["bwrap: execvp /usr/bin/prlimit: No such file or directory", {}, false, /apt-get install util-linux/],
    ["python3 does not run in it", {}, false, /Python 3\.15 or later/],
    [denied, { "user/max_user_namespaces": "0" }, false, /sysctl -w user\.max_user_namespaces/],
    [denied, { "kernel/unprivileged_userns_clone": "0" }, false, /unprivileged_userns_clone=1/],
    [denied, { "kernel/apparmor_restrict_unprivileged_userns": "1" }, false, /AppArmor/],
    [denied, {}, true, /seccomp=unconfined/],
  ];
  for (const [failure, settings, isContainer, advice] of cases) {
    it(`names the fix: ${advice.source}`, () => {
      assert.match(remedyFor(failure, { sysctl: (name) => settings[name] ?? "", isContainer }), advice);
    });
  }
});
