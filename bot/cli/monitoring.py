"""The optional HTTP endpoint: /health and /metrics."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.cli.exits import MISCONFIGURED, StopError
from bot.cli.wiring import Bot
from bot.model.errors import StoreError


@asynccontextmanager
async def serve_monitoring(bot: Bot, host: str, port: int) -> AsyncIterator[None]:
    async def health(_request: web.Request) -> web.Response:
        problem = await _problem(bot)
        return web.Response(text=problem or "ok", status=503 if problem else 200)

    async def metrics(_request: web.Request) -> web.Response:
        body = generate_latest(bot.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            problem = f"Cannot listen on HEALTH_HOST {host}, HEALTH_PORT {port}: {error.strerror}."
            raise StopError(problem, MISCONFIGURED) from None
        yield
    finally:
        await runner.cleanup()


async def _problem(bot: Bot) -> str | None:
    client = bot.client
    if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
        return "not connected to Discord"
    try:
        await bot.services.database.reads.run("SELECT version FROM schema_version")
    except StoreError as error:
        return f"the database failed: {error}"
    return None
