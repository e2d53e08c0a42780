from render import Look
from render.art.lettering import fitted
from render.stats_card import Section, StatsCard, render_stats
from tests.render.pictures import opened

FIGURES = [("Played", "12"), ("Win rate", "83%"), ("Best time", "4:07"), ("Rank", "#3 of 41")]
CARD = StatsCard("Bisley", [Section("Every finished game", FIGURES)], [True, False])


def test_everything_given_shows():
    cards = [
        CARD,
        CARD._replace(title="All games"),
        CARD._replace(recent=[False, True]),
        CARD._replace(recent=[]),
        CARD._replace(sections=[Section("Clean wins", FIGURES)]),
        CARD._replace(sections=[Section("Every finished game", [*FIGURES[:3], ("Rank", "–")])]),
        StatsCard("", [], []),
    ]
    assert len({render_stats(card, Look()) for card in cards}) == len(cards)


def test_the_fullest_card_fits_a_phone():
    section = Section("Clean wins, on deals the bot chose", (FIGURES * 2)[:6])
    picture = opened(render_stats(StatsCard("Bisley", [section] * 2, [True] * 10), Look()))
    assert picture.height <= 1.25 * picture.width


def test_only_the_latest_ten_results_show():
    ten, eleven = CARD._replace(recent=[True] * 10), CARD._replace(recent=[False] + [True] * 10)
    assert render_stats(ten, Look()) == render_stats(eleven, Look())


def test_long_text_is_made_to_fit():
    for text in ("#10,000 of 1,000,000", "W" * 300):
        assert 150 < fitted(text, 42, 240).width <= 252
