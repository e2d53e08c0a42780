"""How a feature declares its slash commands and the controls that it answers.

A feature is a class that is given the services it needs. Its handlers take an `Exchange`, and
then a command's options or the control that was used.
"""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from discord import app_commands

from bot.chat.parts.control_ids import Control
from bot.chat.plumbing.exchange import Exchange
from engine import GAMES

AnyHandler = TypeVar("AnyHandler", bound=Callable[..., Awaitable[object]])
AnyControl = TypeVar("AnyControl", bound=Control)
ControlHandler: TypeAlias = Callable[[Any, Exchange, AnyControl], Awaitable[None]]

GAME_CHOICES = [app_commands.Choice(name=game.name, value=game.id) for game in GAMES.values()]


class Group(NamedTuple):
    name: str
    description: str


class Command(NamedTuple):
    name: str
    description: str
    group: Group | None


class Suggestions(NamedTuple):
    command: str
    option: str


Role: TypeAlias = Command | Suggestions | type[Control]
ROLES: dict[Callable[..., object], Role] = {}


def command(
    name: str, description: str, *, group: Group | None = None
) -> Callable[[AnyHandler], AnyHandler]:
    return _in_role(Command(name, description, group))


def suggests(command: str, option: str) -> Callable[[AnyHandler], AnyHandler]:
    """The handler gets what has been typed so far, and returns the choices to offer."""
    return _in_role(Suggestions(command, option))


def on(
    control: type[AnyControl],
) -> Callable[[ControlHandler[AnyControl]], ControlHandler[AnyControl]]:
    return _in_role(control)


def _in_role(role: Role) -> Callable[[AnyHandler], AnyHandler]:
    def declare(handler: AnyHandler) -> AnyHandler:
        ROLES[handler] = role
        return handler

    return declare
