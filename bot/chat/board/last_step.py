"""The line that says what the last tap did."""

from collections.abc import Sequence
from itertools import takewhile

from engine import Card, Game, Move
from engine.apply import apply_line, progress_made
from engine.language import _, ngettext, numeral
from engine.moves import Transfer, Turn, Zone
from engine.notation.labels import label
from engine.notation.spelling import written
from engine.rules.progress import Unit
from engine.taps.steps import Step


def last_step_words(game: Game, step: Step) -> str:
    turns = list(takewhile(lambda move: isinstance(move, Turn), step.moves))
    made, rest = label(game, step.before, step.moves[0]), step.moves[1:]
    if played := _stock_card(game, turns, step.moves[len(turns) :]):
        made = label(game, apply_line(game, step.before, turns), played)
        rest = step.moves[len(turns) + 1 :]
    elif len(turns) > 1 and Turn.REDEAL not in turns:
        made += f" ×{numeral(len(turns))}"
    gained = sum([*progress_made(game, step.before, step.moves)][-len(rest) :]) if rest else 0
    lines = [_what_followed(game.unit, made, gained)]
    if Turn.DRAW in step.moves[1:]:
        # No picture showed the cards that were drawn past.
        lines.append(_("Drew {cards}", cards=", ".join(map(written, _drawn(game, step)))))
    if game.redeal_limit and Turn.REDEAL in step.moves[1:]:
        lines.append(_("Nothing else could be done, so the waste was turned over."))
    return "\n-# ".join(lines)


def _what_followed(unit: Unit, move: str, count: int) -> str:
    if not count:
        return _("Last: {move}", move=move)
    match unit:
        case Unit.CARDS_HOME:
            return ngettext(
                "Last: {move}, then {count} card home",
                "Last: {move}, then {count} cards home",
                count,
                move=move,
            )
        case Unit.CARDS_CLEARED:
            return ngettext(
                "Last: {move}, then {count} more card cleared",
                "Last: {move}, then {count} more cards cleared",
                count,
                move=move,
            )
        case Unit.RUNS_FINISHED:
            return ngettext(
                "Last: {move}, then {count} run finished",
                "Last: {move}, then {count} runs finished",
                count,
                move=move,
            )


def _stock_card(game: Game, turns: list[Move], then: Sequence[Move]) -> Transfer | None:
    """The card that the stock was turned to reach, if it was."""
    if not (game.stock_goes_round and turns and then and isinstance(played := then[0], Transfer)):
        return None
    may_be_autoplay = played.goes_home and turns == [Turn.DRAW]
    return played if played.source.zone is Zone.WASTE and not may_be_autoplay else None


def _drawn(game: Game, step: Step) -> list[Card]:
    cards, position = list[Card](), step.before
    for move in step.moves:
        before, position = position, game.after(position, move)
        if move is Turn.DRAW:
            cards += reversed(before.stock[len(position.stock) :])
    return cards
