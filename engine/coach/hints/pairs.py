"""Reasons in Pyramid."""

from collections.abc import Iterator
from itertools import chain

from engine.cards import Card
from engine.coach.hints import reasons
from engine.coach.hints.clearing import loosening
from engine.coach.hints.reasons import HintReason
from engine.coach.hints.sight import Sight, known
from engine.families.clearing import PairingGame
from engine.moves import Zone
from engine.position import Position

_Sight = Sight[PairingGame]


def merit(sight: _Sight) -> int:
    """What a tap gains at a glance."""
    if not sight.move:
        return 0
    cleared = sight.before.cards_left - sight.after.cards_left
    return 90 * sight.move.goes_home + 30 * cleared + 10 * len(_freed(sight, on_table=True))


def reasons_for(sight: _Sight) -> Iterator[HintReason]:
    """The most telling first."""
    game, before, after, move = sight.game, sight.before, sight.after, sight.move
    if not move:
        yield from _for_turning_the_stock(game, before)
        return
    if move.goes_home:
        yield reasons.GoesAlone()
        return
    pair = {place: before.card_at(place) for place in (move.source, move.target)}
    in_play = [*known([card for _, card in game.in_play(after)])]
    for card in _freed(sight, on_table=False):
        partners = (other for other in in_play if other.rank == game.partner(card.rank))
        yield from (reasons.Pairs(card, partner) for partner in partners)
    if sight.turned_up:
        yield reasons.TurnsUp(sight.turned_up)
    from_table = [card for place, card in pair.items() if place.zone is Zone.COLUMN]
    yield from _awaiting(sight)
    if len(from_table) == len(pair):
        yield reasons.ClearsTwo()
    yield from loosening(sight)
    ranks = {card.rank for card in pair.values()}
    if not from_table and not any(card.rank in (0, *ranks) for card in chain(*after.columns)):
        yield reasons.Spare()


def _awaiting(sight: _Sight) -> Iterator[HintReason]:
    for card in _freed(sight, on_table=True):
        rank = sight.game.partner(card.rank)
        yield reasons.Awaits(card, rank) if rank else reasons.FreesKing(card)


def _for_turning_the_stock(game: PairingGame, position: Position) -> Iterator[HintReason]:
    if not (plays := game.plays(position)):
        yield reasons.NoPlay()
    table = [*known([*chain(*position.columns)])]
    for play in plays:
        pair = [position.card_at(end) for end in (play.source, play.target) if not play.goes_home]
        for host in pair:
            rank = game.partner(host.rank)
            others = (card for card in reversed(table) if card.rank == rank and card not in pair)
            yield from (reasons.Keeps(host, card) for card in others)


def _freed(sight: _Sight, *, on_table: bool) -> list[Card]:
    old = {card for _, card in sight.game.in_play(sight.before)}
    return [
        card
        for place, card in sight.game.in_play(sight.after)
        if card.rank and card not in old and (place.zone is Zone.COLUMN or not on_table)
    ]
