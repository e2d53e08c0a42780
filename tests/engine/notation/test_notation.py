import pytest

from engine import GAMES, MoveError, UnreadableMoveError, parse_move, read_moves
from engine.moves import format_line, parse_line
from engine.notation.labels import label
from tests.engine.examples import meaning
from tests.engine.tables import sketch

TEN_AND_JACK = sketch("2S", "5C", "4D TH", "9C", "2D", "KC", "JH", up="AS")
BATSFORD = sketch(
    "#2C 9S 8H 7C", "TD", "", "9C", "", "#4D KD", up="AH 7D", stock="5S", waste="2H", reserve="KS"
)
FREECELL = sketch("4C 9S 8H 7C", "", "8D", "2S 5H", up="2D", reserve="7S 3D")


def complaint(game_id, position, typed):
    with pytest.raises(MoveError) as caught:
        read_moves(GAMES[game_id], position, typed)
    return str(caught.value)


@pytest.mark.parametrize(
    "source",
    [
        *("10h", "th", "TH", "10♥", "10♥️", "10♡", "10:hearts:", "10 :hearts:", "10 h"),
        *("ten of hearts", "Ten Of Hearts", "10 of hearts", "ten hearts"),
        *("c3", "C3", "3", "col 3", "col3", "column 3"),
    ],
)
def test_each_spelling_of_a_source(source):
    assert meaning("bisley", TEN_AND_JACK, f"{source} c7") == "c3 c7"


@pytest.mark.parametrize(
    "target", ["jh", "J♥", "j:hearts:", "jack of hearts", "7", "col 7", "column 7"]
)
def test_each_spelling_of_a_destination(target):
    assert meaning("bisley", TEN_AND_JACK, f"10h {target}") == "c3 c7"


@pytest.mark.parametrize("link", [">", "->", "→", "-", "–", "—", "to", "on", "onto", "ONTO"])
@pytest.mark.parametrize("form", ["10h {} jh", "3 {} 7", "3{}7", "ten of hearts {} jack of hearts"])
def test_each_word_between_the_two(link, form):
    assert meaning("bisley", TEN_AND_JACK, form.format(link)) == "c3 c7"


@pytest.mark.parametrize(
    "typed", ["  3    7 ", "`3 7`", "```3 7```", "3 7.", "`3 7`.", "3\t7", "3 7,"]
)
def test_spare_spaces_backticks_and_a_full_stop(typed):
    assert meaning("bisley", TEN_AND_JACK, typed) == "c3 c7"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *((f"2h {home}", "w up") for home in ("f", "home", "foundation", "up", "ah")),
        *((f"{waste} home", "w up") for waste in ("w", "waste")),
        *((f"kd {reserve}", "c6 r") for reserve in ("r", "reserve", "cell")),
        *((f"{reserve} 3", "r c3") for reserve in ("r", "reserve", "ks")),
        *((draw, "draw") for draw in ("d", "D", "draw", "Draw.")),
        ("9s td", "c1:3 c2"),
        ("8h 9c", "c1:2 c4"),
        ("1 2", "c1:3 c2"),
        ("1 4", "c1:2 c4"),
        ("c1 c4", "c1:2 c4"),
        ("c1:3 c2", "c1:3 c2"),
    ],
)
def test_piles_and_runs(typed, move):
    assert meaning("batsford", BATSFORD, typed) == move


@pytest.mark.parametrize(
    ("game_id", "position", "typed", "move"),
    [
        ("freecell", FREECELL, "r:7S c3", "r:7S c3"),
        ("freecell", FREECELL, "7s 8d", "r:7S c3"),
        ("freecell", FREECELL, "cell home", "r:3D up"),
        ("freecell", FREECELL, "up:2D cell", "up:2D r"),
        ("capricieuse", sketch("JS", down="QS"), "down:qs 1", "down:QS c1"),
        ("capricieuse", sketch("JS", redeals=1), "Redeal", "redeal"),
        ("bisley", sketch("3C", "4C", "9D", "TD"), "3c 2", "c1 c2"),
        ("bisley", sketch("3C", "4C", "9D", "TD"), "3 c4", "c3 c4"),
    ],
)
def test_cells_take_backs_and_lookalikes(game_id, position, typed, move):
    assert meaning(game_id, position, typed) == move


@pytest.mark.parametrize(
    ("game_id", "position", "typed", "answer"),
    [
        ("bisley", sketch("2S", "3S", up="AS"), "2s", "c1 up"),
        ("bisley", sketch("KS", "QS"), "1", "c1 down"),
        ("bisley", TEN_AND_JACK, "10h", "c3 c7"),
        ("freecell", sketch("7S", "8D"), "7s", "c1 c2"),
        ("freecell", sketch("7S", "9D"), "7s", "c1 r"),
        ("batsford", sketch("2D KS", ""), "ks", "c1 c2"),
        ("bisley", sketch("7S", "8S", "6S"), "7s", "ambiguous"),
        ("bisley", sketch("7S", "9S"), "7s", "illegal"),
    ],
)
def test_a_source_alone_goes_home_or_to_its_only_column_or_to_the_reserve(
    game_id, position, typed, answer
):
    assert meaning(game_id, position, typed) == answer


class TestTies:
    def test_a_legal_canonical_reading_wins(self):
        assert meaning("freecell", FREECELL, "c1 c2") == "c1 c2"

    def test_of_several_runs_that_fit_a_space_the_longest(self):
        assert meaning("freecell", FREECELL, "1 2") == "c1:3 c2"

    def test_digits_are_never_split(self):
        assert meaning("bisley", sketch("7S", "8S", *[""] * 9, "KD"), "12") == "c12 down"
        assert meaning("klondike", sketch("7S", "8D"), "12") == "illegal"

    def test_of_several_spaces_the_leftmost(self):
        assert meaning("batsford", BATSFORD, "kd") == "c6 c3"
        assert meaning("batsford", BATSFORD, "kd 5") == "c6 c5"

    @pytest.mark.parametrize("typed", ["7d", "7d home", "1 f"])
    def test_a_card_that_both_foundations_take(self, typed):
        position = sketch("7D", up="6D", down="8D")
        assert meaning("bisley", position, typed) == "c1 up"
        assert meaning("capricieuse", position, typed) == "ambiguous"

    def test_naming_the_direction_settles_it(self):
        position = sketch("7D", up="6D", down="8D")
        assert meaning("bisley", position, "7d down") == "c1 down"
        assert meaning("capricieuse", position, "7d 8d") == "c1 down"

    def test_twins_are_ambiguous_only_if_both_could_move(self):
        assert meaning("batsford", sketch("7D", "7D", "8S"), "7d 8s") == "ambiguous"
        assert meaning("batsford", sketch("7D", "8S", "8S"), "7d 8s") == "ambiguous"
        assert meaning("batsford", sketch("7D 2C", "7D", "8S"), "7d 8s") == "c2 c3"


class TestErrors:
    @pytest.mark.parametrize(
        "typed", ["", " , ", "hello", "11h 2", "1 2 3", "to 3", "7x", "3 c2:2"]
    )
    def test_unreadable_comes_with_an_example(self, typed):
        assert meaning("bisley", TEN_AND_JACK, typed) == "unreadable"
        assert "like 7d 8d" in complaint("bisley", TEN_AND_JACK, typed)

    def test_illegal_gives_the_rule_and_where_the_card_can_go(self):
        assert complaint("bisley", TEN_AND_JACK, "10h 9c") == (
            "10♥ can't go there. Columns build up or down in suit. 10♥ can go to: J♥."
        )

    @pytest.mark.parametrize(
        ("typed", "reason"),
        [
            ("0 3", "no column 0"),
            ("3 14", "no column 14"),
            ("qs home", "no Q♠ in view"),
            ("10h 4d", "no exposed 4♦"),
            ("4d home", "Only the exposed card"),
            ("c3:5 c7", "doesn't end in 5"),
            ("w 3", "no waste"),
            ("kc cell", "no reserve"),
            ("draw", "no stock"),
            ("redeal", "no redeal"),
        ],
    )
    def test_a_pile_or_card_that_is_not_there_is_illegal(self, typed, reason):
        assert meaning("bisley", TEN_AND_JACK, typed) == "illegal"
        assert reason in complaint("bisley", TEN_AND_JACK, typed)

    def test_ambiguous_lists_the_choices(self):
        assert complaint("bisley", sketch("7S", "8S", "6S"), "7s") == (
            "That could be 7♠ → 8♠ (type c1 c2) or 7♠ → 6♠ (type c1 c3)."
        )

    @pytest.mark.parametrize(
        ("typed", "reason"), [("d" + " " * 4_000, "4,000 characters"), ("d," * 501, "500 moves")]
    )
    def test_too_much_at_once(self, typed, reason):
        assert reason in complaint("batsford", BATSFORD, typed)

    def test_only_a_little_of_the_text_is_repeated(self):
        assert len(complaint("bisley", TEN_AND_JACK, "x" * 3_000)) < 200


@pytest.mark.parametrize(
    ("game_id", "position", "move", "words"),
    [
        ("bisley", sketch("7D", "8D"), "c1 c2", "7♦ → 8♦"),
        ("bisley", sketch("7D", up="6D", down="8D"), "c1 up", "7♦ → home"),
        ("capricieuse", sketch("7D", up="6D", down="8D"), "c1 down", "7♦ → down"),
        ("batsford", sketch("7D", "7D", "8S", "8S"), "c2 c4", "7♦ (2) → 8♠ (4)"),
        ("batsford", BATSFORD, "c1:3 c2", "9♠ → 10♦"),
        ("batsford", BATSFORD, "c6 c3", "K♦ → space"),
        ("batsford", BATSFORD, "c6 c5", "K♦ → space (5)"),
        ("batsford", BATSFORD, "c6 r", "K♦ → reserve"),
        ("batsford", BATSFORD, "draw", "Draw"),
        ("freecell", FREECELL, "up:2D r", "2♦ (home) → cell"),
    ],
)
def test_a_label_names_a_pile_only_where_cards_leave_a_doubt(game_id, position, move, words):
    assert label(GAMES[game_id], position, parse_move(move)) == words


@pytest.mark.parametrize("line", ["", "draw", "c13:12 c1,r:TH up,down:QS c7,w r,redeal"])
def test_a_saved_line_reads_back(line):
    assert format_line(parse_line(line)) == line


@pytest.mark.parametrize(
    "text",
    ["C1 up", "c1  up", "c1 up\n", "c0 up", "c01 up", "c1:1 c2", "1 2", "d", "up c1", "c1 s"],
)
def test_saves_are_parsed_strictly(text):
    with pytest.raises(UnreadableMoveError):
        parse_move(text)
