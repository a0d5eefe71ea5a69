-- Profiles and ratings leave the benchmark pool out, and would otherwise read every challenge to find it.
create index on challenges (id) where pool = 'benchmark';
