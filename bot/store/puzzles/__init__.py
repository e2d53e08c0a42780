"""Puzzles, each player's visits to them, and the posts that share them."""
