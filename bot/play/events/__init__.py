"""The daily and its seasons, challenges and races."""
