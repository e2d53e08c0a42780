-- The figures of entrants who have deleted their data: a line of JSON each, with no id or name.
ALTER TABLE events ADD COLUMN departed TEXT NOT NULL DEFAULT '';

ALTER TABLE table_players ADD COLUMN touched_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE table_players ADD COLUMN has_resigned INTEGER NOT NULL DEFAULT 0;

-- The games for which a player's `private: True` holds.
CREATE TABLE private_games (
    player BIGINT NOT NULL,
    game   TEXT NOT NULL,
    PRIMARY KEY (player, game)
);
INSERT INTO private_games
SELECT DISTINCT player, game FROM attempts a
WHERE audience = 'private' AND event = '' AND NOT EXISTS (
    SELECT 1 FROM attempts b
    WHERE b.player = a.player AND b.game = a.game AND b.event = '' AND b.touched_at > a.touched_at);
