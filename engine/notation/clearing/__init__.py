"""The notation of games whose moves are named by their cards alone."""
