"""Why the referee refuses a move, where no rule of the game says it all."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.language import N_, _
from engine.reason import Reason
from engine.rules.vocabulary import Reserve


class Refusal(Reason, Enum):
    NO_SUCH_CARD = auto()
    NOT_EXPOSED = auto()
    NOT_A_RUN = auto()
    NO_SUCH_TARGET = auto()
    ALREADY_THERE = auto()
    TAKES_NO_RUN = auto()
    BETWEEN_FOUNDATIONS = auto()
    FOUNDATION_TO_RESERVE = auto()
    NO_STOCK = auto()
    STOCK_EMPTY = auto()
    NO_REDEAL = auto()
    STOCK_NOT_EMPTY = auto()
    REDEALS_SPENT = auto()
    NOTHING_TO_REDEAL = auto()

    def sentence(self) -> str:
        return _(_MESSAGES[self])


_MESSAGES = {
    Refusal.NO_SUCH_CARD: N_("There is no such card to move."),
    Refusal.NOT_EXPOSED: N_("Only the exposed card of a column can move."),
    Refusal.NOT_A_RUN: N_("Cards move together only when they are face up and in sequence."),
    Refusal.NO_SUCH_TARGET: N_("No card can go there in this game."),
    Refusal.ALREADY_THERE: N_("It is there already."),
    Refusal.TAKES_NO_RUN: N_("Only one card at a time can go there."),
    Refusal.BETWEEN_FOUNDATIONS: N_("A card never goes from one foundation to another."),
    Refusal.FOUNDATION_TO_RESERVE: N_("The reserve takes nothing from a foundation."),
    Refusal.NO_STOCK: N_("This game has no stock to draw from."),
    Refusal.STOCK_EMPTY: N_("The stock is empty."),
    Refusal.NO_REDEAL: N_("This game has no redeal."),
    Refusal.STOCK_NOT_EMPTY: N_("The stock must be empty before a redeal."),
    Refusal.REDEALS_SPENT: N_("No redeals are left."),
    Refusal.NOTHING_TO_REDEAL: N_("There are no cards to redeal."),
}


@dataclass(frozen=True)
class ReserveFull(Reason):
    reserve: Reserve

    def sentence(self) -> str:
        return _("There is no room. {rule}", rule=self.reserve.sentence())
