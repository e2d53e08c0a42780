"""Talking to Discord: the connection, answering in time, posting unasked."""
