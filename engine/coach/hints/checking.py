"""What each reason claims, checked by the rules alone and not by the code that finds it."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain
from typing import NamedTuple

from engine.cards import Card, Pile
from engine.coach.hints import reasons
from engine.coach.hints.reasons import Gain, HintReason
from engine.families.clearing import ChainGame, ClearingGame, PairingGame
from engine.families.stacking import StackingGame
from engine.game import Game
from engine.moves import Transfer, Zone
from engine.offers import Tap
from engine.position import Position, fills_space, turns_card_up
from engine.taps.concealing import concealed
from engine.taps.finding import moves_of


class _Change(NamedTuple):
    before: Position
    tap: Tap
    after: Position

    def columns(self) -> Iterator[tuple[Pile, Pile]]:
        return zip(self.before.columns, self.after.columns, strict=True)

    def dug(self) -> list[Card]:
        """The cards that have fewer on them than they had."""
        return [card for old, new in self.columns() if len(new) < len(old) for card in new]


def holds(reason: HintReason, game: Game, position: Position, unseen: int, tap: Tap) -> bool:
    """Whether it is true of this tap, and names only cards that the player has seen."""
    named = {fact for fact in vars(reason).values() if isinstance(fact, Card)}
    if not named <= {*_cards(concealed(position, unseen)), *_at_home(game, position)}:
        return False
    after = reduce(game.after, moves_of(game, position, unseen, tap), position)
    change = _Change(position, tap, after)
    match reason:
        case reasons.Wins():
            return after.is_won
        case reasons.TurnsUp(count):
            return sum(_depth(old) - _depth(new) for old, new in change.columns()) == count
        case reasons.NoPlay():
            return not _plays(game, position)
        case reasons.Loosens(card) if isinstance(game, ClearingGame):
            return any(_is_loosened(game, change, at, card) for at in range(len(after.columns)))
    if isinstance(game, StackingGame):
        return any(check(reason, game, change) for check in (_of_columns, _of_runs, _of_going_home))
    if isinstance(game, ChainGame):
        return _of_chains(reason, game, change)
    return isinstance(game, PairingGame) and _of_pairs(reason, game, change)


def _of_columns(reason: HintReason, game: StackingGame, change: _Change) -> bool:
    before, tap, after = change
    new_tops = [new[-1] for old, new in change.columns() if new and new[-1:] != old[-1:]]
    match reason:
        case reasons.Uncovers(card):
            return card in new_tops and card in change.dug()
        case reasons.TurnsUpDeepest():
            deepest = max(map(_depth, before.columns))
            return any(_depth(old) == deepest > _depth(new) for old, new in change.columns())
        case reasons.MakesSpace(card):
            alone = after._replace(waste=(), columns=((), (card,))) if card else None
            fits = not alone or any(fills_space(alone, move) for move in _plays(game, alone))
            return fits and after.columns.count(()) > before.columns.count(())
        case reasons.FreesCell():
            return game.has_cells and len(after.reserve) < len(before.reserve)
        case reasons.Opens(card, host, gain, freed):
            return not _builds(game, before, card, host) and any(
                gain in _gains(game, after, move)
                and (not freed or game.after(after, move).card_at(move.source) == freed)
                for move in _builds(game, after, card, host)
            )
        case reasons.Hosts(host, card):
            return host in new_tops and game.build.allows(card, host)
        case reasons.DigsForHost(host, card):
            return host in change.dug() and game.build.allows(card, host)
        case reasons.Rescues(card):
            return bool(before.stock) and before.waste[-1:] == (card,) == tap.cards
    return False


def _of_runs(reason: HintReason, game: StackingGame, change: _Change) -> bool:
    before, _tap, after = change
    runs = [(game.run_length(old), game.run_length(new)) for old, new in change.columns()]
    match reason:
        case reasons.Joins(count):
            return any(old < new == count for old, new in runs)
        case reasons.FinishesRun():
            is_made = any(old < new == game.pack.king for old, new in runs)
            return is_made or len(after.up) > len(before.up)
        case reasons.FillsSpace():
            return bool(before.stock) and after.columns.count(()) < before.columns.count(())
        case reasons.NoJoin():
            return not any(Gain.JOINS in _gains(game, before, m) for m in _plays(game, before))
    return False


def _of_going_home(reason: HintReason, game: StackingGame, change: _Change) -> bool:
    before, tap, after = change
    match reason:
        case reasons.Frees(card, count):
            firsts = [move for move in _homeward(game, after) if after.lead_card(move) == card]
            return any(
                before.pile(move.source)[-1:] != (card,)
                and _can_send(game, game.after(after, move), count - 1)
                for move in firsts
            )
        case reasons.IsSafe(card):
            return card == tap.cards[0] and game.is_safe(before, tap.moves[0])
        case reasons.Follows(card):
            return _is_wanted(game, after, card) and not _is_wanted(game, before, card)
        case reasons.Digs(card):
            return card in change.dug() and _is_wanted(game, after, card)
        case reasons.Unblocks(card):
            lead = tap.cards[0]
            return card in change.dug() and card.suit is lead.suit and card.rank < lead.rank
        case reasons.Keeps(host, card):
            could_go = host in map(before.lead_card, _homeward(game, before))
            is_kept = any(pile[-1:] == (host,) for pile in after.columns)
            return could_go and is_kept and game.build.allows(card, host)
        case reasons.NoHeadway():
            return not any(m.goes_home or turns_card_up(before, m) for m in _plays(game, before))
    return False


def _of_chains(reason: HintReason, game: ChainGame, change: _Change) -> bool:
    before, tap, after = change
    match reason:
        case reasons.Uncovers(card):
            return card in change.dug() and card in dict(game.in_play(after)).values()
        case reasons.Keeps(host, card):
            could_go = {each.lead_card(m) for each in (before, after) for m in game.plays(each)}
            is_kept = {host, card} <= set(chain(*after.columns))
            return host in could_go and is_kept and game.joins(card.rank, host.rank)
        case reasons.Chains(count, last):
            return last in _chain_ends(game, after, count - len(tap.cards))
        case reasons.LongestChain():
            seen = concealed(before, len(before.stock))
            others = (game.after(seen, play) for play in game.plays(seen) if play != tap.moves[0])
            return not any(_chain_ends(game, each, len(tap.cards) - 1) for each in others)
        case reasons.Scarce(card, count):
            rest = (*chain(*before.columns), *before.stock)
            return card in tap.cards and sum(game.joins(card.rank, c.rank) for c in rest) == count
        case reasons.OnlyPlay(card):
            return [*map(before.lead_card, game.plays(before))] == [card] == [tap.cards[0]]
    return False


def _of_pairs(reason: HintReason, game: PairingGame, change: _Change) -> bool:
    before, _tap, after = change
    was_free, is_free = ({card for _, card in game.in_play(each)} for each in (before, after))
    gone = set(_cards(before)) - set(_cards(after))
    match reason:
        case reasons.Keeps(host, card):
            could_go = any(host in pair for pair in _pairs(game, before))
            return could_go and not gone and game.partner(host.rank) == card.rank
        case reasons.Pairs(card, partner):
            return card not in was_free and {card, partner} in _pairs(game, after)
        case reasons.Awaits(card, rank):
            return card in is_free - was_free and game.partner(card.rank) == rank
        case reasons.FreesKing(card):
            return card in is_free - was_free and card.rank == game.pack.king
        case reasons.GoesAlone():
            return [card.rank for card in gone] == [game.pack.king]
        case reasons.ClearsTwo():
            return before.cards_left - after.cards_left == 2
        case reasons.Spare():
            wanted = {game.partner(card.rank) for card in chain(*after.columns)}
            return wanted.isdisjoint(card.rank for card in gone)
    return False


def _is_loosened(game: ClearingGame, change: _Change, index: int, card: Card | None) -> bool:
    before, _tap, after = change
    covers = game.shape.spots[index].covered_by
    counts = [sum(len(each.columns[at]) for at in covers) for each in (before, after)]
    beneath = after.columns[index][-1:]
    return counts == [2, 1] and (beneath == (card,) if card else beneath[0].face_down)


def _cards(position: Position) -> Iterator[Card]:
    return chain(*position.columns, position.stock, position.waste, position.reserve)


def _at_home(game: Game, position: Position) -> Iterator[Card]:
    for card in game.pack.faces():
        is_up = any(top.suit is card.suit and top.rank >= card.rank for top in position.up)
        if is_up or any(top.suit is card.suit and top.rank <= card.rank for top in position.down):
            yield card


def _depth(pile: Pile) -> int:
    return sum(card.face_down for card in pile)


def _plays(game: Game, position: Position) -> list[Transfer]:
    moves = game.legal_moves(position)
    return [move for move in moves if isinstance(move, Transfer) and not move.is_take_back]


def _homeward(game: Game, position: Position) -> list[Transfer]:
    return [move for move in _plays(game, position) if move.goes_home]


def _is_wanted(game: Game, position: Position, card: Card) -> bool:
    return bool(_homeward(game, position._replace(columns=((card,),), waste=(), reserve=())))


def _can_send(game: Game, position: Position, count: int) -> bool:
    following = (game.after(position, move) for move in _homeward(game, position))
    return not count or any(_can_send(game, each, count - 1) for each in following)


def _builds(game: Game, position: Position, card: Card, host: Card) -> list[Transfer]:
    return [
        move
        for move in _plays(game, position)
        if move.target.zone is Zone.COLUMN
        and (position.lead_card(move), *position.pile(move.target)[-1:]) == (card, host)
    ]


def _gains(game: StackingGame, position: Position, move: Transfer) -> set[Gain | None]:
    then = game.after(position, move)
    made = game.run_length(then.pile(move.target))
    facts = {
        Gain.TURNS_UP: turns_card_up(position, move),
        Gain.FREES: any(each.source == move.source for each in _homeward(game, then)),
        Gain.JOINS: not move.goes_home and made > game.run_length(position.pile(move.source)),
        Gain.EMPTIES: not then.pile(move.source),
    }
    return {None, *(gain for gain, is_true in facts.items() if is_true)}


def _chain_ends(game: ChainGame, position: Position, count: int) -> set[Card]:
    if not count:
        return {position.waste[-1]}
    plays = (play for play in game.plays(position) if position.lead_card(play).rank)
    following = (game.after(position, play) for play in plays)
    return {card for each in following for card in _chain_ends(game, each, count - 1)}


def _pairs(game: PairingGame, position: Position) -> list[set[Card]]:
    plays = (play for play in game.plays(position) if not play.goes_home)
    return [{position.card_at(play.source), position.card_at(play.target)} for play in plays]
