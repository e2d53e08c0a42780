"""Finding the cards that a typed list names. A hidden card is never found."""

from typing import NamedTuple

from engine.cards import Card
from engine.errors import IllegalMoveError, UnreadableMoveError
from engine.families.clearing import ClearingGame
from engine.moves import Place, Zone
from engine.notation import faults
from engine.notation.clearing.faults import CannotPlay, NotCards
from engine.notation.dialect import Dialect
from engine.notation.grammar import Meaning, Mention, excerpt, read_cards
from engine.position import Position
from engine.rules.refusals import Refusal


class Found(NamedTuple):
    place: Place
    card: Card


class ClearingDialect(Dialect):
    def __init__(self, game: ClearingGame) -> None:
        self._game = game

    def read(self, typed: str) -> Meaning:
        if meaning := read_cards(typed):
            return meaning
        briefing = self._game.briefing()
        raise UnreadableMoveError(NotCards(excerpt(typed), briefing.typing, briefing.example))

    def _in_play(self, position: Position, mention: Mention, seen: Position) -> list[Found]:
        """The free cards that may be meant, of those face up in `seen`. Raises if there is none."""
        width = len(position.columns)
        if mention.column is not None and not 0 <= mention.column < width:
            raise IllegalMoveError(faults.NoSuchColumn(mention.column, width))
        hidden = {card.turned_up() for column in seen.columns for card in column if card.face_down}
        if found := [
            Found(place, card)
            for place, card in self._game.in_play(position)
            if mention.matches(place, card) and card not in hidden
        ]:
            return found
        for index, column in enumerate(position.columns):
            for card in column:
                is_face_up = not (card.face_down or card in hidden)
                if is_face_up and mention.matches(Place(Zone.COLUMN, index), card):
                    raise IllegalMoveError(CannotPlay(card, self._game.covering_rule))
        if mention.card:
            raise IllegalMoveError(faults.NotInView(mention.card))
        raise IllegalMoveError(Refusal.NO_SUCH_CARD)
