"""The members at their keyboards. What they do goes to the bot, and into the recount."""

import asyncio
from datetime import UTC, datetime, time, timedelta
from fractions import Fraction

from bot.model.days import Day
from engine.moves import format_line
from tests import messages
from tests.deals import BISLEY
from tests.month.habits import Member, Style, with_detours
from tests.month.recount import Go, Recount
from tests.new_deals import known_deal
from tests.process.in_process import idle
from tests.standin.payloads import MANAGER_PERMISSIONS, OTHER_CHANNEL

MANAGER = Member.TRAVELLER
_MINUTES_TAKEN = (3, 4, 5)
_LAST_MOMENT = time(23, 59, 59, 999_000, UTC)


class Club:
    def __init__(self, host, chance):
        self.host, self.discord, self.recount = host, host.discord, Recount()
        self._clock, self._chance = host.clock, chance
        self._left_open = []

    @property
    def present(self):
        return [each for each in Member if each not in self.discord.departed]

    async def run(self, member, command, **options):
        return await self.discord.slash(member, command, where=self._where(member), **options)

    async def tap(self, member, shown, label):
        buttons = messages.of_type(shown.components, messages.BUTTON)
        (button,) = (each for each in buttons if each["label"] == label)
        return await self._use(member, shown, button["custom_id"])

    async def set_up_the_post(self, hour):
        panel = await self.run(MANAGER, "server")
        await self._use(MANAGER, panel, "daily-hour", str(hour))
        await self._use(MANAGER, panel, "results-channel", str(OTHER_CHANNEL))

    async def settle_in(self, member):
        """With text boards, `/stats` gives its calendar in words."""
        await self.switch(member, "Text board: off")
        if not member.has_autoplay:
            await self.switch(member, "Autoplay: on")

    async def switch(self, member, label):
        await self.tap(member, await self.run(member, "settings"), label)

    async def hide(self, member):
        await self.switch(member, "Hide my stats: off")
        self.recount.unlisted.add(member)

    async def stop_hiding(self, member):
        await self.switch(member, "Hide my stats: on")
        self.recount.unlisted.remove(member)

    async def delete_data(self, member):
        await self.tap(member, await self.run(member, "data delete"), "Delete everything")
        self.recount.forget(member)

    def leave(self, member):
        self.discord.departed.add(member)
        self.recount.unlisted.add(member)

    async def begin(self, plans):
        """All at once. Returns each member's board."""
        boards = await asyncio.gather(*(self._open(*each) for each in plans.items()))
        return dict(zip(plans, boards, strict=True))

    async def finish(self, plans, boards):
        """Those who take as long as each other move at the same time."""
        began = self._clock.now
        taken = {member: self._chance.choice(_MINUTES_TAKEN) for member in plans}
        turns = {member: await self._turn(plan) for member, plan in plans.items()}
        for minutes in _MINUTES_TAKEN:
            self._clock.now = began + timedelta(minutes=minutes)
            await asyncio.gather(
                *(
                    self._play(member, plan, boards[member], began, *turns[member])
                    for member, plan in plans.items()
                    if taken[member] == minutes
                )
            )
            for bot in self.host.bots:
                await idle(bot)

    def go_to_bed(self):
        """A game that was left open counts from midnight."""
        self.recount.goes += self._left_open
        self._left_open = []

    async def _open(self, member, plan):
        if plan.game is BISLEY:
            return await self.tap(member, self._first_post, "Play")
        return await self.run(member, "daily", game=plan.game.id)

    @property
    def _first_post(self):
        return self.discord.posts[0]

    async def _turn(self, plan):
        """Today's deal, and the moves that are made before any help."""
        event = await self.host.bots[0].services.daily.deal(plan.game, Day.of(self._clock()))
        deal = known_deal(plan.game, event.deal.number)
        match plan.style:
            case Style.AT_PAR:
                return deal, deal.line
            case Style.WASTES_MOVES:
                return deal, with_detours(plan.game, deal, self._chance.randint(1, 8))
            case Style.FOLLOWS_HINTS:
                return deal, ()
        return deal, deal.line[: self._chance.randrange(1, len(deal.line))]

    async def _play(self, member, plan, board, began, deal, unaided):
        ended, made, slips = self._clock.now, len(unaided), 0
        if unaided:
            board = await self._type(member, board, unaided)
        match plan.style:
            case Style.FOLLOWS_HINTS:
                board = await self._follow_hints(member, board)
            case Style.TAKES_A_HINT:
                board = await self._take(member, board, "Hint")
                board = await self._type(member, board, deal.line[made:])
            case Style.UNDOES:
                board = await self.tap(member, board, "Undo")
                board = await self._type(member, board, deal.line[made - 1 :])
                unaided, made, slips = deal.line, deal.par, 1
            case Style.RESIGNS:
                board = await self._use(member, board, board.id_of("menu"), "resign")
                board = await self.tap(member, board, "Resign")
            case Style.WALKS_AWAY:
                ended = datetime.combine(began, _LAST_MOMENT)
        assert ("Share" in board.labels) == (plan.style is not Style.WALKS_AWAY), board.text
        is_won = plan.style not in (Style.RESIGNS, Style.WALKS_AWAY)
        home = Fraction(_cards_home(unaided), _cards_home(deal.line))
        go = Go(member, began, ended, plan.game is BISLEY, is_won, deal.par, made, home, slips)
        (self._left_open if plan.style is Style.WALKS_AWAY else self.recount.goes).append(go)

    async def _follow_hints(self, member, board):
        while "Hint" in board.labels:
            board = await self._take(member, board, "Hint")
            (button,) = messages.hinted(board.components)
            board = await self._use(member, board, button["custom_id"])
        return board

    async def _take(self, member, board, assist):
        board = await self.tap(member, board, assist)
        return await self.tap(member, board, assist) if "Keep playing" in board.labels else board

    async def _type(self, member, board, moves):
        form = await self.tap(member, board, "Type")
        where = self._where(member)
        return await self.discord.submit(member, board, form, format_line(moves), where=where)

    async def _use(self, member, shown, custom_id, *values):
        return await self.discord.tap(member, shown, custom_id, *values, where=self._where(member))

    def _where(self, member):
        """The copies of the bot take turns to hear."""
        self.host.sockets.append(socket := self.host.sockets.pop(0))
        rights = {"member_permissions": MANAGER_PERMISSIONS} if member is MANAGER else {}
        return {"socket": socket, **rights}


def _cards_home(moves):
    return sum(move.goes_home for move in moves)
