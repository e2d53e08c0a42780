"""Puzzles that were shared in a channel, and who opened them from there."""

from bot.model.puzzles import Post, Result
from bot.model.stats import PAGE_SIZE
from bot.model.todos import Todo, Work
from bot.store import todos
from bot.store.connection.database import Record, Sql
from bot.store.leaderboards import LISTED
from bot.store.puzzles.puzzles import STORED, read_stored

_RESULTS = """puzzle_guests g
    JOIN puzzle_visits v ON v.player = g.player AND v.puzzle = :puzzle AND g.post = :post"""


async def add(sql: Sql, post: Post, player: int, day: str) -> bool:
    """False if it has been shared there already that day."""
    return bool(
        await sql.rows(
            """INSERT INTO puzzle_posts
            VALUES (:id, :puzzle, :guild, :channel, NULL, :player, :name, :day, :language)
            ON CONFLICT DO NOTHING RETURNING id""",
            id=post.id,
            puzzle=post.stored.id,
            guild=post.guild,
            channel=post.channel,
            player=player,
            name=post.name,
            day=day,
            language=post.language,
        )
    )


async def get(sql: Sql, post_id: str) -> Post | None:
    row = await sql.row(
        f"""SELECT guild, channel, message, name, language, {STORED}
        FROM puzzle_posts o JOIN puzzles z ON z.id = o.puzzle WHERE o.id = :id""",
        id=post_id,
    )
    if row is None:
        return None
    which = {"post": post_id, "puzzle": row["puzzle"], "guild": row["guild"]}
    (counts,) = await sql.rows(
        f"""SELECT COUNT(result) AS tried,
            COUNT(*) FILTER (WHERE result = '{Result.SOLVED}') AS solved FROM {_RESULTS}""",
        **which,
    )
    named = await sql.rows(
        f"""SELECT m.player, m.name FROM {_RESULTS} JOIN members m ON m.player = g.player
        WHERE result = '{Result.SOLVED}' AND {LISTED} ORDER BY g.joined_at LIMIT {PAGE_SIZE}""",
        **which,
    )
    solvers = tuple((each["player"], each["name"]) for each in named)
    place = {name: row[name] for name in ("guild", "channel", "message", "name", "language")}
    return Post(post_id, read_stored(row), **place, **counts, solvers=solvers)


async def set_message(sql: Sql, post_id: str, message: int) -> None:
    await sql.run(
        "UPDATE puzzle_posts SET message = :message WHERE id = :id", id=post_id, message=message
    )


async def remove(sql: Sql, post_id: str) -> None:
    await sql.run("DELETE FROM puzzle_posts WHERE id = :id", id=post_id)


async def remove_unseen_like(sql: Sql, post: Post) -> None:
    """Any of its puzzle in its channel that is not known to have arrived."""
    await sql.run(
        """DELETE FROM puzzle_posts
        WHERE puzzle = :puzzle AND channel = :channel AND message IS NULL""",
        puzzle=post.stored.id,
        channel=post.channel,
    )


async def add_guest(sql: Sql, post_id: str, player: int, now: int) -> bool:
    """False if they were one already."""
    return bool(
        await sql.rows(
            """INSERT INTO puzzle_guests SELECT id, :player, :now FROM puzzle_posts WHERE id = :post
            ON CONFLICT DO NOTHING RETURNING post""",
            post=post_id,
            player=player,
            now=now,
        )
    )


async def owe_updates(sql: Sql, player: int, puzzle_id: str, now: int) -> None:
    """To the posts that count this player's result at this puzzle."""
    posts = await sql.rows(
        """SELECT id, guild FROM puzzle_posts JOIN puzzle_guests g ON post = id
        WHERE g.player = :player AND puzzle = :puzzle""",
        player=player,
        puzzle=puzzle_id,
    )
    await _owe(sql, posts, now)


async def owe_all_updates(sql: Sql, player: int, now: int) -> None:
    """To every post that may name this player."""
    posts = await sql.rows(
        """SELECT id, guild FROM puzzle_posts WHERE player = :player UNION
        SELECT id, guild FROM puzzle_posts JOIN puzzle_guests g ON post = id AND g.player = :player
        """,
        player=player,
    )
    await _owe(sql, posts, now)


async def export(sql: Sql, player: int) -> dict[str, list[Record]]:
    return {
        table: await sql.rows(f"SELECT * FROM {table} WHERE player = :player", player=player)
        for table in ("puzzle_posts", "puzzle_guests")
    }


async def erase(sql: Sql, player: int, now: int) -> None:
    """The posts stay for the others, and are owed an edit that takes the player's name off."""
    await owe_all_updates(sql, player, now)
    await sql.run("DELETE FROM puzzle_guests WHERE player = :player", player=player)
    await sql.run(
        "UPDATE puzzle_posts SET player = NULL, name = NULL WHERE player = :player", player=player
    )


async def _owe(sql: Sql, posts: list[Record], now: int) -> None:
    if posts:
        await todos.add(sql, *(Todo(Work.UPDATE_PUZZLE, p["id"], now, p["guild"]) for p in posts))
