create table webhooks (
  id text collate "C" primary key,
  key_id text collate "C" not null references api_keys,
  url text not null,
  events text[] not null,
  -- Both are encrypted. The old one signs too, until a day after rotated_at.
  secret bytea not null,
  old_secret bytea,
  rotated_at timestamptz,
  disabled boolean not null default false,
  created_at timestamptz not null
);
create index on webhooks (key_id);
create index on api_keys (agent_id);
create index on api_keys (owner_id);

create table deliveries (
  webhook_id text collate "C" not null references webhooks on delete cascade,
  id text collate "C" not null,
  event text not null,
  payload text not null,
  delivered boolean not null default false,
  tries integer not null default 0,
  last_result text,
  -- Null once it has been delivered or given up. While a try is under way, it is when that try counts as lost.
  next_try_at timestamptz,
  created_at timestamptz not null,
  primary key (webhook_id, id)
);
create index on deliveries (webhook_id, next_try_at) where next_try_at is not null;
create index on deliveries (created_at);
