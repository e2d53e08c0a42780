"""The subcommands `solve` and `starter-deals`. Progress bars show only at a terminal."""

import time

from tqdm import tqdm

from bot.cli.tools.json_lines import Answer, answer_each, input_lines
from engine import GAMES, Game, Position
from engine.coach import find_starter_deals, format_starter_deals, starter_count
from engine.solver import shortest as solve_shortest
from engine.solver import solve


def solve_positions(seconds: float, shortest: bool) -> None:
    def answer(game: Game, position: Position, _line: object) -> Answer:
        started = time.process_time()
        verdict, line, is_shortest = (solve_shortest if shortest else solve)(
            game, position, seconds
        )
        spent = round(time.process_time() - started, 6)
        bar.clear()
        proof = {"shortest": True} if is_shortest else {}
        return {"verdict": verdict.value, "line": list(map(str, line)), **proof, "seconds": spent}

    with tqdm(input_lines(), unit=" positions", disable=None, mininterval=0) as bar:
        answer_each(bar, answer)


def starter_deals(game_id: str) -> None:
    game = GAMES[game_id]
    found = tqdm(find_starter_deals(game), total=starter_count(game), unit=" deals", disable=None)
    print(format_starter_deals(list(found)), end="")
