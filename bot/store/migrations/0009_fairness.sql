-- A deal's `held_until` is 2^62 - 1 once an event has had it, and above that while it is a spare.
-- An event under way keeps its deal, and keeps it to itself even if its deadline moves.
CREATE INDEX events_under_way ON events (game, number) WHERE stage = 'playing';
UPDATE deals SET held_until = 4611686018427387903 WHERE EXISTS (
    SELECT 1 FROM events e WHERE e.stage = 'playing' AND e.game = deals.game AND e.number = deals.number);
-- A spare that someone has played by its number is no secret, even once they delete that game.
UPDATE deals SET held_until = 0 WHERE held_until > 4611686018427387903 AND EXISTS (
    SELECT 1 FROM attempts a WHERE a.game = deals.game AND a.number = deals.number);

-- A slip is an Undo that only costs points. An event that has begun keeps its rules, and has none.
ALTER TABLE events ADD COLUMN allows_slips INTEGER NOT NULL DEFAULT 0;
UPDATE events SET allows_slips = 1 WHERE stage = 'invited';
ALTER TABLE attempts ADD COLUMN slips INTEGER;
ALTER TABLE attempts ADD COLUMN slipped_at TEXT NOT NULL DEFAULT '';  -- steps made, at each
ALTER TABLE attempts ADD COLUMN turned_up_at INTEGER NOT NULL DEFAULT 0;  -- and at the last new card

-- A rating has a floor, and a player has a puzzle in hand in each game.
UPDATE puzzle_stats SET rating = 100 WHERE rating < 100;
UPDATE puzzles SET rating = 100 WHERE rating < 100;
DROP INDEX one_puzzle_in_hand;
CREATE INDEX puzzles_in_hand ON puzzle_visits (player)
    WHERE is_dealt = 1 AND result IS NULL AND stage = 'open';
