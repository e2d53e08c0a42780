"""Playing together: the daily, challenges, races and the shared table."""
