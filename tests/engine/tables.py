"""Positions for tests: sketched by hand, played at random, or made from small packs."""

import random
from dataclasses import replace
from functools import cache, singledispatch

from engine import Card, Position, Suit, legal_moves
from engine.cards import Pack
from engine.families.clearing import ClearingGame
from engine.families.clearing.shapes import peaks, side_by_side
from engine.families.spider import SpiderGame
from engine.moves import Transfer
from engine.position import foundation_order
from engine.rules.dealing import DealPattern, rows


def pile(text):
    return tuple(Card.parse(code) for code in text.split())


def sketch(*columns, redeals=0, **piles):
    """A position with just the cards named, such as `sketch("#2S 7D", "8D", up="AH")`."""
    parsed = {name: pile(text) for name, text in piles.items()}
    for name in parsed.keys() & {"up", "down"}:
        parsed[name] = foundation_order(parsed[name])
    return Position(tuple(map(pile, columns)), redeals=redeals, **parsed)


LAST_RUN_BUT_ONE = sketch(
    *("TC", "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC", "", "", "6C", "", "", "", "4C", ""),
    stock="5C 2C JC KC 7C 9C QC 3C AC 8C",
    up="KC KC KC KC KC KC",
)
"""In Spider, where sending the run home leaves too few cards to draw on."""


def wander(game, seed, moves):
    """The position after up to `moves` random moves, leaning to those that make progress."""
    chance = random.Random(seed)
    return _wander_from(game, game.deal(chance.randrange(1, 100_000)), chance, moves)


def _wander_from(game, position, chance, moves):
    for _ in range(moves):
        options = legal_moves(game, position)
        if not options:
            break
        weights = [_appeal(move) for move in options]
        position = game.after(position, chance.choices(options, weights)[0])
    return position


def _appeal(move):
    if not isinstance(move, Transfer):
        return 2
    return 20 if move.goes_home else 1 if move.is_take_back else 4


def with_hidden_cards_shuffled(position, seed):
    hidden = [card.turned_up() for column in position.columns for card in column if card.face_down]
    in_stock = position.cards_hidden - len(hidden)
    hidden += position.stock[:in_stock]
    random.Random(seed).shuffle(hidden)
    columns = tuple(
        tuple(hidden.pop().turned_down() if card.face_down else card for card in column)
        for column in position.columns
    )
    return position._replace(columns=columns, stock=(*hidden, *position.stock[in_stock:]))


def with_unseen_cards_shuffled(position, unseen, seed):
    """Like `with_hidden_cards_shuffled`, but the seen part of the stock stays as it is."""
    twin = with_hidden_cards_shuffled(position._replace(stock=position.stock[:unseen]), seed)
    return twin._replace(stock=twin.stock + position.stock[unseen:])


@cache
def small(game, *, king):
    """The same rules on a pack that ends at `king`. The engine keeps its tables for each game."""
    return _small(game, king=king)


@singledispatch
def _small(game, *, king):
    reserve = game.reserve and replace(game.reserve, size=1)
    return replace(game, pack=Pack(game.pack.decks, king), reserve=reserve)


@singledispatch
def scatter(game, seed, *, columns, cards):
    """A random position of a `small` game with about `cards` cards not yet home."""
    chance = random.Random(seed)
    king, foundations = game.pack.king, game.foundations
    out, up, down = [], [], []
    # Each deck's suit has a gap of ranks that are out; the rest are home on either side of it.
    suits = [(deck, suit) for deck in range(game.pack.decks) for suit in Suit]
    gaps = dict.fromkeys(suits, 0)
    for _ in range(cards):
        gaps[chance.choice([key for key in suits if gaps[key] < king])] += 1
    for (deck, suit), gap in gaps.items():
        if game.foundations_meet:
            below = chance.randint(0, king - gap)
        else:
            below = king - gap if deck < foundations.up else 0
        out += [Card(rank, suit) for rank in range(below + 1, below + gap + 1)]
        up += [Card(below, suit)] * (below > 0)
        down += [Card(below + gap + 1, suit)] * (below + gap < king)
    chance.shuffle(out)
    stock, waste = (
        tuple(out.pop() for _ in range(chance.randint(0, 3) if game.stock else 0)) for _ in range(2)
    )
    table = [[] for _ in range(columns)]
    _deal_at_random(game, out, table, chance)
    return Position(
        tuple(map(tuple, table)),
        foundation_order(tuple(up)),
        foundation_order(tuple(down)),
        stock,
        waste,
        redeals=chance.choice([0, 0, 0, min(game.redeal_limit, 1)]),
    )


@_small.register
def _(game: ClearingGame, *, king):
    shape, dealt = side_by_side(3), rows(2, columns=3)
    if game.shape.overlaps:
        shape = peaks(1, height=3)
        dealt = shape.one_card_each(covered_face_down=game.deals_face_down)
    layout = DealPattern(dealt, starts_waste=True)
    return replace(game, pack=Pack(king=min(king, 5), suits="CHS"), shape=shape, layout=layout)


@scatter.register
def _(game: ClearingGame, seed, *, columns, cards):
    """The shape sets the columns, so only the stock is cut to size."""
    chance, dealt = random.Random(seed), game.deal(seed + 1)
    start = dealt._replace(stock=dealt.stock[: cards // 2], redeals=min(dealt.redeals, seed % 2))
    return _wander_from(game, start, chance, chance.randint(0, 2))


@_small.register
def _(game: SpiderGame, *, king):
    return replace(game, pack=Pack(king=min(king, 4), suits=game.pack.suits[:3]))


@scatter.register
def _(game: SpiderGame, seed, *, columns, cards):
    """Every card is out: some runs shuffled, and the others whole or in two pieces."""
    chance, king = random.Random(seed), game.pack.king
    runs = [[Card(rank, Suit(suit)) for rank in range(king, 0, -1)] for suit in game.pack.suits]
    chance.shuffle(runs)
    in_order = chance.choice([0, 1, 1, len(runs)])
    out = [card for run in runs[in_order:] for card in run]
    chance.shuffle(out)
    table = [[] for _ in range(columns + 1)]
    stock = tuple(out.pop() for _ in table if seed % 3 == 0 and in_order < 2)
    _deal_at_random(game, out, table, chance)
    for run in runs[:in_order]:
        cut = chance.choice([0, 0, 1, 2])
        chance.choice(table).extend(run[:cut])
        chance.choice(table).extend(run[cut:])
    return Position(tuple(map(tuple, table)), stock=stock)


def _deal_at_random(game, cards, table, chance):
    for card in cards:
        column = chance.choice(table)
        if column and game.deals_face_down and chance.random() < 0.4:
            column[-1] = column[-1].turned_down()
        column.append(card)


class TooLargeError(Exception):
    pass


def can_be_won(game, position, limit=20_000):
    """Search with no pruning at all. Raises `TooLargeError` past `limit` positions."""
    waiting, seen = [position], {position}
    while waiting:
        here = waiting.pop()
        if here.is_won:
            return True
        following = {game.after(here, move) for move in legal_moves(game, here)} - seen
        seen |= following
        waiting += sorted(following, key=lambda there: (-there.cards_left, there))
        if len(seen) > limit:
            raise TooLargeError
    return False
