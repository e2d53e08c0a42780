"""Sharing a puzzle with a channel."""

from bot.model.games.attempts import new_id
from bot.model.players import Player
from bot.model.puzzles import Post, Visit
from bot.model.times import Clock, day_of
from bot.model.todos import Todo
from bot.play.consequences import note_member
from bot.play.puzzles.visits import PuzzleVisits
from bot.play.refusals import Refusal, RefusedError
from bot.store import players, todos
from bot.store.connection.database import Database
from bot.store.puzzles import puzzle_posts


class PuzzlePosts:
    def __init__(self, database: Database, clock: Clock, visits: PuzzleVisits) -> None:
        self._database, self._clock, self._visits = database, clock, visits

    async def claim(self, player: Player, visit_id: str, channel: int) -> Post:
        """A puzzle is posted once a day in a channel, whoever shares it.

        Follow this with `note_posted` or `withdraw`, before the channel's next.
        """
        visit = await self._visits.own(player, visit_id)
        if not visit.can_share:
            raise RefusedError(Refusal.PUZZLE_GONE)
        post = Post(
            new_id(), visit.stored, player.guild, channel, None, player.name, player.language
        )
        async with self._database.transaction() as sql:
            await players.lock(sql, player.id)
            await puzzle_posts.remove_unseen_like(sql, post)  # the bot stopped before posting it
            if not await puzzle_posts.add(sql, post, player.id, day_of(self._clock())):
                raise RefusedError(Refusal.PUZZLE_SHARED_ALREADY)
        return post

    async def note_posted(self, post_id: str, message: int) -> None:
        await puzzle_posts.set_message(self._database.writes, post_id, message)

    async def withdraw(self, post: Post) -> None:
        await puzzle_posts.remove(self._database.writes, post.id)

    async def get(self, post_id: str) -> Post | None:
        return await puzzle_posts.get(self._database.reports, post_id)

    async def take_up(self, player: Player, post_id: str, message: int) -> Visit:
        """The post counts their first try at its puzzle, even if that was made earlier."""
        post = await self.get(post_id)
        if post is None:
            raise RefusedError(Refusal.PUZZLE_GONE)
        if post.message is None:  # Discord's answer to the post was lost
            await self.note_posted(post_id, message)
        visit = await self._visits.open(player, post.stored.id)
        async with self._database.transaction() as sql:
            await players.lock(sql, player.id)
            now = self._clock()
            if await puzzle_posts.add_guest(sql, post_id, player.id, now) and visit.result:
                await note_member(sql, player, now)
                await puzzle_posts.owe_updates(sql, player.id, post.stored.id, now)
        return visit

    async def stand_in_for_the_rest(self, todo: Todo) -> None:
        """One edit shows every result so far, so a crowd's results cost few."""
        await todos.remove_others_like(self._database.writes, todo)
