import assert from "node:assert/strict";
import { test } from "node:test";
import { createAuthorizer } from "../src/authorizer.js";
import { listFolder } from "../src/listing.js";
import { memoryStore } from "./memory-store.js";

const DOCUMENTS = Array.from({ length: 400 }, (_, index) => `report-${index}`);

function setUp() {
  const store = memoryStore({
    revision: 1,
    users: [
      { id: "analyst", suspended: false },
      { id: "visitor", suspended: false },
    ],
    memberships: [{ memberId: "analyst", groupId: "finance" }],
    resources: [
      { id: "reports", parentId: null, inherit: true },
      ...DOCUMENTS.map((id) => ({ id, parentId: "reports", inherit: true })),
    ],
    grants: [{ resourceId: "reports", subjectId: "finance", action: "read", effect: "allow", expiresAt: null }],
  });
  return { store, authorizer: createAuthorizer({ store, clock: { now: () => 0 } }) };
}

test("a group's grant on a folder reaches its documents", async () => {
  const { authorizer } = setUp();
  assert.equal(await authorizer.can("analyst", "read", "report-1"), true);
  assert.equal(await authorizer.can("visitor", "read", "report-1"), false);
});

test("a listing says what can be edited", async () => {
  const entry = { id: "report-1", title: "January" };
  assert.deepEqual(await listFolder(setUp().authorizer, "analyst", [entry]), [{ ...entry, editable: false }]);
});

test("a large folder takes few calls", async () => {
  const { store, authorizer } = setUp();
  assert.deepEqual(await authorizer.filter("analyst", "read", DOCUMENTS), DOCUMENTS);
  assert.ok(store.calls.length <= 20, `${store.calls.length} calls`);
});

test("opening it again takes fewer", async () => {
  const { store, authorizer } = setUp();
  await authorizer.filter("analyst", "read", DOCUMENTS);
  store.calls.length = 0;
  assert.deepEqual(await authorizer.filter("analyst", "read", DOCUMENTS), DOCUMENTS);
  assert.ok(store.calls.length <= 6, `${store.calls.length} calls`);
});
