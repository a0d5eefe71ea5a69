import { constants } from "node:fs";
import { posix } from "node:path";
import ssh2, { type Attributes, type FileEntry, type SFTPWrapper } from "ssh2";
import { Problem } from "../../platform/errors.ts";
import { MAX_TREE_BYTES } from "../../platform/file-tree.ts";
import type { Log } from "../../platform/log.ts";
import { isTop, noSuchFile, refusal, ROOT, workspacePath, type Disk } from "./disk.ts";
import type { Entry } from "./entries.ts";
import { OpenFile } from "./open-file.ts";

const { OPEN_MODE, STATUS_CODE } = ssh2.utils.sftp;

const MAX_HANDLES = 256;
const MAX_READ_BYTES = 128 * 1024;
const NAMES_AT_ONCE = 100;
/** What one session may hold in open files, and again in requests that wait their turn. */
const MAX_HELD_BYTES = MAX_TREE_BYTES;
const REQUEST_BYTES = 1024;

const STATUS_OF_PROBLEM: Record<string, number> = {
  file_not_found: STATUS_CODE.NO_SUCH_FILE,
  outside_workspace: STATUS_CODE.PERMISSION_DENIED,
  attempt_closed: STATUS_CODE.PERMISSION_DENIED,
  no_links: STATUS_CODE.OP_UNSUPPORTED,
};

const TOP_ENTRY: Entry = { path: ROOT, isFolder: true, size: 0, changedAt: new Date(0) };

type Handle = { file: OpenFile; flags: number } | { unlisted: Entry[] };

function attributesOf({ isFolder, size, changedAt }: Omit<Entry, "path">): Attributes {
  const time = Math.floor(changedAt.getTime() / 1000);
  const mode = isFolder ? constants.S_IFDIR | 0o755 : constants.S_IFREG | 0o644;
  return { mode, size, uid: 1000, gid: 1000, atime: time, mtime: time };
}

function nameOf(entry: Entry, filename = posix.basename(entry.path)): FileEntry {
  const [date, time = ""] = entry.changedAt.toISOString().split("T");
  const details = `1 agent agent ${String(entry.size).padStart(9)} ${date} ${time.slice(0, 5)}`;
  const longname = `${entry.isFolder ? "drwxr-xr-x" : "-rw-r--r--"} ${details} ${filename}`;
  return { filename, longname, attrs: attributesOf(entry) };
}

/** Answers one client's SFTP requests, in the order they came. */
export function serveSession(sftp: SFTPWrapper, disk: Disk, log: Log): void {
  const handles = new Map<string, Handle>();
  let handleCount = 0;
  let queue = Promise.resolve();
  let queuedBytes = 0;

  /** `answer` sends its own reply and says so, or else the reply is OK. */
  function inTurn(id: number, answer: () => Promise<"sent" | void> | "sent" | void, bytes = REQUEST_BYTES): void {
    if (queuedBytes + bytes > MAX_HELD_BYTES) return sftp.end();
    queuedBytes += bytes;
    queue = queue.then(async () => {
      try {
        if ((await answer()) !== "sent") sftp.status(id, STATUS_CODE.OK);
      } catch (error) {
        if (!(error instanceof Problem)) log.error({ err: error }, "an SFTP request failed");
        const status = error instanceof Problem ? STATUS_OF_PROBLEM[error.code] : undefined;
        sftp.status(id, status ?? STATUS_CODE.FAILURE, error instanceof Problem ? error.message : "Bouts met a fault.");
      }
      queuedBytes -= bytes;
    });
  }

  function room(): number {
    let held = 0;
    for (const handle of handles.values()) if ("file" in handle) held += handle.file.content.length;
    return MAX_HELD_BYTES - held;
  }

  function sendHandle(id: number, handle: Handle): "sent" {
    if (handles.size >= MAX_HANDLES || room() < 0) throw refusal("", "has too much open at once");
    const name = String(handleCount++);
    handles.set(name, handle);
    sftp.handle(id, Buffer.from(name));
    return "sent";
  }

  function fileOf(name: Buffer, access = 0): { file: OpenFile; flags: number } {
    const handle = handles.get(name.toString());
    if (handle && "file" in handle && (handle.flags & access) === access) return handle;
    throw new Problem(400, "bad_handle", "That handle is not a file that is open for this.");
  }

  function sendEnd(id: number): "sent" {
    sftp.status(id, STATUS_CODE.EOF);
    return "sent";
  }

  async function existing(clientPath: string): Promise<Entry> {
    if (isTop(clientPath)) return TOP_ENTRY;
    const path = workspacePath(clientPath);
    const entry = await disk.stat(path);
    if (!entry) throw noSuchFile(path);
    return entry;
  }

  async function open(path: string, flags: number): Promise<OpenFile> {
    const entry = await disk.stat(path);
    if (entry?.isFolder) throw refusal(path, "is a folder");
    if (entry && flags & OPEN_MODE.EXCL) throw refusal(path, "exists already");
    if (!entry && !(flags & OPEN_MODE.CREAT)) throw noSuchFile(path);
    if (entry && !(flags & OPEN_MODE.TRUNC)) return new OpenFile(path, await disk.read(path));
    const file = new OpenFile(path, Buffer.alloc(0));
    await file.resize(0, 0);
    return file;
  }

  const stat = (id: number, path: string): void =>
    inTurn(id, async (): Promise<"sent"> => {
      sftp.attrs(id, attributesOf(await existing(path)));
      return "sent";
    });
  const noLinks = (id: number): void =>
    inTurn(id, () => Promise.reject(new Problem(422, "no_links", "A workspace holds no links.")));

  sftp.on("REALPATH", (id, clientPath) =>
    inTurn(id, () => {
      sftp.name(id, [nameOf(TOP_ENTRY, isTop(clientPath) ? "/" : posix.join(ROOT, workspacePath(clientPath)))]);
      return "sent";
    }),
  );
  sftp.on("STAT", stat).on("LSTAT", stat).on("SYMLINK", noLinks).on("READLINK", noLinks);
  sftp.on("REMOVE", (id, path) => inTurn(id, () => disk.remove(workspacePath(path))));
  sftp.on("MKDIR", (id, path) => inTurn(id, () => disk.makeFolder(workspacePath(path))));
  sftp.on("RMDIR", (id, path) => inTurn(id, () => disk.removeFolder(workspacePath(path))));
  sftp.on("RENAME", (id, from, to) => inTurn(id, () => disk.rename(workspacePath(from), workspacePath(to))));
  sftp.on("OPENDIR", (id, path) =>
    inTurn(id, async () =>
      sendHandle(id, { unlisted: isTop(path) ? [TOP_ENTRY] : await disk.list(workspacePath(path)) }),
    ),
  );
  sftp.on("OPEN", (id, path, flags) =>
    inTurn(id, async () => sendHandle(id, { file: await open(workspacePath(path), flags), flags })),
  );

  sftp.on("READDIR", (id, name) =>
    inTurn(id, () => {
      const handle = handles.get(name.toString());
      const entries = handle && "unlisted" in handle ? handle.unlisted.splice(0, NAMES_AT_ONCE) : [];
      if (entries.length === 0) return sendEnd(id);
      sftp.name(
        id,
        entries.map((entry) => nameOf(entry)),
      );
      return "sent";
    }),
  );
  sftp.on("READ", (id, name, offset, length) =>
    inTurn(id, () => {
      const { content } = fileOf(name, OPEN_MODE.READ).file;
      if (offset >= content.length) return sendEnd(id);
      sftp.data(id, content.subarray(offset, offset + Math.min(length, MAX_READ_BYTES)));
      return "sent";
    }),
  );
  sftp.on("WRITE", (id, name, offset, data) => {
    const write = (): Promise<void> => {
      const { file, flags } = fileOf(name, OPEN_MODE.WRITE);
      return file.write(flags & OPEN_MODE.APPEND ? file.content.length : offset, data, room());
    };
    inTurn(id, write, REQUEST_BYTES + data.length);
  });
  sftp.on("FSTAT", (id, name) =>
    inTurn(id, () => {
      sftp.attrs(id, attributesOf({ isFolder: false, size: fileOf(name).file.content.length, changedAt: new Date() }));
      return "sent";
    }),
  );

  // Of a file's attributes, a workspace keeps only the size.
  sftp.on("FSETSTAT", (id, name, { size }: Partial<Attributes>) =>
    inTurn(id, () => (size === undefined ? undefined : fileOf(name, OPEN_MODE.WRITE).file.resize(size, room()))),
  );
  sftp.on("SETSTAT", (id, clientPath, { size }: Partial<Attributes>) =>
    inTurn(id, async () => {
      const path = workspacePath(clientPath);
      if (size === undefined) return;
      const file = await open(path, OPEN_MODE.WRITE);
      await file.resize(size, room());
      await disk.write(path, file.content);
    }),
  );

  sftp.on("CLOSE", (id, name) =>
    inTurn(id, async () => {
      const handle = handles.get(name.toString());
      handles.delete(name.toString());
      if (!handle || !("file" in handle)) return;
      if (handle.file.state === "broken") throw refusal(handle.file.path, "was not stored, as it is too large");
      if (handle.file.state === "changed") await disk.write(handle.file.path, handle.file.content);
    }),
  );

  // OpenSSH's client waits for the server to end the channel in turn.
  sftp.on("end", () => void queue.then(() => sftp.end()));
  sftp.on("error", (err: unknown) => log.debug({ err }, "an SFTP session failed"));
}
