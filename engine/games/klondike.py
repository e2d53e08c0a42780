"""Klondike, drawing one card or three."""

from dataclasses import replace

from engine.families.building import BuildingGame
from engine.language import N_
from engine.rules.dealing import DealPattern, staircase
from engine.rules.vocabulary import TURN_WASTE_OVER, Build, Ranks, Runs, Space, Stock, Suits

KLONDIKE = BuildingGame(
    id="klondike",
    name=N_("Klondike"),
    pitch=N_("The solitaire that everyone knows, drawing one card at a time."),
    layout=DealPattern(staircase(columns=7)),
    build=Build(Ranks.DOWN, Suits.ALTERNATE),
    runs=Runs.ALWAYS,
    space=Space.KING,
    stock=Stock(draw=1),
    redeal=TURN_WASTE_OVER,
    tips=(N_("The stock comes round again, so play from it only what helps to turn a card up."),),
)

KLONDIKE_3 = replace(
    KLONDIKE,
    id="klondike-3",
    name=N_("Klondike Draw Three"),
    pitch=N_("Klondike with the stock turned three cards at a time."),
    stock=Stock(draw=3),
    variant_of=KLONDIKE.id,
    tips=(N_("Each card taken from the waste changes which cards the next pass brings up."),),
)
