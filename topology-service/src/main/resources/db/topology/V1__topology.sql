-- The row is the lock under which a fabric, its revisions, its graphs and its outbox rows change.
create table fabric (
    name              text primary key,
    version           bigint  not null default 0,
    master_revision   integer,
    snapshot          bigint  not null default 0,
    current_digest    text,
    current_sha256    text,
    source_partition  integer not null default 0,
    source_offset     bigint  not null default 0,
    observed_at       timestamptz,
    scanned_at        timestamptz,
    collector         text,
    interval_millis   bigint,
    suspect           boolean not null default false,
    trusted_digest    text,
    remembered_digest text,
    active_collector  text,
    active_until      timestamptz
);

create table graph (
    fabric   text    not null references fabric on delete cascade,
    digest   text    not null,
    switches integer not null,
    hosts    integer not null,
    adapters integer not null,
    links    integer not null,
    encoded  bytea   not null,
    primary key (fabric, digest)
);

create table revision (
    id          bigint generated always as identity primary key,
    fabric      text        not null references fabric on delete cascade,
    revision    integer     not null,
    digest      text        not null,
    source      text        not null,
    description text        not null,
    comment     text,
    sha256      text        not null,
    author      text        not null,
    created_at  timestamptz not null,
    unique (fabric, revision),
    foreign key (fabric, digest) references graph deferrable initially deferred
);

create table outbox (
    id      bigint generated always as identity primary key,
    topic   text not null,
    fabric  text not null,
    headers text not null,
    value   bytea
);
