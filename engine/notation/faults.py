"""What can be wrong with a typed move. A `column` counts from 0, as everywhere."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Card
from engine.language import N_, _, either, ngettext
from engine.moves import Transfer, Zone
from engine.notation.names import End, Label, PileName
from engine.notation.spelling import capitalised, written
from engine.reason import Reason


def _about(card: Card, message: str, **facts: str) -> str:
    return capitalised(_(message, card=written(card), **facts))


def _one_then_another(first: str, second: str) -> str:
    return _("{sentence} {next_sentence}", sentence=first, next_sentence=second)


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


@dataclass(frozen=True)
class NumberOrColumn(Reason):
    number: int

    def sentence(self) -> str:
        return _(
            "“{number}.” could number a line or move a column. Leave it out, or use a comma.",
            number=self.number,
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
        return _("There is no {card} in view to move.", card=written(self.card))


@dataclass(frozen=True)
class NoSuchHost(Reason):
    card: Card

    def sentence(self) -> str:
        return _("There is no exposed {card} to build on.", card=written(self.card))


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
        return _about(self.card, N_("{card} can't move. {rule}"), rule=self.rule.sentence())


@dataclass(frozen=True)
class CannotGoThere(Reason):
    card: Card
    rule: Reason

    def sentence(self) -> str:
        return _about(self.card, N_("{card} can't go there. {rule}"), rule=self.rule.sentence())


@dataclass(frozen=True)
class NowhereToGo(Reason):
    card: Card
    rule: Reason

    def sentence(self) -> str:
        return _about(self.card, N_("{card} has nowhere to go. {rule}"), rule=self.rule.sentence())


@dataclass(frozen=True)
class WrongTarget(Reason):
    """Why the card cannot go where it was sent, and where it can."""

    fault: Reason
    card: Card
    alternatives: tuple[End, ...]

    def sentence(self) -> str:
        return _one_then_another(self.fault.sentence(), self._advice())

    def _advice(self) -> str:
        if not self.alternatives:
            return _about(self.card, N_("{card} has nowhere to go."))
        places = either(
            [
                _("a space") if end.what is PileName.SPACE else end.words()
                for end in self.alternatives
            ]
        )
        return _about(self.card, N_("{card} can go to: {places}."), places=places)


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
class AmbiguousShortcut(Reason):
    labels: tuple[Label, ...]

    def sentence(self) -> str:
        options = [label.words() for label in self.labels]
        return _("That could be {options}.", options=either(options))


@dataclass(frozen=True)
class WhichSuit(Reason):
    """A suit was typed as a letter, and more than one of the cards that it may mean can move."""

    options: tuple[tuple[Card, ...], ...]

    def sentence(self) -> str:
        return _(
            "That could be {options}. Type the suit as a word or a symbol.",
            options=either([" + ".join(map(written, cards)) for cards in self.options]),
        )


class NoShortcut(Reason, Enum):
    NOTHING_GOES_HOME = auto()
    NOT_DECIDED = auto()
    ONE_PASS = auto()
    ONE_DRAW_AT_A_TIME = auto()

    def sentence(self) -> str:
        messages = {
            NoShortcut.NOTHING_GOES_HOME: N_("No card can go home now."),
            NoShortcut.NOT_DECIDED: N_("The game can't finish by itself yet."),
            NoShortcut.ONE_PASS: N_("This stock doesn't go round, so its cards can't be picked."),
            NoShortcut.ONE_DRAW_AT_A_TIME: N_("In this game, draw once at a time."),
        }
        return _(messages[self])


@dataclass(frozen=True)
class OutOfReach(Reason):
    """The same whether the card is unseen, elsewhere, or skipped by a draw of three."""

    card: Card

    def sentence(self) -> str:
        return _(
            "There is no {card} that you have seen in the stock and can draw to.",
            card=written(self.card),
        )


@dataclass(frozen=True)
class NoSuchRow(Reason):
    first: Card
    last: Card

    def sentence(self) -> str:
        return _(
            "The cards from {first} to {last} can't go home in a row now.",
            first=written(self.first),
            last=written(self.last),
        )


@dataclass(frozen=True)
class EmptyCell(Reason):
    letter: str

    def sentence(self) -> str:
        return _("Cell {letter} is empty.", letter=self.letter)


@dataclass(frozen=True)
class WithStandardNotation(Reason):
    """A fault in what may be a pasted solution, and how those are read."""

    fault: Reason

    def sentence(self) -> str:
        notation = _(
            "FreeCell's standard notation is read like this: 4a is column 4 to a cell, "
            "a4 is back again, and 83 is column 8 to column 3. Part such moves with spaces: "
            "on their own, 7d and 3h are cards."
        )
        return _one_then_another(self.fault.sentence(), notation)


class Moment(Enum):
    """Which board a fault in a list is true of."""

    NOW = auto()
    AFTER_MOVES = auto()
    AFTER_AUTOPLAY = auto()


@dataclass(frozen=True)
class FaultInList(Reason):
    """Which move of several was at fault, counted from 1."""

    number: int
    typed: str
    fault: Reason
    moment: Moment = Moment.NOW

    def sentence(self) -> str:
        messages = {
            Moment.NOW: N_("Move {number} ({typed}): {fault}"),
            Moment.AFTER_MOVES: N_(
                "Move {number} ({typed}): {fault} That is after the earlier moves."
            ),
            Moment.AFTER_AUTOPLAY: N_(
                "Move {number} ({typed}): {fault} That is after the earlier moves and autoplay."
            ),
        }
        return _(
            messages[self.moment],
            number=self.number,
            typed=self.typed,
            fault=self.fault.sentence(),
        )
