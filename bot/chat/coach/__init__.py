"""Hint, Check and Rewind, and looking back over a finished game."""
