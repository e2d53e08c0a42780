"""How a module declares its slash commands and the controls it answers."""

import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias

from discord import app_commands

from bot.chat.exchange import Exchange, Interaction
from engine import GAMES

Handler: TypeAlias = Callable[..., Awaitable[None]]
Command: TypeAlias = app_commands.Command[Any, ..., None]

GAME_CHOICES = [app_commands.Choice(name=game.name, value=game.id) for game in GAMES.values()]


class Feature:
    """Handlers take an `Exchange`, then a command's options or the arguments of a control's id."""

    def __init__(self) -> None:
        self.commands: list[Command | app_commands.Group] = []
        self.controls: dict[str, Handler] = {}

    def command(
        self, name: str, description: str, *, group: app_commands.Group | None = None
    ) -> Callable[[Handler], Command]:
        def declare(handler: Handler) -> Command:
            # `wraps` lets discord.py read the options from the handler's own signature.
            @functools.wraps(handler)
            async def callback(interaction: Interaction, **options: object) -> None:
                exchange = Exchange(interaction)
                await exchange.client.attend(exchange, functools.partial(handler, **options))

            untyped: Callable[..., Coroutine[Any, Any, None]] = callback
            command: Command = app_commands.Command(
                name=name, description=description, callback=untyped
            )
            if group:
                group.add_command(command)
            else:
                self.commands.append(command)
            return command

        return declare

    def group(self, name: str, description: str) -> app_commands.Group:
        group = app_commands.Group(name=name, description=description)
        self.commands.append(group)
        return group

    def control(self, verb: str) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.controls[verb] = handler
            return handler

        return declare
