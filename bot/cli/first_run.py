"""Getting a token from someone who has none yet."""

import getpass
import sys

import dotenv

from bot.cli.exits import MISCONFIGURED, StopError
from bot.cli.settings import ENV_FILE, tidy_token

_ADVICE = """\
bisley-bot needs a Discord bot token. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Installation, tick both User Install and Guild Install.
  3. Under Bot, choose Reset Token and copy it. No privileged intent is needed.
To play first without one, run `make demo` or `bisley-bot demo`."""


def ask_for_token() -> str:
    if not sys.stdin.isatty():
        where = "Then set DISCORD_TOKEN in the environment or in .env, and run this again."
        raise StopError(f"{_ADVICE}\n{where}", MISCONFIGURED)
    print(_ADVICE)
    try:
        token = tidy_token(getpass.getpass("Paste the token (it will not show): "))
    except EOFError:
        token = ""
    except ValueError as error:
        raise StopError(f"That is not a token: {error}.", MISCONFIGURED) from None
    if not token:
        raise StopError("No token was given.", MISCONFIGURED)
    try:
        ENV_FILE.touch()
        dotenv.set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never")
        ENV_FILE.chmod(0o600)
        print(f"Saved in {ENV_FILE.absolute()}.")
    except OSError as error:
        print(f"Could not save it in {ENV_FILE} ({error.strerror}), so it serves this run only.")
    return token
