"""The board in words, for screen readers and for places where no picture can be shown."""

from engine import Game, Position
from render.families import view_of

ALT_TEXT_LIMIT = 1024


def text_board(game: Game, position: Position) -> str:
    """All that the picture shows, a line for each pile."""
    return "\n".join(view_of(game).in_full(position))


def alt_text(game: Game, position: Position) -> str:
    """The cards in play now. As many whole sentences as fit, the most useful first."""
    sentences = view_of(game).in_brief(position)
    text = next(sentences)
    for sentence in () if position.is_won else sentences:
        if len(text) + 1 + len(sentence) <= ALT_TEXT_LIMIT:
            text += f" {sentence}"
    return text
