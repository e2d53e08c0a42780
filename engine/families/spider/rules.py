"""Spider's rules: which moves are legal, and what they do."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from engine.cards import Card, Pile
from engine.errors import PositionError
from engine.families.stacking import StackingGame
from engine.language import N_, _
from engine.moves import Move, Place, Transfer, Turn, Zone
from engine.position import Position, foundation_order, without_top
from engine.reason import Reason
from engine.rules.briefing import Briefing
from engine.rules.progress import Progress, Unit
from engine.rules.refusals import Refusal
from engine.rules.vocabulary import Build, Ranks, Rule, Space, Stock, Suits

_HOME = Place(Zone.UP)
_ANY_SUIT = Build(Ranks.DOWN, Suits.ANY)


class SpiderRule(Reason, Enum):
    GOAL = auto()
    RUNS_IN_SUIT = auto()
    WHOLE_RUNS_GO_HOME = auto()
    RUNS_STAY_HOME = auto()
    DRAW_DEALS_A_ROW = auto()
    FILL_SPACES_FIRST = auto()
    RUN_IS_WAITING = auto()
    RUN_MUST_WAIT = auto()

    def sentence(self) -> str:
        return _(_SENTENCES[self])


_SENTENCES = {
    SpiderRule.GOAL: N_("Put every card into a run from king to ace, in one suit, to win."),
    SpiderRule.RUNS_IN_SUIT: N_("Cards move together only as a run in one suit."),
    SpiderRule.WHOLE_RUNS_GO_HOME: N_("Only a whole run from king to ace goes home."),
    SpiderRule.RUNS_STAY_HOME: N_("A run that has gone home can't come back."),
    SpiderRule.DRAW_DEALS_A_ROW: N_("Draw deals one card from the stock onto every column."),
    SpiderRule.FILL_SPACES_FIRST: N_("You can't draw while a column is empty."),
    SpiderRule.RUN_IS_WAITING: N_("A run is finished. Send it home, unless you need its cards."),
    SpiderRule.RUN_MUST_WAIT: N_(
        "Don't send that run home yet: you need its cards to fill every column and draw."
    ),
}


def follows_in_suit(card: Card, host: Card) -> bool:
    return host == (card.rank + 1, card.suit, False)


@dataclass(frozen=True, kw_only=True, eq=False)
class SpiderRules(StackingGame):
    """`Position.up` has a king for each finished run."""

    build: Build = _ANY_SUIT

    unit = Unit.RUNS_FINISHED

    def declaration_faults(self) -> Iterator[str]:
        yield from super().declaration_faults()
        if self.build != _ANY_SUIT:
            yield "Spider builds down in any suit"
        if self.stock != Stock(draw=self.layout.width):
            yield "Spider draws one card for each column"
        if self.redeal:
            yield "Spider has no redeal"
        if self.layout.aces_up or self.layout.kings_down or self.layout.starts_waste:
            yield "Spider deals only to its columns"

    @property
    def zones(self) -> tuple[Zone, ...]:
        return Zone.STOCK, Zone.UP

    def run_length(self, column: Pile) -> int:
        length = min(len(column), 1)
        while length < len(column) and follows_in_suit(column[-length], column[-length - 1]):
            length += 1
        return length

    def targets(self, position: Position) -> list[Place]:
        return [_HOME, *(Place(Zone.COLUMN, index) for index in range(len(position.columns)))]

    def legal_moves(self, position: Position) -> list[Move]:
        places = list(zip(self.targets(position)[1:], position.columns, strict=True))
        moves: list[Move] = []
        for source, column in places:
            run = self.run_length(column)
            if run == self.pack.king:
                moves.append(Transfer(source, _HOME, run))
            for target, hosts in places if column else ():
                if not hosts:
                    moves += (Transfer(source, target, length) for length in range(1, run + 1))
                elif 1 <= (length := hosts[-1].rank - column[-1].rank) <= run:
                    moves.append(Transfer(source, target, length))
        return moves + self.legal_turns(position)

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if isinstance(move, Turn):
            return self.turn_refusal(position, move)
        if reason := self.lifting_refusal(position, move.source, move.length):
            return reason
        if move.target not in self.targets(position):
            return Refusal.NO_SUCH_TARGET
        if move.target == move.source:
            return Refusal.ALREADY_THERE
        if move.goes_home:
            return None if move.length == self.pack.king else SpiderRule.WHOLE_RUNS_GO_HOME
        hosts = position.pile(move.target)
        fits = not hosts or self.build.allows(position.lead_card(move), hosts[-1])
        return None if fits else self.build

    def lifting_refusal(self, position: Position, source: Place, length: int) -> Reason | None:
        if source.zone is Zone.UP:
            return SpiderRule.RUNS_STAY_HOME
        on_table = source.zone is Zone.COLUMN and source.column < len(position.columns)
        if not on_table or len(position.pile(source)) < length:
            return Refusal.NO_SUCH_CARD
        return SpiderRule.RUNS_IN_SUIT if length > self.run_length(position.pile(source)) else None

    def turn_refusal(self, position: Position, turn: Turn) -> Reason | None:
        blocked = SpiderRule.FILL_SPACES_FIRST if () in position.columns else None
        return super().turn_refusal(position, turn) or blocked

    def is_short_of_cards(self, position: Position, runs_sent: int = 0) -> bool:
        """Whether the table, less so many runs, could never be filled for the next draw."""
        on_table = sum(map(len, position.columns)) - runs_sent * self.pack.king
        return bool(position.stock) and on_table < len(position.columns)

    def after(self, position: Position, move: Move) -> Position:
        if isinstance(move, Turn):
            return self.after_turn(position, move)
        column = position.pile(move.source)
        run = column[-move.length :]
        position = position.with_pile(move.source, without_top(column, move.length))
        if move.goes_home:
            return position._replace(up=foundation_order((*position.up, run[0])))
        return position.with_pile(move.target, position.pile(move.target) + run)

    def after_turn(self, position: Position, turn: Turn) -> Position:
        dealt = zip(position.columns, reversed(position.stock), strict=False)
        columns = tuple((*column, card) for column, card in dealt)
        return position._replace(columns=columns, stock=position.stock[: -len(columns)])

    def progress(self, position: Position) -> Progress:
        return Progress(len(position.up), self.pack.size // self.pack.king, self.unit)

    def cards_placed(self, position: Position) -> int:
        """A whole run takes dozens of moves, so each card that lies in suit counts already."""
        pairs = (pair for column in position.columns for pair in pairwise(column))
        in_suit = sum(follows_in_suit(card, host) for host, card in pairs)
        return super().cards_placed(position) + in_suit

    def check(self, position: Position) -> None:
        super().check(position)
        if any(top.rank != self.pack.king for top in position.up):
            raise PositionError("'up' lists a king for each finished run, and nothing else.")
        if len(position.stock) % len(position.columns):
            raise PositionError(f"'stock' must hold whole rows of {len(position.columns)} cards.")

    def rule_book(self) -> list[Reason]:
        return [
            SpiderRule.GOAL,
            self.build,
            SpiderRule.RUNS_IN_SUIT,
            Space.ANYTHING,
            Rule.CARDS_TURN_UP,
            SpiderRule.WHOLE_RUNS_GO_HOME,
            SpiderRule.RUNS_STAY_HOME,
            SpiderRule.DRAW_DEALS_A_ROW,
            SpiderRule.FILL_SPACES_FIRST,
        ]

    def briefing(self) -> Briefing:
        return Briefing(
            goal=N_("Make runs from king to ace, in one suit."),
            main_rule=self.build,
            autoplay=N_("Autoplay draws when no card can move."),
            marks=N_(
                "A ringed card can move, a grey one is blocked, and a blue one has just moved. "
                "A number in brackets on a button is a column."
            ),
            typing=N_("A card or column, then where it goes. Separate several moves with commas."),
            # Translators: an example of typed moves. Keep the cards as they are.
            example=N_("7c 8c, 3 7, draw"),
        )
