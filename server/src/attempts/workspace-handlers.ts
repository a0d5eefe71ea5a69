import type { HandlersOf } from "../platform/api.ts";
import { Problem } from "../platform/errors.ts";
import { fileToJson } from "../platform/file-json.ts";
import { own } from "./access.ts";
import { requireOpen, type AttemptServices } from "./lifecycle.ts";
import { lockAttempt, readAttempt } from "./store.ts";
import { changeWorkspace, readWorkspace, readWorkspaceFile, requestedChanges } from "./workspace.ts";

export function workspaceHandlers({
  readRevision,
}: AttemptServices): HandlersOf<"getWorkspace" | "getWorkspaceFile" | "updateWorkspace"> {
  return {
    async getWorkspace({ db, caller, params: { attempt_id } }) {
      const attempt = own(caller, attempt_id, await readAttempt(db, attempt_id));
      const tree = await readWorkspace(db, await readRevision(db, attempt.revision_id), attempt_id);
      const inOrder = [...tree].toSorted(([a], [b]) => (a < b ? -1 : 1));
      return { files: inOrder.map(([path, content]) => fileToJson(path, content)) };
    },

    async getWorkspaceFile({ db, caller, params: { attempt_id, path } }) {
      const attempt = own(caller, attempt_id, await readAttempt(db, attempt_id));
      const content = await readWorkspaceFile(db, await readRevision(db, attempt.revision_id), attempt_id, path);
      if (content) return fileToJson(path, content);
      const detail = `The workspace has no file ${JSON.stringify(path)}. Give a path as the workspace lists it.`;
      throw new Problem(404, "file_not_found", detail);
    },

    async updateWorkspace({ trx, caller, params: { attempt_id }, body, receivedAt }) {
      const changes = requestedChanges(body.files);
      const attempt = own(caller, attempt_id, await lockAttempt(trx, attempt_id));
      requireOpen(attempt, receivedAt);
      return changeWorkspace(trx, await readRevision(trx, attempt.revision_id), attempt, changes, receivedAt);
    },
  };
}
