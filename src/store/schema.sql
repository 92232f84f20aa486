-- Format version 3. A `value` is JSON behind a checksum, as SQLite does not notice a flipped bit.

-- What happened. Only these rows are merged between stores.
CREATE TABLE facts (
    player INTEGER NOT NULL,
    clock INTEGER NOT NULL,
    id BLOB NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (player, clock, id)
);

-- What the facts give, cached: a summary of each player, listed in the order of the rows, and their figures.
CREATE TABLE profiles (player INTEGER NOT NULL UNIQUE, value TEXT NOT NULL);
-- `facts` is how many they rest on, so that it shows if a damaged index hides one. With `digest`, the sum
-- of their ids, it is what a board and its club compare.
CREATE TABLE figures (
    player INTEGER PRIMARY KEY,
    facts INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    value TEXT NOT NULL
);
-- Those for whom this board has made a fact. They stay if it leaves its club.
CREATE TABLE local_players (player INTEGER PRIMARY KEY);

-- A club's register. On a board it is a copy of the teacher's.
CREATE TABLE register (kind TEXT NOT NULL, id INTEGER NOT NULL, value TEXT NOT NULL, UNIQUE (kind, id));

-- This board's own: the open games, the seats and so on.
CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Our files in records/. A row is due until its file is `sgf`, or is gone if that is null.
CREATE TABLE records (
    owner TEXT PRIMARY KEY,
    sgf TEXT,
    is_due INTEGER NOT NULL,
    number INTEGER,
    checksum INTEGER
);
CREATE INDEX due_records ON records (is_due) WHERE is_due = TRUE;

-- The studies. `value` is the bookmark, and `edits` counts the rows of study_edits. One that was only
-- looked at has no `number`, and is not listed.
CREATE TABLE studies (
    id INTEGER PRIMARY KEY,
    number INTEGER UNIQUE,
    origin BLOB NOT NULL,
    edits INTEGER NOT NULL,
    value TEXT NOT NULL
);
-- What they began with, as SGF under its SHA-256, so that all the studies of one library share a copy.
CREATE TABLE study_origins (hash BLOB PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE study_edits (
    study INTEGER NOT NULL,
    step INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (study, step)
) WITHOUT ROWID;

-- Analyses of positions, which can be worked out again. The lowest `rowid + head_start` goes first.
CREATE TABLE analyses (key INTEGER NOT NULL UNIQUE, head_start INTEGER NOT NULL, value TEXT NOT NULL);
