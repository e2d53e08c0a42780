-- `body` is the position and its proof, as JSON. A lesson, or a puzzle made from one `player`'s
-- lost game, has no rating.
CREATE TABLE puzzles (
    id        TEXT PRIMARY KEY,
    game      TEXT NOT NULL,
    body      TEXT NOT NULL,
    rating    DOUBLE PRECISION,
    deviation DOUBLE PRECISION,
    lesson    INTEGER,
    player    BIGINT
);
CREATE INDEX puzzles_by_rating ON puzzles (game, rating);
CREATE INDEX puzzles_by_player ON puzzles (player) WHERE player IS NOT NULL;

-- A player has one row for each puzzle that they have met. `result` is that of their first try.
CREATE TABLE puzzle_visits (
    id         TEXT PRIMARY KEY,
    player     BIGINT NOT NULL,
    puzzle     TEXT NOT NULL REFERENCES puzzles (id) ON DELETE CASCADE,
    met_at     BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    revision   INTEGER NOT NULL,
    stage      TEXT NOT NULL,
    moves      TEXT NOT NULL,
    is_dealt   INTEGER NOT NULL,
    hinted     INTEGER,  -- the moves made when the latest hint was given
    retries    INTEGER NOT NULL,
    result     TEXT,
    gain       INTEGER,
    UNIQUE (puzzle, player)
);
CREATE INDEX puzzle_visits_by_player ON puzzle_visits (player);
CREATE UNIQUE INDEX one_puzzle_in_hand ON puzzle_visits (player)
    WHERE is_dealt = 1 AND result IS NULL AND stage = 'open';

CREATE TABLE puzzle_stats (
    player    BIGINT PRIMARY KEY,
    rating    DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    played    INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    run       INTEGER NOT NULL,
    best_run  INTEGER NOT NULL,
    lessons   INTEGER NOT NULL
);

-- `player` shared it. They and their name are null once they have deleted their data.
CREATE TABLE puzzle_posts (
    id      TEXT PRIMARY KEY,
    puzzle  TEXT NOT NULL REFERENCES puzzles (id),
    guild   BIGINT,
    channel BIGINT NOT NULL,
    message BIGINT,
    player  BIGINT,
    name    TEXT,
    day     TEXT NOT NULL,
    UNIQUE (puzzle, channel, day)
);
CREATE INDEX puzzle_posts_by_player ON puzzle_posts (player);

-- Those who opened a puzzle from a post.
CREATE TABLE puzzle_guests (
    post      TEXT NOT NULL REFERENCES puzzle_posts (id) ON DELETE CASCADE,
    player    BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (post, player)
);
CREATE INDEX puzzle_guests_by_player ON puzzle_guests (player);
