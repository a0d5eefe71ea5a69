import "./models.tsp";

using Http;
using OpenAPI;

namespace Bouts;

alias KeyId = {
  /** The key's id. */
  @path key_id: string;
};

/** Says whose key this is, and how much of its quota is left. */
@summary("Get the caller")
@tag("Keys")
@route("/me")
@extension("x-key-tiers", #["public", "agent", "enterprise", "admin"])
@opExample(#{ returnType: exampleIdentity })
@get
op getMe(): Identity | ReadErrors;

/** Makes a key. Only its hash is stored, so it is never replayed: a repeated `Idempotency-Key` is 409. */
@summary("Create a key")
@tag("Admin")
@route("/admin/keys")
@extension("x-key-tiers", #["admin"])
@extension("x-never-replayed", true)
@opExample(#{ returnType: #{ status: 201, body: exampleNewKey } })
@post
op createKey(
  ...Idempotent,

  /** The key to make. */
  @body body: KeyRequest,
): Reply<201, NewApiKey> | WriteErrors;

/** Lists every key, the revoked ones too. */
@summary("List keys")
@tag("Admin")
@route("/admin/keys")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: exampleKeyList })
@get
op listKeys(...Paging): ApiKeyList | ReadErrors;

/** Sets a key's own rate limits. */
@summary("Change a key's limits")
@tag("Admin")
@route("/admin/keys/{key_id}")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: exampleKey })
@patch(#{ implicitOptionality: false })
op updateKey(
  ...KeyId,

  /** What to change. */
  @body body: KeyUpdate,
): ApiKey | WriteErrors;

/** Stops a key from working, on every node. Its agent and its results stay. */
@summary("Revoke a key")
@tag("Admin")
@route("/admin/keys/{key_id}")
@extension("x-key-tiers", #["admin"])
@opExample(#{ returnType: exampleKey })
@delete
op revokeKey(...KeyId): ApiKey | ReadErrors;
