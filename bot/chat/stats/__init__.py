"""Looking results up: stats, leaderboards and history."""
