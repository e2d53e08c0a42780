"""The demo: the real bot, in a browser, with no token."""
