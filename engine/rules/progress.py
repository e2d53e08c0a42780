"""How far a game has got, by its own measure."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.language import ngettext
from engine.reason import Reason


class Unit(Enum):
    CARDS_HOME = auto()
    CARDS_CLEARED = auto()
    RUNS_FINISHED = auto()


@dataclass(frozen=True)
class Progress(Reason):
    done: int
    total: int
    unit: Unit

    def sentence(self) -> str:
        match self.unit:
            case Unit.CARDS_HOME:
                return ngettext(
                    "{done} of {count} card home.",
                    "{done} of {count} cards home.",
                    self.total,
                    done=self.done,
                )
            case Unit.CARDS_CLEARED:
                return ngettext(
                    "{done} of {count} card cleared.",
                    "{done} of {count} cards cleared.",
                    self.total,
                    done=self.done,
                )
            case Unit.RUNS_FINISHED:
                # Translators: in Spider, a run is thirteen cards of a suit, from king to ace.
                return ngettext(
                    "{done} of {count} run finished.",
                    "{done} of {count} runs finished.",
                    self.total,
                    done=self.done,
                )
