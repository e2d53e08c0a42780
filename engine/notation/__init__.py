"""Moves as people type and read them. The canonical form is in `engine.moves`."""
