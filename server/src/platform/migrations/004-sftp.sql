-- Encrypted. It is in the database so that every API node has the same one, and every backup has it.
alter table installation add column sftp_host_key bytea;

-- A workspace's folders are implied by its files. These are the ones that an SFTP client made, or left empty.
create table workspace_folders (
  attempt_id text collate "C" not null references attempts,
  path text collate "C" not null,
  primary key (attempt_id, path)
);
