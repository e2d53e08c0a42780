"""The slash commands and controls, a module for each thing that a player comes to do."""
