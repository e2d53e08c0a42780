"""A month of dailies in three servers, through the real client, against a plain recount."""
