"""A shared table: one public game in a channel, on which any member may move."""

from typing import NamedTuple

from bot.model.games.attempts import Summary
from bot.model.players import Player
from bot.model.times import HOUR

IDLE_AFTER = HOUR


class Seat(NamedTuple):
    player: int
    name: str | None
    """None for a member who hides their stats."""
    is_host: bool
    revision: int
    """Of their latest move, or 0."""
    has_resigned: bool = False


class Company(NamedTuple):
    seats: list[Seat]
    last_mover: Seat | None

    @property
    def host(self) -> Seat | None:
        """None once they have deleted their data."""
        return next((seat for seat in self.seats if seat.is_host), None)

    @property
    def resigner(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.has_resigned), None)

    @property
    def movers(self) -> list[Seat]:
        """The latest last."""
        return sorted((seat for seat in self.seats if seat.revision), key=lambda s: s.revision)

    def may_decide(self, player: Player, table: Summary, now: int) -> bool:
        """Whether the player may end the game, or throw away moves that others made."""
        is_host = self.host is not None and self.host.player == player.id
        return is_host or player.is_moderator or now - table.touched_at >= IDLE_AFTER
