"""A move is a pair of cards, such as `6♣ + 7♥`, or a king."""

from itertools import permutations

from engine.cards import Card
from engine.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from engine.families.clearing.rules import PairsAddUp
from engine.moves import FOUNDATIONS, Transfer
from engine.notation.clearing.dialect import ClearingDialect, Found
from engine.notation.clearing.faults import CannotPlay, NotAPair, WhichCards
from engine.notation.grammar import CardList, Mention, Play
from engine.notation.spelling import written
from engine.notation.splitting import Part
from engine.offers import Tap, move_tap
from engine.position import Position


class PairDialect(ClearingDialect):
    def label(self, position: Position, move: Transfer) -> str:
        return " + ".join(map(written, _cards(position, move)))

    def tap_meant(self, position: Position, unseen: int, play: Play) -> Tap:
        """One card is enough, if it has only one partner."""
        named = _named(play)
        found = [self._in_play(position, mention, position) for mention in named]
        meant = [move for move in self._game.plays(position) if _fits(named, position, move)]
        if not meant:
            cards, rule = tuple(each[0].card for each in found), PairsAddUp(self._game.pack.king)
            raise IllegalMoveError(
                NotAPair(cards, rule) if cards[1:] else CannotPlay(cards[0], rule)
            )
        if len(meant) > 1:
            raise AmbiguousMoveError(WhichCards(tuple(_cards(position, move) for move in meant)))
        return move_tap(position, meant[0])

    def asks_for(self, play: Play, before: Position, made: Transfer) -> bool:
        return _fits(_named(play), before, made)

    def regroup(self, parts: list[Part]) -> list[Part]:
        """`6c and 7h` is one move."""
        moves: list[Part] = []
        waiting = 0
        for index, part in enumerate(parts):
            try:
                rank = self._lone_rank(part)
            except UnreadableMoveError:
                return moves + parts[index:]
            if rank and waiting and rank + waiting == self._game.pack.king:
                moves[-1], waiting = Part(f"{moves[-1].typed} + {part.typed}"), 0
            else:
                moves.append(part)
                waiting = rank
        return moves

    def _lone_rank(self, part: Part) -> int:
        """The rank of the one card that it names, or else 0."""
        match self.readings(part.typed)[0].meaning:
            case CardList(cards=(only,)):
                return only.card.rank if only.card else only.rank or 0
        return 0


def _named(play: Play) -> tuple[Mention, ...]:
    """The cards, without any word at the end for sending them home."""
    assert isinstance(play, CardList), "`read` gives no other kind"
    says_home = len(play.cards) > 1 and play.cards[-1].zones[0] in FOUNDATIONS
    return play.cards[:-1] if says_home else play.cards


def _taken(position: Position, move: Transfer) -> list[Found]:
    places = [move.source] if move.goes_home else [move.source, move.target]
    return [Found(place, position.card_at(place)) for place in places]


def _cards(position: Position, move: Transfer) -> tuple[Card, ...]:
    return tuple(card for _, card in _taken(position, move))


def _fits(named: tuple[Mention, ...], position: Position, move: Transfer) -> bool:
    return any(
        all(mention.matches(*card) for mention, card in zip(named, cards, strict=True))
        for cards in permutations(_taken(position, move), len(named))
    )
