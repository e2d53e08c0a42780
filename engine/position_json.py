"""Positions as JSON values: the form used by the command line and by saved games."""

from collections import Counter

from engine.cards import ACE, CARDS_BY_CODE, Card, Pile, Suit
from engine.errors import PositionError
from engine.game import Game
from engine.moves import Place, Zone
from engine.position import Position, foundation_order

_CODES = {card: code for code, card in CARDS_BY_CODE.items()}
_KEYS = {
    Zone.UP: "up",
    Zone.DOWN: "down",
    Zone.STOCK: "stock",
    Zone.WASTE: "waste",
    Zone.RESERVE: "reserve",
}


def position_to_json(game: Game, position: Position) -> dict[str, object]:
    """Includes the hidden cards, so it is not for a player's eyes."""
    data: dict[str, object] = {"columns": [_codes(column) for column in position.columns]}
    for zone in game.zones:
        data[_KEYS[zone]] = _codes(position.pile(Place(zone)))
    if (discards := game.discards(position)) is not None:
        data["discards"] = sorted(_codes(discards))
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
        for key in _KEYS.values()
    }
    for zone, key in _KEYS.items():
        if piles[key] and zone not in game.zones:
            raise PositionError(f"{game.name} has no '{key}'.")
    redeals = data.get("redeals", None if game.redeal_limit else 0)
    if type(redeals) is not int or not 0 <= redeals <= game.redeal_limit:
        raise PositionError(f"'redeals' must be a whole number from 0 to {game.redeal_limit}.")
    position = game.position_type(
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
    game.check(position)
    discards = [] if game.discards(position) is None else data.get("discards", [])
    _check_pack(game, position, _read_pile(discards, "'discards'", face_down_allowed=False))
    return position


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
    return pile


def _check_pack(game: Game, position: Position, discards: Pile) -> None:
    piles = (*position.columns, position.stock, position.waste, position.reserve, discards)
    pack, king = game.pack, game.pack.king
    faces = [card[:2] for pile in piles for card in pile]
    faces += [(rank, top.suit) for top in position.up for rank in range(ACE, top.rank + 1)]
    faces += [(rank, top.suit) for top in position.down for rank in range(top.rank, king + 1)]
    found = Counter(faces)
    for suit in Suit:
        wanted = pack.copies if suit in pack.suits else 0
        for rank in range(ACE, king + 1):
            if (copies := found[rank, suit]) != wanted:
                raise PositionError(
                    f"Counting the foundations, the position has {copies} of "
                    f"{Card(rank, suit).code}; {game.name} has {wanted}."
                )
