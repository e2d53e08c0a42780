"""What can be wrong with a typed move. A `column` counts from 0, as everywhere."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Card
from engine.language import N_, _, either, ngettext
from engine.moves import Transfer, Zone
from engine.notation.labels import End, Label, PileName
from engine.reason import Reason


@dataclass(frozen=True)
class TooLong(Reason):
    limit: int

    def sentence(self) -> str:
        return ngettext(
            "That is too long: type at most {count} character.",
            "That is too long: type at most {count} characters.",
            self.limit,
        )


@dataclass(frozen=True)
class TooManyTyped(Reason):
    limit: int

    def sentence(self) -> str:
        return ngettext(
            "That is too many: type at most {count} move at once.",
            "That is too many: type at most {count} moves at once.",
            self.limit,
        )


@dataclass(frozen=True)
class NothingTyped(Reason):
    def sentence(self) -> str:
        return _("No move was given. {example}", example=_example())


@dataclass(frozen=True)
class NotAMove(Reason):
    typed: str

    def sentence(self) -> str:
        return _(
            "“{typed}” doesn't read as a move. {example}", typed=self.typed, example=_example()
        )


def _example() -> str:
    return _("Name a card and where it goes, like 7d 8d or 2h home, or two columns, like 3 7.")


@dataclass(frozen=True)
class IsAButton(Reason):
    typed: str

    def sentence(self) -> str:
        return _("“{typed}” isn't typed: use the board's own buttons and menu.", typed=self.typed)


@dataclass(frozen=True)
class NoSuchColumn(Reason):
    column: int
    width: int

    def sentence(self) -> str:
        return _(
            "There is no column {column}: they run from 1 to {last}.",
            column=self.column + 1,
            last=self.width,
        )


@dataclass(frozen=True)
class NoSuchPile(Reason):
    game_name: str
    zone: Zone

    def sentence(self) -> str:
        messages = {
            Zone.WASTE: N_("{game} has no waste."),
            Zone.RESERVE: N_("{game} has no reserve."),
            Zone.DOWN: N_("{game} has no descending foundations."),
        }
        return _(messages[self.zone], game=_(self.game_name))


@dataclass(frozen=True)
class EmptyColumn(Reason):
    column: int

    def sentence(self) -> str:
        return _("Column {column} is empty.", column=self.column + 1)


@dataclass(frozen=True)
class EmptyPile(Reason):
    pile: PileName

    def sentence(self) -> str:
        messages = {
            PileName.HOME: N_("There is no card to move from the foundations."),
            PileName.UP: N_("There is no card to move from the ascending foundations."),
            PileName.DOWN: N_("There is no card to move from the descending foundations."),
            PileName.WASTE: N_("There is no card to move from the waste."),
            PileName.RESERVE: N_("There is no card to move from the reserve."),
            PileName.CELL: N_("There is no card to move from the cells."),
        }
        return _(messages[self.pile])


@dataclass(frozen=True)
class NoSuchRun(Reason):
    column: int
    length: int

    def sentence(self) -> str:
        return ngettext(
            "Column {column} doesn't end in {length} face-up card.",
            "Column {column} doesn't end in {length} face-up cards.",
            self.length,
            column=self.column + 1,
            length=self.length,
        )


@dataclass(frozen=True)
class NotInView(Reason):
    card: Card

    def sentence(self) -> str:
        return _("There is no {card} in view to move.", card=self.card)


@dataclass(frozen=True)
class NoSuchHost(Reason):
    card: Card

    def sentence(self) -> str:
        return _("There is no exposed {card} to build on.", card=self.card)


class NoTarget(Reason, Enum):
    SPACE = auto()
    WASTE = auto()

    def sentence(self) -> str:
        if self is NoTarget.SPACE:
            return _("There is no such empty column.")
        return _("Nothing goes on the waste.")


@dataclass(frozen=True)
class CannotMove(Reason):
    card: Card
    rule: Reason

    def sentence(self) -> str:
        return _("{card} can't move. {rule}", card=self.card, rule=self.rule.sentence())


@dataclass(frozen=True)
class CannotGoThere(Reason):
    card: Card
    rule: Reason

    def sentence(self) -> str:
        return _("{card} can't go there. {rule}", card=self.card, rule=self.rule.sentence())


@dataclass(frozen=True)
class NowhereToGo(Reason):
    card: Card
    rule: Reason

    def sentence(self) -> str:
        return _("{card} has nowhere to go. {rule}", card=self.card, rule=self.rule.sentence())


@dataclass(frozen=True)
class WrongTarget(Reason):
    """Why the card cannot go where it was sent, and where it can."""

    fault: Reason
    card: Card
    alternatives: tuple[End, ...]

    def sentence(self) -> str:
        fault, card = self.fault.sentence(), self.card
        if not self.alternatives:
            return _("{fault} {card} has nowhere to go.", fault=fault, card=card)
        places = either(
            [
                _("a space") if end.what is PileName.SPACE else end.words()
                for end in self.alternatives
            ]
        )
        return _("{fault} {card} can go to: {places}.", fault=fault, card=card, places=places)


@dataclass(frozen=True)
class Ambiguous(Reason):
    meanings: tuple[tuple[Transfer, Label], ...]

    def sentence(self) -> str:
        options = [
            _("{label} (type {move})", label=label.words(), move=move)
            for move, label in self.meanings
        ]
        return _("That could be {options}.", options=either(options))


@dataclass(frozen=True)
class FaultInList(Reason):
    """Which move of several was at fault, counted from 1."""

    number: int
    typed: str
    fault: Reason

    def sentence(self) -> str:
        return _(
            "Move {number} ({typed}): {fault}",
            number=self.number,
            typed=self.typed,
            fault=self.fault.sentence(),
        )
