"""A player's own settings and data."""
