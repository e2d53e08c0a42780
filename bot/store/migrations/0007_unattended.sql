-- The language of whoever started a thing, for a server that has none of its own.
ALTER TABLE events ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzle_posts ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE daily_posts ADD COLUMN language TEXT NOT NULL DEFAULT '';

ALTER TABLE daily_posts ADD COLUMN posted_at BIGINT;
ALTER TABLE daily_posts ADD COLUMN fault TEXT;  -- why the last try failed
ALTER TABLE daily_posts ADD COLUMN told TEXT NOT NULL DEFAULT '';  -- faults a manager has seen

-- The start of each hour in which the bot was connected.
CREATE TABLE uptime (began_at BIGINT PRIMARY KEY);

-- A game during which the clock went back has no time.
ALTER TABLE attempts ADD COLUMN is_timed INTEGER NOT NULL DEFAULT 1;
UPDATE attempts SET is_timed = 0 WHERE ended_at < shown_at;

-- Such a time may stand as a best. The databases share no date function, so a period's bounds are
-- counted in days from 1970: a month's from its first, and a week's from 4 January.
CREATE TABLE mended_periods AS
SELECT period, starts * 86400000 AS starts, (starts + days) * 86400000 AS ends FROM (
    SELECT period,
        CAST(CASE WHEN week > 0 THEN day - (day + 3) % 7 + 7 * (week - 1) ELSE day END AS BIGINT)
            AS starts,
        CASE WHEN week > 0 THEN 7
            WHEN m = 11 THEN 28 + (y + 1) / 4 - y / 4 - (y + 1) / 100 + y / 100 + (y + 1) / 400 - y / 400
            ELSE (153 * (m + 1) + 2) / 5 - (153 * m + 2) / 5 END AS days
    FROM (
        SELECT *, 365 * y + y / 4 - y / 100 + y / 400 + (153 * m + 2) / 5 - 719469
            + CASE WHEN week > 0 THEN 4 ELSE 1 END AS day
        FROM (
            SELECT period, week, CAST(substr(period, 1, 4) AS INTEGER) - (14 - mon) / 12 AS y,
                (mon + 9) % 12 AS m
            FROM (
                SELECT DISTINCT period,
                    CAST(CASE WHEN period LIKE '%W%' THEN substr(period, 7) ELSE '0' END AS INTEGER)
                        AS week,
                    CAST(CASE WHEN period LIKE '%W%' THEN '1' ELSE substr(period, 6) END AS INTEGER)
                        AS mon
                FROM tallies WHERE best_time < 0 AND period <> 'all'
            ) AS periods
        ) AS parts
    ) AS counted
) AS spans;
UPDATE tallies SET best_time = (
    SELECT MIN(a.ended_at - a.shown_at) FROM attempts a
    WHERE a.player = tallies.player AND tallies.game IN (a.game, '*') AND a.ordinal IS NOT NULL
        AND a.state = 'won' AND a.bot_chose = 1 AND a.assists = 0 AND a.is_timed = 1
        AND (tallies.period = 'all' OR EXISTS (
            SELECT 1 FROM mended_periods p
            WHERE p.period = tallies.period AND a.ended_at >= p.starts AND a.ended_at < p.ends))
) WHERE best_time < 0;
DROP TABLE mended_periods;
