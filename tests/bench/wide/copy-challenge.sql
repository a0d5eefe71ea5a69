-- Copies the arena's one challenge `bench.copies` times, under new ids and slugs, and spreads the copies over filters.
create temporary table copies on commit drop as
select n, 'ch_' || lpad(n::text, 26, '0') as id, 'rev_' || lpad(n::text, 26, '0') as revision_id, 'copy-' || n as slug,
  ('{debug_gauntlets,forensic_reasoning,constraint_maze}'::text[])[1 + n % 3] as category,
  ('{lightweight,middleweight,contender,heavyweight,frontier}'::text[])[1 + n % 5] as weight_class
from generate_series(1, current_setting('bench.copies')::int) n;

insert into challenges (id, slug, revision_id, title, category, format, weight_class, rated, pool)
select k.id, k.slug, k.revision_id, c.title, k.category, c.format, k.weight_class, c.rated, c.pool
from copies k, challenges c;

insert into revisions (id, challenge_id, number, digest, manifest, briefing, tests, published_at)
select k.revision_id, k.id, 1, r.digest,
  r.manifest || jsonb_build_object('slug', k.slug, 'category', k.category, 'weight_class', k.weight_class),
  r.briefing, r.tests, r.published_at
from copies k, revisions r;

insert into revision_files select k.revision_id, f.path, f.content from copies k, revision_files f;
insert into challenge_stats (challenge_id) select id from copies;
