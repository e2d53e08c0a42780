"""The line that says what the last tap did."""

from collections.abc import Sequence
from itertools import takewhile

from engine import Card, Game, Move
from engine.language import _, ngettext, numeral
from engine.moves import Transfer, Turn, Zone
from engine.moving import after, apply_line
from engine.notation.labels import label
from engine.spelling import written
from engine.steps import Step
from engine.stock import goes_round


def last_step_words(game: Game, step: Step) -> str:
    turns = list(takewhile(lambda move: isinstance(move, Turn), step.moves))
    made, rest = label(game, step.before, step.moves[0]), step.moves[1:]
    if played := _stock_card(game, turns, step.moves[len(turns) :]):
        made = label(game, apply_line(game, step.before, turns), played)
        rest = step.moves[len(turns) + 1 :]
    elif len(turns) > 1 and Turn.REDEAL not in turns:
        made += f" ×{numeral(len(turns))}"
    words = _("Last: {move}", move=made)
    if home := sum(isinstance(move, Transfer) and move.goes_home for move in rest):
        words = ngettext(
            "Last: {move}, then {count} card home",
            "Last: {move}, then {count} cards home",
            home,
            move=made,
        )
    if Turn.DRAW in step.moves[1:]:
        # No picture showed the cards that were drawn past.
        words += "\n-# " + _("Drew {cards}", cards=", ".join(map(written, _drawn(game, step))))
    return words


def _stock_card(game: Game, turns: list[Move], then: Sequence[Move]) -> Transfer | None:
    """The card that the stock was turned to reach, if it was."""
    if not (goes_round(game) and turns and then and isinstance(played := then[0], Transfer)):
        return None
    may_be_autoplay = played.goes_home and turns == [Turn.DRAW]
    return played if played.source.zone is Zone.WASTE and not may_be_autoplay else None


def _drawn(game: Game, step: Step) -> list[Card]:
    cards, position = list[Card](), step.before
    for move in step.moves:
        before, position = position, after(game, position, move)
        if move is Turn.DRAW:
            cards += position.waste[len(before.waste) :]
    return cards
