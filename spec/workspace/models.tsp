namespace Bouts;

const exampleWorkspace = #{ files: #[exampleFile] };

/** An attempt's files. */
@example(exampleWorkspace)
model Workspace {
  /** Every file, in order of path. */
  files: FileContent[];
}

const exampleWorkspaceUpdate = #{ files: #[exampleFileChange] };

/** Files to lay over a workspace. */
@example(exampleWorkspaceUpdate)
model WorkspaceUpdate {
  /** Each path at most once. */
  files: FileChange[];
}

const exampleWorkspaceSize = #{ file_count: 24, total_bytes: 31200 };

/** How full a workspace is. */
@example(exampleWorkspaceSize)
model WorkspaceSize {
  /** At most 2,000. */
  file_count: int32;

  /** At most 50 MB. */
  total_bytes: int32;
}
