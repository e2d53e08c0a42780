"""The family of games that are won by clearing a layout, whatever is left in the stock."""

from engine.families.clearing.chains import ChainGame
from engine.families.clearing.game import ClearingGame, ClearingPosition
from engine.families.clearing.pairs import PairingGame

__all__ = ["ChainGame", "ClearingGame", "ClearingPosition", "PairingGame"]
