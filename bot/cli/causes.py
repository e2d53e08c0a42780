"""Why the bot cannot start, and the cure. `run` and `doctor` say it in the same words."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.chat.plumbing.registration import RegistrationError
from bot.cli.exits import MISCONFIGURED, TRY_LATER, StopError
from bot.model.errors import StoreError

PORTAL = "https://discord.com/developers/applications"
TICK_BOTH_INSTALLS = (
    "on your application's Installation page, tick both User Install and Guild Install"
)


@contextmanager
def naming_the_cause() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise StopError(f"Cannot use the database: {error}.") from None
    except discord.LoginFailure:
        raise StopError(
            f"Discord rejected the token: reset it on your application's Bot page at {PORTAL} "
            "and put the new one in DISCORD_TOKEN.",
            MISCONFIGURED,
        ) from None
    except discord.ConnectionClosed as error:
        raise StopError(
            f"Discord closed the connection with code {error.code}: "
            "check DISCORD_TOKEN, SHARD_COUNT and SHARD_IDS.",
            MISCONFIGURED,
        ) from None
    except RegistrationError as error:
        problem = f"Discord refused the slash commands ({error}): {TICK_BOTH_INSTALLS}."
        raise StopError(problem, MISCONFIGURED) from None
    except aiohttp.ClientConnectorCertificateError:
        raise StopError(
            "This machine does not trust Discord's certificate: check its clock, install its CA "
            "certificates, or point SSL_CERT_FILE at your proxy's.",
            MISCONFIGURED,
        ) from None
    except discord.HTTPException as error:
        raise StopError(_refusal(error), TRY_LATER) from None
    except TimeoutError:
        problem = "Discord did not answer in time: check this machine's network and try again."
        raise StopError(problem, TRY_LATER) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        problem = "Cannot reach Discord: check this machine's network and try again."
        raise StopError(problem, TRY_LATER) from None


def _refusal(error: discord.HTTPException) -> str:
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return (
            "Discord is limiting requests from this token or address (429): "
            "stop any other program that uses them, and try again later."
        )
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return f"Discord is failing ({error.status}): try again later."
    return (
        f"Discord refused a request ({error.status}, code {error.code}): "
        f"look for a notice on your application at {PORTAL}, or try another network."
    )
