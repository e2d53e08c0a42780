"""Runs the real `bisley-bot` against a stand-in: `python -m tests.process.launch PORT SCHEME`.

Any further arguments are the command's own.
"""

import sys

import discord
import yarl

from bot.cli.main import main

if __name__ == "__main__":
    address = f"127.0.0.1:{int(sys.argv[1])}"
    discord.http.Route.BASE = f"{sys.argv[2]}://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    main(sys.argv[3:])
