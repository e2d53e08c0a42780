"""What the bot remembers. The SQL is written once, in what SQLite and PostgreSQL share."""
