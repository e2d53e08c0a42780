-- An attempt's steps move into its own row, so that saving a move is one statement and a finished
-- game leaves no half-empty pages behind. `history` ends each step with a semicolon. A step that
-- someone other than the attempt's player made has `@` and their id before that.
ALTER TABLE attempts ADD COLUMN audience TEXT NOT NULL DEFAULT 'usual';
ALTER TABLE attempts ADD COLUMN last_moves TEXT;
ALTER TABLE attempts ADD COLUMN last_origin TEXT;  -- the position before the last step
ALTER TABLE attempts ADD COLUMN history TEXT NOT NULL DEFAULT '';

UPDATE attempts SET
    -- A game that agrees with its player's setting now follows that setting.
    audience = CASE
        WHEN event <> '' THEN 'private'
        WHEN private = COALESCE((SELECT p.private FROM players p WHERE p.id = attempts.player), 0)
            THEN 'usual'
        WHEN private = 1 THEN 'private'
        ELSE 'public' END,
    last_moves =
        (SELECT s.moves FROM steps s WHERE s.attempt = attempts.id AND s.ordinal = attempts.steps),
    last_origin =
        (SELECT s.origin FROM steps s WHERE s.attempt = attempts.id AND s.ordinal = attempts.steps),
    history = COALESCE((
        SELECT string_agg(made.moves || ';', '') FROM
            (SELECT s.moves FROM steps s WHERE s.attempt = attempts.id ORDER BY s.ordinal) AS made
    ), '');
DROP TABLE steps;
ALTER TABLE attempts DROP COLUMN private;

-- Practice sits beside the ordinary game, and has a board of its own.
DROP INDEX one_open_attempt;
CREATE UNIQUE INDEX one_open_attempt ON attempts (player, game, event, mode) WHERE state = 'open';
UPDATE boards SET event = 'practice'
WHERE EXISTS (SELECT 1 FROM attempts a WHERE a.id = boards.attempt AND a.mode = 'practice');

ALTER TABLE plans RENAME TO winning_lines;
ALTER TABLE pauses RENAME TO cooldowns;

-- Dailies and challenges. An attempt names its event by `event` and `game`.
CREATE TABLE events (
    id         TEXT NOT NULL,  -- a daily's is its day
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    number     BIGINT,
    difficulty TEXT,
    stage      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    deadline   BIGINT NOT NULL,
    guild      BIGINT,
    channel    BIGINT,
    message    BIGINT,
    PRIMARY KEY (id, game)
);

CREATE TABLE entrants (
    event    TEXT NOT NULL,
    player   BIGINT NOT NULL,
    name     TEXT NOT NULL,
    is_host  INTEGER NOT NULL,
    has_news INTEGER NOT NULL,  -- they have yet to be told how the event stands
    PRIMARY KEY (event, player)
);
CREATE INDEX entrants_by_player ON entrants (player, has_news);

-- Work that is owed. A row is deleted once it is done.
CREATE TABLE todos (
    id        TEXT PRIMARY KEY,
    work      TEXT NOT NULL,
    subject   TEXT NOT NULL,
    guild     BIGINT,
    owed_from BIGINT NOT NULL,
    next_try  BIGINT NOT NULL,
    tries     INTEGER NOT NULL,
    sent_at   BIGINT
);
CREATE INDEX todos_by_time ON todos (next_try);

-- Where a result has been shared: a server, or outside one a channel.
CREATE TABLE shares (
    player  BIGINT NOT NULL,
    attempt TEXT NOT NULL,
    place   BIGINT NOT NULL,
    PRIMARY KEY (player, attempt, place)
);

-- The databases share no date function, so this counts days from 1970 in years that begin in March.
INSERT INTO events
SELECT day, game, 'daily', number, difficulty, 'playing', began, began + 86400000, NULL, NULL, NULL
FROM (
    SELECT *, CAST(365 * y + y / 4 - y / 100 + y / 400 + (153 * m + 2) / 5 + d - 719469 AS BIGINT)
        * 86400000 AS began
    FROM (
        SELECT *,
            CAST(substr(day, 1, 4) AS INTEGER) - (14 - CAST(substr(day, 6, 2) AS INTEGER)) / 12 AS y,
            (CAST(substr(day, 6, 2) AS INTEGER) + 9) % 12 AS m,
            CAST(substr(day, 9, 2) AS INTEGER) AS d
        FROM dailies
    ) AS parts
) AS days;
-- Only the last two days can still be owed a post.
UPDATE events SET stage = 'finished' WHERE deadline < (SELECT MAX(created_at) FROM events);

INSERT INTO events
SELECT id, game, 'challenge', number, difficulty, stage, created_at, deadline, guild, channel, 0
FROM challenges;

-- A negative id stood for someone who had deleted their data.
INSERT INTO entrants
SELECT id, player, name, is_host,
    (SELECT COUNT(*) FROM notices n WHERE n.challenge = sides.id AND n.player = sides.player)
FROM (
    SELECT id, challenger AS player, challenger_name AS name, 1 AS is_host FROM challenges
    UNION ALL SELECT id, opponent, opponent_name, 0 FROM challenges
) AS sides WHERE player > 0;

-- Each live event is settled at its deadline, and a challenge also at once, in case it is ready.
INSERT INTO todos
SELECT id || ' ' || game, 'settle-event', id, NULL, deadline, deadline, 0, NULL
FROM events WHERE stage IN ('invited', 'playing');
INSERT INTO todos
SELECT id, 'settle-event', id, NULL, created_at, created_at, 0, NULL
FROM events WHERE stage = 'playing' AND mode = 'challenge';

DROP TABLE notices;
DROP TABLE challenges;
DROP TABLE dailies;
