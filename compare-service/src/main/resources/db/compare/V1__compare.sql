-- JSON is kept as text: jsonb refuses the NUL that a node description can hold.

create table watched_fabric (
    name          text primary key,
    retired       boolean     not null,
    version       bigint      not null,
    state_version bigint      not null,
    snapshots     bigint      not null,
    standing      text        not null,
    tally         text        not null,
    settings      text        not null,
    schedule      text        not null,
    reported      text,
    next_slot     timestamptz not null,
    silence_ends  timestamptz,
    due_at        timestamptz not null,
    kept_since    timestamptz not null
);

create table track (
    id     uuid primary key,
    fabric text not null,
    json   text not null
);
create index track_of_fabric on track (fabric);

-- A row holds from its version up to, but not at, its until. A version is a time in milliseconds.
create table history (
    event_id  uuid primary key,
    fabric    text    not null,
    deviation text    not null,
    version   bigint  not null,
    until     bigint,
    closed    bigint,
    resolved  boolean not null,
    kind      text    not null,
    severity  integer not null,
    silenced  boolean not null,
    places    text[]  not null,
    event     text    not null,
    body      text    not null
);
create index history_open on history (fabric, severity, deviation) where until is null;
create index history_closed on history (fabric, closed) where closed is not null;
create index history_in_order on history (fabric, version, deviation);
create index history_of_deviation on history (deviation, fabric);

create table report (
    event_id uuid primary key,
    fabric   text   not null,
    version  bigint not null,
    json     text   not null
);
create unique index report_in_order on report (fabric, version);

create table silence (
    id         uuid primary key,
    fabric     text        not null,
    deviation  text,
    devices    text[]      not null,
    until      timestamptz not null,
    comment    text        not null,
    created_by text        not null,
    created_at timestamptz not null,
    ended_by   text
);
create index silence_of_fabric on silence (fabric, until);

create table settings_change (
    id       uuid primary key,
    fabric   text   not null,
    version  bigint not null,
    author   text   not null,
    settings text   not null,
    schedule text   not null
);
create unique index settings_change_in_order on settings_change (fabric, version);

create table outbox (
    id      bigint generated always as identity primary key,
    topic   text not null,
    fabric  text not null,
    headers text not null,
    value   bytea
);
