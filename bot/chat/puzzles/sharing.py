"""Sharing a puzzle, trying one that was shared, and keeping the count on its post true."""

from functools import partial

from bot.chat.parts import controls
from bot.chat.parts.painter import Painter
from bot.chat.parts.widgets import Message
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.delivery import UndeliveredError, until_refused
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.locks import Locks
from bot.chat.plumbing.membership import Membership
from bot.chat.plumbing.outbox import Outbox
from bot.chat.puzzles.messages import post_message
from bot.chat.puzzles.scene import PuzzleScene
from bot.chat.puzzles.showing import PuzzleBoards
from bot.model.audience import Voice
from bot.model.puzzles import Post
from bot.model.todos import Todo
from bot.play.puzzles.posts import PuzzlePosts
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine.language import speaking
from render import Look


class SharedPuzzles:
    def __init__(
        self,
        posts: PuzzlePosts,
        servers: Servers,
        boards: PuzzleBoards,
        painter: Painter,
        outbox: Outbox,
        channels: Channels,
        membership: Membership,
        languages: LanguageChoices,
    ) -> None:
        self._posts, self._servers, self._boards, self._painter = posts, servers, boards, painter
        self._channels, self._membership, self._languages = channels, membership, languages
        self._outbox, self._turns = outbox, Locks()

    @on(controls.SharePuzzle)
    async def share(self, exchange: Exchange, tap: controls.SharePuzzle) -> None:
        await self._servers.require_public(exchange.channel)
        async with self._turns[exchange.channel.id]:
            await self._share(exchange, tap.visit_id)

    async def _share(self, exchange: Exchange, visit_id: str) -> None:
        post = await self._posts.claim(exchange.player, visit_id, exchange.channel.id)
        try:
            with speaking(exchange.shared_language(post.language)):
                message = await self._message(post, exchange.channel.voice)
            sent = await exchange.post(message, private=False)
        except UndeliveredError as error:
            if not error.may_have_arrived:
                await self._posts.withdraw(post)
            raise
        if sent.is_private:
            await self._posts.withdraw(post)
            raise RefusedError(Refusal.REPLIES_ARE_PRIVATE)
        await self._posts.note_posted(post.id, sent.id)

    @on(controls.TryPuzzle)
    async def take_up(self, exchange: Exchange, tap: controls.TryPuzzle) -> None:
        assert exchange.tapped is not None
        if tap.only_refresh:
            await self._refresh(exchange, tap.post_id)
            return
        take_up = partial(self._posts.take_up, exchange.player, tap.post_id, exchange.tapped.id)
        await self._boards.show(exchange, take_up)

    async def update(self, todo: Todo) -> None:
        post = await self._posts.get(todo.subject)
        if not (post and post.message):
            return
        channel = await self._channels.find(post.guild, post.channel)
        with until_refused():
            if await self._servers.is_public(channel, is_reply=False):
                async with self._outbox.editing(channel.id, post.message) as edit:
                    await self._posts.stand_in_for_the_rest(todo)
                    if latest := await self._of_those_present(post):
                        with speaking(await self._languages.of_server(post.guild, post.language)):
                            await edit(await self._message(latest, channel.voice))
            elif channel.voice is Voice.FULL:
                # Left as it is, it could name someone who has asked not to be.
                await self._outbox.delete(channel.id, post.message)

    async def _of_those_present(self, post: Post) -> Post | None:
        return await self._membership.of_those_present(
            post.guild,
            partial(self._posts.get, post.id),
            lambda found: dict(found.solvers if found else ()),
        )

    async def _refresh(self, exchange: Exchange, post_id: str) -> None:
        """Installed on a user alone, the bot can edit a post only in answer to a tap on it."""
        async with self._turns[post_id]:
            post, voice = await self._posts.get(post_id), exchange.channel.voice
            if post is None:
                raise RefusedError(Refusal.PUZZLE_GONE)
            if not await self._servers.is_public(exchange.channel):
                await exchange.aside(await self._message(post, voice))
                return
            with speaking(exchange.shared_language(post.language)):
                await exchange.replace(await self._message(post, voice))

    async def _message(self, post: Post, voice: Voice) -> Message:
        scene = PuzzleScene.of(post.stored.puzzle, Look())
        return post_message(post, scene, await self._painter.paint(scene), voice)
