"""What is a player's own: their settings, their results and their data."""
