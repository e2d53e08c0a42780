-- A server's time zone from each day on. Before the first, it is UTC. A daily's id is its day,
-- followed in any other zone by a space and the zone's name.
CREATE TABLE daily_zones (
    guild    BIGINT NOT NULL,
    from_day TEXT NOT NULL,
    zone     TEXT NOT NULL,
    PRIMARY KEY (guild, from_day)
);

-- When to look again at whether its post is owed.
ALTER TABLE daily_posts ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;

-- Daily results that do not count in a server.
CREATE TABLE voids (
    guild   BIGINT NOT NULL,
    attempt TEXT NOT NULL,
    player  BIGINT NOT NULL,
    PRIMARY KEY (guild, attempt)
);
CREATE INDEX voids_by_player ON voids (player);

ALTER TABLE members ADD COLUMN excluded INTEGER NOT NULL DEFAULT 0;
DROP INDEX members_present;
CREATE INDEX members_present ON members (guild, gone, excluded, player);

-- What a player has yet to be told. Player 0 is whichever manager of the server comes first.
CREATE TABLE news (
    player BIGINT NOT NULL,
    guild  BIGINT NOT NULL,
    kind   TEXT NOT NULL,
    day    TEXT NOT NULL,
    PRIMARY KEY (player, guild, kind, day)
);

CREATE TABLE champion_roles (
    guild BIGINT PRIMARY KEY,
    role  BIGINT NOT NULL
);

-- Those to whom the bot has given a champion's role, and so may take it from.
CREATE TABLE role_holders (
    guild  BIGINT NOT NULL,
    role   BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (guild, role, player)
);

CREATE TABLE weekly_races (
    guild     BIGINT PRIMARY KEY,
    channel   BIGINT NOT NULL,  -- 0 while it is switched off
    weekday   INTEGER NOT NULL,  -- Monday is 0
    race_hour INTEGER NOT NULL,
    language  TEXT NOT NULL
);

ALTER TABLE players ADD COLUMN reminder INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN reminder_language TEXT NOT NULL DEFAULT '';

-- Those who were there, and not hiding their stats, when a season closed. Only they can win it.
CREATE TABLE contenders (
    guild  BIGINT NOT NULL,
    season TEXT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (guild, season, player)
);
CREATE INDEX contenders_by_player ON contenders (player);
INSERT INTO contenders SELECT guild, season, player FROM season_scores s WHERE EXISTS (
    SELECT 1 FROM champions c WHERE c.guild = s.guild AND c.season = s.season
        AND (c.player = s.player OR c.points > s.points)
);

-- The points of a champion who has since deleted their data. Fewer do not win the season.
ALTER TABLE closed_seasons ADD COLUMN vacated_points INTEGER NOT NULL DEFAULT 0;

-- A season under way waits the 15 minutes for its last games.
UPDATE todos SET owed_from = owed_from + 900000, next_try = next_try + 900000
WHERE work = 'close-season';
