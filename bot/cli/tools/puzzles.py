"""The subcommand `puzzles`. Its progress bar shows only at a terminal."""

from itertools import islice

from tqdm import tqdm

from bot.cli.tools.json_lines import print_line
from engine.puzzles import OPEN_GAMES, find_puzzles, puzzle_to_json


def puzzles(game_id: str, count: int, seed: int, stock: bool) -> None:
    found = islice(find_puzzles(OPEN_GAMES[game_id], seed), count)
    with tqdm(found, total=count, unit=" puzzles", disable=None, mininterval=0) as bar:
        for puzzle in bar:
            data = puzzle_to_json(puzzle)
            if not stock:
                data = {key: data[key] for key in ("game", "position", "moves")}
                data["line"] = [str(move) for step in puzzle.answer() for move in step.moves]
            bar.clear()
            print_line(data)
