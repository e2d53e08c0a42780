"""The families of rules. Each implements `Game`, and each game is a declaration in one of them."""
