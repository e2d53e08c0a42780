"""Looking up figures: one player's, two players', a server's."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.play.errors import RefusedError
from bot.play.ledger import Ledger, Visitor
from bot.play.ranking import merit
from bot.play.times import Period
from bot.store import attempts, leaderboards, players, servers, steps, tallies
from bot.store.leaderboards import Measure, Page
from bot.store.records import Attempt, Summary
from bot.store.tallies import ALL_GAMES, Tally
from engine import GAMES, Game, Move

RECENT_RESULTS = 10
HISTORY_PAGE = 5


class Figures(NamedTuple):
    tally: Tally
    by_game: dict[Game, Tally]
    recent: list[bool]
    rank: tuple[int, int] | None
    """By clean wins in the server asked from: the place, and out of how many."""


class HeadToHead(NamedTuple):
    ahead: int
    level: int
    behind: int


class Ranking(NamedTuple):
    """Which leaderboard, and which page of it."""

    game: Game | None = None
    measure: Measure = Measure.CLEAN_WINS
    period: Period = Period.ALL
    page: int = 0


class Results:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._database = ledger.database
        self._reports = ledger.database.reports

    async def tally(self, player: int, game: Game) -> Tally:
        return (await tallies.by_game(self._database.reads, player)).get(game.id, Tally())

    async def is_first_game(self, attempt: Attempt) -> bool:
        return not attempt.steps and await attempts.is_first(self._database.reads, attempt)

    async def figures(self, asker: Visitor, subject: Visitor, game: Game | None) -> Figures:
        if subject.id != asker.id and (await players.preferences(self._reports, subject.id)).hidden:
            raise RefusedError(f"{subject.name} keeps their figures private.")
        key = _key(game)
        by_id = await tallies.by_game(self._reports, subject.id)
        tally = by_id.get(key, Tally())
        rank = None
        if asker.guild is not None and tally.clean_wins:
            rank = await leaderboards.rank_by_clean_wins(
                self._reports, asker.guild, subject.id, game=key, clean_wins=tally.clean_wins
            )
        recent = await tallies.recent_wins(self._reports, subject.id, key, RECENT_RESULTS)
        by_game = {each: by_id[each.id] for each in GAMES.values() if each.id in by_id}
        return Figures(tally, by_game, recent, rank)

    async def head_to_head(self, one: int, other: int, game: Game | None) -> HeadToHead:
        ours = await tallies.results_by_deal(self._reports, one, _key(game))
        theirs = await tallies.results_by_deal(self._reports, other, _key(game))
        pairs = ((merit(ours[deal]), merit(theirs[deal])) for deal in ours.keys() & theirs.keys())
        signs = Counter((mine > yours) - (mine < yours) for mine, yours in pairs)
        return HeadToHead(ahead=signs[-1], level=signs[0], behind=signs[1])

    async def leaderboard(self, visitor: Visitor, ranking: Ranking) -> Page:
        if visitor.guild is None:
            raise RefusedError(
                "A leaderboard ranks the members of a server, so ask in one. "
                "Your own figures are in /stats, and are the same everywhere."
            )
        return await leaderboards.page(
            self._reports,
            visitor.guild,
            visitor.id,
            game=_key(ranking.game),
            measure=ranking.measure,
            period=ranking.period.key(self._ledger.clock()),
            index=ranking.page,
        )

    async def note_gone(self, guild: int, members: Iterable[int]) -> None:
        async with self._database.transaction() as sql:
            await servers.note_gone(sql, guild, members)

    async def history(self, player: int, index: int) -> tuple[list[Summary], bool]:
        """A page of past games, and whether there are older ones."""
        found = await attempts.finished(
            self._reports, player, skip=index * HISTORY_PAGE, count=HISTORY_PAGE + 1
        )
        return found[:HISTORY_PAGE], len(found) > HISTORY_PAGE

    async def past_game(self, visitor: Visitor, attempt_id: str) -> Attempt:
        attempt = await self._ledger.own(visitor, attempt_id)
        if attempt.is_open or attempt.is_embargoed(self._ledger.clock()):
            raise RefusedError("This deal stays secret while others may still be playing it.")
        return attempt

    async def steps_of(self, attempt: Summary) -> list[tuple[Move, ...]]:
        return await steps.moves(self._reports, attempt)


def _key(game: Game | None) -> str:
    return game.id if game else ALL_GAMES
