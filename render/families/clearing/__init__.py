"""Games that clear cards away: a table of fixed places above a tray."""
