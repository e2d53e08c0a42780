"""Deals, attempts, and what is kept beside them: lines, reviews, seats and tallies."""
