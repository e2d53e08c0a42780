"""TriPeaks."""

from engine.families.clearing import ChainGame
from engine.families.clearing.shapes import peaks
from engine.language import N_
from engine.rules.dealing import DealPattern

_PEAKS = peaks(3, height=4)

TRIPEAKS = ChainGame(
    id="tripeaks",
    name=N_("TriPeaks"),
    pitch=N_("Clear three peaks, one rank up or down at a time. A quick game."),
    shape=_PEAKS,
    layout=DealPattern(_PEAKS.one_card_each(covered_face_down=True), starts_waste=True),
    wraps=True,
    tips=(
        N_("Given a choice, play the card that turns up the most others."),
        N_("A chain can change direction: 7, 8, 7, 6."),
    ),
)
