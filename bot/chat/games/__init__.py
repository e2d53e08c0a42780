"""Starting a game, moving in it, and learning its rules."""
