import pytest
from PIL import ImageChops

from engine.language import Language, speaking
from render import Look, Theme
from render.daily_card import DailyCard, render_daily
from render.leaders import Place
from tests.render.pictures import Wordy, entries, lettered, longer, opened, pixels

PODIUM = [Place(1, "Priya", 100), Place(2, "Tom", 92), Place(3, "Ann", 41, is_helped=True)]
LEADERS = [Place(1, "Bo", 2000), Place(2, "Cy", 1690), Place(3, "Di", 988)]
CARD = DailyCard(
    "Capricieuse daily", "Wednesday 30 September · medium", PODIUM, 12, "September", LEADERS, 17
)
NOBODY = CARD._replace(podium=[], players=0, leaders=[], streak=0)


def texts(card):
    return {text for text, _height in lettered(render_daily, card)}


def test_everything_given_is_lettered():
    assert texts(CARD) == {
        *(CARD.title, CARD.subtitle, "17", "days in a row", "Yesterday · 12 players"),
        *("1", "2", "3", "Priya", "100", "Tom", "92", "Ann", "41", "with help"),
        *("September season", "Bo", "2,000", "Cy", "1,690", "Di", "988"),
    }


@pytest.mark.parametrize(
    ("code", "text", "heading"),
    [("tr", "ilk", "İlk"), ("tr", "ılık", "Ilık"), ("de", "im", "Im"), ("ru", "пт, 25", "Пт, 25")],
)
def test_a_heading_starts_with_the_languages_own_capital(code, text, heading):
    language = Language()
    language.code = code
    with speaking(language):
        assert heading in texts(CARD._replace(subtitle=text))


def test_only_a_helped_finish_is_marked():
    assert "with help" not in texts(CARD._replace(podium=PODIUM[:2]))


def test_an_empty_day_is_an_invitation_with_no_zeros():
    invitation = {"Your move!", "September season", "Play today to take the lead"}
    # The lone letters are the ranks in the fanned hand.
    words = {text for text in texts(NOBODY) if text not in "AJKO"}
    assert words == {CARD.title, CARD.subtitle, *invitation}


@pytest.mark.parametrize("count", range(5))
def test_any_number_of_places_is_at_most_square_and_small(count):
    places = [Place(1, "W" * 32, 100, is_helped=True)] * count
    png = render_daily(CARD._replace(podium=places, leaders=places))
    assert opened(png).height <= opened(png).width == 900
    assert len(png) < 80_000


def name_box(ranks, index, name):
    def picture(text):
        podium = [Place(rank, text if at == index else ".", 9) for at, rank in enumerate(ranks)]
        return entries(render_daily(CARD._replace(podium=podium)))

    return ImageChops.difference(picture(name), picture(".")).getbbox()


def test_ties_stand_level_and_a_better_rank_stands_higher():
    first, tied, third = (name_box((1, 1, 3), index, "HHH")[1] for index in range(3))
    assert first == tied < third


def test_the_widest_names_keep_apart_and_inside():
    middle, left, right = (name_box((1, 1, 1), index, "W" * 32) for index in range(3))
    assert 20 < left[0] < left[2] + 10 < middle[0] < middle[2] + 10 < right[0] < right[2] < 880


def test_names_in_other_scripts_are_told_apart():
    places = [Place(1, name, 5) for name in ("小明", "민준", "ليلى")]
    assert {"XiaoMing", "MinJun", "lyla"} <= texts(CARD._replace(podium=places, leaders=places))


def test_a_blank_name_is_a_player():
    for part in ("podium", "leaders"):
        assert "A player" in texts(CARD._replace(**{part: [Place(1, "\u3164", 5)]}))


@pytest.mark.parametrize("card", [CARD, NOBODY])
def test_longer_words_are_whole_and_legible(card):
    card = card._replace(title=longer(card.title), subtitle=longer(card.subtitle))
    with speaking(Wordy()):
        words, heights = zip(*lettered(render_daily, card), strict=True)
    assert [text for text in words if "…" in text] == []
    assert min(heights) >= 21


def test_one_post_leaves_nothing_on_the_next():
    before = [pixels(render_daily(card)) for card in (CARD, NOBODY)]
    for card in (CARD, NOBODY):
        render_daily(card._replace(title="Other", players=7, podium=card.podium[::-1]))
    assert [pixels(render_daily(card)) for card in (CARD, NOBODY)] == before


def test_it_takes_the_theme():
    assert len({render_daily(CARD, Look(theme)) for theme in Theme}) == len(Theme)
