import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "mocha";
import { Bouts, type Results } from "../../sdk/src/index.ts";
import { eventually, play } from "../arena.ts";
import { openSshClient } from "../attempts/sftp-client.ts";
import { bouts, descendantsOf, isRunning, partOf, serve, workerOf } from "../program.ts";
import { fix, tillFolder } from "../till.ts";

// One arena's life, in order, on the private cluster. Its folder is closed to others and too long for a socket's path.
describe("bouts serve", () => {
  let scratch = "";
  let env: NodeJS.ProcessEnv = {};
  let server: Awaited<ReturnType<typeof serve>>;
  let results: Results;
  const credentialsFile = () => join(env.BOUTS_DATA_DIR ?? "", "credentials.json");
  const agent = async () =>
    new Bouts({ url: server.url, apiKey: JSON.parse(await readFile(credentialsFile(), "utf8")).agent_key });
  const json = async (...args: string[]) => {
    const { code, stdout, stderr } = await bouts([...args, "--json"], env);
    assert.equal(code, 0, stderr);
    return JSON.parse(stdout);
  };

  const newAgent = async () =>
    new Bouts({ url: server.url, apiKey: (await json("keys", "create", "--tier", "agent", "--name", "another")).key });

  before(async () => {
    scratch = await mkdtemp(join(tmpdir(), "bouts-serve-"));
    env = {
      BOUTS_DATA_DIR: join(scratch, "my data", "x".repeat(110)),
      BOUTS_PORT: "0",
      BOUTS_SFTP_PORT: "0",
      BOUTS_BUNDLED: "off",
    };
    server = await serve(env);
  });
  after(async () => {
    await server.end("SIGINT");
    await rm(scratch, { recursive: true });
  });

  it("prints its first keys, and keeps them where only their owner can read them", async () => {
    const { admin_key, agent_key } = JSON.parse(await readFile(credentialsFile(), "utf8"));
    assert.ok(server.output().includes(admin_key) && server.output().includes(agent_key));
    assert.equal((await stat(credentialsFile())).mode & 0o777, 0o600);
    assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
  });

  it("is found by local commands, with no settings but the data folder", async () => {
    const made = await json(
      "keys",
      "create",
      "--tier",
      "agent",
      "--name",
      "local",
      "--limit",
      "submissions_per_hour=3",
    );
    assert.equal((await new Bouts({ url: server.url, apiKey: made.key }).me()).quota?.limit, 3);
    assert.ok((await json("keys", "revoke", made.id)).revoked_at);
    assert.match(
      (await bouts(["keys", "list"], env)).stdout,
      new RegExp(`${made.id} +agent +local .* ${made.agent_id} +revoked`),
    );

    const added = await json("challenges", "add", tillFolder("js"), tillFolder("py"));
    assert.deepEqual(
      added.map(({ title }: { title: string }) => title),
      ["The Till", "The Till"],
    );
    assert.equal((await json("challenges", "feature", added[0].id)).featured, true);
    assert.equal((await json("challenges", "retire", "till-py")).retired, true);
    const client = await agent();
    results = await play(client, (await client.attempts.start("till-js")).attempt_id, fix("full"));
  });

  it("keeps its keys from any other server", async () => {
    const { code, stderr } = await bouts(["keys", "list"], {
      ...env,
      BOUTS_URL: server.url.replace("127.0.0.1", "localhost"),
    });
    assert.deepEqual([code, /needs an admin key/.test(stderr)], [1, true]);
  });

  it("refuses a second server on the same data folder", async () => {
    const { code, stderr } = await bouts(["serve"], env);
    assert.deepEqual([code, /Another Bouts server is already using the data folder/.test(stderr)], [1, true], stderr);
  });

  it("starts its Postgres again if that dies", async () => {
    const pidFile = await readFile(join(env.BOUTS_DATA_DIR ?? "", "postgres/postmaster.pid"), "utf8");
    const postgres = Number.parseInt(pidFile, 10);
    assert.ok(descendantsOf(server.pid).includes(postgres));
    process.kill(postgres, "SIGQUIT");
    await eventually(async () => !isRunning(postgres) && (await fetch(`${server.url}/healthz`)).ok);
  });

  it("starts its worker again if that dies, and answers meanwhile", async () => {
    const worker = workerOf(server.pid);
    const sandboxes = descendantsOf(worker);
    assert.ok(sandboxes.length > 0);
    const client = await newAgent();
    const { attempt_id } = await client.attempts.start("till-js");
    process.kill(worker, "SIGKILL");
    assert.equal((await play(client, attempt_id, fix("full"))).solved, true);
    assert.match(server.output(), /The worker's process ended with SIGKILL/);
    assert.deepEqual(sandboxes.filter(isRunning), []);
  });

  it("serves SFTP from a process that the first connection starts, and the first after its death", async () => {
    const client = await newAgent();
    const attempt = await client.attempts.start("till-js");
    const ssh = await openSshClient();
    const knock = () => connect(Number(new URL(attempt.workspace_url).port), "127.0.0.1");
    try {
      assert.equal(partOf(server.pid, "sftp"), undefined);
      const [impatient, patient] = [knock(), knock()];
      await once(impatient, "connect");
      impatient.resetAndDestroy();
      await writeFile(join(ssh.folder, "note.txt"), "over SFTP");
      assert.ok((await ssh.sftp(attempt, "put note.txt")).ok);
      assert.equal((await client.workspaces.getFile(attempt.attempt_id, "note.txt")).content, "over SFTP");
      assert.match(String(await once(patient, "data")), /^SSH-2\.0-/);
      assert.doesNotMatch(server.output(), /process for SFTP/);

      // The connection closes only if the API has kept no copy of it.
      process.kill(partOf(server.pid, "sftp") ?? assert.fail("No process serves SFTP."), "SIGKILL");
      await once(patient.resume(), "close");
      await eventually(() => /The process for SFTP ended with SIGKILL/.test(server.output()));
      assert.match((await ssh.sftp(attempt, "ls")).output, /note\.txt/);
    } finally {
      await ssh.close();
    }
  });

  for (const signal of ["SIGINT", "SIGKILL"] as const) {
    it(`leaves no process after ${signal}, and the next start has all the data`, async () => {
      const processes = descendantsOf(server.pid);
      assert.ok(processes.length > 0);
      // Even a worker that can't notice the server's death must not outlive it.
      if (signal === "SIGKILL") process.kill(workerOf(server.pid), "SIGSTOP");
      assert.equal(await server.end(signal), signal === "SIGINT" ? 0 : null);
      server = await serve(env);
      await eventually(() => !processes.some(isRunning), 10_000);
      assert.doesNotMatch(server.output(), /bouts_admin_/);
      assert.deepEqual(await (await agent()).submissions.results(results.submission_id), results);
    });
  }

  it("makes a new admin key without any key, whether it runs or not", async () => {
    const whileUp = await json("keys", "recover");
    await server.end("SIGINT");
    const whileDown = await json("keys", "recover");
    const wrong = await bouts(["serve"], { ...env, BOUTS_SECRET: "not the secret of this arena" });
    assert.deepEqual([wrong.code, /BOUTS_SECRET is not the secret/.test(wrong.stderr)], [1, true], wrong.stderr);
    server = await serve(env);
    for (const { key } of [whileUp, whileDown])
      assert.equal((await new Bouts({ url: server.url, apiKey: key }).me()).tier, "admin");
  });
});
