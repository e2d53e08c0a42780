"""Runs the real `bisley-bot` against a stand-in: `python -m tests.process.launch PORT SCHEME`.

Any further arguments are the command's own.
"""

import sys

import discord
import yarl

from bot.cli.main import main


def launch(port, scheme, *arguments):
    address = f"127.0.0.1:{port}"
    discord.http.Route.BASE = f"{scheme}://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    main(arguments)


if __name__ == "__main__":
    launch(*sys.argv[1:])
