import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdir, readFile, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { after, before, describe, it } from "mocha";
import ssh2, { type SFTPWrapper } from "ssh2";
import type { Attempt } from "../../sdk/src/index.ts";
import { play, useArena } from "../arena.ts";
import { fix } from "../till.ts";
import { openSshClient } from "./sftp-client.ts";

function connect({ workspace_url, workspace_credentials }: Attempt) {
  const { hostname, port, username } = new URL(workspace_url);
  const client = new ssh2.Client();
  return new Promise<{ sftp: SFTPWrapper; end: () => void; die: () => void }>((resolve, reject) => {
    client
      .on("error", reject)
      .on("ready", () =>
        client.sftp((error, sftp) =>
          error ? reject(error) : resolve({ sftp, end: () => client.end(), die: () => client.destroy() }),
        ),
      );
    client.connect({ host: hostname, port: Number(port), username, password: workspace_credentials.token });
  });
}

describe("the workspace over SFTP", () => {
  const arena = useArena();
  let client: Awaited<ReturnType<typeof openSshClient>>;
  let challengeId = "";
  const local = (path: string) => join(client.folder, path);
  before(async () => ([client, { id: challengeId }] = await Promise.all([openSshClient(), arena.publish()])));
  after(() => client.close());

  async function started() {
    const { bouts } = await arena.user();
    const attempt = await bouts.attempts.start(challengeId);
    const paths = async () => (await bouts.workspaces.get(attempt.attempt_id)).files.map(({ path }) => path);
    const sftp = async (...commands: string[]) => {
      const { ok, output } = await client.sftp(attempt, ...commands);
      assert.ok(ok, output);
      return output;
    };
    return { bouts, attempt, paths, sftp };
  }

  it("lets OpenSSH list, get, put, rename and remove, recursively too, and the next iteration scores the edits", async () => {
    const { bouts, attempt, paths, sftp } = await started();
    assert.match(attempt.workspace_url, new RegExp(`^sftp://${attempt.attempt_id}@127.0.0.1:\\d+/workspace$`));
    const bytes = randomBytes(300_000);
    await mkdir(local("up/deep/er"), { recursive: true });
    await mkdir(local("up/empty"));
    await writeFile(local("up/deep/er/naïve file.bin"), bytes);
    await writeFile(local("up/nothing"), "");
    await writeFile(local("fixed.js"), fix("full").files[0]?.content ?? "");

    assert.match(await sftp("ls -l"), /-rw-r--r-- .* package\.json\n(.*\n)*drwxr-xr-x .* tests\n/);
    await sftp(
      "put -rp up",
      "put fixed.js",
      "rename fixed.js till.js",
      "rename up tests/moved",
      "rm tests/till.test.js",
    );
    assert.deepEqual(await paths(), [
      "package.json",
      "tests/moved/deep/er/naïve file.bin",
      "tests/moved/nothing",
      "till.js",
    ]);
    await sftp("get -r /workspace down", "cd tests/moved/empty");
    assert.deepEqual(await readFile(local("down/tests/moved/deep/er/naïve file.bin")), bytes);

    assert.equal((await client.sftp(attempt, "rmdir tests/moved")).ok, false);
    await sftp("cd tests/moved", "rm deep/er/*", "rm nothing", "rmdir deep/er", "rmdir deep", "rmdir empty");
    assert.doesNotMatch((await sftp("rmdir tests/moved", "ls tests")).split("ls tests")[1] ?? "", /moved/);
    assert.equal((await play(bouts, attempt.attempt_id, { ...fix("full"), files: [] })).solved, true);
  });

  it("can't be left, and gives no link, shell or tunnel", async () => {
    const { attempt, paths } = await started();
    const before = await paths();
    await writeFile(local("a"), "a");
    const commands = [
      "cd ../etc",
      "ls /etc",
      "get /etc/passwd",
      "get ../../etc/passwd",
      "put a ../a",
      "put a /workspace2/a",
      "rename till.js /till.js",
      "ln -s /etc/passwd link",
      "ln till.js link",
      "put a till.js/a",
      "rename tests tests/inside",
      "rmdir /workspace",
    ];
    const results = await Promise.all(
      [commands.slice(0, 6), commands.slice(6)].map(async (some) => {
        const outcomes = [];
        for (const command of some) outcomes.push({ command, ...(await client.sftp(attempt, command)) });
        return outcomes;
      }),
    );
    assert.deepEqual(
      results.flat().filter(({ ok, output, command }) => ok || !output.includes(`sftp> ${command}`)),
      [],
    );
    assert.match((await client.ssh(attempt)).output, /shell request failed/);
    assert.match((await client.ssh(attempt, "id")).output, /exec request failed/);
    assert.match((await client.ssh(attempt, "-W", new URL(arena.url).host)).output, /open failed/);
    assert.deepEqual(await paths(), before);
  });

  it("stores no part of a file that would pass the size limit", async () => {
    const { bouts, attempt } = await started();
    const original = await bouts.workspaces.get(attempt.attempt_id);
    await writeFile(local("large"), "");
    for (const size of [51 * 2 ** 20, 50 * 2 ** 20]) {
      await truncate(local("large"), size);
      assert.equal((await client.sftp(attempt, "put large till.js")).ok, false);
    }
    assert.deepEqual(await bouts.workspaces.get(attempt.attempt_id), original);
  });

  it("gives a file back byte for byte, whatever its size", async () => {
    const { sftp } = await started();
    const contents = [0, 1, 2 ** 15 - 1, 2 ** 15, 2 ** 15 + 1, 2 ** 20].map((size) => randomBytes(size));
    for (const content of [...contents, Buffer.alloc(3_000_000, "text that compresses well")]) {
      await writeFile(local("sent"), content);
      await sftp("put sent", "get sent received");
      assert.ok(content.equals(await readFile(local("received"))), `${content.length} bytes`);
    }
  });

  it("changes a starter's file for its own attempt alone", async () => {
    const [mine, theirs] = [await started(), await started()];
    const { sftp, end } = await connect(mine.attempt);
    const handle = await promisify<string, "r+", Buffer>(sftp.open.bind(sftp))("/workspace/package.json", "r+");
    await new Promise((resolve) => sftp.write(handle, Buffer.from("[["), 0, 2, 0, resolve));
    await promisify(sftp.close.bind(sftp))(handle);
    await new Promise((resolve) => sftp.appendFile("/workspace/package.json", "]]", resolve));
    end();
    const read = async ({ bouts, attempt }: typeof mine) =>
      (await bouts.workspaces.getFile(attempt.attempt_id, "package.json")).content;
    assert.deepEqual([await read(mine), await read(theirs)], ['[["type": "module" }\n]]', '{ "type": "module" }\n']);
  });

  it("closes with the attempt, even to a session that is open", async () => {
    const { bouts, attempt } = await started();
    const { sftp, end } = await connect(attempt);
    await assert.rejects(connect({ ...attempt, workspace_credentials: { token: "wrong" } }), /authentication/);
    await bouts.attempts.finish(attempt.attempt_id);
    await assert.rejects(promisify(sftp.readFile.bind(sftp))("/workspace/till.js"), /is closed/);
    await assert.rejects(promisify(sftp.unlink.bind(sftp))("/workspace/till.js"), /is closed/);
    end();
    await assert.rejects(connect(attempt), /authentication/);
  });

  it("frees the sessions of clients that die", async () => {
    const { attempt } = await started();
    for (let count = 0; count < 10; count++) (await connect(attempt)).die();
    assert.equal((await client.sftp(attempt, "ls")).ok, true);
  });

  it("has one host key on every node", async () => {
    const { key } = await arena.user();
    const attempt = await arena.client(key, (await arena.addNode("api")).url).attempts.start(challengeId);
    const known = await readFile(local("known_hosts"), "utf8");
    assert.equal((await client.sftp(attempt, "ls")).ok, true);
    assert.equal(await readFile(local("known_hosts"), "utf8"), known);
  });
});
