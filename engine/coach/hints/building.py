"""Reasons in the games that build foundations."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from engine.cards import Card
from engine.coach.hints import reasons, stacking
from engine.coach.hints.reasons import Gain, HintReason
from engine.coach.hints.sight import Sight, known
from engine.families.building import BuildingGame
from engine.families.building.referee import foundations_taking, home_moves
from engine.moves import FOUNDATIONS, Transfer, Zone
from engine.position import Position, turns_card_up

_Sight = Sight[BuildingGame]


def merit(sight: _Sight) -> int:
    """What a tap gains at a glance."""
    game, move = sight.game, sight.move
    if not move:
        return 0
    turning, freeing = next(stacking.turning_up(sight), None), next(_freeing(sight), None)
    return (
        90 * _is_safe(sight)
        + (75 if turning == reasons.TurnsUpDeepest() else 70 if turning else 0)
        + (40 + freeing.count if freeing else 0)
        + 30 * (game.spaces_are_useful and stacking.makes_space(sight))
        + 20 * (move.source.zone is Zone.WASTE)
    )


def reasons_for(sight: _Sight) -> Iterator[HintReason]:
    """The most telling first."""
    game, move = sight.game, sight.move
    if not move and game.stock:
        yield from _for_turning_the_stock(sight)
        return
    yield from stacking.turning_up(sight)
    yield from _freeing(sight)
    if sight.turned_up:
        return
    if game.spaces_are_useful and stacking.makes_space(sight):
        yield from _for_a_space(sight)
    if _is_safe(sight):
        yield reasons.IsSafe(sight.tap.cards[0])
    yield from _following(sight, only_exposed=True)
    openings = stacking.openings(sight, partial(_gain, game))
    yield from (each for each in openings if each.gain)
    beneath = stacking.left_behind(sight)
    yield from (reasons.Digs(card) for card in beneath[1:] if _is_wanted(game, sight.after, card))
    yield from openings
    yield from stacking.hosting(sight)
    if game.has_cells and len(sight.after.reserve) < len(sight.before.reserve):
        yield reasons.FreesCell()
    yield from _following(sight, only_exposed=False)
    if game.pack.decks == 1 and not game.foundations.down:
        lead = sight.tap.cards[0] if sight.tap.cards else None
        yield from (
            reasons.Unblocks(card)
            for card in beneath
            if lead and card.suit is lead.suit and card.rank < lead.rank
        )
    yield from stacking.digging_for_host(sight)
    is_from_waste = move and sight.tap.moves == (move,) and move.source.zone is Zone.WASTE
    if is_from_waste and sight.before.stock:
        yield reasons.Rescues(sight.tap.cards[0])
    yield from map(reasons.Uncovers, beneath[:1])


def _for_turning_the_stock(sight: _Sight) -> Iterator[HintReason]:
    game, here = sight.game, sight.before
    moves = stacking.transfers(game, here)
    if not moves:
        yield reasons.NoPlay()
    homeward = [here.lead_card(move) for move in moves if move.goes_home]
    if not homeward and not any(turns_card_up(here, move) for move in moves):
        yield reasons.NoHeadway()
    exposed = [pile[-1] for pile in here.columns if pile]
    for host in filter(exposed.__contains__, homeward):
        yield from (reasons.Keeps(host, card) for card in _loose(here) if card in game.guests[host])


def _for_a_space(sight: _Sight) -> Iterator[HintReason]:
    card, takes = stacking.card_for_space(sight), sight.game.space_takes
    if not card and len(takes) < len(sight.game.guests):
        card = next(filter(takes.__contains__, _loose(sight.after)), None)
    yield reasons.MakesSpace(card)


def _freeing(sight: _Sight) -> Iterator[reasons.Frees]:
    game, before, after = sight.game, sight.before, sight.after
    for move in home_moves(game, after):
        card = after.lead_card(move)
        was_exposed = move.source.card or before.pile(move.source)[-1:] == (card,)
        if not was_exposed and card not in sight.tap.cards:
            yield reasons.Frees(card, _cards_home(game, after, move))


def _following(sight: _Sight, *, only_exposed: bool) -> Iterator[HintReason]:
    game, after = sight.game, sight.after
    cards = [after.lead_card(move) for move in home_moves(game, after)]
    if not only_exposed:
        cards = [*known([*chain(*after.columns), *after.waste, *after.stock])]
    for card in cards:
        is_new = not _is_wanted(game, sight.before, card) and card not in sight.tap.cards
        if is_new and _is_wanted(game, after, card):
            yield reasons.Follows(card)


def _cards_home(game: BuildingGame, position: Position, first: Transfer) -> int:
    count, moves = 0, [first]
    while moves:
        position, count = game.after(position, moves[0]), count + 1
        moves = home_moves(game, position)
    return count


def _gain(game: BuildingGame, position: Position, move: Transfer) -> Gain | None:
    if move.source.zone is not Zone.COLUMN:
        return None
    beneath = position.pile(move.source)[: -move.length]
    if not beneath:
        return Gain.EMPTIES if game.spaces_are_useful else None
    if beneath[-1].face_down:
        return Gain.TURNS_UP
    return Gain.FREES if _is_wanted(game, position, beneath[-1]) else None


def _is_safe(sight: _Sight) -> bool:
    return sight.game.is_safe(sight.before, sight.tap.moves[0])


def _is_wanted(game: BuildingGame, position: Position, card: Card) -> bool:
    return any(foundations_taking(game, position, card, zone) for zone in FOUNDATIONS)


def _loose(position: Position) -> Iterator[Card]:
    """The seen cards that are not the foot of a column."""
    piled = (card for pile in position.columns for card in pile[1:])
    return known([*piled, *position.reserve, *reversed(position.waste), *position.stock])
