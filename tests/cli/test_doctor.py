import asyncio
import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from discord import Permissions
from discord.http import Route

from bot.cli.doctor import asking, report, workers
from bot.cli.doctor.findings import Grade, ok
from bot.cli.settings import ENV_FILE, Settings
from bot.model.clocks import system_clock
from bot.model.times import DAY
from bot.store.connection.backups import Backups
from bot.store.connection.opening import connect, open_database, sqlite_url
from tests.process.running import free_port
from tests.releases.record import FOLDER
from tests.standin import server
from tests.standin.application import GUILD_INSTALL, INVITED_WITH, USER_INSTALL, install
from tests.standin.payloads import TOKEN
from tests.standin.refusals import RefusalError

DATABASE = Path("bisley.db")
OK, WARN, FAIL, SKIP = Grade


@pytest.fixture(scope="module")
def registered():
    """Filled once, by the real bot."""
    return []


@pytest.fixture(autouse=True)
async def healthy(discord, registered, make_bot, tmp_path, monkeypatch):
    if not registered:
        bot = make_bot(DATABASE_URL="sqlite:///first/first.db")
        await bot.start()
        await bot.kill()
        registered += discord.commands
    discord.commands, discord.guild_permissions = list(registered), INVITED_WITH
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("DATABASE_URL", sqlite_url(DATABASE))
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api/v10")
    # A process takes long to start, so only the tests of workers start one.
    monkeypatch.setattr(report, "check_workers", lambda _: asyncio.sleep(0, ok("Workers", "")))
    async with open_database(sqlite_url(DATABASE)):
        await Backups(Path.cwd() / DATABASE).daily()


async def assert_finds(*expected):
    """Each is a grade, a subject and some of its words. Nothing else may be amiss."""
    found = [each async for each in report.examine() if each.grade in (WARN, FAIL)]
    assert [(each.grade, each.subject) for each in found] == [each[:2] for each in expected], found
    for finding, (_, _, words) in zip(found, expected, strict=True):
        assert words in finding.words
        assert TOKEN not in str(finding)
    return [each.status for each in found]


def on_disk():
    return {each: each.is_file() and each.read_bytes() for each in Path().rglob("*")}


def alter(statement):
    with closing(sqlite3.connect(DATABASE)) as database, database:
        database.execute(statement)


async def test_a_sound_set_up_passes_and_is_left_as_it_was(discord):
    async def note(request, _body):
        methods.add(request.method)

    before, logins, methods, discord.before = on_disk(), len(discord.identifies), set(), note
    assert {each.grade async for each in report.examine()} == {OK}
    assert (on_disk(), len(discord.identifies), methods) == (before, logins, {"GET"})


async def test_before_the_first_start_nothing_fails_and_nothing_is_made(discord, monkeypatch):
    discord.commands, discord.guild_permissions, before = [], None, on_disk()
    monkeypatch.setenv("DATABASE_URL", "sqlite:///new/folder/bisley.db")
    await assert_finds(
        (WARN, "Commands", "start the bot"),
        (WARN, "Servers", "oauth2/authorize?client_id=100"),
        (WARN, "Database", "nothing yet"),
        (WARN, "Backups", "There is none"),
    )
    assert on_disk() == before


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("DISCORD_TOKEN", "", (FAIL, "Token", "There is none")),
        ("DISCORD_TOKEN", "wrong", (FAIL, "Discord", "Discord rejected the token")),
        ("DISCORD_TOKEN", "two words", (FAIL, "Settings", "DISCORD_TOKEN")),
        ("BACKUPS", "weekly", (FAIL, "Settings", "BACKUPS")),
        ("PRIVACY_URL", "ask me", (FAIL, "Settings", "PRIVACY_URL")),
        ("SUPPORT_CONTACT", "x" * 201, (FAIL, "Settings", "SUPPORT_CONTACT")),
        ("DATABASE_URL", "bisley.db", (FAIL, "Database", "must be sqlite:///")),
    ],
)
async def test_a_wrong_setting(monkeypatch, name, value, expected):
    monkeypatch.setenv(name, value)
    await assert_finds(expected)


@pytest.mark.parametrize(
    ("name", "content", "grade", "words"),
    [
        (".env", b"BACKUP=off", WARN, "did you mean BACKUPS?"),
        (".env", b"DISCORD_TOKEN=a.b.c\nCONTAINER_DATABASE_URL=x", WARN, "chmod 600"),
        (".env", "LOG_LEVEL=INFO".encode("utf-16"), FAIL, "not UTF-8"),
        (".env.txt", b"", WARN, "rename it to .env"),
    ],
)
async def test_a_mistake_in_the_env_file(name, content, grade, words):
    ENV_FILE.with_name(name).write_bytes(content)
    ENV_FILE.with_name(name).chmod(0o644)
    await assert_finds((grade, "Settings", words))


@pytest.mark.parametrize(
    ("path", "subject"),
    [
        ("users/@me", "Discord"),
        ("applications/@me", "Discord"),
        ("commands", "Commands"),
        ("guilds", "Servers"),
        ("gateway/bot", "Logins"),
    ],
)
async def test_a_refusal_of_any_request(discord, path, subject):
    async def refuse(request, _body):
        if request.path.endswith(path):
            raise RefusalError(status, 0)

    discord.before = refuse
    causes = {429: "limiting requests", 500: "failing (500)", 503: "failing", 403: "refused"}
    for status in causes:
        assert await assert_finds((FAIL, subject, causes[status])) == [75]


async def test_discord_out_of_reach_silent_or_impersonated(discord, monkeypatch):
    monkeypatch.setattr(server, "_json", lambda *_: server.web.Response(text="<p>Log in to Wi-Fi"))
    await assert_finds((FAIL, "Discord", "Something other than Discord"))
    with monkeypatch.context() as patch:
        patch.setattr(asking, "PATIENCE_SECONDS", 0.05)
        discord.before = lambda *_: asyncio.Event().wait()
        await assert_finds((FAIL, "Discord", "did not answer in time"))
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{free_port()}")
    await assert_finds((FAIL, "Discord", "Cannot reach Discord"))


def installs(guild):
    return {"integration_types_config": {GUILD_INSTALL: guild, USER_INSTALL: {}}}


@pytest.mark.parametrize(
    ("change", "subject", "words"),
    [
        ({"interactions_endpoint_url": "https://a.invalid"}, "Application", "Endpoint URL"),
        ({"bot_require_code_grant": True}, "Application", "Code Grant"),
        ({"integration_types_config": {GUILD_INSTALL: install()}}, "Installs", "lacks User"),
        ({"integration_types_config": {USER_INSTALL: {}}}, "Installs", "lacks Guild"),
        (installs(install(["applications.commands"])), "Scopes", "leaves out bot:"),
        (
            installs(install(permissions=INVITED_WITH & ~(1 << 10 | 1 << 15))),
            "Permissions",
            "leaves out View Channel, Attach Files:",
        ),
    ],
)
async def test_a_mistake_in_the_portal(discord, change, subject, words):
    discord.application |= change
    assert await assert_finds((FAIL, subject, words)) == [78]


@pytest.mark.parametrize("guild", [{}, install(permissions=Permissions(administrator=True).value)])
async def test_no_install_link_or_administrator_is_no_mistake(discord, guild):
    discord.application |= installs(guild)
    await assert_finds()


async def test_commands_that_are_not_this_releases(discord):
    discord.commands.append({"name": "launch", "type": 4})
    await assert_finds()
    discord.commands = [each for each in discord.commands if each["name"] != "bisley"]
    discord.commands.append({"name": "ping", "type": 1})
    await assert_finds((FAIL, "Commands", "Not registered: /bisley. Not this release's: /ping."))


async def test_a_server_that_withholds_a_permission(discord):
    discord.guild_permissions &= ~Permissions(read_message_history=True).value
    await assert_finds((WARN, "Servers", "'Patience Club' (Read Message History)"))


async def test_scarce_logins_and_too_few_shards(discord, monkeypatch):
    discord.logins_left = 40
    await assert_finds((WARN, "Logins", "Only 40"))
    discord.application["approximate_guild_count"] = 2501
    monkeypatch.setenv("SHARD_COUNT", "1")
    await assert_finds((FAIL, "Logins", "raise SHARD_COUNT"))


@pytest.mark.parametrize(("days", "words"), [(40, "ahead of"), (-1, "behind")])
async def test_a_wrong_clock(monkeypatch, days, words):
    monkeypatch.setattr(asking, "system_clock", lambda: system_clock() + days * DAY)
    await assert_finds((FAIL, "Clock", words))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda: alter("INSERT INTO schema_version VALUES (999)"), "newer release"),
        (lambda: DATABASE.write_text("no database" * 99), "is damaged"),
        (lambda: DATABASE.write_bytes(DATABASE.read_bytes()[:50_000]), "is damaged"),
        (lambda: DATABASE.unlink() or DATABASE.mkdir(), "correct DATABASE_URL"),
    ],
)
async def test_a_database_that_cannot_be_used(spoil, words):
    spoil()
    assert await assert_finds((FAIL, "Database", words)) == [1]


async def test_an_earlier_releases_database_is_not_migrated():
    shutil.copy(FOLDER / "0.1.0.sqlite", DATABASE)
    before = on_disk()
    assert ["next start upgrades it" in each.words async for each in report.examine()].count(True)
    assert on_disk() == before


async def test_postgres(postgres_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    for _ in range(2):
        await assert_finds((WARN, "Database", "nothing yet"))
    async with open_database(postgres_url):
        await assert_finds()
    async with connect(postgres_url) as database:
        name = await database.reads.value("SELECT current_database()")
        await database.writes.run(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    await assert_finds((FAIL, "Database", "may not write"))
    monkeypatch.setenv("DATABASE_URL", postgres_url.replace(name, "missing"))
    await assert_finds((FAIL, "Database", "does not exist"))


@pytest.mark.parametrize(("spare", "grade", "words"), [(-1, FAIL, "database"), (1, WARN, "backup")])
async def test_a_disk_that_is_nearly_full(monkeypatch, spare, grade, words):
    monkeypatch.setattr(Backups, "free_space", lambda self: self.room_for_database() + spare)
    await assert_finds((grade, "Disk", words))


@pytest.mark.parametrize(("hours", "words"), [(72, "72 h old"), (-72, "in the future")])
async def test_a_backup_of_the_wrong_age(monkeypatch, hours, words):
    (file,) = Backups(Path.cwd() / DATABASE).files()
    os.utime(file, (time.time() - hours * 3600,) * 2)
    await assert_finds((WARN, "Backups", words))
    monkeypatch.setenv("BACKUPS", "off")
    await assert_finds()


async def test_a_file_in_place_of_the_backups_folder():
    folder = Backups(DATABASE).folder
    shutil.rmtree(folder)
    folder.touch()
    await assert_finds((FAIL, "Backups", "may not write in"))


async def test_a_bot_that_is_not_running(monkeypatch):
    monkeypatch.setenv("HEALTH_PORT", str(free_port()))
    await assert_finds((WARN, "Running", "does not answer"))


@pytest.mark.parametrize("python", ["missing", "false"])
async def test_a_worker_that_cannot_start_or_dies(monkeypatch, python):
    monkeypatch.setattr(report, "check_workers", workers.check_workers)
    monkeypatch.setattr(sys, "executable", python)
    await assert_finds((FAIL, "Workers", "did not start, or died"))
