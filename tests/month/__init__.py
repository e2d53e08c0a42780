"""A month of dailies in one server, through the real client, against a plain recount."""
