"""The family of games that are won by clearing a layout, whatever is left in the stock."""

from engine.clearing.chains import ChainGame
from engine.clearing.game import ClearingGame, ClearingPosition
from engine.clearing.pairs import PairingGame

__all__ = ["ChainGame", "ClearingGame", "ClearingPosition", "PairingGame"]
