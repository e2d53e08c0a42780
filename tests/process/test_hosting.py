import asyncio
import os
import stat
import sys

import aiohttp

from tests.process.running import clean_environment, free_port
from tests.standin.payloads import APPLICATION, TOKEN


async def command(bot, *arguments):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *map(str, arguments)),
        cwd=bot.folder,
        env=clean_environment(**bot.settings),
    )
    return await process.wait()


async def test_with_no_token_and_no_terminal_it_exits_with_advice(make_bot):
    bot = make_bot(DISCORD_TOKEN="")
    await bot.launch()
    assert await bot.exit_status() == 78
    assert "discord.com/developers/applications" in bot.output


async def test_at_a_terminal_it_asks_for_the_token_saves_it_and_prints_the_invite(make_bot):
    bot = make_bot(DISCORD_TOKEN="")
    (bot.folder / ".env").write_text("DISCORD_TOKEN=\nLOG_LEVEL=INFO\n")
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


async def test_health_and_metrics(discord, make_bot):
    port = free_port()
    bot = make_bot(HEALTH_PORT=port)
    assert await command(bot, "health") == 1
    await bot.start()
    await bot.says("Connected as")
    await discord.slash(1, "help")
    assert await command(bot, "health") == 0
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        metrics = await response.text()
    assert "bisley_reply_seconds_count 1.0" in metrics
    for name in ("event_loop_delay_seconds_count", "solver_queue", "errors_total"):
        assert f"bisley_{name}" in metrics


async def test_a_backup_made_while_running_restores(discord, bot):
    board = await discord.slash(1, "bisley", deal=863)
    saved = await discord.tap(1, board, board.id_of("home"))
    assert await command(bot, "backup", "copy.db") == 0
    assert await command(bot, "backup", "copy.db") == 1
    await discord.tap(1, saved, saved.id_of("undo"))
    await bot.kill()
    for file in bot.folder.glob("bisley.db*"):
        file.unlink()
    (bot.folder / "copy.db").rename(bot.database)
    await bot.start()
    assert (await discord.slash(1, "bisley")).components == saved.components
