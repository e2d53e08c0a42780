"""Attempts, events and results, with their rules: what counts, and what is secret. Plain values."""
