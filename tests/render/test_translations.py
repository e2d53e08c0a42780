"""The table needs no translation, and every other picture has the room and the glyphs for one."""

import re
from datetime import date, timedelta

import pytest
from babel.dates import format_date, format_skeleton, get_day_names
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

from bot.locales import FOLDER, Languages
from engine import GAMES, legal_moves
from engine.language import _, speaking
from render import Layout, Look, render_board
from render.art.lettering import LEGIBLE, letterable, lettering
from render.daily_card import render_daily
from render.guide import render_guide
from render.replay import render_replay
from render.stats_card import render_stats
from tests.engine.pseudo import Pseudo
from tests.engine.tables import wander
from tests.render.pictures import Wordy, lettered, opened, pixels, won
from tests.render.test_daily_card import CARD, NOBODY
from tests.render.test_stats_card import reworded
from tests.slow import every_game_mostly_slow, slow_but_for

ALPHABETS = {
    "es": "áéíóúüñ¿¡ºª«»",
    "pt": "áàâãçéêíóôõú“”",
    "fr": "àâæçéèêëîïôœùûüÿ’«»…",
    "de": "äöüß„“–",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя№—",
    "tr": "âçğıİîöşûü",
}
CATALOGUES = sorted(FOLDER.glob("*.po"))
every_catalogue = pytest.mark.parametrize("file", CATALOGUES, ids=lambda file: file.stem)


def unletterable(text):
    """What would be left out, changed, or drawn as a box in some weight."""

    def is_box(character, weight):
        return lettering(character, 24, weight) == lettering("\uffff", 24, weight)

    return {
        character
        for character in set(text)
        if letterable(character) != (" " if character.isspace() else character)
        or any(is_box(letterable(character), w) for w in ("Regular", "Medium", "Bold", "Black"))
    }


def forms(text):
    return text if isinstance(text, str) else "".join(text)


@every_game_mostly_slow
def test_a_table_has_no_words_and_is_the_same_in_any_language(game):
    played = wander(game, 1, 40)
    positions = game.deal(1), played, played._replace(stock=()), won(game)
    pictures = []

    def draw():
        boards = [pixels(render_board(game, position)) for position in positions]
        first = legal_moves(game, positions[0])[:1]
        pictures.append([*boards, render_replay(game, positions[0], [first], Look())])

    draw()
    with speaking(Pseudo()):
        texts = [text for text, _height in lettered(draw)]
    assert pictures[0] == pictures[1]
    # A queen's rank is an O with a tail.
    assert set(re.findall(r"[^\W\d]+", " ".join(texts))) <= set("AJQOK")


def test_a_missing_glyph_would_be_noticed():
    assert unletterable("a\u202f山🎉") == {"山", "🎉"}


@pytest.mark.parametrize("code", ALPHABETS)
def test_the_font_has_each_languages_letters_dates_and_numbers(code):
    days = [date(2026, 1, 1) + timedelta(29 * month) for month in range(14)]
    texts = [ALPHABETS[code], ALPHABETS[code].upper()]
    texts += [format_skeleton("MMMMEd", day, locale=code) for day in days]
    texts += [format_date(day, "LLLL", locale=code) for day in days]
    texts += get_day_names("narrow", "stand-alone", code).values()
    texts += [format_decimal(1_234_567.5, locale=code), format_percent(0.5, locale=code)]
    assert unletterable("".join(texts)) == set()


@pytest.mark.parametrize("height", [LEGIBLE, 23, 26, 42, 50])
def test_no_accent_or_tail_is_clipped(height):
    letters = "".join(ALPHABETS.values())
    line = lettering(letters + letters.upper(), height, "Black")
    _left, top, _right, bottom = line.getbbox()
    assert 0 < top < bottom < line.height


@every_catalogue
def test_the_font_has_all_that_a_catalogue_adds_to_the_english(file):
    with file.open("rb") as source:
        messages = [message for message in read_po(source) if message.id]
    # The emoji of chat messages are in the English too. Neither they nor suits are in any picture.
    english = {character for message in messages for character in forms(message.id)}
    added = {character for message in messages for character in forms(message.string)} - english
    assert unletterable(added - set("♠♥♦♣")) == set()


def assert_whole_and_legible(draw):
    texts, heights = zip(*lettered(draw), strict=True)
    assert [text for text in texts if text.endswith("…")] == []
    assert min(h for text, h in zip(texts, heights, strict=True) if len(text) > 3) >= LEGIBLE


def draw_guides(layouts):
    for game in GAMES.values():
        for layout in layouts:
            width, height = opened(render_guide(game, Look(layout=layout))).size
            assert (width, height <= 1125) == (900, True), game.id


def test_guides_have_room_for_longer_words():
    with speaking(Wordy()):
        assert_whole_and_legible(lambda: draw_guides(Layout))


@pytest.mark.parametrize("file", slow_but_for(CATALOGUES, FOLDER / "ru.po"), ids=lambda f: f.stem)
def test_no_translation_is_cut_short(file):
    def draw():
        draw_guides([Layout.PHONE])
        return render_daily(CARD), render_daily(NOBODY), render_stats(reworded(_), Look())

    with speaking(Languages().matching(file.stem.partition("_")[0])):
        assert_whole_and_legible(draw)
