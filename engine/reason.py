"""Rules and refusals are values. Each becomes a sentence only when somebody reads it."""

from dataclasses import dataclass

from engine.language import ENGLISH, speaking


class Reason:
    """Something to tell a player, with its facts. Not an ABC, so that an enum can be one."""

    def sentence(self) -> str:
        """In the language being spoken."""
        raise NotImplementedError

    def in_english(self) -> str:
        with speaking(ENGLISH):
            return self.sentence()


@dataclass(frozen=True)
class Verbatim(Reason):
    """Text that was stored as a sentence, and so stays in English."""

    text: str

    def sentence(self) -> str:
        return self.text
