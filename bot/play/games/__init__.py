"""Dealing, playing, saving and coaching a game."""
