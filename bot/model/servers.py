"""What a server has chosen in /server."""

from typing import NamedTuple

from engine import Game


class DailyPost(NamedTuple):
    channel: int | None = None
    hour: int = 0
    """In UTC."""
    role: int | None = None


class ServerSettings(NamedTuple):
    public_channels: list[int]
    daily_post: DailyPost
    todays_game: Game
    tomorrows_game: Game
    language: str
    """Empty for whichever Discord gives as the server's."""
