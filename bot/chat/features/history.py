"""/history, replays, and the review of a lost game."""

import asyncio
from collections.abc import Sequence

from bot.chat.board_text import turning_point
from bot.chat.exchange import Exchange, look_of
from bot.chat.feature import Feature
from bot.chat.features.starting import sit_down
from bot.chat.widgets import Item, Message, button, control_id, illustrated, row, text
from bot.chat.wording import count, score, timestamp
from bot.play.errors import RefusedError
from bot.play.lobby import Wish
from bot.store.records import Advice, Attempt, Mode, State, Summary
from engine import Move, Position
from engine.notation.labels import label
from engine.solver import Verdict
from engine.steps import steps_along
from render.replay import render_replay

feature = Feature()
_TAPS_LISTED = 40


@feature.command("history", "Your past games, to replay or try again.")
async def history(exchange: Exchange) -> None:
    await exchange.aside(await _page(exchange, 0))


@feature.control("history")
async def turn_page(exchange: Exchange, index: str) -> None:
    await exchange.replace(await _page(exchange, int(index)))


@feature.control("retry")
async def try_again(exchange: Exchange, attempt_id: str) -> None:
    attempt = await exchange.parlour.results.past_game(exchange.visitor, attempt_id)
    private = attempt.is_private_by_choice or None
    await sit_down(exchange, attempt.game, Wish(attempt.number, private=private))


@feature.control("replay")
async def replay(exchange: Exchange, attempt_id: str) -> None:
    attempt = await exchange.parlour.results.past_game(exchange.visitor, attempt_id)
    if not exchange.can_upload:
        raise RefusedError("I can't attach pictures in this channel. Try /history in a DM with me.")
    steps = await exchange.parlour.results.steps_of(attempt)
    words = text(f"**{attempt.game.name}** · deal {attempt.number} · {score(attempt)}")
    start = attempt.game.deal(attempt.number)
    await exchange.aside(await _animated(exchange, attempt, words, start, steps))


@feature.control("review")
async def review(exchange: Exchange, attempt_id: str) -> None:
    attempt, (advice, plan) = await exchange.parlour.coach.review(exchange.visitor, attempt_id)
    lines = [f"## Review · {attempt.game.name} · deal {attempt.number}", _diagnosis(advice)]
    if plan is None:
        await exchange.aside(Message([text(*lines)]))
        return
    steps = await asyncio.to_thread(steps_along, attempt.game, *plan)
    taps = [label(attempt.game, step.before, step.moves[0]) for step in steps[:_TAPS_LISTED]]
    rest = len(steps) - len(taps)
    lines.append(f"**A way to win from there:** {', '.join(taps)}")
    lines.append(f"-# And {count(rest, 'more tap')}." if rest else "-# Autoplay does the rest.")
    moves = [step.moves for step in steps]
    # The search has had most of the three seconds, so the animation follows on its own.
    await exchange.aside(Message([text(*lines)]))
    if exchange.can_upload:
        words = text("The winning line, played out:")
        await exchange.aside(await _animated(exchange, attempt, words, plan.origin, moves))


def _diagnosis(advice: Advice) -> str:
    if advice.verdict is Verdict.WINNABLE:
        return "It could still have been won from where you stopped."
    if advice.verdict is Verdict.LOST:
        state = (
            f"It could not be won where you stopped{f': {advice.reason}' * bool(advice.reason)}."
        )
    else:
        state = "The coach could not tell whether it was lost where you stopped."
    return " ".join(filter(None, (state, turning_point(advice))))


async def _animated(
    exchange: Exchange,
    attempt: Attempt,
    words: Item,
    start: Position,
    steps: Sequence[Sequence[Move]],
) -> Message:
    look = look_of(attempt.preferences)
    # One at a time, since each competes with the event loop for the interpreter lock.
    if exchange.client.animating.locked():
        raise RefusedError("I'm making another animation. Try again in a second or two.")
    async with exchange.client.animating:
        animation = await asyncio.to_thread(render_replay, attempt.game, start, steps, look)
    alt = f"An animation of {count(sum(map(len, steps)), 'move')} in {attempt.game.name}."
    again = button("Try this deal", control_id("retry", attempt.id))
    return illustrated(words, "replay.gif", animation, alt, [row(again)])


async def _page(exchange: Exchange, index: int) -> Message:
    games, has_older = await exchange.parlour.results.history(exchange.visitor.id, index)
    if not games:
        return Message([text("No finished games yet. Start one with /bisley.")])
    items = [text("## Your past games")]
    for game in games:
        items += _entry(game, exchange.parlour.clock())
    if index or has_older:
        newer = button("Newer", control_id("history", index - 1), disabled=not index)
        older = button("Older", control_id("history", index + 1), disabled=not has_older)
        items.append(row(newer, older))
    return Message(items)


def _entry(game: Summary, now: int) -> list[Item]:
    number = game.public_number(now)
    parts = (
        f"**{game.game.name}**",
        None if game.mode is Mode.ORDINARY else game.mode,
        f"deal {number}" if number else f"secret until {timestamp(game.deadline or now, 'f')}",
        timestamp(game.ended_at or now),
    )
    verbs = [("Replay", "replay"), ("Try this deal", "retry")]
    if game.state is State.LOST:
        verbs.append(("Review", "review"))
    buttons = (button(name, control_id(verb, game.id), disabled=not number) for name, verb in verbs)
    return [text(" · ".join(filter(None, parts)), f"-# You {score(game)}."), row(*buttons)]
