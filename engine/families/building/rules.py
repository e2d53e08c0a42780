"""What a building game declares, and all that follows from the declaration alone."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from engine.cards import Card, Suit, neighbours
from engine.errors import PositionError
from engine.families.stacking import StackingGame
from engine.language import N_
from engine.moves import Zone
from engine.position import Position
from engine.reason import Reason
from engine.rules.briefing import Briefing
from engine.rules.progress import Progress, Unit
from engine.rules.vocabulary import Foundations, Reserve, Rule, Runs, Space


@dataclass(frozen=True, kw_only=True, eq=False)
class BuildingRules(StackingGame):
    runs: Runs
    space: Space
    foundations: Foundations = field(default_factory=Foundations)
    reserve: Reserve | None = None

    unit = Unit.CARDS_HOME

    def declaration_faults(self) -> Iterator[str]:
        yield from super().declaration_faults()
        up, down, decks = self.foundations.up, self.foundations.down, self.pack.decks
        if sorted(self.pack.suits) != sorted(Suit):
            yield "foundations need a pack with each of the four suits once"
        if not up or (up + down != decks and (up, down, decks) != (1, 1, 1)):
            yield "a suit needs a foundation for each deck (one going up), or two that meet in one"
        if self.layout.kings_down and not down:
            yield "kings are dealt to foundations that it does not have"
        if self.layout.starts_waste and not self.stock:
            yield "it has no stock, so no waste to start"
        if self.redeal and self.redeal.limit is None and not self.stock_goes_round:
            # Autoplay and the solver's proofs wait for the last redeal that moves cards about.
            yield "only a redeal that turns the waste over may have no limit"

    # The rules as tables, which the referee, autoplay and the solver all read.

    @cached_property
    def guests(self) -> dict[Card, frozenset[Card]]:
        """For each face-up card of the pack, those that may be built on it."""
        faces = frozenset(self.pack.faces())
        return {host: self.build.guests[host] & faces for host in self.pack.faces()}

    @cached_property
    def riders(self) -> dict[Card, frozenset[Card]]:
        """For each face-up card of the pack, those that go along with it if they lie on it."""
        faces, joins = list(self.pack.faces()), self.runs.joins
        return {
            beneath: frozenset(card for card in faces if joins(self.build, card, beneath))
            for beneath in faces
        }

    @cached_property
    def space_takes(self) -> frozenset[Card]:
        return frozenset(card for card in self.pack.faces() if self.space.takes(card, self.pack))

    @cached_property
    def reserve_takes(self) -> frozenset[Card]:
        reserve, pack = self.reserve, self.pack
        return frozenset(card for card in pack.faces() if reserve and reserve.takes(card, pack))

    def rides(self, card: Card, beneath: Card) -> bool:
        return card in self.riders.get(beneath, ())

    def longest_run(self, in_reserve: int, spaces: int) -> float:
        """The most cards that can move at once. `spaces` leaves out any that they move to."""
        return self.runs.longest((self.reserve.size if self.reserve else 0) - in_reserve, spaces)

    # What follows from them.

    @cached_property
    def has_runs(self) -> bool:
        return any(self.riders.values())

    @cached_property
    def builds_in_suit(self) -> bool:
        """Whether only a card's neighbours in its suit can go on it, or along with it."""
        return all(
            guests | self.riders[host] <= neighbours(host) for host, guests in self.guests.items()
        )

    @cached_property
    def runs_need_room(self) -> bool:
        return self.runs.longest(0, 0) < math.inf

    @cached_property
    def spaces_are_useful(self) -> bool:
        """Whether a space takes a card, or lets a longer run move."""
        return bool(self.space_takes) or self.runs_need_room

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

    @cached_property
    def home_is_always_safe(self) -> bool:
        """Whether all that could have been built on a card can follow it home."""
        return self.builds_in_suit and self.pack.decks == 1 and not self.foundations.take_back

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
            others = not all(reserve.takes(card, self.pack) for card in position.reserve)
            if len(position.reserve) > reserve.size or others:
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
