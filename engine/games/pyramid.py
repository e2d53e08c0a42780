"""Pyramid."""

from engine.families.clearing import PairingGame
from engine.families.clearing.shapes import peaks
from engine.language import N_
from engine.rules.dealing import DealPattern
from engine.rules.vocabulary import Redeal, turn_waste_over

_PYRAMID = peaks(1, height=7)

PYRAMID = PairingGame(
    id="pyramid",
    name=N_("Pyramid"),
    pitch=N_("Take the pyramid apart, in pairs that add up to 13."),
    shape=_PYRAMID,
    layout=DealPattern(_PYRAMID.one_card_each(), starts_waste=True),
    redeal=Redeal(
        N_("Once the stock is empty, Redeal turns the waste over, twice in a game."),
        turn_waste_over,
        limit=2,
    ),
    tips=(
        N_("The pairs are A + Q, 2 + J, 3 + 10, 4 + 9, 5 + 8 and 6 + 7."),
        N_("Pair two cards of the pyramid when you can. The stock comes round again."),
        N_("A card can't pair with one that it covers, so save it another partner."),
    ),
    questions=(
        (N_("Must I clear the stock too?"), N_("No. The game is won when the pyramid is gone.")),
    ),
)
