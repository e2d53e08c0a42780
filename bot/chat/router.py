"""The one path that every command and control takes."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.chat.errors import EXPECTED, Errors
from bot.chat.parts.control_ids import Control
from bot.chat.plumbing.exchange import DIRECT_SECONDS, Exchange, Interaction
from bot.chat.plumbing.feature import ROLES, Command, Role, Suggestions
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.metrics import Metrics
from bot.chat.plumbing.waiting import telling_of_searches
from bot.model.errors import StoreError
from bot.play.games.saves import Saves
from bot.play.throttle import Throttle
from engine.language import _, speaking

log = logging.getLogger(__name__)

Handler: TypeAlias = Callable[..., Awaitable[Any]]
SlashCommand: TypeAlias = app_commands.Command[Any, ..., None]


class Router:
    def __init__(
        self,
        features: Iterable[object],
        *,
        before_control: Callable[[Exchange], Awaitable[None]],
        after_command: Sequence[Callable[[Exchange], Awaitable[None]]],
        errors: Errors,
        saves: Saves,
        throttle: Throttle,
        languages: LanguageChoices,
        metrics: Metrics,
    ) -> None:
        self._after_command, self._errors, self._throttle = after_command, errors, throttle
        self._saves, self._languages, self._metrics = saves, languages, metrics
        self._before_control = before_control
        self._handlers = dict(pair for feature in features for pair in _handlers_of(feature))
        self._in_hand: set[asyncio.Task[Any] | None] = set()
        self._is_stopping = self._has_stopped = False

    @property
    def controls(self) -> list[type[Control]]:
        return [role for role in self._handlers if isinstance(role, type)]

    def commands(self) -> list[SlashCommand | app_commands.Group]:
        declared = [role for role in self._handlers if isinstance(role, Command)]
        groups = {
            group: app_commands.Group(name=group.name, description=group.description)
            for group in filter(None, (each.group for each in declared))
        }
        for each in declared:
            if each.group:
                groups[each.group].add_command(self._slash_command(each))
        return [
            *(self._slash_command(each) for each in declared if not each.group),
            *groups.values(),
        ]

    async def use_control(self, interaction: Interaction) -> None:
        async def route(exchange: Exchange) -> None:
            await self._before_control(exchange)
            await self._handlers[type(exchange.control)](exchange, exchange.control)

        await self._attend(interaction, route)

    async def finish_moves_in_hand(self, seconds: float) -> None:
        """Turn new interactions away, wait for those under way, and then give up on the rest."""
        self._is_stopping = True
        if tasks := set(filter(None, self._in_hand)):
            await asyncio.wait(tasks, timeout=seconds)
        self._has_stopped = True
        if tasks := set(filter(None, self._in_hand)):
            log.warning("%d answers were too slow to finish. The moves are saved.", len(tasks))
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _attend(self, interaction: Interaction, handler: Handler) -> None:
        """Run a handler, and see that the player gets an answer whatever becomes of it."""
        if self._has_stopped:
            return
        exchange, task = Exchange(interaction, self._metrics), asyncio.current_task()
        self._in_hand.add(task)
        try:
            async with exchange.in_time():
                try:
                    await self._languages.settle(exchange)
                    with speaking(exchange.language, understanding=exchange.shared_language("")):
                        await self._answer(exchange, handler)
                except Exception as error:
                    with speaking(exchange.language):
                        await self._errors.answer_fault(exchange, error)
        finally:
            self._in_hand.discard(task)

    async def _answer(self, exchange: Exchange, handler: Handler) -> None:
        if self._is_stopping:
            await exchange.tell(_("I'm restarting. Your game is safe: try again shortly."))
            return
        with self._metrics.reply_seconds.time():
            try:
                self._throttle.admit(exchange.player.id)
                async with telling_of_searches(exchange), self._saves.setting_damage_aside():
                    await handler(exchange)
            except EXPECTED as error:
                await self._errors.answer_expected(exchange, error)
        if exchange.interaction.type is discord.InteractionType.application_command:
            for give_news in self._after_command:
                await give_news(exchange)
        for work in exchange.afterwards:
            await work()

    def _slash_command(self, declared: Command) -> SlashCommand:
        handler = self._handlers[declared]

        # `wraps` lets discord.py read the options from the handler's own signature.
        @functools.wraps(handler, assigned=())
        async def callback(interaction: Interaction, **options: object) -> None:
            await self._attend(interaction, functools.partial(handler, **options))

        untyped: Any = callback
        command: SlashCommand = app_commands.Command(
            name=declared.name, description=declared.description, callback=untyped
        )
        for role in self._handlers:
            if isinstance(role, Suggestions) and role.command == declared.name:
                command.autocomplete(role.option)(self._autocomplete(self._handlers[role]))
        return command

    def _autocomplete(self, handler: Handler) -> Any:
        async def callback(interaction: Interaction, typed: str) -> Any:
            # discord.py sends them itself, once this returns.
            if self._has_stopped:
                raise asyncio.CancelledError
            suggesting = asyncio.create_task(suggest(Exchange(interaction, self._metrics), typed))
            for task in filter(None, (asyncio.current_task(), suggesting)):
                self._in_hand.add(task)
                task.add_done_callback(self._in_hand.discard)
            try:
                # Suggestions cannot be acknowledged and sent later.
                return await asyncio.wait_for(asyncio.shield(suggesting), DIRECT_SECONDS)
            except (StoreError, TimeoutError):
                return []

        async def suggest(exchange: Exchange, typed: str) -> Any:
            await self._languages.settle(exchange)
            with speaking(exchange.language, understanding=exchange.shared_language("")):
                return await handler(exchange, typed)

        return callback


def _handlers_of(feature: object) -> Iterator[tuple[Role, Handler]]:
    for name, member in vars(type(feature)).items():
        if callable(member) and member in ROLES:
            yield ROLES[member], getattr(feature, name)
