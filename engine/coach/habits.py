"""Kinds of mistake, told apart by how the tap made differs from the better one."""

from enum import StrEnum

from engine.game import Game
from engine.moves import Transfer, Turn, Zone
from engine.offers import Tap
from engine.position import Position, fills_space, turns_card_up
from engine.rules.progress import Unit


class Habit(StrEnum):
    DREW_TOO_SOON = "drew too soon"
    PLAYED_TOO_SOON = "played too soon"
    WRONG_CARD = "wrong card"
    HOME_TOO_SOON = "home too soon"
    USED_UP_ROOM = "used up room"
    LEFT_FACE_DOWN = "left face down"
    BURIED = "buried"
    DETOUR = "detour"


def habit_behind(game: Game, position: Position, made: Tap, better: Tap) -> Habit:
    move, other = made.moves[-1], better.moves[-1]
    if isinstance(move, Turn):
        return Habit.DREW_TOO_SOON
    if isinstance(other, Turn):
        return Habit.PLAYED_TOO_SOON
    if game.unit is Unit.CARDS_CLEARED:
        return Habit.WRONG_CARD
    if move.goes_home:
        return Habit.HOME_TOO_SOON
    if move.target.zone is Zone.RESERVE or fills_space(position, move):
        return Habit.USED_UP_ROOM
    if _digs(position, better) and not _digs(position, made):
        return Habit.LEFT_FACE_DOWN
    return Habit.BURIED


def _digs(position: Position, tap: Tap) -> bool:
    return isinstance(first := tap.moves[0], Transfer) and turns_card_up(position, first)
