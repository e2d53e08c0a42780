"""One server's members at their keyboards. What they do goes to the bot, and into the recount."""

import asyncio
from datetime import timedelta
from fractions import Fraction

from discord import Object

from bot.model.days import Day
from engine.moves import format_line
from tests import messages
from tests.deals import BISLEY
from tests.month.habits import MEMBERS, Style, with_detours
from tests.month.recount import Go
from tests.month.servers import GRACE
from tests.new_deals import known_deal
from tests.process.in_process import idle
from tests.standin.members import OWNER
from tests.standin.payloads import MANAGER_PERMISSIONS

_MINUTES_TAKEN = (3, 4, 5)


class Club:
    def __init__(self, server, host, recount, chance):
        self.server, self.host, self.discord, self.recount = server, host, host.discord, recount
        self._clock, self._chance = host.clock, chance
        self._left_open = []

    @property
    def present(self):
        return [each for each in MEMBERS[self.server] if each not in self.discord.departed]

    async def run(self, member, command, /, **options):
        return await self.discord.slash(member, command, where=self._where(member), **options)

    async def tap(self, member, shown, label):
        buttons = messages.of_type(shown.components, messages.BUTTON)
        (button,) = (each for each in buttons if each["label"] == label)
        return await self._use(member, shown, button["custom_id"])

    async def set_up(self, zone, hour):
        panel = await self.run(OWNER, "server", timezone=zone)
        await self._use(OWNER, panel, "daily-hour", str(hour))
        await self._use(OWNER, panel, "results-channel", str(self.server.noticeboard))
        page = await self.tap(OWNER, panel, "Champion's role")
        await self._use(OWNER, page, "champion-role", str(self.server.role))

    async def settle_in(self, member):
        """With text boards, `/stats` gives its calendar in words."""
        await self.switch(member, "Text board: off")
        await self.switch(member, "Streak reminder: off")
        if not member.has_autoplay:
            await self.switch(member, "Autoplay: on")

    async def switch(self, member, label):
        await self.tap(member, await self.run(member, "settings"), label)

    async def hide(self, member):
        await self.switch(member, "Hide my stats: off")
        self.recount.hidden.add(member)

    async def stop_hiding(self, member):
        await self.switch(member, "Hide my stats: on")
        self.recount.hidden.remove(member)

    async def delete_data_and_return(self, member):
        await self.tap(member, await self.run(member, "data delete"), "Delete everything")
        self.recount.forget(member)
        await self.settle_in(member)

    async def leave(self, member):
        self.discord.departed.add(member)
        self.discord.wearers[self.server.role].discard(member)
        self.recount.departed.add(member)

    async def void_or_restore(self, member, day):
        page = await self.run(OWNER, "moderate", member=Object(member))
        menu = messages.control(page.components, "void")
        (result,) = (each for each in menu["options"] if f" {day.day} {day:%B}" in each["label"])
        await self._use(OWNER, page, menu["custom_id"], result["value"])
        self.recount.voids ^= {(self.server, member, day)}

    async def exclude(self, member):
        page = await self.run(OWNER, "moderate", member=Object(member))
        await self.tap(OWNER, page, "Take out of the rankings")
        self.recount.excluded.add((self.server, member))
        for server, month in self.recount.crowned:
            if server == self.server:
                self.recount.crown(server, month)

    async def begin(self, plans):
        """All at once. Returns each member's board."""
        boards = await asyncio.gather(*(self._open(*each) for each in plans.items()))
        return dict(zip(plans, boards, strict=True))

    async def finish(self, day, plans, boards):
        """Those who take as long as each other move at the same time."""
        began = self._clock.now
        taken = {member: self._chance.choice(_MINUTES_TAKEN) for member in plans}
        turns = {member: await self._turn(day, plan) for member, plan in plans.items()}
        for minutes in _MINUTES_TAKEN:
            self._clock.now = began + timedelta(minutes=minutes)
            await asyncio.gather(
                *(
                    self._play(member, plan, boards[member], day, began, *turns[member])
                    for member, plan in plans.items()
                    if taken[member] == minutes
                )
            )
            for bot in self.host.bots:
                await idle(bot)

    def go_to_bed(self):
        """A game that was left open counts from its deadline."""
        self.recount.goes += self._left_open
        self._left_open = []

    async def _open(self, member, plan):
        if plan.game is BISLEY:
            _when, first_post = self.discord.arrivals[self.server.noticeboard][0]
            return await self.tap(member, first_post, "Play")
        return await self.run(member, "daily", game=plan.game.id)

    async def _turn(self, day, plan):
        """The day's deal, and the moves that are made before any help."""
        daily = self.host.bots[0].services.daily
        event = await daily.deal(plan.game, Day(day.isoformat(), self.server.zone(day)))
        deal = known_deal(plan.game, event.deal.number)
        match plan.style:
            case Style.AT_PAR:
                return deal, deal.line
            case Style.WASTES_MOVES:
                return deal, with_detours(plan.game, deal, self._chance.randint(1, 8))
            case Style.FOLLOWS_HINTS:
                return deal, ()
        return deal, deal.line[: self._chance.randrange(1, len(deal.line))]

    async def _play(self, member, plan, board, day, began, deal, unaided):
        ended, made, at_a_slip = self._clock.now, len(unaided), None
        if unaided:
            board = await self._type(member, board, unaided)
        match plan.style:
            case Style.FOLLOWS_HINTS:
                board = await self._follow_hints(member, board)
            case Style.TAKES_A_HINT:
                board = await self._take(member, board, "Hint")
                board = await self._type(member, board, deal.line[made:])
            case Style.UNDOES | Style.UNDOES_AND_RESIGNS:
                at_a_slip = _share_home(unaided, deal)
                unaided = deal.line if plan.style is Style.UNDOES else deal.line[:-1][: made + 8]
                board = await self.tap(member, board, "Undo")
                board = await self._type(member, board, unaided[made - 1 :])
            case Style.WALKS_AWAY:
                ended = self.server.end_of(day) + GRACE - timedelta(milliseconds=1)
        if resigns := plan.style in (Style.RESIGNS, Style.UNDOES_AND_RESIGNS):
            board = await self._use(member, board, board.id_of("menu"), "resign")
            board = await self.tap(member, board, "Resign")
        is_left_open = plan.style is Style.WALKS_AWAY
        assert ("Share" in board.labels) != is_left_open, board.text
        go = Go(
            *(member, self.server, day, began, ended),
            is_the_servers_game=plan.game is BISLEY,
            is_won=not (resigns or is_left_open),
            par=deal.par,
            moves_unaided=len(unaided),
            share_home_unaided=_share_home(unaided, deal),
            share_home_at_a_slip=at_a_slip,
        )
        (self._left_open if is_left_open else self.recount.goes).append(go)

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
        rights = {"member_permissions": MANAGER_PERMISSIONS} if member == OWNER else {}
        return {"socket": socket, "guild": self.server.value, "channel": self.server.chat, **rights}


def _share_home(moves, deal):
    return Fraction(*(sum(move.goes_home for move in each) for each in (moves, deal.line)))
