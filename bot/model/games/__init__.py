"""An attempt, its score, and what the coach says of it."""
