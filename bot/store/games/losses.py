"""The choice that lost a game, to JSON and back. Taps are stored by their codes."""

from typing import Any

from engine import Game, parse_move, position_from_json, position_to_json
from engine.coach.choices import Choice
from engine.coach.losing import Loss
from engine.coach.luck import Blame, Judgement, Odds
from engine.taps.finding import find_tap, move_tap


def loss_to_json(game: Game, loss: Loss) -> dict[str, Any]:
    choice, (blame, better, odds) = loss
    return {
        **choice._asdict(),
        "position": position_to_json(game, choice.position),
        "tap": choice.tap.code,
        "blame": blame,
        "better": better.code if better else None,
        "odds": odds,
    }


def loss_from_json(game: Game, data: dict[str, Any]) -> Loss | None:
    """None if it names no tap that the game has."""
    position = position_from_json(game, data["position"])
    if "move" in data:  # Release 0.2.0 stored a move, and did not judge it.
        tap = move_tap(position, parse_move(data["move"]))
        blame = Blame.UNKNOWN if game.hides_cards else Blame.MISTAKE
        loss = Loss(
            Choice(position, len(position.stock), tap, data["number"] - 1), Judgement(blame)
        )
        return None if data["is_first_of_several"] else loss
    unseen, odds = data["unseen"], data["odds"]
    if not (made := find_tap(game, position, unseen, data["tap"])):
        return None
    choice = Choice(position, unseen, made, data["moves_before"], data["part"])
    better = data["better"] and find_tap(game, choice.alone(game).position, unseen, data["better"])
    return Loss(choice, Judgement(Blame(data["blame"]), better, odds and Odds(*odds)))
