"""A move is a card, such as `7♦`, and a chain is its cards in order."""

from engine.errors import AmbiguousMoveError, IllegalMoveError
from engine.moves import FOUNDATIONS, Place, Transfer, Zone
from engine.notation.clearing.dialect import ClearingDialect
from engine.notation.clearing.faults import CannotPlay, WhichCards
from engine.notation.grammar import CardList, Mention, Play
from engine.notation.names import span
from engine.notation.spelling import is_spelling_out, written
from engine.offers import Tap, TapKind, move_tap
from engine.position import Position

_WASTE = Place(Zone.WASTE)
_MOST_LISTED = 8
_MOST_SPELLED_OUT = 2


class ChainDialect(ClearingDialect):
    def label(self, position: Position, move: Transfer) -> str:
        return written(position.lead_card(move))

    def shortcut_label(self, position: Position, tap: Tap) -> str:
        """A chain too long for a button is named by its ends."""
        cards = [written(card) for card in tap.cards]
        if len(cards) > (_MOST_SPELLED_OUT if is_spelling_out() else _MOST_LISTED):
            return span(cards[0], cards[-1])
        # An arrow would read as it does in other games: the first card onto the second.
        return (" → " if is_spelling_out() else " ").join(cards)

    def tap_meant(self, position: Position, unseen: int, play: Play) -> Tap:
        assert isinstance(play, CardList), "`read` gives no other kind"
        named = _without_target(position, play.cards)
        first = self._play(position, named[0], position)
        if len(named) == 1:
            return move_tap(position, first)
        for tap in self._game.shortcuts(position, unseen) if play.is_span else ():
            if (tap.moves[0], tap.cards[-1]) == (first, named[-1].card):
                return tap
        moves, here = list[Transfer](), position
        for mention in named:
            moves.append(self._play(here, mention, position))
            here = self._game.after(here, moves[-1])
        return Tap(TapKind.CHAIN, "", tuple(moves), here.waste[-len(moves) :], _WASTE)

    def _play(self, position: Position, mention: Mention, seen: Position) -> Transfer:
        tried = [Transfer(place, _WASTE) for place, _ in self._in_play(position, mention, seen)]
        legal = [move for move in tried if move in self._game.plays(position)]
        if not legal:
            rule = self._game.play_refusal(position, tried[0])
            raise IllegalMoveError(CannotPlay(position.lead_card(tried[0]), rule))
        if len(legal) > 1:
            raise AmbiguousMoveError(WhichCards(tuple((position.lead_card(m),) for m in legal)))
        return legal[0]


def _without_target(position: Position, named: tuple[Mention, ...]) -> tuple[Mention, ...]:
    """A list may end by saying where its cards go: to the waste, home, or on the waste's top."""
    last = named[-1]
    is_target = last.zones in ((Zone.WASTE,), FOUNDATIONS) or last.card == position.waste[-1]
    return named[:-1] if is_target and len(named) > 1 else named
