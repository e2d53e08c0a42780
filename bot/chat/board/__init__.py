"""A board: its words, its buttons, the message they make up, and showing it."""
