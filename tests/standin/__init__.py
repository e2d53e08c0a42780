"""As much of Discord's gateway and REST API as the bot uses, on loopback."""
