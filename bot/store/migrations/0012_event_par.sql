-- An event keeps the par that it began with, though its deal is rated again.
ALTER TABLE events ADD COLUMN par INTEGER;
ALTER TABLE events ADD COLUMN par_is_proven INTEGER NOT NULL DEFAULT 0;
UPDATE events SET (par, par_is_proven) = (
    SELECT par, par_is_proven FROM deals d WHERE d.game = events.game AND d.number = events.number)
WHERE EXISTS (SELECT 1 FROM deals d WHERE d.game = events.game AND d.number = events.number);
