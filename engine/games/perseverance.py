"""Perseverance."""

from itertools import islice

from engine.families.building import BuildingGame
from engine.language import N_
from engine.position import Position
from engine.rules.dealing import DealPattern, rows
from engine.rules.vocabulary import Build, Ranks, Redeal, Runs, Space, Suits

_PACKET = 4


def _gather_in_packets(position: Position) -> Position:
    gathered = [card for column in position.columns for card in reversed(column)]
    packets = (gathered[start : start + _PACKET] for start in range(0, len(gathered), _PACKET))
    cards = (card for packet in packets for card in reversed(packet))
    width = len(position.columns)
    # Aces taken back can leave more cards than four to a column.
    extra = len(gathered) - width * _PACKET
    columns = tuple(tuple(islice(cards, _PACKET + (index < extra))) for index in range(width))
    return position._replace(columns=columns)


PERSEVERANCE = BuildingGame(
    id="perseverance",
    name=N_("Perseverance"),
    pitch=N_("Build down in suit on twelve open columns, with two redeals to plan for."),
    layout=DealPattern(rows(4, columns=12), aces_up=True),
    build=Build(Ranks.DOWN, Suits.SAME),
    runs=Runs.ALWAYS,
    space=Space.NOTHING,
    redeal=Redeal(
        N_(
            "Twice, at any time, Redeal gathers the columns from the left and lays them out in "
            "fours, unshuffled. That can refill an empty column."
        ),
        _gather_in_packets,
        limit=2,
    ),
    tips=(N_("A king over a lower card of its suit is stuck until a redeal parts them."),),
)
