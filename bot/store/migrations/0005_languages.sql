-- An empty language, or no row, means whichever Discord gives for that player or server.
ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT '';

CREATE TABLE server_languages (
    guild    BIGINT PRIMARY KEY,
    language TEXT NOT NULL
);
