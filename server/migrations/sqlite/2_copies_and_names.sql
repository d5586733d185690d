-- The standing moves of each game that is long enough to be a copy.
-- claim is 1 for the game that brought a line and otherwise null. Nulls never clash, so the unique index lets only one
-- of two games that arrive together be the first. Games from before version 2 neither claim nor are copies.
CREATE TABLE lines (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    fingerprint BLOB NOT NULL,
    claim INTEGER CHECK (claim = 1),
    is_copy INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX lines_by_fingerprint ON lines (fingerprint, claim);

-- SQL cannot replay a game, so the server fills in the lines of games up to this id before it listens.
CREATE TABLE line_backfill (
    last_game_id INTEGER NOT NULL
) STRICT;
INSERT INTO line_backfill SELECT coalesce(max(id), 0) FROM games;

-- name is as it was shown, where that is known. An account that was renamed still signs in by its former name.
ALTER TABLE removed_names ADD COLUMN name TEXT;
ALTER TABLE removed_names ADD COLUMN renamed_account_id INTEGER REFERENCES accounts ON DELETE SET NULL;
CREATE INDEX removed_names_by_account ON removed_names (renamed_account_id);

-- What each name looks like. Names from before version 2 may share a skeleton.
CREATE TABLE skeletons (
    skeleton BLOB NOT NULL,
    account_id INTEGER REFERENCES accounts ON DELETE CASCADE,
    removed_name_key TEXT REFERENCES removed_names ON DELETE CASCADE,
    CHECK ((account_id IS NULL) <> (removed_name_key IS NULL))
) STRICT;
CREATE INDEX skeletons_by_skeleton ON skeletons (skeleton);
CREATE INDEX skeletons_by_account ON skeletons (account_id);
CREATE INDEX skeletons_by_removed_name ON skeletons (removed_name_key) WHERE removed_name_key IS NOT NULL;

-- One row: the Unicode whose data made the skeletons. A server with other data makes them again before it listens.
CREATE TABLE skeleton_source (
    unicode_version TEXT
) STRICT;
INSERT INTO skeleton_source VALUES (NULL);

CREATE TABLE reports (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    reporter_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account_id, reporter_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX reports_by_reporter ON reports (reporter_id);
