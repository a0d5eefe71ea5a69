-- Agents' ratings aren't stored: each node fits them from its copy of the rated attempts. This is what keeps it current.

-- The transaction that last set the attempt's counted outcome. Unlike a time or a serial number, it can be compared
-- with a snapshot, so a node finds every change that it hasn't seen, in whatever order they committed.
alter table attempts add column rated_in xid8;
create index on attempts (rated_in) where rated_in is not null;

create function mark_rated() returns trigger language plpgsql as $$
begin
  new.rated_in = pg_current_xact_id();
  return new;
end $$;

create trigger mark_rated before update of objective, penalty_points, final_score on attempts for each row
  when (new.rated) execute function mark_rated();

-- A challenge that moves to another weight class is rated afresh there. With no row, it has its class's rating.
create table challenge_ratings (
  challenge_id text collate "C" not null references challenges,
  weight_class text not null,
  rating double precision not null,
  primary key (challenge_id, weight_class)
);

create table rating_state (
  only_row boolean primary key default true check (only_row),
  -- When it changes, nodes read every result again.
  results_version integer not null default 0,
  -- When it changes, nodes read the challenges and their ratings again.
  challenges_version integer not null default 0,
  refitted_at timestamptz not null default now()
);
insert into rating_state default values;

create function note_challenge_change() returns trigger language plpgsql as $$
begin
  update rating_state set challenges_version = challenges_version + 1;
  return null;
end $$;

-- Deferred, so that the one row is locked only while the transaction commits.
create constraint trigger note_challenge_change after insert or update on challenges
  deferrable initially deferred for each row execute function note_challenge_change();
