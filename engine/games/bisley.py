"""Bisley and its two variants."""

from dataclasses import replace

from engine.families.building import BuildingGame
from engine.language import N_
from engine.rules.dealing import DealPattern, Row, rows
from engine.rules.vocabulary import Build, Foundations, Ranks, Runs, Space, Suits

BISLEY = BuildingGame(
    id="bisley",
    name=N_("Bisley"),
    pitch=N_("Every card is face up, and each suit is built from both ends."),
    layout=DealPattern((*rows(3, columns=13), Row(range(4, 13))), aces_up=True),
    build=Build(Ranks.UP_OR_DOWN, Suits.SAME),
    runs=Runs.NEVER,
    space=Space.NOTHING,
    foundations=Foundations(up=1, down=1, take_back=False),
    tips=(
        N_("Sending a card home never hurts. Games are lost by moves between columns."),
        N_("Find the cards that the foundations want next, and dig for the least buried."),
        N_("Before you cover a card, check that nothing beneath it is needed first."),
        N_("Moving a column's only card gains nothing, since the space can't be used."),
    ),
    questions=(
        (N_("Can a column change direction?"), N_("Yes, with every card: 7♦ takes 6♦ or 8♦.")),
        (
            N_("Where do the kings go?"),
            N_("Each starts its suit's second foundation once it is exposed."),
        ),
        (
            N_("Can every deal be won?"),
            N_(
                "No. A column ending 4♥ 6♥ 5♥ is stuck for good, because 5♥ needs a card beneath "
                "it. The deals picked for you are proven winnable, unless you ask for difficulty "
                "“any”."
            ),
        ),
    ),
)

BISLEY_12 = replace(
    BISLEY,
    id="bisley-12",
    name=N_("Bisley 12"),
    pitch=N_("Bisley on twelve columns of four: fewer cards exposed, so a little harder."),
    layout=DealPattern(rows(4, columns=12), aces_up=True),
    variant_of=BISLEY.id,
)

PIED_PIPER = replace(
    BISLEY,
    id="pied-piper",
    name=N_("Pied Piper"),
    pitch=N_("Bisley with columns built in alternating colours."),
    build=Build(Ranks.UP_OR_DOWN, Suits.ALTERNATE),
    variant_of=BISLEY.id,
    tips=(N_("A card sent home can no longer carry the other colour, so don't always hurry it."),),
    questions=(
        (
            N_("Can I still build in suit?"),
            N_("No. We read the rule as alternating colours instead."),
        ),
    ),
)
