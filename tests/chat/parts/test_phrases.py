import pytest

from bot.chat.parts.phrases import plain, win_percentage
from bot.locales import Languages
from bot.model.stats import Tally
from engine.language import percentage, signed, speaking


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("1. one", r"1\. one"),
        ("\u200b 12) one", r"12\) one"),
        ("- one", r"\- one"),
        ("+ one", r"\+ one"),
        ("-# small", r"\-\# small"),
        ("## big", r"\#\# big"),
        (">>> quote", r"\>\>\> quote"),
        ("discord.gg/abc", r"discord\.gg/abc"),
        ("https://a.example", r"https\://a\.example"),
        (":smile:", r"\:smile:"),
        (":smile", r"\:smile"),
        ("<t:0:R>", r"\<t\:0:R\>"),
        ("||a|| ~~b~~ `c`\\", r"\|\|a\|\| \~\~b\~\~ \`c\`\\"),
        ("a\n# b\u2028c", r"a \# b c"),
        ("\u202eAnn\u2069\u200f\u061c", "Ann"),
        ("ليلى 7", "\u2068ليلى 7\u2069"),
        ("\u2069שרה", "\u2068שרה\u2069"),
        ("علی\u200cرضا", "\u2068علی\u200cرضا\u2069"),
        ("“ليلى” is no move.", "“\u2068ليلى\u2069” is no move."),
        ("J. R. 3.5, it is: 小明", "J. R. 3.5, it is: 小明"),
    ],
)
def test_a_players_text_stays_text(text, sent):
    assert plain(text) == sent


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "82% 81.8% +0.0 -1.5"),
        ("tr", "%82 %81,8 +0,0 -1,5"),
        ("pt", "82% 81,8% +0,0 -1,5"),
        *((code, "82\xa0% 81,8\xa0% +0,0 -1,5") for code in ("de", "es", "fr", "ru")),
    ],
)
def test_figures_are_written_as_the_language_writes_them(code, written):
    with speaking(Languages().matching(code)):
        share = win_percentage(Tally(played=11, wins=9))
        assert " ".join((share, percentage(81.81, 1), signed(0, 1), signed(-1.5, 1))) == written
