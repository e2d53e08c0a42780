"""Answers that are slow, lost or out of order."""

import asyncio

import pytest
from discord import Object

from bot.chat.coach import hints as coaching
from bot.chat.plumbing import exchange
from bot.model.times import DAY, MINUTE
from bot.play.todos import FIRST_RETRY
from bot.store.connection.opening import sqlite_url
from tests.patience import until
from tests.process.in_process import connected, idle
from tests.standin.calls import DEFERRED, NEW_MESSAGE, THINKING, UPDATE_MESSAGE
from tests.standin.payloads import BOT_PERMISSIONS, CHANNEL, GUILD
from tests.standin.refusals import RefusalError

ALICE, BOB = 1, 2
READ_HISTORY = 1 << 16


@pytest.fixture
def permissions():
    return BOT_PERMISSIONS


@pytest.fixture
async def bot(discord, tmp_path, clock, monkeypatch, permissions):
    discord.guild_permissions = permissions
    async with connected(discord, sqlite_url(tmp_path / "bisley.db"), clock, monkeypatch) as bot:
        yield bot


@pytest.fixture
def always_late(discord, bot, monkeypatch):
    """No handler begins until the bot has given up on answering directly."""

    async def once_acknowledged(exchange, handler):
        await until(lambda: discord.calls[exchange.interaction.id].first_kind)
        await answer(exchange, handler)

    answer = bot.router._answer
    monkeypatch.setattr(exchange, "DIRECT_SECONDS", 0)
    monkeypatch.setattr(bot.router, "_answer", once_acknowledged)


@pytest.fixture
def slow_coach(monkeypatch):
    monkeypatch.setattr(coaching, "SILENT_SECONDS", 0)


def refusing(status, code, matches):
    async def hook(request, body):
        if matches(request, body):
            raise RefusalError(status, code)

    return hook


def is_post(request, _body):
    return request.method == "POST" and "/channels/" in request.path


async def unanswered(discord, bot, action):
    """The interaction reaches the bot too late for Discord to take any answer."""
    discord.before = refusing(404, 10062, lambda request, _: request.path.endswith("/callback"))
    waiting, lost = asyncio.create_task(action), bot.metrics.errors.labels("reply")._value
    count = lost.get()
    await until(lambda: lost.get() > count)
    await idle(bot)
    waiting.cancel()
    discord.before = None


async def test_an_ordinary_tap_is_one_request(discord, bot):
    board = await discord.slash(ALICE, "batsford", deal=1)
    drawn = await discord.tap(ALICE, board, board.draw)
    await idle(bot)
    assert (drawn.call.first_kind, drawn.call.requests) == (UPDATE_MESSAGE, 1)


@pytest.mark.parametrize("private", [False, True])
async def test_a_late_answer_reaches_the_same_people(discord, bot, always_late, private):
    board = await discord.slash(ALICE, "batsford", deal=1, private=private)
    drawn = await discord.tap(ALICE, board, board.draw)
    await idle(bot)
    assert (board.call.first_kind, drawn.call.first_kind) == (THINKING, DEFERRED)
    assert list(discord.messages.values()) == [drawn]
    assert (drawn.private, drawn.revision, len(drawn.uploads)) == (private, 1, 1)


async def test_a_form_that_is_too_late_is_asked_for_again(discord, bot, always_late):
    board = await discord.slash(ALICE, "batsford", deal=1)
    assert "Tap **Type** again" in (await discord.tap(ALICE, board, board.id_of("type"))).text


async def test_a_picture_that_cannot_be_edited_in_follows_as_a_new_board(discord, bot, always_late):
    discord.before = refusing(
        400, 50035, lambda r, body: r.method == "PATCH" and body.get("attachments")
    )
    board = await discord.slash(ALICE, "batsford", deal=1, private=True)
    drawn = await discord.tap(ALICE, board, board.draw)
    await idle(bot)
    assert (drawn.kind, drawn.private, len(drawn.uploads)) == (NEW_MESSAGE, True, 1)
    assert list(discord.messages.values()) == [drawn]


async def test_a_refused_picture_is_logged_and_counted(discord, bot, caplog):
    discord.failures.append((403, 50013))
    assert (await discord.slash(ALICE, "bisley")).uploads == []
    assert "refused an upload" in caplog.text
    assert bot.metrics.registry.get_sample_value("bisley_errors_total", {"kind": "upload"}) == 1


async def test_replay_review_and_export_are_acknowledged_first(discord, bot):
    board = await discord.slash(ALICE, "bisley", deal=863)
    board = await discord.tap(ALICE, board, board.id_of("hint"))
    board = await discord.tap(ALICE, board, board.id_of("menu"), "resign")
    await discord.tap(ALICE, board, board.id_of("resign"))
    history = await discord.slash(ALICE, "history")
    slow = [await discord.tap(ALICE, history, history.id_of(v)) for v in ("replay", "review")]
    for reply in (*slow, await discord.slash(ALICE, "data export")):
        assert (reply.call.first_kind, reply.private) == (THINKING, True)


async def test_the_coach_shows_that_it_is_thinking(discord, bot, slow_coach):
    board = await discord.slash(ALICE, "bisley", deal=863)
    async with bot.services.workers.coaches.turn():
        thinking = await discord.tap(ALICE, board, board.id_of("hint"))
        assert "thinking" in thinking.text
    hinted = await thinking.next()
    assert "leads to a win" in hinted.text
    assert hinted.message_id == board.message_id


async def test_a_slow_check_never_covers_a_later_move(discord, bot, slow_coach):
    board = await discord.slash(ALICE, "bisley", deal=863)
    async with bot.services.workers.coaches.turn():
        assert "thinking" in (await discord.tap(ALICE, board, board.id_of("check"))).text
        moved = await discord.tap(ALICE, board, board.id_of("home"))
    await idle(bot)
    assert discord.messages[board.message_id].revision >= moved.revision > board.revision


async def test_quick_taps_with_delayed_replies_end_on_the_newest_board(discord, bot):
    async def hold_the_first(_request, _body):
        discord.before = None
        is_held.set()
        await may_go.wait()

    async def saved():
        return (await bot.services.saves.load(board.draw.split("|")[1])).revision

    board = await discord.slash(ALICE, "batsford", deal=1)
    await idle(bot)
    is_held, may_go, discord.before = asyncio.Event(), asyncio.Event(), hold_the_first
    taps = []
    for revision in range(4):
        draw = board.draw.replace("|0|", f"|{revision}|")
        taps.append(asyncio.create_task(discord.tap(ALICE, board, draw)))
        await is_held.wait()
        while await saved() <= revision:  # noqa: ASYNC110
            await asyncio.sleep(0)
    may_go.set()
    await asyncio.gather(*taps)
    await idle(bot)
    assert discord.messages[board.message_id].revision == await saved() == 4


async def test_a_hint_that_never_arrived_is_no_assist(discord, bot):
    board = await discord.slash(ALICE, "bisley")
    await unanswered(discord, bot, discord.tap(ALICE, board, board.id_of("hint")))
    again = await discord.slash(ALICE, "bisley")
    assert "assist" not in again.text
    assert "leads to a win" not in again.text


async def test_a_daily_that_never_arrived_is_no_loss(discord, bot, clock):
    await unanswered(discord, bot, discord.slash(ALICE, "daily"))
    clock.now += DAY
    await bot.do_what_is_owed()
    assert "Games played **0**" in (await discord.slash(ALICE, "stats")).text


async def test_a_challenge_that_nobody_saw_is_withdrawn(discord, bot):
    await unanswered(discord, bot, discord.slash(ALICE, "challenge", member=Object(BOB)))
    offer = await discord.slash(ALICE, "challenge", member=Object(BOB))
    assert (offer.private, offer.pings) == (False, [BOB])


@pytest.mark.parametrize("permissions", [None])
async def test_on_a_user_install_the_opponent_can_get_the_result(discord, bot, clock):
    muted = {"user_install": True, "member_permissions": 0}
    refusal = await discord.slash(ALICE, "challenge", member=Object(BOB), where=muted)
    assert "only to you" in refusal.text
    where = {"user_install": True}
    offer = await discord.slash(ALICE, "challenge", member=Object(BOB), where=where)
    offer = await discord.tap(BOB, offer, offer.id_of("answer"), where=where)
    await discord.tap(BOB, offer, offer.id_of("duel"), where=where)
    clock.now += 2 * DAY
    await bot.do_what_is_owed()
    result = await discord.tap(BOB, offer, offer.id_of("result"), where=where)
    assert "challenge, deal" in result.text
    assert result.labels == ["Rematch"]
    assert not any(path.startswith("channels/") for _, path in discord.other_requests)


async def a_days_results_are_owed(discord, bot, clock):
    await bot.services.servers.change_daily_post(GUILD, channel=CHANNEL)
    await discord.slash(ALICE, "daily")
    await idle(bot)
    clock.now += DAY


async def test_a_refused_post_is_tried_again(discord, bot, clock):
    await a_days_results_are_owed(discord, bot, clock)
    discord.before = refusing(403, 50013, is_post)
    await bot.make_daily_posts()
    discord.before = None
    for expected in (0, 1, 1):
        await bot.make_daily_posts()
        assert len(discord.posts) == expected
        clock.now += FIRST_RETRY


@pytest.mark.parametrize(
    ("hook", "later", "permissions", "posts"),
    [
        ("after", FIRST_RETRY, BOT_PERMISSIONS, 1),
        ("after", 30 * MINUTE, BOT_PERMISSIONS, 1),
        ("after", 30 * MINUTE, BOT_PERMISSIONS & ~READ_HISTORY, 1),
        ("before", 30 * MINUTE, BOT_PERMISSIONS, 1),
        ("before", 30 * MINUTE, BOT_PERMISSIONS & ~READ_HISTORY, 0),
    ],
)
async def test_a_post_that_may_have_arrived_is_never_doubled(
    discord, bot, clock, hook, later, posts
):
    await a_days_results_are_owed(discord, bot, clock)
    setattr(discord, hook, refusing(503, 0, is_post))
    await bot.make_daily_posts()
    setattr(discord, hook, None)
    clock.now += later
    if later > 5 * MINUTE:
        discord.nonces.clear()
    await bot.make_daily_posts()
    assert len(discord.posts) == posts
    assert await bot.services.database.reads.rows("SELECT * FROM todos WHERE guild > 0") == []


async def test_suggestions_that_come_too_late_are_no_error(discord, bot, caplog):
    discord.failures.append((404, 10062))
    typing = {"name": "moves", "type": 3, "value": "2", "focused": True}
    await discord.interact(ALICE, 4, {"id": "1", "name": "move", "options": [typing]}, None)
    logged = await until(lambda: [r for r in caplog.records if r.name.endswith(".tree")])
    assert [record.levelname for record in logged] == ["WARNING"]


async def test_of_two_taps_at_a_table_one_moves_and_the_other_is_told(discord, bot):
    table = await discord.slash(ALICE, "table", game="batsford")
    replies = await asyncio.gather(*(discord.tap(who, table, table.draw) for who in (ALICE, BOB)))
    await idle(bot)
    assert discord.messages[table.message_id].revision == 1
    told = [each for reply in replies for each in reply.call.replies if each.private]
    assert ["had just changed" in each.text for each in told] == [True]


@pytest.mark.parametrize("permissions", [None])
async def test_on_a_user_install_a_race_says_that_it_needs_a_tap_to_update(discord, bot):
    where = {"user_install": True}
    race = await discord.slash(ALICE, "race", where=where)
    assert "can't update this by myself" in race.text
    await discord.tap(BOB, race, race.id_of("join"), where=where)
    await idle(bot)
    await bot.update_races()
    refreshed = await discord.tap(ALICE, race, race.id_of("result"), where=where)
    assert (refreshed.message_id, "user2" in refreshed.text) == (race.message_id, True)
    assert not any(path.startswith("channels/") for _, path in discord.other_requests)


async def test_a_late_tap_on_a_replaced_game_leaves_the_new_one_showing(discord, bot):
    old = await discord.slash(ALICE, "batsford", deal=1)
    new = await discord.tap(ALICE, old, old.id_of("menu"), "new")
    await idle(bot)
    assert (await discord.tap(ALICE, old, old.draw)).components == new.components


async def test_a_late_board_whose_picture_is_refused_leaves_no_placeholder(
    discord, bot, always_late
):
    discord.before = refusing(413, 40005, lambda _, body: body and body.get("attachments"))
    board = await discord.slash(ALICE, "bisley")
    await idle(bot)
    assert list(discord.messages.values()) == [board]
