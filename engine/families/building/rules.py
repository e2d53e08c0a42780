"""What a building game declares, and all that follows from the declaration alone."""

from dataclasses import dataclass, field
from functools import cached_property

from engine.errors import PositionError
from engine.families.stacking import StackingGame
from engine.language import N_
from engine.moves import Zone
from engine.position import Position
from engine.reason import Reason
from engine.rules.briefing import Briefing
from engine.rules.progress import Progress, Unit
from engine.rules.vocabulary import Foundations, Reserve, Rule, Runs, Space, Suits


@dataclass(frozen=True, kw_only=True, eq=False)
class BuildingRules(StackingGame):
    runs: Runs
    space: Space
    foundations: Foundations = field(default_factory=Foundations)
    reserve: Reserve | None = None

    unit = Unit.CARDS_HOME

    @cached_property
    def zones(self) -> tuple[Zone, ...]:
        parts = {
            Zone.UP: True,
            Zone.DOWN: self.foundations.down,
            Zone.STOCK: self.stock,
            Zone.WASTE: self.stock,
            Zone.RESERVE: self.reserve,
        }
        return tuple(zone for zone, part in parts.items() if part)

    @property
    def cells(self) -> int:
        return self.reserve.size if self.reserve and not self.reserve.stacked else 0

    @property
    def home_is_always_safe(self) -> bool:
        """Whether all that could have been built on a card can follow it home."""
        in_suit = self.build.suits is Suits.SAME
        return in_suit and self.pack.decks == 1 and not self.foundations.take_back

    @property
    def foundations_meet(self) -> bool:
        return self.foundations.up + self.foundations.down > self.pack.decks

    def cards_home(self, position: Position) -> int:
        return self.pack.size - position.cards_left

    def progress(self, position: Position) -> Progress:
        return Progress(self.cards_home(position), self.pack.size, self.unit)

    def check(self, position: Position) -> None:
        super().check(position)
        for key, tops, limit in (
            ("up", position.up, self.foundations.up),
            ("down", position.down, self.foundations.down),
        ):
            suits = [top.suit for top in tops]
            for suit in suits:
                if suits.count(suit) > limit:
                    raise PositionError(f"'{key}' has too many foundations of {suit.name.lower()}.")
        if reserve := self.reserve:
            others = any(card.rank != self.pack.king for card in position.reserve)
            if len(position.reserve) > reserve.size or (reserve.kings_only and others):
                raise PositionError(reserve.in_english())

    def rule_book(self) -> list[Reason]:
        book: list[Reason] = [Rule.GOAL, self.foundations]
        if self.foundations_meet:
            book.append(Rule.FOUNDATIONS_MEET)
        book += [self.build, self.runs, self.space]
        if self.deals_face_down:
            book.append(Rule.CARDS_TURN_UP)
        book += [part for part in (self.stock, self.reserve, self.redeal) if part]
        if self.stock and not self.redeal:
            book.append(Rule.ONE_PASS)
        if not self.foundations.take_back:
            return [*book, Rule.NO_TAKE_BACK]
        to_cells = self.reserve and self.reserve.takes_from_foundations
        return [*book, Rule.TAKE_BACK_TO_CELLS if to_cells else Rule.TAKE_BACK]

    def briefing(self) -> Briefing:
        autoplay = N_("Autoplay sends home each card that can't be needed.")
        if self.redeal and self.redeal.limit:
            autoplay = N_("Autoplay sends cards home only after the last redeal.")
        return Briefing(
            goal=N_("Get every card home, to the foundations at the top."),
            main_rule=self.build,
            autoplay=autoplay,
            marks=N_(
                "A ringed card can move, and a blue one has just moved. "
                "▲5 is what a foundation takes next, and +3 is what it has just taken."
            ),
            typing=N_("A card or column, then where it goes. Separate several moves with commas."),
            example=N_("7d 8d, 2h home, 3 7"),
        )
