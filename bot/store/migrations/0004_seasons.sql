-- An attempt with no score is in no event, or in one that began before there were scores.
ALTER TABLE attempts ADD COLUMN score INTEGER;
ALTER TABLE attempts ADD COLUMN helped_at TEXT NOT NULL DEFAULT '';  -- steps made, at each assist
CREATE INDEX dailies_by_player ON attempts (player, event) WHERE mode = 'daily';
ALTER TABLE events ADD COLUMN is_scored INTEGER NOT NULL DEFAULT 0;
UPDATE events SET is_scored = 1 WHERE stage = 'invited';
CREATE UNIQUE INDEX one_race_a_channel ON events (channel) WHERE mode = 'race' AND stage = 'playing';

-- Clean wins on deals with a par, and the moves by which they went over it.
ALTER TABLE tallies ADD COLUMN par_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN over_par BIGINT NOT NULL DEFAULT 0;

ALTER TABLE members ADD COLUMN joined_at BIGINT NOT NULL DEFAULT 0;

-- `posted_day` is the last day whose results were posted. Channel 0 means that it is switched off.
ALTER TABLE results_channels RENAME TO daily_posts;
ALTER TABLE daily_posts ADD COLUMN post_hour INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_posts ADD COLUMN ping_role BIGINT;

-- A server's daily game from each day on. Before the first, it is Bisley.
CREATE TABLE daily_games (
    guild    BIGINT NOT NULL,
    from_day TEXT NOT NULL,
    game     TEXT NOT NULL,
    PRIMARY KEY (guild, from_day)
);

-- Each member's total for a month, worked out afresh whenever one of their dailies ends.
CREATE TABLE season_scores (
    guild  BIGINT NOT NULL,
    season TEXT NOT NULL,
    player BIGINT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild, season, player)
);
CREATE INDEX season_scores_by_player ON season_scores (player);

-- A season is here once it has closed, so that it closes only once.
CREATE TABLE closed_seasons (
    guild  BIGINT NOT NULL,
    season TEXT NOT NULL,
    PRIMARY KEY (guild, season)
);

CREATE TABLE champions (
    guild  BIGINT NOT NULL,
    season TEXT NOT NULL,
    player BIGINT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild, season, player)
);
CREATE INDEX champions_by_player ON champions (player);

-- A shared table is an attempt whose `player` is its channel. These are the people at it.
CREATE TABLE table_players (
    attempt  TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    player   BIGINT NOT NULL,
    name     TEXT NOT NULL,
    is_host  INTEGER NOT NULL,
    revision INTEGER NOT NULL,  -- of their latest move, or 0
    PRIMARY KEY (attempt, player)
);
CREATE INDEX table_players_by_player ON table_players (player);
