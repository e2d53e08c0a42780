import asyncio
import itertools
import json
from dataclasses import replace

from aiohttp import WSMsgType, web
from cachetools import LRUCache

from tests import messages
from tests.patience import until
from tests.standin import payloads
from tests.standin.application import allows, application, joined
from tests.standin.calls import DEFERRED, FORM, NEW_MESSAGE, THINKING, UPDATE_MESSAGE, Call, Reply
from tests.standin.guild import Guild
from tests.standin.payloads import (
    APPLICATION,
    BOT_PERMISSIONS,
    CHANNEL,
    EPHEMERAL,
    GUILD,
    MEMBER_PERMISSIONS,
    TOKEN,
)
from tests.standin.refusals import RefusalError
from tests.standin.traffic import Traffic

_API = "/api/v10"


def _json(data, status, headers):
    # discord.py insists on exactly this content type.
    headers = {"Content-Type": "application/json", **headers}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def _read_body(request):
    """Split by hand: aiohttp's multipart reader would slow the load generator by a third."""
    whole = await request.read()
    if not whole or request.content_type == "application/json":
        return json.loads(whole or "null"), []
    boundary = b"\r\n" + whole[: whole.index(b"\r\n")]
    body, *uploads = (part.partition(b"\r\n\r\n")[2] for part in whole.split(boundary)[:-1])
    return json.loads(body), uploads


class StandIn:
    def __init__(self, *, memory=10_000):
        self.commands, self.identifies, self.other_requests = [], [], []
        self.application = application()
        self.failures = []
        """(status, code) for each of the next callbacks."""
        self.before = self.after = None
        """Awaited with (request, body) around each request's effect. May raise `RefusalError`."""
        self.hold_replies = None
        """While set to an event, callbacks wait for it."""
        self.reply_arrived = asyncio.Event()
        self.guild, self.traffic = Guild(self._tell), Traffic()
        self.more_guilds = []
        """The payloads of other servers that it is then a member of."""
        self.logins_left = 1000
        self.logins_reset_after = 3_600_000
        self.nonces = {}
        self.messages = LRUCache(memory)
        """Each that has not been deleted, as it now stands."""
        self.posts = []
        """Those that answered no interaction."""
        self.calls = LRUCache(memory)
        self.sockets = asyncio.Queue()
        self.socket = None
        self._ids = itertools.count(10**17)
        self._heard = 0
        """The number of the last event that the bot has said it has."""

    @property
    def guild_permissions(self):
        """Set before the bot connects, to make it a member of the server."""
        return self.guild.permissions

    @guild_permissions.setter
    def guild_permissions(self, permissions):
        self.guild.permissions = permissions

    async def start(self):
        application = web.Application(client_max_size=10 << 20, middlewares=[self._around])
        webhook, posted = f"{_API}/webhooks/{{app}}/secret-{{id}}", "/messages/{message}"
        application.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.post(f"{_API}/interactions/{{id}}/{{token}}/callback", self._callback),
                web.post(webhook, self._follow_up),
                web.route("*", webhook + posted, self._change),
                web.route("*", f"{_API}/channels/{{channel}}", self.guild.answer),
                web.route("*", f"{_API}/channels/{{channel}}/messages", self._channel),
                web.route("*", f"{_API}/channels/{{channel}}{posted}", self._change),
                web.route("*", _API + "/{path:.*}", self._application),
            ]
        )
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]

    async def serve_tls(self, context):
        """Listen with TLS too, and return that port."""
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=context).start()
        return self._runner.addresses[-1][1]

    async def stop(self):
        await self._runner.cleanup()

    async def slash(self, user, name, *, where=None, **options):
        listed, resolved = payloads.options(options)
        name, _, subcommand = name.partition(" ")
        if subcommand:
            listed = [{"name": subcommand, "type": 1, "options": listed}]
        data = {"id": "1", "name": name, "type": 1, "options": listed, "resolved": resolved}
        return await (await self.interact(user, 2, data, None, **(where or {}))).reply()

    async def tap(self, user, board, custom_id, *values, where=None):
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        return await (await self.interact(user, 3, data, board, **(where or {}))).reply()

    async def submit(self, user, board, form, typed, *, where=None):
        entry = {"type": 18, "component": {"type": 4, "custom_id": "moves", "value": typed}}
        data = {"custom_id": form.form_id, "components": [entry]}
        return await (await self.interact(user, 5, data, board, **(where or {}))).reply()

    async def interact(
        self,
        user,
        kind,
        data,
        tapped,
        *,
        guild=GUILD,
        channel=None,
        in_dm=False,
        user_install=False,
        permissions=BOT_PERMISSIONS,
        member_permissions=MEMBER_PERMISSIONS,
        locale="en-US",
        guild_locale=None,
        socket=None,
    ):
        """Send an interaction, without waiting for its answer."""
        channel = channel or (tapped.channel if tapped else user if in_dm else CHANNEL)
        call = Call(next(self._ids), user, channel, tapped)
        call.forced_private = user_install and not member_permissions & MEMBER_PERMISSIONS
        self.calls[call.id] = call
        owner = {"1": str(user)} if user_install else {"0": str(0 if in_dm else guild)}
        room = self.guild.rooms.get(channel) if guild == GUILD and not in_dm else None
        payload = {
            "id": str(call.id),
            "application_id": str(APPLICATION),
            "type": kind,
            "token": f"secret-{call.id}",
            "version": 1,
            "data": data,
            "locale": locale,
            "channel": room.payload if room else payloads.channel(channel, type=int(in_dm)),
            "context": int(in_dm),
            "app_permissions": str(self.guild.permissions_in(channel, permissions).value),
            "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": owner,
        }
        if in_dm:
            payload["user"] = payloads.user(user)
        else:
            payload |= {"guild_id": str(guild), "member": payloads.member(user, member_permissions)}
            payload["guild_locale"] = guild_locale or self.guild.community_locale or "en-US"
            payload["guild"] = {"id": str(guild), "features": self.guild.features}
        if tapped:
            payload["message"] = payloads.message(tapped)
        await self._dispatch(socket or self.socket, "INTERACTION_CREATE", payload)
        return call

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    async def _tell(self, event, data):
        """Asks for a heartbeat too, whose number shows that the bot has had the event."""
        socket, before = self.socket, next(self._ids)
        if socket is not None and not socket.closed:
            await self._dispatch(socket, event, data)
            await socket.send_json({"op": 1})
            await until(lambda: self._heard > before or socket.closed)

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            message = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
            if message["op"] == 1:
                self._heard = max(self._heard, message["d"] or 0)
                await asyncio.sleep(0.02)  # an instant answer outruns the bot's own note of asking
                await socket.send_json({"op": 11})
            elif message["op"] == 2:
                await self._identify(socket, message["d"])
            elif message["op"] == 8:
                members = [payloads.member(int(each)) for each in message["d"]["user_ids"]]
                chunk = {"members": members, "chunk_index": 0, "chunk_count": 1}
                asked = {key: message["d"][key] for key in ("guild_id", "nonce")}
                await self._dispatch(socket, "GUILD_MEMBERS_CHUNK", chunk | asked)
        return socket

    async def _identify(self, socket, identity):
        self.identifies.append(identity)
        is_member = self.guild_permissions is not None and identity["shard"][0] == 0
        guilds = [self.guild.payload, *self.more_guilds] if is_member else []
        ready = {
            "user": payloads.user(APPLICATION),
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": "session",
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
            "shard": identity["shard"],
            "application": {"id": str(APPLICATION), "flags": 0},
        }
        await self._dispatch(socket, "READY", ready)
        for guild in guilds:
            await self._dispatch(socket, "GUILD_CREATE", guild)
        self.socket = socket
        self.sockets.put_nowait(socket)

    @web.middleware
    async def _around(self, request, handler):
        if request.path == "/gateway":
            return await handler(request)
        try:
            body, uploads = await _read_body(request)
        except ConnectionResetError:  # the bot was killed in mid-upload
            return web.Response(status=400)
        if not request.path.endswith("/callback") and "path" not in request.match_info:
            self.other_requests.append((request.method, request.path.removeprefix(f"{_API}/")))
        channel, headers = int(request.match_info.get("channel", 0)), {}
        try:
            if self.before:
                await self.before(request, body)
            if channel:
                headers = await self.traffic.admit(request.method, channel)
            answer = await request.match_info.handler(request, body, uploads)
            await self.traffic.release(channel)
            if self.after:
                await self.after(request, body)
        except RefusalError as refusal:
            return _json(refusal.body, refusal.status, headers | refusal.headers)
        if answer is None:
            return web.Response(status=204, headers=headers)
        return _json(answer, 200, headers)

    def _call_of(self, request):
        call = self.calls.get(int(request.match_info["id"]))
        if call is None:
            raise RefusalError(404, 10062)
        call.requests += 1
        return call

    def _show(self, call, data, uploads, *, over=None, channel=None):
        """Post a message, or edit the one that it goes `over`."""
        pings = list(map(int, (data.get("allowed_mentions") or {}).get("users", ())))
        content = {"components": data.get("components", []), "uploads": uploads, "call": call}
        if over:
            shown = replace(over, kind=UPDATE_MESSAGE, pings=[], **content)
        else:
            private = bool(data.get("flags", 0) & EPHEMERAL or (call and call.forced_private))
            place = {"channel": channel or call.channel, "pings": pings}
            shown = Reply(NEW_MESSAGE, next(self._ids), private, **content, **place)
        self.messages[shown.message_id] = shown
        if call and messages.words(shown.components) not in ("", "…"):
            call.add(shown)
        return shown

    async def _callback(self, request, body, uploads):
        self.reply_arrived.set()
        if self.hold_replies:
            await self.hold_replies.wait()
        call, kind, data = self._call_of(request), body["type"], body.get("data") or {}
        if self.failures:
            raise RefusalError(*self.failures.pop(0))
        if call.first_kind:
            raise RefusalError(400, 40060)
        call.acknowledge(kind)
        answer = {"interaction": {"id": str(call.id), "type": 2}}
        if kind == DEFERRED:
            call.original = call.tapped
        elif kind in (NEW_MESSAGE, THINKING, UPDATE_MESSAGE):
            over = call.tapped if kind == UPDATE_MESSAGE else None
            shown = call.original = self._show(call, data, uploads, over=over)
            answer["interaction"]["response_message_id"] = str(shown.message_id)
            answer["interaction"]["response_message_ephemeral"] = shown.private
            answer["resource"] = {"type": kind, "message": payloads.message(shown)}
        else:
            form_id = data["custom_id"] if kind == FORM else None
            call.add(Reply(kind, 0, True, data.get("components", []), form_id=form_id, call=call))
        return answer

    async def _follow_up(self, request, body, uploads):
        call = self._call_of(request)
        if not call.first_kind:
            raise RefusalError(404, 10015)
        # While the bot is "thinking", a follow-up takes the placeholder's place.
        waiting = self.messages.get(call.original.message_id) if call.original else None
        over = waiting if call.first_kind == THINKING and waiting and not waiting.text else None
        return payloads.message(self._show(call, body, uploads, over=over))

    async def _change(self, request, body, uploads):
        call = self._call_of(request) if "id" in request.match_info else None
        name = request.match_info["message"]
        if not call and request.method == "PATCH":
            self.guild.admit_edit(int(request.match_info["channel"]), uploads)
        elif not call:
            self.guild.reach(int(request.match_info["channel"]))
        if name != "@original":
            old = self.messages.get(int(name))
        elif call.original:
            is_made_up = call.original.call is None and call.original is call.tapped
            old = call.original if is_made_up else self.messages.get(call.original.message_id)
        else:
            raise RefusalError(404, 10015)
        if old is None or (old.private and not call):
            raise RefusalError(404, 10008)
        if request.method == "DELETE":
            del self.messages[old.message_id]
            return None
        return payloads.message(self._show(call, body, uploads, over=old))

    async def _channel(self, request, body, uploads):
        channel = int(request.match_info["channel"])
        if request.method == "GET":
            if not self.guild.lets_read(channel):
                return []
            there = (each for each in self.messages.values() if each.channel == channel)
            return [payloads.message(each) for each in there if not each.private][:99]
        await self.guild.admit_post(channel, uploads)
        if body["nonce"] not in self.nonces:
            self.nonces[body["nonce"]] = self._show(None, body, uploads, channel=channel)
            self.posts.append(self.nonces[body["nonce"]])
        return payloads.message(self.nonces[body["nonce"]])

    async def _application(self, request, body, _uploads):
        path = request.match_info["path"]
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise RefusalError(401, 0)
        if path == "users/@me":
            return payloads.user(APPLICATION)
        if path == "oauth2/applications/@me":
            return self.application
        if path == "users/@me/guilds":
            if self.guild_permissions is None:
                return []
            return list(map(joined, [self.guild.payload, *self.more_guilds]))
        if path == "gateway/bot":
            left = {"remaining": self.logins_left, "reset_after": self.logins_reset_after}
            limit = {"total": 1000, "max_concurrency": 1, **left}
            url = f"ws://127.0.0.1:{self.port}/gateway"
            return {"url": url, "shards": 1, "session_start_limit": limit}
        if not path.endswith("/commands"):
            raise RefusalError(403, 50001)
        if request.method == "PUT":
            if not allows(self.application, body):
                raise RefusalError(400, 50035)
            ids = {"id": "1", "application_id": str(APPLICATION)}
            self.commands = [command | ids for command in body]
        return self.commands
