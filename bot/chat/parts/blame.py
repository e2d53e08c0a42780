"""What is said of the choice that lost a game. Nothing here names a hidden card."""

from engine import Game
from engine.coach.choices import Choice
from engine.coach.losing import Loss
from engine.coach.luck import Blame, Odds
from engine.language import _, percentage
from engine.notation.labels import tap_label


def choice_name(game: Game, choice: Choice) -> str:
    """In bold. One card of a longer tap is named with that tap."""
    tap = f"**{tap_label(game, choice.position, choice.tap)}**"
    if not choice.part:
        return tap
    alone = choice.alone(game)
    move = f"**{tap_label(game, alone.position, alone.tap)}**"
    # Translators: one card, and the tap that played it with others, such as "2♣ in A♥ 2♥ 3♠ 2♣".
    return _("{move} in {tap}", move=move, tap=tap)


def loss_words(game: Game, loss: Loss) -> str:
    choice, (blame, better, odds) = loss
    facts = {"number": choice.number, "move": choice_name(game, choice)}
    if blame is Blame.UNLUCKY:
        return _(
            "Move {number}, {move}, was reasonable, but the hidden cards were against it.", **facts
        )
    if blame is Blame.UNKNOWN:
        return _(
            "After move {number}, {move}, the game could not be won. "
            "The coach had too little time to tell whether that was bad luck.",
            **facts,
        )
    lost = _("Move {number}, {move}, lost the game.", **facts)
    if not (better and odds):
        return lost
    name = tap_label(game, choice.alone(game).position, better)
    return f"{lost} {how_much_better(name, odds)}"


def how_much_better(move: str, odds: Odds) -> str:
    made, better = map(percentage, odds)
    return _(
        "From what could be seen, **{move}** was better: "
        "it won about {better} of the coach's trial games, against {made}.",
        move=move,
        better=better,
        made=made,
    )


def nobody_to_blame(game: Game) -> str:
    """For a game that is lost, where no one move is proven to have lost it."""
    if game.hides_cards:
        return _("The coach can't tell if this was a mistake or bad luck, so it blames no move.")
    return _("The coach can't tell which move lost it.")
