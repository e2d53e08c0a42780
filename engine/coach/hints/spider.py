"""Reasons in Spider."""

from collections.abc import Iterator
from functools import partial

from engine.coach.hints import reasons, stacking
from engine.coach.hints.reasons import Gain, HintReason
from engine.coach.hints.sight import Sight
from engine.families.spider import SpiderGame
from engine.moves import Transfer, Zone
from engine.position import Position, fills_space, turns_card_up

_Sight = Sight[SpiderGame]


def merit(sight: _Sight) -> int:
    """What a tap gains at a glance."""
    if not sight.move:
        return 0
    return (
        90 * _finishes_run(sight)
        + 50 * bool(_longer_run(sight.game, sight.before, sight.move))
        + 40 * (bool(sight.turned_up) - fills_space(sight.before, sight.move))
        + 40 * stacking.makes_space(sight)
    )


def reasons_for(sight: _Sight) -> Iterator[HintReason]:
    """The most telling first."""
    game, before, move = sight.game, sight.before, sight.move
    if not move:
        if not (moves := stacking.transfers(game, before)):
            yield reasons.NoPlay()
        if not any(_longer_run(game, before, each) for each in moves):
            yield reasons.NoJoin()
        if not any(each.goes_home or turns_card_up(before, each) for each in moves):
            yield reasons.NoHeadway()
        return
    length = _longer_run(game, before, move)
    if len(sight.after.up) > len(before.up) or length == game.pack.king:
        yield reasons.FinishesRun()
    yield from stacking.turning_up(sight)
    if sight.turned_up:
        return
    if stacking.makes_space(sight):
        yield reasons.MakesSpace(stacking.card_for_space(sight))
    if length:
        yield reasons.Joins(length)
    openings = stacking.openings(sight, partial(_gain, game))
    yield from (each for each in openings if each.gain)
    if before.stock and fills_space(before, move):
        yield reasons.FillsSpace()
    yield from openings
    yield from stacking.hosting(sight)
    yield from stacking.digging_for_host(sight)
    yield from map(reasons.Uncovers, stacking.left_behind(sight)[:1])


def _finishes_run(sight: _Sight) -> bool:
    after = sight.after
    return len(after.up) > len(sight.before.up) and not sight.game.is_short_of_cards(after)


def _longer_run(game: SpiderGame, position: Position, move: Transfer) -> int:
    """The length of the run that it makes, if that is more than the one that it breaks."""
    if move.target.zone is not Zone.COLUMN:
        return 0
    made = game.run_length(position.pile(move.target) + position.pile(move.source)[-move.length :])
    return made if made > game.run_length(position.pile(move.source)) else 0


def _gain(game: SpiderGame, position: Position, move: Transfer) -> Gain | None:
    if turns_card_up(position, move):
        return Gain.TURNS_UP
    if _longer_run(game, position, move):
        return Gain.JOINS
    return Gain.EMPTIES if move.length == len(position.pile(move.source)) else None
