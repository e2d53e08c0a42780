"""What can be wrong with a typed list of cards."""

from dataclasses import dataclass

from engine.cards import Card
from engine.language import _, either
from engine.notation.spelling import capitalised, written
from engine.reason import Reason


@dataclass(frozen=True)
class NotCards(Reason):
    typed: str
    how: str
    """The game's `Briefing.typing`."""
    example: str

    def sentence(self) -> str:
        # Translators: {how} is a sentence on how to type, and {example} is like "7d, 8c, draw".
        return _(
            "“{typed}” doesn't read as a move. {how} For example: {example}.",
            typed=self.typed,
            how=_(self.how),
            example=_(self.example),
        )


@dataclass(frozen=True)
class CannotPlay(Reason):
    card: Card
    rule: Reason

    def sentence(self) -> str:
        card, rule = written(self.card), self.rule.sentence()
        return capitalised(_("{card} can't be played now. {rule}", card=card, rule=rule))


@dataclass(frozen=True)
class NotAPair(Reason):
    cards: tuple[Card, ...]
    rule: Reason

    def sentence(self) -> str:
        cards, rule = " + ".join(map(written, self.cards)), self.rule.sentence()
        # Translators: {cards} is like "6♣ + 8♥".
        return capitalised(_("{cards} is not a pair. {rule}", cards=cards, rule=rule))


@dataclass(frozen=True)
class WhichCards(Reason):
    options: tuple[tuple[Card, ...], ...]

    def sentence(self) -> str:
        options = [" + ".join(map(written, cards)) for cards in self.options]
        return _("That could be {options}.", options=either(options))
