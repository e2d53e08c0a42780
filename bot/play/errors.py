"""Ways in which an action does not happen. None of them changes a game."""

from bot.store.records import Attempt


class RefusedError(Exception):
    """The message is plain text for the player."""


class NotYoursError(Exception):
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt


class StaleError(Exception):
    """The game has moved on since the player saw it. `attempt` is how it stands now."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
