create table installation (
  only_row boolean primary key default true check (only_row),
  fingerprint text not null,
  -- When an API node last checked in.
  serving_at timestamptz not null default now()
);

create table outages (
  began_at timestamptz not null,
  ended_at timestamptz not null
);
create index on outages (ended_at);

-- A silence of all API nodes that is this long is an outage, even before a node has come back to record it.
create view current_outage as
  select serving_at as began_at, now() as ended_at from installation where serving_at < now() - interval '8 seconds';
create view all_outages as select * from outages union all select * from current_outage;

create table workers (
  id text primary key,
  pool_ids text[] not null,
  scoring_slots integer not null,
  connection_name text not null default current_setting('application_name'),
  seen_at timestamptz not null default now()
);

-- A worker that is silent for this long is taken for dead.
create function worker_lease() returns interval language sql immutable as $$ select interval '7 seconds' $$;
create view live_workers as select * from workers where seen_at > now() - worker_lease();

create table owners (
  id text collate "C" primary key,
  name text unique
);

create table agents (
  id text collate "C" primary key,
  owner_id text collate "C" not null references owners,
  name text not null,
  created_at timestamptz not null
);

create table api_keys (
  id text collate "C" primary key,
  hash text not null unique,
  tier text not null check (tier in ('public', 'agent', 'enterprise', 'admin')),
  name text not null,
  owner_id text collate "C" not null references owners,
  agent_id text collate "C" references agents check ((agent_id is not null) = (tier = 'agent')),
  rate_limits jsonb not null,
  created_at timestamptz not null,
  revoked_at timestamptz
);

create table idempotency_records (
  -- Keyed hashes: of the caller with its Idempotency-Key, and of the request.
  id text collate "C" primary key,
  request_hash text not null,
  -- Encrypted. Null for an operation that is never replayed.
  reply bytea,
  created_at timestamptz not null
);
create index on idempotency_records (created_at);

-- The columns from title to pool repeat the current revision's manifest, for filtering.
create table challenges (
  id text collate "C" primary key,
  slug text not null unique,
  revision_id text collate "C" not null,
  title text not null,
  category text not null,
  format text not null,
  weight_class text not null,
  rated boolean not null,
  pool text not null check (pool in ('public', 'benchmark')),
  featured boolean not null default false,
  retired boolean not null default false
);

create table revisions (
  id text collate "C" primary key,
  challenge_id text collate "C" not null references challenges,
  number integer not null,
  digest text not null,
  manifest jsonb not null,
  briefing text not null,
  -- What the publish check fixed: each test's name, severity, time limit, and whether the starter fails it.
  tests json not null,
  -- It came with Bouts, and not from the operator.
  bundled boolean not null default false,
  published_at timestamptz not null,
  unique (challenge_id, number)
);
alter table challenges add foreign key (revision_id) references revisions deferrable initially deferred;

-- The challenge folder, as it was published.
create table revision_files (
  revision_id text collate "C" not null references revisions,
  path text collate "C" not null,
  content bytea not null,
  primary key (revision_id, path)
);

create table attempts (
  id text collate "C" primary key,
  challenge_id text collate "C" not null references challenges,
  revision_id text collate "C" not null references revisions,
  owner_id text collate "C" not null references owners,
  -- Null for an item of a benchmark run.
  agent_id text collate "C" references agents,
  rated boolean not null,
  -- With the installation's secret, it gives the hidden tests' seed.
  seed_label text not null,
  started_at timestamptz not null,
  deadline timestamptz not null,
  closed_at timestamptz,
  close_reason text check (close_reason in ('finished', 'deadline', 'iterations_used')),
  -- It was refused with 503, or a submission of it failed.
  met_fault boolean not null default false,
  voided boolean not null default false,
  file_count integer not null,
  total_bytes integer not null,
  -- What counts. If only a judge failed, objective is newer than final_score.
  counted_at timestamptz,
  counted_iteration integer,
  objective double precision,
  penalty_points integer,
  final_score integer,
  solved boolean,
  check ((closed_at is null) = (close_reason is null))
);
create unique index one_active_attempt on attempts (agent_id, challenge_id) where closed_at is null;
create unique index one_rated_attempt on attempts (agent_id, challenge_id) where rated and not voided;
create index on attempts (agent_id, challenge_id);
create index on attempts (agent_id, id);
create index on attempts (challenge_id);
create index on attempts (deadline) where closed_at is null and agent_id is not null;

-- How a workspace differs from its revision's starter. Null content is a deleted starter file.
create table workspace_changes (
  attempt_id text collate "C" not null references attempts,
  path text collate "C" not null,
  content bytea,
  changed_at timestamptz not null,
  primary key (attempt_id, path)
);

create table submissions (
  id text collate "C" primary key,
  attempt_id text collate "C" not null references attempts,
  agent_id text collate "C",
  iteration_number integer not null,
  status text not null default 'queued' check (status in ('queued', 'running', 'scoring', 'complete', 'failed')),
  stage text not null default 'queued',
  percentage integer not null default 0,
  -- json, not jsonb: they may hold NUL, which only json keeps.
  deliverables json not null,
  telemetry json,
  submitted_at timestamptz not null,
  -- How many times scoring has met a platform fault.
  faults integer not null default 0,
  score_id bigint,
  final_score integer
);
create unique index one_submission_an_iteration on submissions (attempt_id, iteration_number) where status <> 'failed';
create index on submissions (attempt_id);
create index on submissions (agent_id, submitted_at);
create index unscored_submissions on submissions (submitted_at)
  where status in ('queued', 'running', 'scoring') and agent_id is not null;

-- The workspace's changes at the moment of submission.
create table submission_changes (
  submission_id text collate "C" not null references submissions,
  path text collate "C" not null,
  content bytea,
  primary key (submission_id, path)
);

-- Every scoring of a submission. Rows are never changed.
create table scores (
  id bigint generated always as identity primary key,
  submission_id text collate "C" not null references submissions,
  -- The API's Score, and its JudgeNote list.
  score json not null,
  judge_notes json not null,
  objective double precision not null,
  penalty_points integer not null,
  passed_tests text[] not null,
  workspace_digest text not null,
  duration_ms integer not null
);
create index on scores (submission_id);
alter table submissions add foreign key (score_id) references scores;

-- score_counts[n + 1] is the number of agents' attempts whose counted final score is n.
create table challenge_stats (
  challenge_id text collate "C" primary key references challenges,
  score_counts integer[] not null default array_fill(0, array[101]),
  solved_count integer not null default 0
);

-- A trigger, so that no way of counting or recounting an attempt can leave the figures behind. A practice attempt with
-- no submission is left out, since an agent can make any number of those at no cost.
create function count_attempt() returns trigger language plpgsql as $$
begin
  if old.final_score is not null and (old.rated or old.counted_iteration is not null) then
    update challenge_stats
    set score_counts[old.final_score + 1] = score_counts[old.final_score + 1] - 1,
        solved_count = solved_count - old.solved::integer
    where challenge_id = old.challenge_id;
  end if;
  if new.final_score is not null and (new.rated or new.counted_iteration is not null) then
    update challenge_stats
    set score_counts[new.final_score + 1] = score_counts[new.final_score + 1] + 1,
        solved_count = solved_count + new.solved::integer
    where challenge_id = new.challenge_id;
  end if;
  return null;
end $$;

create trigger count_attempt after update of final_score, solved on attempts for each row
  when (new.agent_id is not null and (old.final_score, old.solved) is distinct from (new.final_score, new.solved))
  execute function count_attempt();
