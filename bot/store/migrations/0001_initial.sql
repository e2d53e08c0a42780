-- Moments are milliseconds since 1970 UTC, days are ISO dates, and flags are 0 or 1.

CREATE TABLE players (
    id               BIGINT PRIMARY KEY,
    theme            TEXT NOT NULL DEFAULT 'felt',
    layout           TEXT NOT NULL DEFAULT 'phone',
    four_colour      INTEGER NOT NULL DEFAULT 0,
    autoplay         INTEGER NOT NULL DEFAULT 1,
    private          INTEGER NOT NULL DEFAULT 0,
    text_board       INTEGER NOT NULL DEFAULT 0,
    hidden           INTEGER NOT NULL DEFAULT 0,
    takes_challenges INTEGER NOT NULL DEFAULT 1,
    difficulty       TEXT NOT NULL DEFAULT 'easy'
);
CREATE INDEX hidden_players ON players (id) WHERE hidden = 1;

CREATE TABLE attempts (
    id         TEXT PRIMARY KEY,
    player     BIGINT NOT NULL,
    game       TEXT NOT NULL,
    number     BIGINT NOT NULL,
    bot_chose  INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    mode       TEXT NOT NULL,
    event      TEXT NOT NULL,  -- a daily's day, a challenge's id, or empty
    private    INTEGER NOT NULL,
    state      TEXT NOT NULL,
    started    INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    position   TEXT NOT NULL,
    steps      INTEGER NOT NULL,
    moves      INTEGER NOT NULL,
    assists    INTEGER NOT NULL,
    advice     TEXT,
    guild      BIGINT,         -- where it was last played
    shown_at   BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    deadline   BIGINT,
    ended_at   BIGINT,
    ordinal    INTEGER         -- its place among the player's results
);
CREATE UNIQUE INDEX one_open_attempt ON attempts (player, game, event) WHERE state = 'open';
CREATE UNIQUE INDEX one_attempt_per_event ON attempts (event, game, player) WHERE event <> '';
CREATE INDEX attempts_by_player ON attempts (player, touched_at);
CREATE INDEX results_by_player ON attempts (player, ordinal) WHERE ordinal IS NOT NULL;
CREATE INDEX attempts_by_deal ON attempts (game, number, player);
CREATE INDEX attempts_by_deadline ON attempts (deadline)
    WHERE state = 'open' AND deadline IS NOT NULL;

CREATE TABLE steps (
    attempt TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    ordinal INTEGER NOT NULL,
    moves   TEXT NOT NULL,
    origin  TEXT,  -- the position before, so that Undo replays nothing; cleared at the end
    PRIMARY KEY (attempt, ordinal)
);

-- Winning lines that the coach has found for an open attempt.
CREATE TABLE plans (
    attempt  TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    origin   TEXT NOT NULL,
    line     TEXT NOT NULL,
    PRIMARY KEY (attempt, revision)
);

-- Running totals of the finished attempts, written in the transaction that ends each one.
CREATE TABLE tallies (
    period            TEXT NOT NULL,  -- 'all', '2026-12' or '2026-W52'
    game              TEXT NOT NULL,  -- '*' for all games
    player            BIGINT NOT NULL,
    played            INTEGER NOT NULL,
    wins              INTEGER NOT NULL,
    streak            INTEGER NOT NULL,
    best_streak       INTEGER NOT NULL,
    ranked            INTEGER NOT NULL,  -- from here on, only deals that the bot chose
    ranked_wins       INTEGER NOT NULL,
    clean_wins        INTEGER NOT NULL,
    clean_streak      INTEGER NOT NULL,
    best_clean_streak INTEGER NOT NULL,
    fewest_moves      INTEGER,
    best_time         BIGINT,
    PRIMARY KEY (period, game, player)
);
CREATE INDEX tallies_by_player ON tallies (player);
-- A query repeats the `|| ''` to steer SQLite here, away from the primary key.
CREATE INDEX tallies_for_rank ON tallies (game, player, clean_wins, period)
    WHERE period || '' = 'all' AND clean_wins > 0;

-- Deals proven winnable. One held for a daily or a challenge is dealt to nobody else.
CREATE TABLE deals (
    game       TEXT NOT NULL,
    number     BIGINT NOT NULL,
    difficulty TEXT NOT NULL,
    line       TEXT NOT NULL,
    held_until BIGINT NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE INDEX deals_on_offer ON deals (game, difficulty, held_until, number);

CREATE TABLE dailies (
    day        TEXT NOT NULL,
    game       TEXT NOT NULL,
    number     BIGINT NOT NULL,
    difficulty TEXT NOT NULL,
    PRIMARY KEY (day, game)
);

CREATE TABLE challenges (
    id              TEXT PRIMARY KEY,
    guild           BIGINT NOT NULL,
    channel         BIGINT NOT NULL,
    game            TEXT NOT NULL,
    challenger      BIGINT NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent        BIGINT NOT NULL,
    opponent_name   TEXT NOT NULL,
    stage           TEXT NOT NULL,
    created_at      BIGINT NOT NULL,
    deadline        BIGINT NOT NULL,
    number          BIGINT,
    difficulty      TEXT
);
CREATE INDEX challenges_sent ON challenges (challenger, created_at);
CREATE INDEX challenges_received ON challenges (opponent, created_at);
CREATE INDEX live_challenges ON challenges (deadline) WHERE stage IN ('invited', 'playing');

-- News of a challenge that a player has yet to be told.
CREATE TABLE notices (
    player    BIGINT NOT NULL,
    challenge TEXT NOT NULL REFERENCES challenges (id) ON DELETE CASCADE,
    PRIMARY KEY (player, challenge)
);

-- What a player who deleted their data must wait for. It names neither player nor activity.
CREATE TABLE pauses (
    fingerprint TEXT PRIMARY KEY,
    ends_at     BIGINT NOT NULL
);

-- Who has played in which server.
CREATE TABLE members (
    guild  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name   TEXT NOT NULL,
    gone   INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
);
CREATE INDEX members_present ON members (guild, gone, player);
CREATE INDEX members_by_player ON members (player);

CREATE TABLE public_channels (
    guild   BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    PRIMARY KEY (guild, channel)
);

CREATE TABLE results_channels (
    guild      BIGINT PRIMARY KEY,
    channel    BIGINT NOT NULL,
    posted_day TEXT NOT NULL
);

-- The message that shows a player's game in a channel.
CREATE TABLE boards (
    player  BIGINT NOT NULL,
    game    TEXT NOT NULL,
    event   TEXT NOT NULL,
    channel BIGINT NOT NULL,
    message BIGINT NOT NULL,
    attempt TEXT NOT NULL,
    PRIMARY KEY (player, game, event, channel)
);

-- Fingerprints of the slash commands as last registered.
CREATE TABLE command_syncs (
    application BIGINT PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
