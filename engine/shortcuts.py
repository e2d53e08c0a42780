"""Now in `engine.building.shortcuts`."""

from engine.building.shortcuts import stock_plays as stock_plays
from engine.building.shortcuts import suit_rows as suit_rows
