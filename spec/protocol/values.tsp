using Http;
using OpenAPI;

namespace Bouts;

/** A JSON reply with a status other than 200. */
alias Reply<Status extends int32, Body> = {
  @statusCode status: Status;
  @body body: Body;
};

alias Idempotent = {
  /** Makes a retry safe: for a day, the same request with the same value gets the first answer again. */
  @header("Idempotency-Key")
  @minLength(1)
  @maxLength(255)
  idempotencyKey?: string;
};

alias Cursor = {
  /** The `next_cursor` of the page before. */
  @query(#{ explode: true }) cursor?: string;
};

alias Paging = {
  /** Results per page. */
  @query(#{ explode: true })
  @minValue(1)
  @maxValue(100)
  limit?: int32 = 20;

  ...Cursor;
};

alias NextPage = {
  /** Pass it as `cursor` for the next page. Empty on the last page. */
  next_cursor: string;
};

alias Wait = {
  /** Holds the reply for up to this many seconds, until the work has ended. */
  @query(#{ explode: true })
  @minValue(0)
  @maxValue(60)
  wait?: int32 = 0;
};

/** How a file's bytes are written in JSON. */
enum FileEncoding {
  /** The content is the file's text. */
  utf8,

  /** The content is the file's bytes in Base64. */
  base64,
}

const exampleFile = #{
  path: "src/index.js",
  content: "export const answer = 42;\n",
  encoding: FileEncoding.utf8,
};

/** A file and its exact bytes. */
@example(exampleFile)
model FileContent {
  /** Relative, with `/` between folders. */
  path: string;

  /** The file's bytes, as `encoding` says. */
  content: string;

  /** `utf8` where the bytes are valid UTF-8, unless they are full of control characters. Else `base64`. */
  encoding: FileEncoding;
}

const exampleFileChange = #{
  path: "src/index.js",
  content: "export const answer = 42;\n",
};

/** A file to write or to delete. */
@example(exampleFileChange)
model FileChange {
  /** Relative, with `/` between folders, and no `.` or `..` part. */
  path: string;

  /** The whole new content. Required unless `delete` is true. */
  @extension("x-any-text", true)
  content?: string;

  /** How `content` is written; `utf8` unless given. */
  encoding?: FileEncoding;

  /** Removes the file. */
  delete?: boolean;
}
