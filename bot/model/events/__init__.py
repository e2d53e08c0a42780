"""Events, how their entrants rank, and the seasons and streaks that follow."""
