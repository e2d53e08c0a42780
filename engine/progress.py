"""How far a game has got, by its own measure."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.language import ngettext
from engine.reason import Reason


class Measure(Enum):
    CARDS_HOME = auto()
    CARDS_CLEARED = auto()
    RUNS_FINISHED = auto()


@dataclass(frozen=True)
class Progress(Reason):
    done: int
    total: int
    measure: Measure

    def sentence(self) -> str:
        match self.measure:
            case Measure.CARDS_HOME:
                return ngettext(
                    "{done} of {count} card home.",
                    "{done} of {count} cards home.",
                    self.total,
                    done=self.done,
                )
            case Measure.CARDS_CLEARED:
                return ngettext(
                    "{done} of {count} card cleared.",
                    "{done} of {count} cards cleared.",
                    self.total,
                    done=self.done,
                )
            case Measure.RUNS_FINISHED:
                # Translators: in Spider, a run is thirteen cards of a suit, from king to ace.
                return ngettext(
                    "{done} of {count} run finished.",
                    "{done} of {count} runs finished.",
                    self.total,
                    done=self.done,
                )
