"""Reasons in Golf and TriPeaks."""

from collections.abc import Iterator
from itertools import chain

from engine.cards import Card, Pile
from engine.coach.hints import reasons
from engine.coach.hints.clearing import loosening
from engine.coach.hints.reasons import HintReason
from engine.coach.hints.sight import Sight, known
from engine.families.clearing import ChainGame
from engine.moves import Transfer
from engine.offers import move_tap
from engine.position import Position

_Sight = Sight[ChainGame]
_FORESIGHT = 5
"""How many cards past the tap a chain is followed."""
_FEW = 3


def merit(sight: _Sight) -> int:
    """What a tap gains at a glance."""
    return 30 * len(_chain(sight)) + 20 * sight.turned_up if sight.move else 0


def reasons_for(sight: _Sight) -> Iterator[HintReason]:
    """The most telling first."""
    game, before, after, cards = sight.game, sight.before, sight.after, sight.tap.cards
    if not sight.move:
        if not game.plays(before):
            yield reasons.NoPlay()
        yield from _keeping(game, before)
        return
    if len(_plays(game, after)) == 1 and not sight.turned_up:
        # The chain's own button would have gone on.
        yield from _keeping(game, after)
    if len(row := _chain(sight)) > len(cards):
        yield reasons.Chains(len(row), row[-1])
    if sight.turned_up:
        yield reasons.TurnsUp(sight.turned_up)
    others = [move_tap(before, play) for play in game.plays(before) if play != sight.move]
    rivals = [len(_chain(Sight(game, before, tap))) for tap in others]
    if rivals and max(rivals) < min(len(row), _FORESIGHT):
        yield reasons.LongestChain()
    if (hosts := _hosts_left(game, before, cards[0])) <= _FEW:
        yield reasons.Scarce(cards[0], hosts)
    if not others and before.stock:
        yield reasons.OnlyPlay(cards[0])
    yield from loosening(sight)
    yield from map(reasons.Uncovers, known(after.pile(sight.move.source)[-1:]))


def _keeping(game: ChainGame, position: Position) -> Iterator[HintReason]:
    """Of the cards that a playable one could take, the one with the fewest others to go on."""
    table = [*known([*chain(*position.columns)])]
    pairs = [
        (position.lead_card(play), card)
        for play in _plays(game, position)
        for card in table
        if game.joins(card.rank, position.lead_card(play).rank)
    ]
    pairs.sort(key=lambda pair: _hosts_left(game, position, pair[1]))
    return (reasons.Keeps(*pair) for pair in pairs)


def _hosts_left(game: ChainGame, position: Position, card: Card) -> int:
    """Anyone can count them, as all that are not yet in the waste."""
    faces = sum(game.joins(card.rank, face.rank) for face in game.pack.faces())
    gone = sum(game.joins(card.rank, other.rank) for other in position.waste)
    return faces * game.pack.copies - gone


def _chain(sight: _Sight) -> Pile:
    def longest(position: Position, foresight: int) -> Pile:
        rows = (
            (position.lead_card(play), *longest(game.after(position, play), foresight - 1))
            for play in (_plays(game, position) if foresight else ())
        )
        return max(rows, key=len, default=())

    game = sight.game
    return sight.tap.cards + longest(sight.after, _FORESIGHT)


def _plays(game: ChainGame, position: Position) -> list[Transfer]:
    return [play for play in game.plays(position) if position.lead_card(play).rank]
