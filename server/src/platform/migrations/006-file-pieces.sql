-- Large files travel to and from the server in pieces, so that no one value holds it up. See ../stored-files.ts.

-- The transaction that adds pieces takes them out again, so no other ever sees one.
create unlogged table sent_pieces (
  position bigint generated always as identity,
  bytes bytea not null
);
alter table sent_pieces alter bytes set storage external;

create function take_sent_pieces() returns bytea language sql as $$
  with taken as (delete from sent_pieces returning *) select string_agg(bytes, '' order by position) from taken
$$;

-- At least one row, even for an empty or a null content. `||` unpacks it once, where each `substring` would do so again.
create function pieces_of(content bytea) returns table (start integer, bytes bytea)
language sql immutable as $$
  select start, substring(whole from start + 1 for 32768)
  from (select content || ''::bytea as whole offset 0) file, generate_series(0, greatest(length(whole) - 1, 0), 32768) as start
$$;
