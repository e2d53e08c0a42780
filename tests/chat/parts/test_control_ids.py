import pytest

from bot.chat.parts.control_ids import Control, UnknownControlError, read_control
from bot.chat.parts.controls import Shortcut


@pytest.mark.parametrize(
    ("released", "today"),
    [
        ("resign|a|1|sure", "resign|a|1|1"),
        ("restart|a|1", "restart|a|1"),
        ("switch|autoplay|off", "switch|autoplay|0"),
        ("erase|yes", "erase|1"),
        ("erase|no", "erase|0"),
        ("replace|a|1||hard|0", "replace|a|1||hard|0"),
        ("move|a|0|c3:2 c1", "move|a|0|c3:2 c1"),
        ("ranks|5||clean-wins|week|-1", "ranks|5||clean-wins|week|-1"),
    ],
)
def test_ids_are_read_as_every_release_wrote_them(released, today):
    assert read_control(released) == read_control(today)
    assert read_control(released).id == today


@pytest.mark.parametrize("custom_id", ["", "fly|a", "undo|a", "undo|a|x", "undo|a|1|2", "start|go"])
def test_an_id_that_no_release_wrote_is_unknown(custom_id):
    with pytest.raises(UnknownControlError):
        read_control(custom_id)


def test_every_control_has_a_handler(club):
    assert set(club.bot.router.controls) == set(Control.by_verb.values())


@pytest.mark.parametrize("code", ["home", "skip"])
def test_a_shortcut_that_once_had_a_verb_still_reads(code):
    assert read_control(f"{code}|abc|3") == Shortcut("abc", 3, code)
