import pytest

from engine import GAMES
from tests.deals import taps, winnable
from tests.render.pictures import pixels


async def test_each_look_changes_the_preview_and_the_board(alice):
    panel = await alice.run("settings")
    seen = {await panel.upload()}
    await alice.choose(panel, "choose|theme", "contrast")
    seen.add(await panel.upload())
    await alice.choose(panel, "choose|layout", "row")
    seen.add(await panel.upload())
    await alice.tap(panel, "Four-colour deck: off")
    assert len(seen | {await panel.upload()}) == 4
    assert pixels(await (await alice.run("bisley", deal=617)).upload()) == pixels(
        await panel.upload()
    )


async def test_a_game_is_won_on_the_text_board(alice):
    await alice.tap(await alice.run("settings"), "Text board: off")
    number, steps = winnable("bisley")
    board = await alice.run("bisley", deal=number)
    assert board.message.attachments == []
    assert all(card.name in board.text.lower() for pile in steps[0].before.columns for card in pile)
    assert any(" of " in label for label in board.labels)
    await alice.make(board, *taps(steps))
    assert "You win!" in board.text


async def test_autoplay_can_be_turned_off(alice):
    await alice.tap(await alice.run("settings"), "Autoplay: on")
    board = await alice.run("bisley", deal=863)
    await alice.tap(board, "2♥ → home")
    assert "· 1 move\n" in board.text


async def test_boards_can_be_private_by_default(alice):
    await alice.tap(await alice.run("settings"), "Private boards: off")
    assert (await alice.run("bisley")).private
    assert not (await alice.run("bisley", private=False)).private


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_rules_come_from_the_declaration(alice, game):
    page = await alice.run("rules", game=game.id)
    assert all(rule in page.text for rule in game.rules())
    assert ("can see the hidden cards" in page.text) == game.hides_cards
    assert (await page.upload()).startswith(b"\x89PNG")


async def test_help_covers_every_command(club, alice):
    page = await alice.run("help")
    names = {command.name for command in club.env.bot.tree.get_commands()} - {"help"}
    assert all(f"`/{name}`" in page.text for name in names)
    assert "the coach can see them" in page.text


def test_every_option_is_described(club):
    for command in club.env.bot.tree.walk_commands():
        for option in getattr(command, "parameters", ()):
            assert option.description != "…", (command.name, option.name)


async def test_private_boards_cover_a_game_already_open(alice):
    await alice.run("bisley", deal=863)
    await alice.tap(await alice.run("settings"), "Private boards: off")
    assert (await alice.run("move", moves="2h")).private
