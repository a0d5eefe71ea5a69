-- How many challenges there are of each kind, so that a list's total needn't count them.
create table challenge_counts as
select category, format, weight_class, rated, pool, featured, retired, count(*)::integer as count
from challenges group by category, format, weight_class, rated, pool, featured, retired;
alter table challenge_counts add primary key (pool, retired, featured, rated, category, format, weight_class);

create function count_challenge(c challenges, change integer) returns void language sql as $$
  insert into challenge_counts values (c.category, c.format, c.weight_class, c.rated, c.pool, c.featured, c.retired, change)
  on conflict on constraint challenge_counts_pkey do update set count = challenge_counts.count + change
$$;

-- The lock on rating_state comes first, so two transactions can't wait for each other's counts.
create or replace function note_challenge_change() returns trigger language plpgsql as $$
begin
  update rating_state set challenges_version = challenges_version + 1;
  if tg_op = 'UPDATE' then perform count_challenge(old, -1); end if;
  perform count_challenge(new, 1);
  return null;
end $$;
