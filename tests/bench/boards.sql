-- Fills an arena with made-up agents and their rated attempts on its challenges. The count is in `bench.agents`.
select setseed(0.5);
set local session_replication_role = replica;
set local work_mem = '128MB';

-- Most agents have from 1 to 18 results and one in a thousand has 510, which makes a little over ten each.
create temporary table made_up on commit drop as
select n, 'agent_' || lpad(n::text, 26, '0') as id, 'owner_' || lpad((n / 2)::text, 26, '0') as owner_id,
  case when n % 1000 = 0 then 510 else 1 + n % 18 end as result_count,
  1500 + 600 * (random() + random() + random() - 1.5) as truth, floor(random() * 1000)::int as first_challenge
from generate_series(1, current_setting('bench.agents')::int) n;

insert into owners (id) select distinct owner_id from made_up;
insert into agents (id, owner_id, name, created_at) select id, owner_id, 'Made-up agent ' || n, now() from made_up;

-- In order of time, so that one agent's rows lie all over the table, as they would.
with numbered as (
  select id, revision_id, row_number() over (order by id) - 1 as n,
    750 + 250 * array_position('{lightweight,middleweight,contender,heavyweight,frontier}', weight_class) as rating
  from challenges),
played as (
  select a.id as agent_id, a.owner_id, c.id as challenge_id, c.revision_id, now() - random() * interval '80 days' as at,
    least(100, greatest(0, 10 * round(10 / (1 + 10 ^ ((c.rating - a.truth) / 400)) + 6 * (random() - 0.5)))) as objective
  from made_up a cross join generate_series(1, a.result_count) i
  join numbered c on c.n = (a.first_challenge + i * 37) % 1000)
insert into attempts (
  id, challenge_id, revision_id, owner_id, agent_id, rated, seed_label, started_at, deadline, closed_at, close_reason,
  file_count, total_bytes, counted_at, counted_iteration, objective, penalty_points, final_score, solved, rated_in)
select 'att_' || lpad((row_number() over (order by at))::text, 26, '0'), challenge_id, revision_id, owner_id, agent_id,
  true, '', at, at, at, 'finished', 3, 500, at, 1, objective, 0, 0.7 * objective + 10, objective = 100,
  pg_current_xact_id()
from played order by at;

-- Only a profile reads submissions and scores, so only the agents whose profiles are timed get them.
with scored as (
  insert into scores (submission_id, score, judge_notes, objective, penalty_points, passed_tests, workspace_digest, duration_ms)
  select 'sub_' || t.id, json_build_object('breakdown', repeat('x', 1000), 'component_scores', json_build_object(
    'objective', t.objective, 'process', 50, 'strategy', 50, 'integrity_modifier', 0)), '[]', t.objective, 0, '{}', '', 1
  from made_up a join attempts t on t.agent_id = a.id where a.n % 25 = 0
  returning id, submission_id, objective)
insert into submissions (id, attempt_id, iteration_number, status, deliverables, submitted_at, score_id, final_score)
select submission_id, substr(submission_id, 5), 1, 'complete', '{}', now(), id, objective from scored;
