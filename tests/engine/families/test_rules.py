import pytest

from engine import GAMES, BuildingGame, Game, IllegalMoveError, legal_moves
from tests.engine.examples import every_building_game, every_game, legal, played
from tests.engine.tables import pile, sketch

SEVEN_AND_HOSTS = sketch("7D", "8D", "6D", "8H", "8S", "6S")


@pytest.mark.parametrize(
    ("game_id", "hosts"),
    [
        ("bisley", "8D 6D"),
        ("bisley-12", "8D 6D"),
        ("capricieuse", "8D 6D"),
        ("pied-piper", "8S 6S"),
        ("perseverance", "8D"),
        ("bakers-dozen", "8D 8H 8S"),
        *(
            (game_id, "8S")
            for game_id in ("batsford", "martha", "klondike", "klondike-3", "freecell")
        ),
    ],
)
def test_what_a_seven_of_diamonds_builds_on(game_id, hosts):
    moves = legal(game_id, SEVEN_AND_HOSTS)
    found = [col[0] for n, col in enumerate(SEVEN_AND_HOSTS.columns, 1) if f"c1 c{n}" in moves]
    assert tuple(found) == pile(hosts)


@pytest.mark.parametrize(
    ("game_id", "allowed"),
    [
        *((game_id, "") for game_id in ("bisley", "bisley-12", "pied-piper")),
        ("bakers-dozen", ""),
        ("perseverance", ""),
        ("batsford", "king, run from king"),
        ("klondike", "king, run from king"),
        ("klondike-3", "king, run from king"),
        ("capricieuse", "king, card"),
        ("martha", "king, card"),
        ("freecell", "king, card, run from king, run"),
    ],
)
def test_what_a_space_takes(game_id, allowed):
    moves = legal(game_id, sketch("", "2C KS", "2D 9S 8H", "2H KD QC"))
    tries = {"king": "c2 c1", "card": "c3 c1", "run from king": "c4:2 c1", "run": "c3:2 c1"}
    assert ", ".join(name for name, move in tries.items() if move in moves) == allowed


@every_building_game
def test_ranks_never_wrap(game):
    moves = legal(game.id, sketch("KS", "AS", "AH", "KH"))
    assert not {move for move in moves if " c" in move}


@pytest.mark.parametrize(
    ("game_id", "position", "move", "reason"),
    [
        ("bisley", sketch("7D", "8S"), "c1 c2", "up or down in suit"),
        ("bisley", sketch("7D", ""), "c1 c2", "stays empty"),
        ("bisley", sketch("7D 6D", "8D"), "c1:2 c2", "Only the exposed card"),
        ("bisley", sketch("3D", up="2D"), "up:2D c1", "Nothing leaves"),
        ("bisley", sketch("9S", up="6D", down="7D"), "up:6D down", "Nothing leaves"),
        ("bisley", sketch("3D", up="AD"), "c1 up", "up from the ace or down from the king"),
        ("bisley", sketch("7D"), "c1 c1", "there already"),
        ("bisley", sketch("7D"), "c9 up", "no such card"),
        ("bisley", sketch("KD"), "c1 r", "No card can go there"),
        ("bisley", sketch("7D"), "draw", "no stock"),
        ("bakers-dozen", sketch("7D 6S", "8D"), "c1:2 c2", "Only the exposed card"),
        ("bakers-dozen", sketch("KD"), "c1 down", "No card can go there"),
        ("batsford", sketch("QD"), "c1 r", "up to 3 kings"),
        ("batsford", sketch("KD", reserve="KS KH KS"), "c1 r", "no room"),
        ("batsford", sketch("2D", up="KS"), "up:KS r", "nothing from a foundation"),
        ("batsford", sketch("KD QS"), "c1:2 r", "one card at a time"),
        ("batsford", sketch("", reserve="KS KH"), "r:KS c1", "only the top one"),
        ("batsford", sketch("2D", waste="9S"), "draw", "stock is empty"),
        ("batsford", sketch("2D", waste="9S"), "redeal", "no redeal"),
        ("batsford", sketch("AD", up="2D AD"), "c1 up", "from ace to king"),
        ("klondike", sketch("#7D 6S", "8S"), "c1:2 c2", "face up and in sequence"),
        ("klondike", sketch("7D 6D", "8S"), "c1:2 c2", "face up and in sequence"),
        ("klondike", sketch("2D", stock="3S", waste="9S"), "redeal", "must be empty"),
        ("klondike", sketch("2D"), "redeal", "no cards to redeal"),
        ("capricieuse", sketch("2D"), "redeal", "No redeals are left"),
        (
            "capricieuse",
            sketch("2D", up="6S", down="7S"),
            "up:6S down",
            "one foundation to another",
        ),
        ("martha", sketch("7D 6S", ""), "c1:2 c2", "any single card"),
        ("freecell", sketch("7D", reserve="2S 3S 4S 5S"), "c1 r", "no room"),
        ("freecell", sketch("7D 6S", "8S", reserve="2S 3S 4S 5S"), "c1:2 c2", "if there is room"),
    ],
)
def test_a_refusal_gives_its_rule(game_id, position, move, reason):
    assert move not in legal(game_id, position)
    with pytest.raises(IllegalMoveError, match=reason):
        played(game_id, position, move)


def test_a_bisley_column_can_change_direction_with_every_card():
    end = played("pied-piper", sketch("7D", "8S", "7H", "6C"), "c2 c1,c3 c1,c4 c1")
    assert end.columns[0] == pile("7D 8S 7H 6C")


def test_a_suits_foundations_meet_anywhere():
    position = sketch("7D", up="6D", down="8D")
    assert legal("bisley", position) == {"c1 up", "c1 down"}
    assert played("bisley", position, "c1 down") == sketch("", up="6D", down="7D")


def test_a_king_starts_the_descending_foundation_or_ends_the_ascending_one():
    assert legal("bisley", sketch("KD", up="QD")) == {"c1 up", "c1 down"}
    assert legal("bisley", sketch("KD", up="JD")) == {"c1 down"}


def test_capricieuse_foundations_pass_each_other():
    end = played("capricieuse", sketch("7D 7D", up="6D", down="8D"), "c1 up,c1 down")
    assert end == sketch("", up="7D", down="7D")


def test_batsford_has_two_foundations_of_each_suit():
    assert played("batsford", sketch("2D AD AD"), "c1 up,c1 up,c1 up").up == pile("2D AD")


def test_only_batsfords_top_king_leaves_the_reserve():
    position = played("batsford", sketch("KS", up="QS QH", waste="KH"), "c1 r,w r")
    assert played("batsford", position, "r up").up == pile("QS KH")
    assert played("batsford", position, "r c1").reserve == pile("KS")


def test_a_take_back_uncovers_the_card_beneath_or_empties_the_foundation():
    end = played("klondike", sketch("3S", up="2H AC"), "up:2H c1,up:AC c1")
    assert end == sketch("3S 2H AC", up="AH")
    assert played("capricieuse", sketch("JS", down="QS"), "down:QS c1").down == pile("KS")


def test_a_run_moves_whole_and_the_card_beneath_turns_up():
    end = played("martha", sketch("#2C #9C 7D 6S", "8S"), "c1:2 c2")
    assert end == sketch("#2C 9C", "8S 7D 6S")
    assert played("perseverance", sketch("7D 6D", "8D"), "c1:2 c2") == sketch("", "8D 7D 6D")


def test_drawing_three_turns_a_packet_over_and_then_what_is_left():
    first = played("klondike-3", sketch("9C", stock="2S 3S 4S 5S"), "draw")
    assert (first.stock, first.waste) == (pile("2S"), pile("5S 4S 3S"))
    assert played("klondike-3", first, "draw").waste == pile("5S 4S 3S 2S")


@pytest.mark.parametrize(
    ("cells_full", "spaces", "longest"), [(4, 0, 1), (3, 0, 2), (0, 0, 5), (4, 1, 2), (2, 2, 12)]
)
def test_how_long_a_run_freecell_has_room_for(cells_full, spaces, longest):
    run = " ".join(rank + "SH"[index % 2] for index, rank in enumerate("KQJT98765432A"))
    position = sketch(run, "", *[""] * spaces, reserve=" ".join(["9C"] * cells_full))
    into_space = {move for move in legal("freecell", position) if move.startswith("c1")}
    assert sum(move.endswith(" c2") for move in into_space) == longest


def test_any_freecell_cell_can_be_played_and_a_foundation_card_can_enter_one():
    end = played("freecell", sketch("8S", up="2C", reserve="7H 4D"), "r:7H c1,up:2C r")
    assert end == sketch("8S 7H", up="AC", reserve="4D 2C")


@every_game
def test_the_rules_are_whole_sentences(game):
    rules = game.rules()
    assert all(rule[0].isupper() and rule.endswith(".") for rule in rules)
    assert game.briefing().main_rule.sentence() in rules


@every_building_game
def test_the_rules_cover_each_part(game):
    rules = game.rules()
    parts = (game.build, game.foundations, game.stock, game.reserve, game.redeal)
    assert {part.sentence() for part in parts if part} <= set(rules)


def test_the_exported_class_declares_a_building_game():
    klondike = GAMES["klondike"]
    parts = ("name", "pitch", "layout", "build", "runs", "space", "stock", "redeal")
    twin = BuildingGame(id="twin", **{part: getattr(klondike, part) for part in parts})
    assert legal_moves(twin, twin.deal(1)) == legal_moves(klondike, klondike.deal(1))
    assert all(isinstance(game, Game) for game in GAMES.values())
