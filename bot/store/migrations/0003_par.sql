-- A deal is dealt only while its `rating` is this release's. The bot rates older ones again.
ALTER TABLE deals ADD COLUMN rating INTEGER NOT NULL DEFAULT 1;
ALTER TABLE deals ADD COLUMN par INTEGER NOT NULL DEFAULT 0;  -- the moves in `line`
ALTER TABLE deals ADD COLUMN par_is_proven INTEGER NOT NULL DEFAULT 0;
UPDATE deals SET par = length(line) - length(replace(line, ',', '')) + 1;
DROP INDEX deals_on_offer;
CREATE INDEX deals_on_offer ON deals (game, difficulty, rating, held_until, number);

ALTER TABLE attempts ADD COLUMN par INTEGER;
ALTER TABLE attempts ADD COLUMN par_is_proven INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN perfect INTEGER NOT NULL DEFAULT 0;

-- How many cards of the stock have never been turned up: those dealt to it, less those drawn.
ALTER TABLE attempts ADD COLUMN unseen INTEGER NOT NULL DEFAULT 0;
UPDATE attempts SET unseen = CASE game WHEN 'batsford' THEN 49 ELSE 24 END
    - CASE game WHEN 'klondike-3' THEN 3 ELSE 1 END
        * ((length(history) - length(replace(history, 'draw', ''))) / 4)
WHERE state = 'open' AND game IN ('batsford', 'klondike', 'klondike-3');
UPDATE attempts SET unseen = 0 WHERE state = 'open' AND unseen < 0;

-- What plain /bisley deals. Whoever has mostly played one variant keeps it.
ALTER TABLE players ADD COLUMN variant TEXT NOT NULL DEFAULT 'bisley';
INSERT INTO players (id, variant)
SELECT player, game FROM attempts a WHERE game IN ('bisley-12', 'pied-piper') AND event = ''
GROUP BY player, game HAVING COUNT(*) > 1 AND 2 * COUNT(*) > (
    SELECT COUNT(*) FROM attempts b
    WHERE b.player = a.player AND b.game IN ('bisley', 'bisley-12', 'pied-piper') AND b.event = '')
ON CONFLICT (id) DO UPDATE SET variant = excluded.variant;
