"""Nine members, and how each of them goes about the daily."""

from datetime import date
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from engine import GAMES, Game
from engine.apply import legal_moves
from engine.moves import Transfer
from tests.deals import BISLEY
from tests.month.servers import Server

QUIET_DAY = date(2026, 3, 12)
"""Nobody plays Berlin's daily."""


class Member(IntEnum):
    PERFECT = auto()
    SLOPPY = auto()
    HINTED = auto()
    QUITTER = auto()
    WEEKENDER = auto()
    LATECOMER = auto()
    TRAVELLER = auto()
    SHY = auto()
    ISLANDER = auto()

    @property
    def has_autoplay(self):
        """Without it, the moves that are typed are the only ones made."""
        return self in (Member.PERFECT, Member.HINTED)


class Style(Enum):
    AT_PAR = auto()
    WASTES_MOVES = auto()
    FOLLOWS_HINTS = auto()
    TAKES_A_HINT = auto()
    UNDOES = auto()
    UNDOES_AND_RESIGNS = auto()
    RESIGNS = auto()
    WALKS_AWAY = auto()


class Plan(NamedTuple):
    style: Style
    game: Game = BISLEY


_STYLES = {
    Member.PERFECT: [Style.AT_PAR],
    Member.SLOPPY: [Style.WASTES_MOVES],
    Member.HINTED: [Style.FOLLOWS_HINTS],
    Member.QUITTER: [Style.RESIGNS, Style.UNDOES_AND_RESIGNS, Style.WALKS_AWAY],
    Member.WEEKENDER: [Style.AT_PAR, Style.TAKES_A_HINT],
    Member.LATECOMER: [Style.AT_PAR, Style.WASTES_MOVES, Style.UNDOES, Style.RESIGNS],
    Member.TRAVELLER: [Style.AT_PAR, Style.WASTES_MOVES, Style.WASTES_MOVES, Style.TAKES_A_HINT],
    Member.SHY: [Style.AT_PAR],
    Member.ISLANDER: [Style.AT_PAR, Style.UNDOES],
}
MEMBERS = {
    Server.BERLIN: [Member.PERFECT, Member.HINTED, Member.LATECOMER, Member.TRAVELLER, Member.SHY],
    Server.TONGA: [Member.TRAVELLER, Member.ISLANDER],
    Server.MOVING: [Member.SLOPPY, Member.QUITTER, Member.WEEKENDER],
}


def plans_for(server, day, chance):
    if (server, day) == (Server.BERLIN, QUIET_DAY):
        return {Member.PERFECT: Plan(Style.AT_PAR, GAMES["freecell"])}
    is_away = {
        Member.HINTED: day.weekday() != 0,
        Member.WEEKENDER: day.weekday() < 5,
        Member.LATECOMER: day < date(2026, 3, 14),
        Member.TRAVELLER: server not in _travellers_servers(day),
    }
    present = (each for each in MEMBERS[server] if not is_away.get(each))
    return {each: Plan(chance.choice(_STYLES[each])) for each in present}


def _travellers_servers(day):
    """After two days on the way, some in Tonga alone, and then some in both."""
    if date(2026, 3, 7) <= day <= date(2026, 3, 8):
        return []
    if date(2026, 3, 9) <= day <= date(2026, 3, 14):
        return [Server.TONGA]
    if date(2026, 3, 15) <= day <= date(2026, 3, 19):
        return [Server.TONGA, Server.BERLIN]
    return [Server.BERLIN]


def with_detours(game, deal, count):
    """The deal's line with a card moved there and back `count` times, if any card can be."""
    position = game.deal(deal.number)
    for index, move in enumerate(deal.line):
        for there in legal_moves(game, position):
            back = Transfer(there.target, there.source)
            if back in legal_moves(game, game.after(position, there)):
                return [*deal.line[:index], *[there, back] * count, *deal.line[index:]]
        position = game.after(position, move)
    return deal.line
