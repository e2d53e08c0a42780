"""What Discord says of a player's and a server's language, and what it is told in return."""

import pytest

from bot.locales import Languages
from bot.store.connection.opening import sqlite_url
from tests import messages
from tests.chat.plumbing.test_languages import said
from tests.process.in_process import connected

LOCALES = {
    "es-ES": "es",
    "es-419": "es",
    "pt-BR": "pt",
    "fr": "fr",
    "de": "de",
    "ru": "ru",
    "tr": "tr",
}


@pytest.fixture
def url(tmp_path):
    return sqlite_url(tmp_path / "bisley.db")


async def test_players_and_tables_get_discords_language_or_english(
    discord, url, clock, monkeypatch
):
    async with connected(discord, url, clock, monkeypatch):
        for player, (locale, code) in enumerate(LOCALES.items(), 1):
            board = await discord.slash(player, "bisley", where={"locale": locale})
            assert said(code, "Hint") in messages.labels(board.components)
        where = {"locale": "ja", "guild_locale": "fr"}
        board, table = [await discord.slash(9, name, where=where) for name in ("bisley", "table")]
    assert "Hint" in messages.labels(board.components)
    assert said("fr", "Hint") in messages.labels(table.components)


def parts(listed):
    for each in listed:
        yield each
        yield from parts([*each.get("options", ()), *each.get("choices", ())])


def wordings(part, field):
    return [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]


async def test_commands_are_described_in_each_language_within_limits(
    discord, url, clock, monkeypatch
):
    async with connected(discord, url, clock, monkeypatch):
        pass
    for command in discord.commands:
        size = 0
        for part in parts([command]):
            if "description" in part:
                assert set(part["description_localizations"]) == set(LOCALES), part["description"]
                assert not part.get("name_localizations")
            longest = [max(wordings(part, field), key=len) for field in ("name", "description")]
            assert max(map(len, longest)) <= 100, longest
            size += sum(map(len, longest)) + len(str(part.get("value", "")))
        assert size <= 8000


async def test_a_changed_translation_is_registered_anew(discord, url, clock, monkeypatch, tmp_path):
    async with connected(discord, url, clock, monkeypatch, Languages(tmp_path)):
        assert "de" not in discord.commands[0].get("description_localizations", {})
    async with connected(discord, url, clock, monkeypatch):
        assert "de" in discord.commands[0]["description_localizations"]
