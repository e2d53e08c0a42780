"""The board in words, for screen readers and for places where no picture can be shown."""

from itertools import groupby

from engine import Card, Game, Position
from engine.cards import RANK_NAMES, Pile
from engine.moves import Zone
from render.foundations import Foundation, cards_home, foundations

ALT_TEXT_LIMIT = 1024


def text_board(game: Game, position: Position) -> str:
    """All that the picture shows, a line for each pile."""
    lines = [_summary(game, position)]
    lines += [_foundation_line(pile) for pile in foundations(game, position)]
    lines += _other_piles(game, position)
    if not position.is_won:
        lines.append("Each column is read from its buried card to its exposed card.")
        for number, pile in enumerate(position.columns, 1):
            lines.append(f"Column {number}: {_cards(pile)}.")
    return "\n".join(lines)


def alt_text(game: Game, position: Position) -> str:
    """The cards in play now. As many whole sentences as fit, the most useful first."""
    text = _summary(game, position)
    if position.is_won:
        return text
    exposed = "; ".join(
        f"{number}, {_cards(pile[-1:])}" for number, pile in enumerate(position.columns, 1)
    )
    wanted = dict.fromkeys(pile.wants.name for pile in foundations(game, position) if pile.wants)
    for sentence in (
        f"Exposed cards by column: {exposed}.",
        *_other_piles(game, position),
        f"The foundations take: {', '.join(wanted)}.",
    ):
        if len(text) + 1 + len(sentence) <= ALT_TEXT_LIMIT:
            text += f" {sentence}"
    return text


def _summary(game: Game, position: Position) -> str:
    if position.is_won:
        return f"{game.name}, won: all {game.pack.size} cards are home."
    return f"{game.name}: {cards_home(game, position)} of {game.pack.size} cards are home."


def _foundation_line(pile: Foundation) -> str:
    name = f"{pile.suit.name.capitalize()} {'up' if pile.zone is Zone.UP else 'down'}"
    top = f"at {_rank(pile.top)}" if pile.top else "empty"
    return f"{name}: {top}, {f'takes {_rank(pile.wants)}' if pile.wants else 'complete'}."


def _rank(card: Card) -> str:
    return RANK_NAMES[card.rank - 1]


def _other_piles(game: Game, position: Position) -> list[str]:
    lines = []
    if game.stock:
        lines.append(f"Stock: {_count(len(position.stock))}.")
        lines.append(f"Waste: {_waste(position.waste, game.stock.draw)}.")
    if reserve := game.reserve:
        cards, free = position.reserve, reserve.size - len(position.reserve)
        name = "Reserve, top card last" if reserve.stacked else "Cells"
        lines.append(
            f"{name if cards or not reserve.stacked else 'Reserve'}: {_cards(cards)}; {free} free."
        )
    if game.redeal:
        lines.append(f"Redeals left: {position.redeals if game.redeal_limit else 'no limit'}.")
    return lines


def _waste(waste: Pile, shown: int) -> str:
    if not waste:
        return "empty"
    top, *fanned = (card.name for card in reversed(waste[-shown:]))
    beneath = f", over {', then '.join(fanned)}" if fanned else ""
    return f"{top} on top{beneath}; {_count(len(waste))} in all"


def _cards(pile: Pile) -> str:
    parts = []
    for face_down, group in groupby(pile, key=lambda card: card.face_down):
        cards = list(group)
        parts += [f"{len(cards)} face down"] if face_down else [card.name for card in cards]
    return ", ".join(parts) or "empty"


def _count(cards: int) -> str:
    return {0: "empty", 1: "1 card"}.get(cards, f"{cards} cards")
