"""The picture of a position: where things go, the piles, and the marks upon them."""
