-- Format 2. docs/files.md describes it.

CREATE TABLE campaign (
  id       INTEGER PRIMARY KEY CHECK (id = 1),
  revision INTEGER NOT NULL DEFAULT 0,
  token    INTEGER NOT NULL DEFAULT 0,
  today    INTEGER NOT NULL DEFAULT 0,
  calendar TEXT NOT NULL DEFAULT '',
  rules    TEXT NOT NULL DEFAULT '',
  settings TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO campaign (id) VALUES (1);

CREATE TABLE characters (
  id    INTEGER PRIMARY KEY,
  sheet TEXT NOT NULL
) STRICT;

CREATE TABLE entries (
  day     INTEGER NOT NULL,
  seq     INTEGER NOT NULL,
  id      INTEGER NOT NULL,
  who     INTEGER NOT NULL,
  caster  INTEGER NOT NULL,
  details TEXT NOT NULL,
  note    TEXT,
  PRIMARY KEY (day, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE history (
  id     INTEGER PRIMARY KEY,
  name   TEXT NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0,
  flip   TEXT NOT NULL
) STRICT;
CREATE INDEX history_order ON history (undone, id, name);

CREATE TABLE revisions (
  count INTEGER PRIMARY KEY,
  token INTEGER NOT NULL
) STRICT;
