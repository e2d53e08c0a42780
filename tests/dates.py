"""UTC's dates, worked out without the bot's own calendar."""

from datetime import UTC, datetime

from bot.model.times import SECOND


def start_of(day: str) -> int:
    return int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()) * SECOND
