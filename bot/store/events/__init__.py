"""Dailies, challenges and races, and each server's calendar, seasons and rulings."""
