from render.leaders import Place
from render.season_card import SeasonCard, render_season

CARD = SeasonCard("March's champion", ["Alice"], "1,874 points", [Place(2, "Bob", 1702)])


def test_each_champion_is_named_or_counted():
    names = ["Alice", "Bob", "Carmen", "Dev", "Eve"]
    pictures = {render_season(CARD._replace(champions=names[:count])) for count in range(1, 6)}
    assert len(pictures) == len(names)
