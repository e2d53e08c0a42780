"""The subcommands that need no bot: deals, moves, pictures, solutions and puzzles."""
