"""Puzzles: the stock, solving one, sharing one, and making one of a lost game."""
