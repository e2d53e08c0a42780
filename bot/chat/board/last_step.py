"""The line that says what the last tap did."""

from itertools import takewhile

from engine import Card, Game
from engine.language import _, ngettext, numeral
from engine.moves import Transfer, Turn, Zone
from engine.moving import after, apply_line
from engine.notation.labels import label
from engine.spelling import written
from engine.steps import Step


def last_step_words(game: Game, step: Step) -> str:
    turns = list(takewhile(lambda move: isinstance(move, Turn), step.moves))
    played, *rest = step.moves[len(turns) :] or (None,)
    if (
        isinstance(played, Transfer)
        and turns
        and played.source.zone is Zone.WASTE
        and not played.goes_home
    ):
        # A card of the stock, played by its own button. The draws were only the way to it.
        before = apply_line(game, step.before, turns)
        return last_step_words(game, Step(before, (played, *rest), step.after))
    made = label(game, step.before, step.moves[0])
    if (repeats := turns.count(Turn.DRAW)) > 1 and turns[0] is Turn.DRAW:
        made += f" ×{numeral(repeats)}"
    words = _("Last: {move}", move=made)
    if home := sum(isinstance(move, Transfer) and move.goes_home for move in step.moves[1:]):
        words = ngettext(
            "Last: {move}, then {count} card home",
            "Last: {move}, then {count} cards home",
            home,
            move=made,
        )
    if step.moves.count(Turn.DRAW) > (step.moves[0] is Turn.DRAW):
        # No picture showed the cards that were drawn past.
        cards = ", ".join(map(written, _drawn(game, step)))
        words += "\n-# " + _("Drew {cards}", cards=cards)
    return words


def _drawn(game: Game, step: Step) -> list[Card]:
    cards, position = list[Card](), step.before
    for move in step.moves:
        before, position = position, after(game, position, move)
        if move is Turn.DRAW:
            cards += position.waste[len(before.waste) :]
    return cards
