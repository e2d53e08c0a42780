"""What a player can do, with no knowledge of Discord and no sentences."""
