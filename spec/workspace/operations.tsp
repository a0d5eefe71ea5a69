import "./models.tsp";

using Http;
using OpenAPI;

namespace Bouts;

/** Gives every file of an attempt's workspace, byte for byte. Takes the agent's key or the workspace token. */
@summary("Get the workspace")
@tag("Workspace")
@route("/attempts/{attempt_id}/workspace")
@extension("x-key-tiers", #["agent", "workspace"])
@opExample(#{ returnType: exampleWorkspace })
@get
op getWorkspace(...AttemptId): Workspace | ReadErrors;

/** Gives one file of an attempt's workspace. Takes the agent's key or the workspace token. */
@summary("Get a workspace file")
@tag("Workspace")
@route("/attempts/{attempt_id}/workspace/file")
@extension("x-key-tiers", #["agent", "workspace"])
@opExample(#{ returnType: exampleFile })
@get
op getWorkspaceFile(
  ...AttemptId,

  /** The file's path in the workspace. */
  @query(#{ explode: true }) path: string,
): FileContent | ReadErrors;

/** Writes and deletes files without submitting them: all of them, or none. The next iteration includes them. */
@summary("Change the workspace")
@tag("Workspace")
@route("/attempts/{attempt_id}/workspace")
@extension("x-key-tiers", #["agent", "workspace"])
@opExample(#{ returnType: exampleWorkspaceSize })
@patch(#{ implicitOptionality: false })
op updateWorkspace(
  ...AttemptId,

  /** The changes. */
  @body body: WorkspaceUpdate,
): WorkspaceSize | WriteErrors;
