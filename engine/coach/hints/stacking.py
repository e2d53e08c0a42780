"""What building games and Spider share: reasons for carrying cards from column to column."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from engine.cards import Card
from engine.coach.hints import reasons
from engine.coach.hints.reasons import Gain, HintReason
from engine.coach.hints.sight import Sight, known
from engine.families.stacking import StackingGame
from engine.moves import Transfer, Zone
from engine.position import Position, changes_nothing, fills_space, turns_card_up

_Sight = Sight[StackingGame]


def turning_up(sight: _Sight) -> Iterator[HintReason]:
    if sight.turned_up == 1:
        depths = _depths(sight.before)
        deepest = max(depths)
        is_deeper = deepest > min(filter(None, depths))
        if is_deeper and _depths(sight.after).count(deepest) < depths.count(deepest):
            yield reasons.TurnsUpDeepest()
    if sight.turned_up:
        yield reasons.TurnsUp(sight.turned_up)


def makes_space(sight: _Sight) -> bool:
    return sight.after.columns.count(()) > sight.before.columns.count(())


def card_for_space(sight: _Sight) -> Card | None:
    """One that can go there at once: the line's, or else one that turns a card up by it."""
    ready = {
        sight.after.lead_card(move): move
        for move in transfers(sight.game, sight.after)
        if fills_space(sight.after, move) and not changes_nothing(sight.after, move)
    }
    if sight.plan:
        planned = (here.lead_card(move) for here, move in sight.plan if fills_space(here, move))
        return card if (card := next(planned, None)) in ready else None
    return next((card for card, move in ready.items() if turns_card_up(sight.after, move)), None)


def openings(
    sight: _Sight, gain_of: Callable[[Position, Transfer], Gain | None]
) -> list[reasons.Opens]:
    """Moves that the tap makes possible: those of the line, or else all, by what they gain."""

    def opening(card: Card, host: Card, move: Transfer) -> reasons.Opens:
        gain = gain_of(after, move)
        freed = after.card_at(move.source, move.length + 1) if gain is Gain.FREES else None
        return reasons.Opens(card, host, gain, freed)

    after, old = sight.after, _builds(sight.game, sight.before)
    new = {
        (card, host): opening(card, host, move)
        for (card, host), move in _builds(sight.game, after).items()
        if (card, host) not in old and card not in sight.tap.cards
    }
    if sight.plan:
        planned = (_landing(here, move) for here, move in sight.plan)
        return [new[pair] for pair in planned if pair in new]
    return sorted(new.values(), key=lambda each: [*Gain, None].index(each.gain))


def hosting(sight: _Sight) -> Iterator[HintReason]:
    """A card that the tap leaves exposed, and one that could do with it."""
    hosts = [
        pile[-1]
        for old, pile in zip(sight.before.columns, sight.after.columns, strict=True)
        if pile and pile[-1].rank and pile[-1:] != old[-1:]
    ]
    return (reasons.Hosts(host, card) for card, host in _wishes(sight, hosts))


def digging_for_host(sight: _Sight) -> Iterator[HintReason]:
    hosts = left_behind(sight)[1:]
    return (reasons.DigsForHost(host, card) for card, host in _wishes(sight, hosts))


def left_behind(sight: _Sight) -> list[Card]:
    """The face-up cards that the tap's first move comes off, from the top down."""
    move = sight.move
    if not move or move.source.zone is not Zone.COLUMN:
        return []
    return [*known(sight.after.pile(move.source))][::-1]


def transfers(game: StackingGame, position: Position) -> list[Transfer]:
    moves = game.legal_moves(position)
    return [move for move in moves if isinstance(move, Transfer) and not move.is_take_back]


def _wishes(sight: _Sight, hosts: list[Card]) -> Iterator[tuple[Card, Card]]:
    """Cards in view that would go on these: in the line, or else because they lie out of place."""
    allows, after = sight.game.build.allows, sight.after
    if sight.plan:
        planned = filter(None, (_landing(here, move) for here, move in sight.plan))
        yield from (
            (card, host) for card, host in planned if host in hosts and card not in sight.tap.cards
        )
        return
    loose = [
        card
        for pile in after.columns
        for beneath, card in pairwise(pile)
        if not allows(card, beneath)
    ]
    loose += (*after.reserve, *reversed(after.waste), *after.stock)
    yield from (
        (card, host)
        for host in hosts
        for card in known(loose)
        if allows(card, host) and card not in sight.tap.cards
    )


def _builds(game: StackingGame, position: Position) -> dict[tuple[Card, Card], Transfer]:
    moves = transfers(game, position)
    return {pair: move for move in moves if (pair := _landing(position, move))}


def _landing(position: Position, move: Transfer) -> tuple[Card, Card] | None:
    """The card that moves, and the one that it is built on."""
    hosts = position.pile(move.target) if move.target.zone is Zone.COLUMN else ()
    return (position.lead_card(move), hosts[-1]) if hosts else None


def _depths(position: Position) -> list[int]:
    return [sum(card.face_down for card in pile) for pile in position.columns]
