"""The family of games that are won by building foundations, a card at a time."""

from engine.families.building.game import BuildingGame

__all__ = ["BuildingGame"]
