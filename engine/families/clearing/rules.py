"""The clearing games' rules and refusals, each able to state itself."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.language import N_, _
from engine.reason import Reason


class ClearingRule(Reason, Enum):
    CLEAR_COLUMNS = auto()
    CLEAR_LAYOUT = auto()
    EXPOSED_CARDS_PLAY = auto()
    UNCOVERED_CARDS_PLAY = auto()
    NEXT_RANK = auto()
    ENDS_JOIN = auto()
    ENDS_APART = auto()
    DRAW_TO_CHAIN = auto()
    CARD_VALUES = auto()
    KING_ALONE = auto()
    TOPS_IN_PLAY = auto()
    DRAW_TO_PAIR = auto()
    PAIR_IN_ORDER = auto()

    def sentence(self) -> str:
        return _(_SENTENCES[self])


_SENTENCES = {
    ClearingRule.CLEAR_COLUMNS: N_("Clear the columns to win. Cards may be left in the stock."),
    ClearingRule.CLEAR_LAYOUT: N_("Clear the layout to win. Cards may be left in the stock."),
    ClearingRule.EXPOSED_CARDS_PLAY: N_("Only the exposed card of a column can be played."),
    ClearingRule.UNCOVERED_CARDS_PLAY: N_("A card can be played once no other lies on it."),
    ClearingRule.NEXT_RANK: N_(
        "Play a card one rank above or below the waste's top card, in any suit."
    ),
    ClearingRule.ENDS_JOIN: N_("An ace goes on a king, and a king on an ace."),
    ClearingRule.ENDS_APART: N_("Ace and king don't join: only a queen goes on a king."),
    ClearingRule.DRAW_TO_CHAIN: N_("Draw turns a card from the stock onto the waste, at any time."),
    ClearingRule.CARD_VALUES: N_("An ace counts 1, a jack 11 and a queen 12."),
    ClearingRule.KING_ALONE: N_("A king goes by itself."),
    ClearingRule.TOPS_IN_PLAY: N_("The top cards of the stock and the waste can be paired too."),
    ClearingRule.DRAW_TO_PAIR: N_("Draw moves the stock's top card to the waste."),
    ClearingRule.PAIR_IN_ORDER: N_("Write a pair with its cards the other way round."),
}


@dataclass(frozen=True)
class PairsAddUp(Reason):
    total: int

    def sentence(self) -> str:
        return _("Take away two cards that add up to {total}, in any suits.", total=self.total)
