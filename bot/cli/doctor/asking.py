"""Asking Discord about the application. It never logs in to the gateway."""

from collections.abc import AsyncIterator
from email.utils import parsedate_to_datetime
from functools import partial
from http import HTTPStatus
from typing import Any

import aiohttp
import discord

from bot.chat.plumbing.client import BisleyClient
from bot.cli.causes import PORTAL, naming_the_cause
from bot.cli.doctor import application as judge
from bot.cli.doctor.findings import Finding, fail, ok, skip
from bot.cli.exits import TRY_LATER, StopError
from bot.cli.settings import Settings
from bot.model.clocks import system_clock
from bot.model.times import SECOND

PATIENCE_SECONDS = 15


class _Api:
    """discord.py would sleep through a 429 and retry a 500, and so hide the cause."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session
        self.seconds_ahead: float | None = None
        """This machine's clock, against Discord's."""

    async def get(self, path: str) -> Any:
        with naming_the_cause():
            async with self._session.get(discord.http.Route.BASE + path) as response:
                answer = await discord.http.json_or_text(response)
            if response.status == HTTPStatus.UNAUTHORIZED:
                raise discord.LoginFailure
            if not response.ok:
                raise discord.HTTPException(response, answer)
        if isinstance(answer, str):
            raise StopError(
                "Something other than Discord answered: check this network's proxy or login page.",
                TRY_LATER,
            )
        if date := response.headers.get("Date"):
            self.seconds_ahead = system_clock() / SECOND - parsedate_to_datetime(date).timestamp()
        return answer


async def check_discord(settings: Settings) -> AsyncIterator[Finding]:
    unchecked = skip("Application", "Discord must first accept the token and answer.")
    if settings.discord_token is None:
        cure = f"copy it from your application's Bot page at {PORTAL} into DISCORD_TOKEN"
        yield fail("Token", f"There is none: {cure}, in .env.")
        yield unchecked
        return
    headers = {
        "Authorization": f"Bot {settings.discord_token.get_secret_value()}",
        "User-Agent": BisleyClient().http.user_agent,
    }
    timeout = aiohttp.ClientTimeout(PATIENCE_SECONDS)
    async with aiohttp.ClientSession(headers=headers, timeout=timeout) as session:
        api = _Api(session)
        try:
            user = await api.get("/users/@me")
            application = await api.get("/oauth2/applications/@me")
        except StopError as error:
            yield fail("Discord", str(error), error.status)
            yield unchecked
            return
        yield ok("Token", f"Discord accepts it, for {user['username']}.")
        async for finding in _check_application(api, application, settings):
            yield finding


async def _check_application(
    api: _Api, application: judge.Json, settings: Settings
) -> AsyncIterator[Finding]:
    yield judge.clock(api.seconds_ahead)
    yield judge.switches(application)
    yield judge.installs(application)
    yield judge.scopes(application)
    yield judge.permissions(application)
    questions: dict[str, tuple[str, judge.Check]] = {
        "Commands": (f"/applications/{application['id']}/commands", judge.commands),
        "Servers": ("/users/@me/guilds", partial(judge.servers, application)),
        "Logins": ("/gateway/bot", partial(judge.logins, application, settings.shard_count)),
    }
    for subject, (path, check) in questions.items():
        try:
            yield check(await api.get(path))
        except StopError as error:
            yield fail(subject, str(error), error.status)
