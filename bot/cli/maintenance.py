"""The subcommands `backup`, `transfer` and `health`."""

import asyncio
import http.client
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from tqdm import tqdm

from bot.cli.exits import StopError
from bot.cli.settings import Settings, load_settings
from bot.model.errors import StoreError
from bot.store.connection import copying
from bot.store.connection.opening import POSTGRES_SCHEMES, open_database, sqlite_path, sqlite_url

_HEALTH_SECONDS = 5


def backup(file: Path | None) -> None:
    source = sqlite_path(load_settings().database_url)
    if source is None:
        raise StopError("DATABASE_URL names no SQLite file. Back PostgreSQL up with pg_dump.")
    if file is None or file.is_dir():
        name = f"{source.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        file = (file or source.parent) / name
    if file.exists():
        raise StopError(f"No backup was made: {file} exists already; choose a new name.")
    try:
        copying.back_up(source, file)
    except StoreError as error:
        raise StopError(f"No backup was made: {error}.") from None
    print(f"Backed up to {file}")


def transfer(source: str, target: str | None) -> None:
    path = sqlite_path(source) or Path(source)
    settings = load_settings()
    target = target or settings.database_url
    if not path.is_file():
        raise StopError(f"There is no database at {path}.")
    if not target.startswith(POSTGRES_SCHEMES):
        raise StopError("Give a postgresql:// URL to copy into, here or in DATABASE_URL.")
    try:
        asyncio.run(_transfer(sqlite_url(path), target, settings))
    except StoreError as error:
        raise StopError(f"Nothing was copied: {error}.") from None


async def _transfer(old: str, new: str, settings: Settings) -> None:
    async with open_database(old, settings.backups_of(old)) as source, open_database(new) as target:
        rows = await copying.count_rows(source)
        with tqdm(total=rows, unit=" rows", disable=None) as bar:
            await copying.transfer(source, target, bar.update)
        print(f"Copied {rows:,} rows into {target.location}, and checked every one.")


def health() -> None:
    print(ask_health(load_settings()))


def ask_health(settings: Settings) -> str:
    if settings.health_port is None:
        raise StopError("Set HEALTH_PORT, here and for the running bot.")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.health_host, settings.health_host)
    bot = http.client.HTTPConnection(host, settings.health_port, timeout=_HEALTH_SECONDS)
    try:
        with closing(bot):
            bot.request("GET", "/health")
            response = bot.getresponse()
            status, report = response.status, response.read().decode(errors="replace")
    except (OSError, http.client.HTTPException) as error:
        raise StopError(
            f"The bot does not answer on port {settings.health_port}: {error}."
        ) from None
    if status != http.client.OK:
        raise StopError(f"The bot is not healthy: {report}.")
    return report
