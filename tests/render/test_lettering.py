import pytest

from render.art.lettering import legible, letterable_name, lettering, wrapped
from tests.render.pictures import lettered


@pytest.mark.parametrize("name", ["Дмитрий", "İlkay Şığ", "Nguyễn", "Ζωή", "tom_h", "???", "A & B"])
def test_a_name_that_the_font_has_is_kept(name):
    assert letterable_name(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("𝓕𝓪𝓷𝓬𝔂 𝟙", "Fancy 1"),
        ("ｗｉｄｅ", "wide"),
        ("🅰🅽🅽", "ANN"),
        ("Zoe\u0308", "Zoë"),
        ("Z\u0337\u0322a\u0334lgo", "Zalgo"),
        ("🎉 Ann 👩\u200d👩\u200d👧 Lee\ufe0f 🇹🇷", "Ann Lee"),
        ("Ann (محمد)", "Ann (mhmd)"),
        ("Ann (🎉)", "Ann"),
        ("\u202eAnn\nLee\x00\ufffc", "Ann Lee"),
        ("小明1", "XiaoMing1"),
        ("さくら | 민준", "sakura | MinJun"),
        ("प्रिया", "priya"),
        ("🐱🔥", "cat fire"),
        ("\u3164\u2800", ""),
        (" ", ""),
    ],
)
def test_other_names_are_made_plain_or_left_out(name, shown):
    assert letterable_name(name) == shown


@pytest.mark.parametrize("weight", ["Regular", "Medium", "Bold", "Black"])
def test_a_line_fills_the_width_measured_for_it(weight):
    line = lettering("HAVATAR To. Ty ГАH" * 3, 34, weight)
    left, _top, right, _bottom = line.getbbox()
    assert abs(left - (line.width - right)) <= 2


def test_no_lettering_has_a_missing_glyph():
    assert lettered(legible, "1\u202f000山", 30, 500) == [("1 000", 30)]


@pytest.mark.parametrize("length", range(1, 41, 3))
def test_lettering_keeps_to_its_width_and_stays_legible(length):
    [(text, height)] = lettered(legible, "W" * length, 34, 268)
    assert legible("W" * length, 34, 268).width <= 268
    assert height >= 21
    assert text == "W" * length if length < 14 else text.endswith("W…")


def test_lines_break_only_at_plain_spaces():
    text = "Pioche\u00a0: il reste 1\u202f000 cartes"
    assert wrapped(text, 23, 10) == ["Pioche\u00a0:", "il", "reste", "1\u202f000", "cartes"]
    assert wrapped(text, 23, 260) == ["Pioche\u00a0: il reste", "1\u202f000 cartes"]
    assert wrapped(text, 23, 900) == [text]
