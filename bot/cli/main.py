"""Arguments in, one subcommand out."""

import argparse
import importlib
import math
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from bot.cli.exits import FAILED, StopError, brief
from engine import GAMES
from engine.puzzles import OPEN_GAMES
from engine.rules.dealing import DEAL_NUMBERS
from engine.rules.numbering import Numbering

# Room for the advice on getting a token.
_LONGEST_STOP = 800
_MOST_PUZZLES = 100_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(brief(message))


def main(arguments: Sequence[str] | None = None) -> None:
    options = vars(_parser().parse_args(arguments))
    # Imported on demand: `deal` and the solver's workers have no use for discord.py.
    module, function = options.pop("action").rsplit(".", 1)
    try:
        getattr(importlib.import_module(f"bot.cli.{module}"), function)(**options)
    except StopError as error:
        _stop(str(error), error.status)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        _stop(f"{error}.", FAILED)


def _stop(message: str, status: int) -> NoReturn:
    print(brief(message, _LONGEST_STOP), file=sys.stderr)
    sys.exit(status)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="bisley-bot",
        description="Solitaire for Discord. With no command, runs the bot.",
        epilog="moves, apply, render, solve and review read JSON Lines with 'game' and 'position'.",
    )
    parser.add_argument("--version", action="version", version=version("bisley-bot"))
    parser.set_defaults(action="running.run")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, action: str, purpose: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=purpose, description=purpose)
        subparser.set_defaults(action=action)
        return subparser

    command("run", "running.run", "run the bot")
    command("doctor", "doctor.report.doctor", "check the set-up, and say how to mend it")
    demo = command("demo", "demo.serving.demo", "play on a local Discord-like page, with no token")
    demo.add_argument("--port", type=int, help="by default, any free one")
    demo.add_argument("--database", type=Path, help="by default, demo.db in your data folder")
    demo.add_argument("--no-browser", dest="browser", action="store_false", help="open no tab")
    deal = command("deal", "tools.positions.deal", "print the opening position of numbered deals")
    deal.add_argument("game_id", metavar="GAME", choices=GAMES, help=", ".join(GAMES))
    deal.add_argument("numbers", metavar="NUMBER", type=_deal_number, nargs="+")
    deal.add_argument(
        "--numbering",
        choices=list(map(str, Numbering)),
        help="by default pysol; microsoft is for freecell, from 1 to 1000000",
    )
    command("moves", "tools.positions.moves", "print every legal move of each position")
    command("apply", "tools.positions.apply", "make each line's 'typed' moves")
    render = command("render", "tools.positions.render", "draw each position into a folder")
    render.add_argument("folder", metavar="FOLDER", type=Path)
    solve = command(
        "solve", "tools.solving.solve_positions", "say whether each position can be won"
    )
    solve.add_argument("--seconds", type=_seconds, default=2.0, help="for each (default 2)")
    solve.add_argument("--shortest", action="store_true", help="look for the fewest moves")
    review = command("review", "tools.reviewing.review", "say which 'typed' move lost, and why")
    review.add_argument("--seconds", type=_seconds, default=10.0, help="for each (default 10)")
    starters = command(
        "starter-deals", "tools.solving.starter_deals", "remake a shipped list of deals"
    )
    starters.add_argument("game_id", metavar="GAME", choices=GAMES, help=", ".join(GAMES))
    puzzles = command("puzzles", "tools.puzzles.puzzles", "print puzzles, each with a winning line")
    puzzles.add_argument("game_id", metavar="GAME", choices=OPEN_GAMES, help=", ".join(OPEN_GAMES))
    puzzles.add_argument("--count", type=_count, default=10, help="how many (default 10)")
    puzzles.add_argument("--seed", type=int, default=1, help="any whole number (default 1)")
    puzzles.add_argument("--stock", action="store_true", help="as shipped: with proofs, no lines")
    backup = command(
        "backup", "maintenance.backup", "copy the SQLite database, even while it is in use"
    )
    backup.add_argument("file", metavar="FILE", type=Path, nargs="?", help="by default, beside it")
    transfer = command("transfer", "maintenance.transfer", "copy a SQLite database into PostgreSQL")
    transfer.add_argument("source", metavar="SQLITE_FILE", help="a path or a sqlite:/// URL")
    transfer.add_argument("target", metavar="URL", nargs="?", help="by default, DATABASE_URL")
    command("health", "maintenance.health", "ask the running bot's health endpoint")
    return parser


def _deal_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) in DEAL_NUMBERS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {DEAL_NUMBERS[-1]}")
    return int(text)


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= _MOST_PUZZLES):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to {_MOST_PUZZLES}")
    return int(text)


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
