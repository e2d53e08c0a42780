"""Positions as JSON values: the form used by the command line and by saved games."""

from collections import Counter
from itertools import product

from engine.cards import ACE, CARDS_BY_CODE, Card, Pile, Suit
from engine.errors import PositionError
from engine.game import Game
from engine.position import Position, foundation_order

_CODES = {card: code for code, card in CARDS_BY_CODE.items()}


def position_to_json(game: Game, position: Position) -> dict[str, object]:
    """Includes the hidden cards, so it is not for a player's eyes."""
    data: dict[str, object] = {"columns": [_codes(column) for column in position.columns]}
    for key in _pile_keys(game):
        data[key] = _codes(getattr(position, key))
    if game.redeal_limit:
        data["redeals"] = position.redeals
    return data


def position_from_json(game: Game, data: object) -> Position:
    """Raises `PositionError` unless `data` holds exactly the game's cards, in possible places."""
    if not isinstance(data, dict):
        raise PositionError("A position is a JSON object with 'columns' and 'up'.")
    columns = data.get("columns")
    if not isinstance(columns, list) or len(columns) != game.layout.width:
        raise PositionError(f"'columns' must list the {game.layout.width} columns of {game.name}.")
    piles = {
        key: _read_pile(data.get(key, []), f"'{key}'", face_down_allowed=False)
        for key in ("up", "down", "stock", "waste", "reserve")
    }
    for key in piles.keys() - _pile_keys(game):
        if piles[key]:
            raise PositionError(f"{game.name} has no '{key}'.")
    redeals = data.get("redeals", None if game.redeal_limit else 0)
    if type(redeals) is not int or not 0 <= redeals <= game.redeal_limit:
        raise PositionError(f"'redeals' must be a whole number from 0 to {game.redeal_limit}.")
    position = Position(
        columns=tuple(
            _read_pile(column, f"Column {number}", face_down_allowed=game.deals_face_down)
            for number, column in enumerate(columns, 1)
        ),
        up=foundation_order(piles["up"]),
        down=foundation_order(piles["down"]),
        stock=piles["stock"],
        waste=piles["waste"],
        reserve=piles["reserve"],
        redeals=redeals,
    )
    _check_capacities(game, position)
    _check_pack(game, position)
    return position


def _pile_keys(game: Game) -> list[str]:
    used = {
        "up": True,
        "down": game.foundations.down,
        "stock": game.stock,
        "waste": game.stock,
        "reserve": game.reserve,
    }
    return [key for key, part in used.items() if part]


def _codes(pile: Pile) -> list[str]:
    return list(map(_CODES.__getitem__, pile))


def _read_pile(codes: object, name: str, *, face_down_allowed: bool) -> Pile:
    if not isinstance(codes, list):
        raise PositionError(f"{name} must be a list of cards.")
    try:
        pile = tuple(map(Card.parse, map(str, codes)))
    except ValueError as error:
        raise PositionError(f"{name}: {error}.") from None
    if not face_down_allowed and any(card.face_down for card in pile):
        raise PositionError(f"{name} cannot hold a face-down card.")
    if pile and pile[-1].face_down:
        raise PositionError(f"{name} ends in a face-down card, which would have turned up.")
    return pile


def _check_capacities(game: Game, position: Position) -> None:
    foundations = game.foundations
    for key, tops, limit in (
        ("up", position.up, foundations.up),
        ("down", position.down, foundations.down),
    ):
        suits = [top.suit for top in tops]
        for suit in suits:
            if suits.count(suit) > limit:
                raise PositionError(f"'{key}' has too many foundations of {suit.name.lower()}.")
    if reserve := game.reserve:
        others = any(card.rank != game.pack.king for card in position.reserve)
        if len(position.reserve) > reserve.size or (reserve.kings_only and others):
            raise PositionError(reserve.in_english())


def _check_pack(game: Game, position: Position) -> None:
    piles = (*position.columns, position.stock, position.waste, position.reserve)
    king = game.pack.king
    faces = [card[:2] for pile in piles for card in pile]
    faces += [(rank, top.suit) for top in position.up for rank in range(ACE, top.rank + 1)]
    faces += [(rank, top.suit) for top in position.down for rank in range(top.rank, king + 1)]
    found = Counter(faces)
    for suit, rank in product(Suit, range(ACE, king + 1)):
        if (copies := found[rank, suit]) != game.pack.decks:
            raise PositionError(
                f"Counting the foundations, the position has {copies} of {Card(rank, suit).code}; "
                f"{game.name} has {game.pack.decks}."
            )
