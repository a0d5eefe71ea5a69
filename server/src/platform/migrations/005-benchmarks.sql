-- A version of a suite. A run of challenge_ids gets a nameless one of its own.
create table suites (
  id text collate "C" primary key,
  name text,
  version integer not null,
  description text not null,
  -- Of its revisions' ids.
  digest text not null,
  challenge_count integer not null,
  created_at timestamptz not null,
  unique (name, version)
);

-- All that a run's figures need of a revision, so that none of it can change under them.
create table suite_challenges (
  suite_id text collate "C" not null references suites,
  revision_id text collate "C" not null references revisions,
  challenge_id text collate "C" not null,
  slug text collate "C" not null,
  revision integer not null,
  title text not null,
  category text not null,
  format text not null,
  weight_class text not null,
  rating integer not null,
  starter_objective double precision not null,
  dispersion double precision not null,
  adversarial_weight double precision not null,
  primary key (suite_id, revision_id)
);

create table runs (
  id text collate "C" primary key,
  owner_id text collate "C" not null references owners,
  key_id text collate "C" not null references api_keys,
  suite_id text collate "C" not null references suites,
  label text not null,
  -- The API's RunSettings.
  settings json not null,
  scoring_version text not null,
  challenge_count integer not null,
  status text not null default 'queued' check (status in ('queued', 'running', 'complete', 'failed', 'cancelled')),
  -- The lab's key, encrypted.
  sealed_key bytea,
  errors_in_a_row integer not null default 0,
  failure text,
  created_at timestamptz not null,
  ended_at timestamptz,
  -- Worked out from its items as it ends, since none of them can change until a retry reopens it.
  tally json,
  figures json,
  check ((ended_at is null) = (status in ('queued', 'running'))),
  check (num_nulls(ended_at, tally, figures) in (0, 3)),
  check ((ended_at is null) = (sealed_key is not null))
);
create index on runs (owner_id, id);
create index on runs (key_id, created_at);

-- What an ended run came to on each challenge. It grows with the run and only a comparison reads it, so it is kept apart.
create table run_outcomes (
  run_id text collate "C" primary key references runs,
  outcomes json not null
);

create table run_items (
  run_id text collate "C" not null references runs,
  item_number integer not null,
  suite_id text collate "C" not null,
  revision_id text collate "C" not null,
  repeat integer not null,
  status text not null default 'queued' check (status in ('queued', 'running', 'complete', 'errored', 'cancelled')),
  -- Set when the item gets its job, which names it. A job with any other ticket is stale.
  ticket uuid,
  -- The latest play. Each of a worker's writes names it, so one that has lost the item can change nothing.
  attempt_id text collate "C" unique references attempts,
  started_at timestamptz,
  ended_at timestamptz,
  ending text,
  error text,
  turns integer not null default 0,
  input_tokens double precision not null default 0,
  output_tokens double precision not null default 0,
  model_seconds double precision not null default 0,
  iterations integer not null default 0,
  -- These are null unless it is complete.
  outcome double precision check ((outcome is not null) = (status = 'complete')),
  solved boolean,
  final_score integer,
  adversarial_passed double precision,
  score_id bigint references scores,
  primary key (run_id, item_number),
  foreign key (suite_id, revision_id) references suite_challenges
);
create index waiting_items on run_items (run_id, item_number) where status = 'queued' and ticket is null;
create index unfinished_items on run_items (run_id) where status in ('queued', 'running');
create index timed_items on run_items (ended_at) where status = 'complete';

create table transcript_entries (
  attempt_id text collate "C" not null references attempts,
  -- How many characters of JSON come before it, so that a part of bounded size is one range of the key.
  position bigint not null,
  -- The API's TranscriptEntry. json, not jsonb: it may hold NUL.
  entry json not null,
  primary key (attempt_id, position)
);
