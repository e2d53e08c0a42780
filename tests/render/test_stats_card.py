import pytest
from PIL import ImageChops, ImageStat

from engine.language import speaking
from render import Look, Theme
from render.stats_card import Calendar, Section, StatsCard, render_stats
from tests.render.pictures import Wordy, entries, lettered, longer, opened, pixels

FIGURES = [("Played", "12"), ("Win rate", "83%"), ("Best time", "4:07"), ("Rank", "#3 of 41")]
CARD = StatsCard("Bisley", [Section("Every finished game", FIGURES)], [True, False])
LONGEST_MONTH = Calendar("Daily scores in September", "MTWTFSS", 6, [None] * 31, 31)
DAILY = [("Daily streak", "3"), ("Seasons won", "2")]
STANDARD = ("Games played", "Win percentage", "Wins", "Losses", "Current streak", "Best streak")
FULLEST = StatsCard(
    "Capricieuse",
    [
        Section("Every finished game, except practice", [(name, "100%") for name in STANDARD]),
        Section(
            "Clean wins: no assists, on deals the bot chose",
            [*FIGURES, ("Server rank", "#1,234 of 10,000")],
        ),
        Section("Rated puzzles, at the first try", FIGURES[:3]),
    ],
    [True] * 10,
    LONGEST_MONTH._replace(scores=[*range(70, 101)]),
    DAILY,
)


def month_with(date, score, theme=Theme.FELT, **changes):
    scores = [score if day == date else None for day in range(1, 32)]
    changes.setdefault("won", [date] if score and score >= 80 else [])
    calendar = LONGEST_MONTH._replace(scores=scores, **changes)
    return render_stats(CARD._replace(calendar=calendar), Look(theme))


def cell_of(date, **changes):
    played, missed = (entries(month_with(date, score, **changes)) for score in (90, None))
    return ImageChops.difference(played, missed).getbbox()


def test_everything_given_shows():
    cards = [
        CARD,
        CARD._replace(title="All games"),
        CARD._replace(recent=[False, True]),
        CARD._replace(recent=[]),
        CARD._replace(sections=[Section("Clean wins", FIGURES)]),
        CARD._replace(sections=[Section("Every finished game", [*FIGURES[:3], ("Rank", "–")])]),
        StatsCard("", [], []),
        CARD._replace(daily=DAILY),
        CARD._replace(calendar=LONGEST_MONTH),
        CARD._replace(calendar=LONGEST_MONTH, daily=DAILY),
        CARD._replace(calendar=LONGEST_MONTH._replace(today=30)),
        CARD._replace(calendar=LONGEST_MONTH._replace(title="May")),
        CARD._replace(calendar=LONGEST_MONTH._replace(weekdays="MDMDFSS")),
    ]
    assert len({render_stats(card, Look()) for card in cards}) == len(cards)


def test_the_fullest_card_fits_a_phone():
    picture = opened(render_stats(FULLEST, Look()))
    assert picture.width == 900
    assert picture.height <= 1250


def reworded(reword):
    """The fullest card, with other words for each that its caller gives."""

    def labelled(figures):
        return [(reword(label), value) for label, value in figures]

    return FULLEST._replace(
        sections=[Section(reword(name), labelled(figures)) for name, figures in FULLEST.sections],
        calendar=FULLEST.calendar._replace(title=reword(LONGEST_MONTH.title)),
        daily=labelled(DAILY),
    )


def test_longer_words_are_whole_and_legible():
    card = reworded(longer)
    with speaking(Wordy()):
        texts, heights = zip(*lettered(render_stats, card, Look()), strict=True)
    assert [text for text in texts if "…" in text] == []
    assert min(heights) >= 21


def test_days_fall_under_their_weekdays():
    sunday, monday, next_sunday = (cell_of(date) for date in (1, 2, 8))
    assert monday[0] < sunday[0] == next_sunday[0]
    assert sunday[1] < monday[1] == next_sunday[1]
    assert cell_of(7, first_weekday=0) == sunday


def test_every_score_differs_from_the_others_and_from_a_missed_day():
    scores = [None, 0, 79, 80, 99, 100]
    assert len({month_with(9, score) for score in scores}) == len(scores)


@pytest.mark.parametrize("theme", Theme)
def test_a_win_stands_out_without_colour(theme):
    loss, win = (
        ImageStat.Stat(opened(month_with(9, score, theme)).convert("L").crop(cell_of(9))).mean[0]
        for score in (79, 80)
    )
    assert win > loss + 50


def test_only_the_latest_ten_results_show():
    ten, eleven = CARD._replace(recent=[True] * 10), CARD._replace(recent=[False] + [True] * 10)
    assert pixels(render_stats(ten, Look())) == pixels(render_stats(eleven, Look()))


def test_a_win_with_help_is_drawn_as_a_win():
    def brightness(**changes):
        return ImageStat.Stat(
            opened(month_with(9, 12, **changes)).convert("L").crop(cell_of(9))
        ).mean[0]

    assert brightness(won=[9]) > brightness() + 50
