import asyncio
import os
import re
import shutil
import ssl
import stat

import aiohttp
import pytest
from discord import Permissions

from bot.store.connection.backups import Backups
from tests.patience import HANG_SECONDS
from tests.process.running import PATIENT_PYTHON, ROOT, clean_environment, free_port
from tests.releases.record import FOLDER
from tests.standin.application import INVITED_WITH, USER_INSTALL
from tests.standin.payloads import APPLICATION, TOKEN
from tests.standin.refusals import RefusalError

# Root may write to any file, unless it gives that up.
UNPRIVILEGED = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()


async def doctor(bot, *, port=None, scheme="http", under=()):
    """Its exit status, and its lines by subject."""
    process = await asyncio.create_subprocess_exec(
        *(*under, *PATIENT_PYTHON, "tests.process.launch"),
        *(str(port or bot.discord.port), scheme, "doctor"),
        cwd=bot.folder,
        env=clean_environment(**bot.settings),
        stdout=asyncio.subprocess.PIPE,
    )
    lines = (await process.communicate())[0].decode().splitlines()[:-2]
    return process.returncode, {line.split()[1]: line for line in lines}


@pytest.mark.slow
async def test_doctor_passes_beside_a_running_bot_and_disturbs_nothing(discord, make_bot):
    discord.guild_permissions = INVITED_WITH
    bot = make_bot(HEALTH_PORT=free_port())
    await bot.start()
    await bot.says("Connected as")
    board = await discord.slash(1, "bisley", deal=863)
    status, lines = await doctor(bot)
    del lines["Backups"]  # the first is made after a minute
    assert {"Token", "Commands", "Database", "Disk", "Workers", "Running"} < lines.keys()
    assert (status, [line for line in lines.values() if not line.startswith("ok")]) == (0, [])
    assert len(discord.identifies) == 1
    assert (await discord.tap(1, board, board.id_of("home"))).revision == board.revision + 1


async def test_doctor_names_what_stopped_the_start(discord, make_bot):
    del discord.application["integration_types_config"][USER_INSTALL]
    bot = make_bot()
    status, said = await refusal_at_start(bot)
    assert (status, "`bisley-bot doctor`" in said) == (78, True)
    status, lines = await doctor(bot)
    assert (status, "lacks User Install" in lines["Installs"]) == (78, True)


async def test_with_no_token_and_no_terminal_it_exits_with_advice(make_bot):
    bot = make_bot(DISCORD_TOKEN="")
    await bot.launch()
    assert await bot.exit_status() == 78
    assert "discord.com/developers/applications" in bot.output


async def test_at_a_terminal_it_asks_for_the_token_saves_it_and_prints_the_invite(make_bot):
    bot = make_bot(DISCORD_TOKEN="")
    (bot.folder / ".env").write_text("DISCORD_TOKEN=\r\nLOG_LEVEL=INFO\r\n", "utf-8-sig")
    keyboard, terminal = os.openpty()
    await bot.launch(stdin=terminal)
    await bot.says("Paste the token")
    os.write(keyboard, f" {TOKEN}\n".encode())
    await bot.says(f"oauth2/authorize?client_id={APPLICATION}")
    os.close(keyboard)
    os.close(terminal)
    assert (bot.folder / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=INFO\n"
    assert stat.S_IMODE((bot.folder / ".env").stat().st_mode) == 0o600
    assert str(bot.database) in bot.output
    asked = Permissions(int(re.search(r"permissions=(\d+)", bot.output)[1]))
    guide = (ROOT / "docs" / "discord-application.md").read_text()
    names = {name.replace("_", " ") for name, is_asked in asked if is_asked} - {"read messages"}
    assert "read message history" in names
    assert [name for name in names | {"view channel"} if name not in guide.lower()] == []


async def test_a_rejected_token_or_no_network_gives_one_sentence(make_bot):
    rejected, offline = (
        make_bot(DISCORD_TOKEN="wrong", LOG_LEVEL="error"),
        make_bot(LOG_LEVEL="error"),
    )
    await rejected.launch()
    assert await rejected.exit_status() == 78
    await offline.launch(port=free_port())
    assert await offline.exit_status() == 75
    assert rejected.output.startswith("Discord rejected the token")
    assert offline.output.startswith("Cannot reach Discord")
    assert rejected.output.count("\n") == offline.output.count("\n") == 1


async def refusal_at_start(bot, **how):
    """Its exit status, and the one line that it printed."""
    bot.settings["LOG_LEVEL"] = "error"
    await bot.launch(**how)
    status = await bot.exit_status()
    (line,) = bot.output.splitlines()
    return status, line


@pytest.mark.slow
async def test_an_untrusted_certificate_is_named_and_the_advice_works(discord, make_bot, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    openssl = await asyncio.create_subprocess_exec(
        *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"),
        *("-subj", "/CN=stand-in", "-addext", "subjectAltName=IP:127.0.0.1"),
        *("-keyout", key, "-out", certificate),
    )
    assert await openssl.wait() == 0
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    port = await discord.serve_tls(context)
    status, said = await refusal_at_start(make_bot(), port=port, scheme="https")
    assert status == 78
    assert said.startswith("This machine does not trust Discord's certificate")
    status, lines = await doctor(make_bot(), port=port, scheme="https")
    assert (status, "does not trust" in lines["Discord"]) == (78, True)
    trusting = make_bot(SSL_CERT_FILE=certificate)
    await trusting.launch(port=port, scheme="https")
    await trusting.says("Registered")


@pytest.mark.parametrize(
    ("method", "status", "exit_status", "cause"),
    [
        ("PUT", 400, 78, "tick both User Install and Guild Install"),
        ("GET", 403, 78, "Discord refused the slash commands"),
        ("PUT", 503, 75, "503"),
    ],
)
async def test_a_refused_registration_says_whether_to_try_again(
    discord, make_bot, method, status, exit_status, cause
):
    async def refuse(request, _body):
        if request.method == method and request.path.endswith("/commands"):
            raise RefusalError(status, 0)

    discord.before = refuse
    exited, said = await refusal_at_start(make_bot())
    assert exited == exit_status
    assert cause in said
    assert discord.identifies == []


async def test_an_entry_point_command_is_kept_and_is_no_reason_to_register_again(discord, make_bot):
    discord.commands = [
        {"name": "launch", "type": 4, "handler": 2},
        {"name": "left-over", "type": 1},
    ]
    bot = make_bot()
    for _ in range(2):
        await bot.start()
        await bot.kill()
    commands = {each["name"]: each for each in discord.commands}
    assert commands["launch"]["handler"] == 2
    assert "bisley" in commands
    assert not {"left-over", "tomorrow", "channel"} & commands.keys()
    assert bot.output.count("Registered") == 1


@pytest.mark.parametrize(("left", "seconds"), [(410, 10), (50, 3600), (0, 3600)])
async def test_scarce_logins_are_spread_out_and_sigterm_ends_the_wait(
    discord, make_bot, left, seconds
):
    discord.logins_left = left
    bot = make_bot()
    await bot.launch()
    await bot.says(f"connect in {seconds} s")
    bot.process.terminate()
    assert await bot.exit_status() == 0
    assert discord.identifies == []
    assert "Traceback" not in bot.output


async def test_it_connects_once_the_wait_for_a_login_is_over(discord, make_bot):
    discord.logins_left, discord.logins_reset_after = 3, 10
    bot = make_bot()
    await bot.start()
    assert "connect in 0 s" in bot.output
    assert "Bisley" in (await discord.slash(1, "bisley")).text


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bisley.db", "bisley.db-wal", "."])
async def test_a_database_that_it_may_not_write_is_named(make_bot, tmp_path, name):
    folder = tmp_path / "restored"
    folder.mkdir()
    (folder / "bisley.db").touch()
    (folder / name).touch()
    (folder / name).chmod(0o555)
    bot = make_bot(DATABASE_URL=f"sqlite:///{folder}/bisley.db")
    status, said = await refusal_at_start(bot, under=UNPRIVILEGED)
    assert status == 1
    assert f"may not write to {folder / name}, so make that user its owner" in said
    status, lines = await doctor(bot, port=free_port(), under=UNPRIVILEGED)
    assert (status, f"may not write to {folder / name}," in lines["Database"]) == (1, True)


async def test_health_and_metrics(discord, make_bot):
    port = free_port()
    bot = make_bot(HEALTH_PORT=port)
    assert await bot.command("health") == 1
    await bot.start()
    await bot.says("Connected as")
    await discord.slash(1, "help")
    assert await bot.command("health") == 0
    metrics = ""
    async with asyncio.timeout(HANG_SECONDS):
        while "bisley_reply_seconds_count 1.0" not in metrics:  # it is counted after it is sent
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
                metrics = await response.text()
    for name in ("event_loop_delay_seconds_count", "solver_queue", "errors_total"):
        assert f"bisley_{name}" in metrics


async def test_a_backup_made_while_running_restores(discord, running):
    board = await discord.slash(1, "bisley", deal=863)
    saved = await discord.tap(1, board, board.id_of("home"))
    assert await running.command("backup", "copy.db") == 0
    assert await running.command("backup", "copy.db") == 1
    await discord.tap(1, saved, saved.id_of("undo"))
    await running.kill()
    for file in running.folder.glob("bisley.db*"):
        file.unlink()
    (running.folder / "copy.db").rename(running.database)
    await running.start()
    assert (await discord.slash(1, "bisley")).components == saved.components


@pytest.mark.slow
async def test_a_daily_backup_made_under_load_restores_whole(discord, running):
    async def play(player):
        board = await discord.slash(player, "batsford", deal=player)
        shown[player] = [board]
        await everyone.wait()
        while len(shown[player]) < 12 and (len(shown[player]) < 3 or not backups.files()):
            shown[player].append(board := await discord.tap(player, board, board.draw))
            has_moved.set()

    async def back_up():
        await has_moved.wait()
        answered = {player: len(boards) for player, boards in shown.items()}
        await backups.daily()
        return answered

    players, shown, backups = range(1, 21), {}, Backups(running.database)
    everyone, has_moved = asyncio.Barrier(len(players)), asyncio.Event()
    answered, *_ = await asyncio.gather(back_up(), *map(play, players))
    await running.kill()
    for file in running.folder.glob("bisley.db*"):
        file.unlink()
    shutil.copy(backups.files()[-1], running.database)
    await running.start()
    for player in players:
        board = await discord.slash(player, "batsford")
        since = shown[player][answered[player] - 1 :]
        assert (board.revision, board.labels) in [(each.revision, each.labels) for each in since]
        assert (await discord.tap(player, board, board.draw)).revision == board.revision + 1


@pytest.mark.parametrize("setting", ["", "off"])
async def test_an_upgrade_is_backed_up_unless_turned_off_and_players_are_told(
    discord, make_bot, setting
):
    bot = make_bot(
        BACKUPS=setting, PRIVACY_URL="https://a.invalid/p", SUPPORT_CONTACT="a_b_c@a.invalid"
    )
    shutil.copy(FOLDER / "0.1.0.sqlite", bot.database)
    await bot.start()
    copies = list(bot.folder.glob("bisley-backups/*/before-upgrade-1.db"))
    asked = await discord.slash(1, "data delete")
    done = await discord.tap(1, asked, "erase|1")
    assert (
        len(copies) == ("for a week" in asked.text) == ("for a week" in done.text) == (not setting)
    )
    for command in ("help", "data privacy", "data export", "data delete"):
        said = (await discord.slash(2, command)).text
        assert "Privacy policy: <https://a.invalid/p>" in said
        assert r"Report a problem: a\_b\_c@a.invalid" in said
