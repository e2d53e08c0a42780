"""A source, then a target."""

from engine.cards import Card
from engine.families.stacking import StackingGame
from engine.moves import FOUNDATIONS, Place, Transfer, Zone
from engine.notation.dialect import Dialect
from engine.notation.grammar import FromStock, Meaning, Phrase, Play, RowHome, read_phrase
from engine.notation.names import PileName, span
from engine.notation.spelling import written
from engine.notation.stacking.labels import label_for, stock_label
from engine.notation.stacking.reading import find_transfer
from engine.notation.stacking.tapping import from_stock, row_home, run_home
from engine.offers import Tap, TapKind, move_tap
from engine.position import Position


class StackingDialect(Dialect):
    def __init__(self, game: StackingGame) -> None:
        self._game = game

    def label(self, position: Position, move: Transfer) -> str:
        return label_for(self._game, position, move).words()

    def shortcut_label(self, position: Position, tap: Tap) -> str:
        if tap.kind is TapKind.STOCK_CARD:
            assert tap.target is not None
            return stock_label(self._game, position, tap.cards[0], tap.target).words()
        assert isinstance(tap.moves[0], Transfer)
        if tap.kind is TapKind.RUN_HOME:
            return f"{self.label(position, tap.moves[0])} → {PileName.HOME}"
        first, home = label_for(self._game, position, tap.moves[0])
        return f"{span(first.words(), written(tap.cards[-1]))} → {home.words()}"

    def read(self, typed: str) -> Meaning:
        return read_phrase(typed)

    def tap_meant(self, position: Position, unseen: int, play: Play) -> Tap:
        if isinstance(play, FromStock):
            return from_stock(self._game, position, unseen, play)
        if isinstance(play, RowHome):
            asked = self._game, position, unseen, play
            return run_home(*asked) or row_home(*asked)
        assert isinstance(play, Phrase), "`read` gives no other kind"
        return move_tap(position, find_transfer(self._game, position, play))

    def asks_for(self, play: Play, before: Position, made: Transfer) -> bool:
        card, zone = before.lead_card(made), made.target.zone
        if not (isinstance(play, Phrase) and play.source.matches(made.source, card)):
            return False
        if play.target is None:
            return True
        if play.target.card:
            beneath = Card(card.rank + (-1 if zone is Zone.UP else 1), card.suit)
            return play.target.matches(Place(zone), beneath)
        zones = FOUNDATIONS if self._game.foundations_meet else (zone,)
        return any(home in play.target.zones for home in zones)
