"""The methods for games that clear a layout: in chains, or in pairs."""

from engine.solver.clearing.chains import ChainMethod
from engine.solver.clearing.pairs import PairingMethod

__all__ = ["ChainMethod", "PairingMethod"]
