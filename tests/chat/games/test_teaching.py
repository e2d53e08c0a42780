"""Finding a game, learning it, and being told the truth when it is stuck."""

import re

import pytest

from engine import GAMES
from tests import messages
from tests.reference import reference


@pytest.mark.parametrize(("game", "number"), [("bisley", 2618), ("bisley-12", 752)])
async def test_a_deal_with_no_first_move_says_so_and_can_cost_no_loss(alice, game, number):
    board = await alice.run("play", game=game, deal=number)
    assert "no first move" in board.text
    for question in ("Hint", "Check"):
        await alice.tap(board, question)
    assert "assist" not in board.text
    assert not any("Rewind" in label for label in board.labels)
    await alice.tap(board, "New deal")
    assert "Losses **0**" in (await alice.run("stats")).text


@pytest.mark.slow
async def test_the_reference_faults_in_the_bot_have_their_right_answers(club):
    for index, case in enumerate(reference("faults.jsonl")):
        if case["kind"] not in (
            "loss-on-deal-with-no-move",
            "restart-unconfirmed",
            "dead-end-not-announced",
        ):
            continue
        member = club.join(f"Member {index}")
        board = await member.run("play", game=case["game"], deal=case["deal"])
        for move in (case.get("moves") or case.get("taps", "")).split(", "):
            if move:
                await member.type(board, move)
        if case["kind"] == "restart-unconfirmed":
            await member.pick(board, "menu", "restart")
        assert re.search(r"no first move|Restart\?|It isn't a loss yet", board.text), case


async def test_to_hear_that_a_deal_could_never_be_won_is_no_assist(alice):
    board = await alice.run("bisley", deal=9)
    await alice.tap(
        board, custom_id=next(iter(messages.move_buttons(board.components).values()))["custom_id"]
    )
    await alice.tap(board, "Check")
    assert "could never be won" in board.text
    assert "assist" not in board.text
    assert not any("Rewind" in label for label in board.labels)


async def test_solitaire_lists_every_game_with_the_open_ones_first(alice):
    await alice.tap(await alice.run("play", game="klondike", deal=1), "Draw")
    await alice.run("play", game="freecell")
    picker = await alice.run("solitaire")
    options = messages.control(picker.components, "games")["options"]
    assert [option["value"] for option in options[:3]] == ["freecell", "klondike", "bisley"]
    assert {option["value"] for option in options} == set(GAMES)
    board = await alice.pick(picker, "games", "klondike")
    assert "Last: Draw" in board.text
    assert not board.private


async def test_one_play_of_a_variant_does_not_change_plain_bisley(alice):
    await alice.run("play", game="pied-piper")
    assert "**Bisley**" in (await alice.run("bisley")).text


async def test_a_numbered_freecell_board_says_whose_number_it_is(alice):
    ours = await alice.run("play", game="freecell", deal=50_000)
    assert "not Microsoft's" in ours.text
    picture = await ours.upload()
    theirs = await alice.run("play", game="freecell", deal=50_000, numbering="microsoft")
    assert "Microsoft deal 50000" in theirs.text
    assert await theirs.upload() != picture
    assert "Microsoft's numbering" in (await alice.run("play", game="freecell", deal=617)).text
    for options, cause in (
        ({"game": "freecell", "deal": 1_000_001}, "run from 1 to 1,000,000"),
        ({"game": "bisley", "deal": 1}, "no Microsoft deal numbers"),
        ({"game": "freecell"}, "Give a deal number too"),
    ):
        assert cause in (await alice.run("play", numbering="microsoft", **options)).text


async def test_the_first_game_and_the_rules_explain_the_marks(alice):
    for page in (await alice.run("bisley"), await alice.run("rules")):
        assert all(word in page.text for word in ("Autoplay", "blue", "▲5", "+3"))


async def test_the_text_board_spells_cards_out_everywhere(alice):
    await alice.tap(await alice.run("settings"), "Text board: off")
    board = await alice.run("bisley", deal=863)
    await alice.tap(board, "Hint")
    said = [board.text, *board.labels, (await alice.run("move", moves="7d 9s")).text]
    await alice.resign(board)
    said.append((await alice.tap(board, "Review")).text)
    assert not re.search("[♠♥♦♣]", "".join(said))
