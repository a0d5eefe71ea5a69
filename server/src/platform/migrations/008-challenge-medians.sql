-- Lists show these for a hundred challenges at a time, and would otherwise fetch all of their counts.
-- PL/pgSQL keeps its plans, which a function in plain SQL would make anew for each scoring.
create function attempts_in(score_counts integer[]) returns integer language plpgsql immutable as $$
begin
  return (select sum(count) from unnest(score_counts) as count);
end $$;

-- 0 if there are no attempts.
create function median_of(score_counts integer[]) returns double precision language plpgsql immutable as $$
begin
  return (
    select coalesce((min(score) filter (where 2 * seen >= total) + min(score) filter (where 2 * seen > total)) / 2.0, 0)
    from (
      select place - 1 as score, sum(count) over (order by place) as seen, sum(count) over () as total
      from unnest(score_counts) with ordinality as counts (count, place) where count > 0) scores);
end $$;

alter table challenge_stats
  add attempt_count integer not null generated always as (attempts_in(score_counts)) stored,
  add median_score double precision not null generated always as (median_of(score_counts)) stored;
