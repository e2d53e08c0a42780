"""As much of Discord's gateway and REST API as the bot uses, on loopback."""

import asyncio
import itertools
import json
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests import messages

TOKEN = "stand-in.bot.token"
APPLICATION, GUILD, CHANNEL = 100, 200, 300
EPHEMERAL, ATTACH_FILES = 1 << 6, 1 << 15
NEW_MESSAGE, UPDATE_MESSAGE = 4, 7


def _json(data, status=200, **headers):
    # discord.py insists on exactly this content type.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def _read_body(request):
    """Split by hand: aiohttp's multipart reader would slow the load generator by a third."""
    whole = await request.read()
    if request.content_type == "application/json":
        return json.loads(whole), []
    boundary = b"\r\n" + whole[: whole.index(b"\r\n")]
    body, *uploads = (part.partition(b"\r\n\r\n")[2] for part in whole.split(boundary)[:-1])
    return json.loads(body), uploads


def _user(user_id, **more):
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
        **more,
    }


@dataclass
class Reply:
    kind: int
    message_id: int
    private: bool
    components: list
    uploads: list = field(repr=False)

    @property
    def text(self):
        return messages.words(self.components)

    @property
    def revision(self):
        return int(self.id_of("undo").split("|")[2])

    @property
    def draw(self):
        return messages.move_buttons(self.components)["draw"]["custom_id"]

    def id_of(self, verb):
        return messages.control(self.components, verb)["custom_id"]

    def as_message(self):
        return {
            "id": str(self.message_id),
            "channel_id": str(CHANNEL),
            "author": _user(APPLICATION, bot=True),
            "type": 20,
            "content": "",
            "flags": 1 << 15 | EPHEMERAL * self.private,
            "timestamp": "2026-01-01T00:00:00+00:00",
            "edited_timestamp": None,
            "attachments": [],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "components": self.components,
        }


class StandIn:
    def __init__(self):
        self.commands, self.identifies, self.other_requests = [], [], []
        self.failures = []
        """(status, code) for each of the next callbacks."""
        self.hold_replies = None
        """While set to an event, replies wait for it."""
        self.reply_arrived = asyncio.Event()
        self.sockets = asyncio.Queue()
        self.socket = None
        self._ids = itertools.count(10**17)
        self._waiting = {}

    async def start(self):
        application = web.Application(client_max_size=10 << 20)
        application.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.post("/api/v10/interactions/{id}/{token}/callback", self._callback),
                web.route("*", "/api/v10/{path:.*}", self._rest),
            ]
        )
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    async def slash(self, user, name, *, where=None, **options):
        kinds = {str: 3, int: 4, bool: 5}
        given = [{"name": n, "type": kinds[type(v)], "value": v} for n, v in options.items()]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return await self._interact(user, 2, data, None, **(where or {}))

    async def tap(self, user, board, custom_id, *values, where=None):
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        return await self._interact(user, 3, data, board, **(where or {}))

    async def _interact(
        self, user, kind, data, board, *, user_install=False, permissions=ATTACH_FILES, socket=None
    ):
        interaction_id = next(self._ids)
        payload = {
            "id": str(interaction_id),
            "application_id": str(APPLICATION),
            "type": kind,
            "token": f"secret-{interaction_id}",
            "version": 1,
            "data": data,
            "guild_id": str(GUILD),
            "channel": {"id": str(CHANNEL), "type": 0, "name": "solitaire", "position": 0},
            "member": {"user": _user(user), "roles": [], "flags": 0, "permissions": "0"},
            "context": 0,
            "app_permissions": str(permissions),
            "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": {"1": str(user)}
            if user_install
            else {"0": str(GUILD)},
        }
        if board:
            payload["message"] = board.as_message()
        answered = asyncio.get_running_loop().create_future()
        self._waiting[interaction_id] = (answered, board)
        try:
            await self._dispatch(socket or self.socket, "INTERACTION_CREATE", payload)
            async with asyncio.timeout(30):
                return await answered
        finally:
            del self._waiting[interaction_id]

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            message = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
            if message["op"] == 1:
                await asyncio.sleep(0.02)  # an instant answer outruns the bot's own note of asking
                await socket.send_json({"op": 11})
            elif message["op"] == 2:
                self.identifies.append(message["d"])
                ready = {
                    "user": _user(APPLICATION, bot=True),
                    "guilds": [],
                    "session_id": "session",
                    "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
                    "shard": message["d"]["shard"],
                    "application": {"id": str(APPLICATION), "flags": 0},
                }
                await self._dispatch(socket, "READY", ready)
                self.socket = socket
                self.sockets.put_nowait(socket)
        return socket

    async def _callback(self, request):
        try:
            body, uploads = await _read_body(request)
        except ConnectionResetError:  # the bot was killed in mid-upload
            return web.Response(status=400)
        self.reply_arrived.set()
        if self.hold_replies:
            await self.hold_replies.wait()
        interaction_id = int(request.match_info["id"])
        if interaction_id not in self._waiting:
            return _json({"code": 10062, "message": "Unknown interaction"}, 404)
        if self.failures:
            status, code = self.failures.pop(0)
            return _json({"code": code, "message": "Injected", "retry_after": 0.01}, status)
        answered, board = self._waiting[interaction_id]
        data, in_place = body["data"], body["type"] == UPDATE_MESSAGE
        reply = Reply(
            body["type"],
            board.message_id if in_place else next(self._ids),
            board.private if in_place else bool(data.get("flags", 0) & EPHEMERAL),
            data.get("components", []),
            uploads,
        )
        answered.set_result(reply)
        summary = {
            "id": str(interaction_id),
            "type": 2,
            "response_message_id": str(reply.message_id),
            "response_message_ephemeral": reply.private,
        }
        resource = {"type": reply.kind, "message": reply.as_message()}
        return _json({"interaction": summary, "resource": resource})

    async def _rest(self, request):
        path = request.match_info["path"]
        if path.startswith("webhooks/"):
            self.other_requests.append((request.method, path))
            return _json(Reply(NEW_MESSAGE, next(self._ids), True, [], []).as_message())
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if path == "users/@me":
            return _json(_user(APPLICATION, bot=True))
        if path == "oauth2/applications/@me":
            blanks = dict.fromkeys(("name", "description", "verify_key"), "")
            flags = {"bot_public": True, "bot_require_code_grant": False}
            return _json(
                {"id": str(APPLICATION), "icon": None, "owner": _user(1), **blanks, **flags}
            )
        if path == "gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://127.0.0.1:{self.port}/gateway"
            return _json({"url": url, "shards": 1, "session_start_limit": limit})
        if path.endswith("/commands"):
            if request.method == "PUT":
                ids = {"id": "1", "application_id": str(APPLICATION)}
                self.commands = [command | ids for command in await request.json()]
            return _json(self.commands)
        self.other_requests.append((request.method, path))
        return _json({"code": 50001, "message": "Missing Access"}, 403)
