-- What the coach made of a finished game, so that its pages need no search. `moments` and `lines`
-- are JSON. `puzzle` and `habit`, a kind of mistake, belong to the moment that it `opens_at`.
CREATE TABLE reviews (
    attempt        TEXT PRIMARY KEY REFERENCES attempts (id) ON DELETE CASCADE,
    moments        TEXT NOT NULL,
    lines          TEXT NOT NULL,
    opens_at       INTEGER NOT NULL,
    advice         TEXT,
    best_moves     INTEGER,
    best_is_proven INTEGER NOT NULL,
    is_hurried     INTEGER NOT NULL,
    puzzle         TEXT,
    habit          TEXT
);
