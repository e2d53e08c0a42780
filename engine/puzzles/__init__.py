"""Puzzles: endings with every card in view, to be won in the fewest moves between columns."""

from engine.puzzles.composing import WIDTH, find_puzzles
from engine.puzzles.lessons import LESSONS, Lesson
from engine.puzzles.open_games import OPEN_GAMES, has_puzzles_in_play
from engine.puzzles.proving import puzzle_at
from engine.puzzles.puzzle import MOVES, Miss, Puzzle, builds, puzzle_from_json, puzzle_to_json
from engine.puzzles.shipped import has_supply, shipped_puzzles

__all__ = [
    "LESSONS",
    "MOVES",
    "OPEN_GAMES",
    "WIDTH",
    "Lesson",
    "Miss",
    "Puzzle",
    "builds",
    "find_puzzles",
    "has_puzzles_in_play",
    "has_supply",
    "puzzle_at",
    "puzzle_from_json",
    "puzzle_to_json",
    "shipped_puzzles",
]
