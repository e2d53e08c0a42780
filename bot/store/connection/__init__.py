"""The database itself: opening, migrating, copying and backing up, on SQLite or PostgreSQL."""
