"""Spider's board in words, with each run named by its ends."""

from collections.abc import Iterator

from engine import Position
from engine.cards import Pile
from engine.families.spider import SpiderGame
from engine.language import _, ngettext
from engine.notation.spelling import spelled_out
from render.board.words import column_lines, exposed_line, listed, stock_line
from render.families.spider.layout import pieces, rows_left


def in_full(game: SpiderGame, position: Position) -> Iterator[str]:
    yield _summary(game, position)
    if not position.is_won:
        yield _stock_line(position)
        yield from column_lines(map(_in_runs, position.columns))


def in_brief(game: SpiderGame, position: Position) -> Iterator[str]:
    yield _summary(game, position)
    runs = (pile[len(pile) - game.run_length(pile) :] for pile in position.columns)
    yield exposed_line(map(_in_runs, runs))
    yield _stock_line(position)


def _summary(game: SpiderGame, position: Position) -> str:
    progress = game.progress(position)
    if position.is_won:
        return ngettext(
            "{game}, won: all {count} run is finished.",
            "{game}, won: all {count} runs are finished.",
            progress.total,
            game=_(game.name),
        )
    return ngettext(
        "{game}: {done} of {count} run is finished.",
        "{game}: {done} of {count} runs are finished.",
        progress.total,
        game=_(game.name),
        done=progress.done,
    )


def _in_runs(pile: Pile) -> str:
    return ", ".join(map(_run_in_words, pieces(pile)))


def _run_in_words(run: Pile) -> str:
    if len(run) < 3 or run[0].face_down:
        return listed(run)
    # Translators: a run in one suit, named by the cards at its ends.
    return _("{first} down to {last}", first=spelled_out(run[0]), last=spelled_out(run[-1]))


def _stock_line(position: Position) -> str:
    if not position.stock:
        return stock_line(position.stock)
    return ngettext(
        "Stock: {count} row to deal.", "Stock: {count} rows to deal.", rows_left(position)
    )
