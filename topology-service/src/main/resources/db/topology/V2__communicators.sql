-- A copy of each graph that a communicator answers for, since the fabric's own graphs are pruned with every scan.
create table communicator_graph (
    fabric  text  not null references fabric on delete cascade,
    digest  text  not null,
    encoded bytea not null,
    primary key (fabric, digest)
);

create table communicator (
    id          text primary key,
    fabric      text        not null,
    digest      text        not null,
    rank_size   integer     not null,
    host_count  integer     not null,
    observed_at timestamptz not null,
    created_at  timestamptz not null,
    expires_at  timestamptz not null,
    foreign key (fabric, digest) references communicator_graph on delete cascade
);

create index on communicator (fabric, digest);

create table communicator_definition (
    id   text  primary key references communicator on delete cascade,
    body bytea not null
);
