"""Positions and steps as their player knows them: a card never seen is a blank."""

from engine.cards import Card, Pile, Suit
from engine.position import Position
from engine.taps.steps import Step

BLANK = Card(0, Suit.SPADES, face_down=True)


def concealed(position: Position, unseen: int) -> Position:
    return _concealed_as(position, position, unseen)


def concealed_step(step: Step, unseen: int) -> Step:
    """`unseen` is the count after it. What the step turned up is kept, so it can be replayed."""
    before = _concealed_as(step.before, step.after, unseen)
    return Step(before, step.moves, concealed(step.after, unseen))


def _concealed_as(position: Position, later: Position, unseen: int) -> Position:
    """Blank the cards that are still hidden `later`. They have not moved in between."""
    columns = tuple(map(_column, position.columns, later.columns))
    # A stock may show its top card.
    count = min(unseen, later._replace(columns=()).cards_hidden)
    return position._replace(columns=columns, stock=(BLANK,) * count + position.stock[count:])


def _column(cards: Pile, later: Pile) -> Pile:
    hidden = [depth for depth, card in enumerate(later) if card.face_down]
    if not hidden:
        return cards
    return tuple(BLANK if depth in hidden else card for depth, card in enumerate(cards))
