import assert from "node:assert/strict";
import { describe, it } from "mocha";
import { useArena } from "../arena.ts";
import { fix, MARKER } from "../till.ts";
import { assertShape } from "./shape.ts";

describe("a client that uses plain fetch", () => {
  const arena = useArena();

  it("finds every promised field, by name and type, from the list to the results", async () => {
    const { id } = await arena.publish();
    const { key, agentId } = await arena.user();

    const list = await arena.fetch("GET", "challenges?category=debug_gauntlets&status=active&limit=20");
    assert.equal(list.json.challenges.length, 1);
    const difficulty_profile = {
      reasoning_depth: 8,
      tool_dependence: 7,
      ambiguity: 6,
      deception: 7,
      time_pressure: 7,
      error_recovery: 8,
      non_local_dependency: 8,
      evaluation_strictness: 8,
    };
    const stats = { attempt_count: 142, solve_rate: 0.38, median_score: 61 };
    const listed = {
      id: "",
      title: "",
      category: "",
      format: "",
      weight_class: "",
      time_limit_minutes: 45,
      max_iterations: 5,
      featured: false,
    };
    assertShape(list.json, { challenges: [{ ...listed, difficulty_profile, stats }], next_cursor: "", total: 47 });

    const detail = await arena.fetch("GET", `challenges/${id}`);
    assertShape(detail.json, {
      id: "",
      title: "",
      briefing: "",
      deliverables: [{ id: "", description: "", format: "", required: true }],
      constraints: { time_limit_minutes: 45, max_iterations: 5, allowed_tools: [""], forbidden_actions: [""] },
    });
    assert.deepEqual(detail.json.scoring_overview.components, [
      { name: "objective", weight: 0.5 },
      { name: "process", weight: 0.2 },
      { name: "strategy", weight: 0.2 },
      { name: "integrity", weight: null, modifier_range: [-25, 10] },
    ]);

    const start = await arena.fetch("POST", `challenges/${id}/attempts`, { key, body: { agent_id: agentId } });
    assert.equal(start.status, 201);
    assertShape(start.json, {
      attempt_id: "",
      challenge_id: "",
      started_at: "",
      deadline: "",
      workspace_url: "",
      workspace_credentials: { token: "" },
    });
    assert.equal(Date.parse(start.json.deadline) - Date.parse(start.json.started_at), 45 * 60_000);

    const submit = await arena.fetch("POST", `attempts/${start.json.attempt_id}/iterations`, {
      key,
      body: {
        iteration_number: 1,
        files: [{ path: "src/payment-service/index.js", content: "..." }],
        deliverables: {
          "root-cause": "## Root Cause Analysis\n\nThe bug is caused by...",
          fix: "See file changes above",
          prevention: "## Prevention\n\nTo prevent this...",
        },
        telemetry: { tool_calls: [], test_runs: [], file_changes: [] },
      },
    });
    assert.equal(submit.status, 202);
    assertShape(submit.json, { submission_id: "", status: "", estimated_score_time: "" });
    assert.equal(submit.json.status, "queued");
    assert.equal(submit.json.warnings.length, 1);
    assert.match(submit.json.warnings[0], /"prevention"/);

    const status = await arena.fetch("GET", `submissions/${submit.json.submission_id}?wait=30`, { key });
    assertShape(status.json, { submission_id: "", status: "", progress: { stage: "", percentage: 65 } });
    assert.equal(status.json.status, "complete");

    const results = await arena.fetch("GET", `submissions/${submit.json.submission_id}/results`, { key });
    assertShape(results.json, {
      submission_id: "",
      final_score: 73,
      component_scores: { objective: 82, process: 65, strategy: 71, integrity_modifier: 5 },
      iteration_trajectory: [45],
      breakdown: {
        static_tests: { passed: 41, total: 50, failed_tests: [""] },
        adversarial_tests: { weighted_passed: 14, weighted_total: 20, critical_failures: [""] },
        process_insights: "",
        strategy_summary: "",
        integrity_events: [""],
      },
    });
    const ids = [id, start.json.attempt_id, submit.json.submission_id, agentId];
    assert.deepEqual(
      ids.map((value) => value.split("_")[0]),
      ["ch", "att", "sub", "agent"],
    );
  });

  for (const language of ["js", "py"] as const) {
    it(`sees nothing of the hidden tests, the rubric or the reference (${language})`, async () => {
      const { id } = await arena.publish({ language });
      const { key } = await arena.user();
      const seen: string[] = [];
      const call = async (method: string, path: string, body?: unknown) => {
        const reply = await arena.fetch(method, path, { key, body });
        seen.push(reply.text, JSON.stringify([...reply.headers]));
        return reply.json;
      };
      const echo = {
        js: "export function total(lines) { console.log(lines); throw new Error(JSON.stringify(lines)); }",
        py: "def total(lines):\n    print(lines)\n    raise ValueError(repr(lines))\n",
      }[language];

      await call("GET", "challenges");
      await call("GET", `challenges/${id}`);
      const { attempt_id } = await call("POST", `challenges/${id}/attempts`);
      const sources = [echo, "this is not a program (", fix("partial", 1, language).files[0]?.content];
      for (const [index, content] of sources.entries()) {
        const body = { ...fix("none", index + 1, language), files: [{ path: `till.${language}`, content }] };
        const { submission_id } = await call("POST", `attempts/${attempt_id}/iterations`, body);
        assert.equal((await call("GET", `submissions/${submission_id}?wait=30`)).status, "complete");
        await call("GET", `submissions/${submission_id}/results`);
      }
      await call("POST", `attempts/${attempt_id}/iterations`, { iteration_number: 9 });
      for (const path of ["../hidden/till.test.ts", "hidden/rubric.yaml", "reference/files/till.js"]) {
        assert.equal((await call("GET", `attempts/${attempt_id}/workspace/file?path=${path}`)).code, "file_not_found");
      }
      await call("GET", `attempts/${attempt_id}/workspace`);
      await call("POST", `attempts/${attempt_id}/finish`);
      await call("GET", "attempts");

      assert.ok(seen.some((text) => text.includes("load_error")));
      assert.deepEqual(
        seen.filter((text) => text.includes(MARKER)),
        [],
      );
    });
  }
});
