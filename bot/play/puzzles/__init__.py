"""Puzzles: their supply, solving one, sharing one, and making one of a lost game."""
