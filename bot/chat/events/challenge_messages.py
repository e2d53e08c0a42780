"""The messages of a challenge at each stage, and the way to those of a race."""

from discord import ButtonStyle, ui

from bot.chat.board.outcome import challenge_names, where_it_stands
from bot.chat.events.race_message import race_message
from bot.chat.parts.controls import (
    AnswerChallenge,
    ChallengeAgain,
    PlayChallenge,
    Reply,
    ShowResult,
)
from bot.chat.parts.phrases import how_scores_work, mention, timestamp
from bot.chat.parts.widgets import Item, Message, button, play_button, row, text
from bot.model.audience import Voice
from bot.model.events.events import Event, Outcome, Stage
from bot.model.games.attempts import Mode
from engine.language import _


def event_message(
    outcome: Outcome, voice: Voice = Voice.FULL, reader: int | None = None
) -> Message:
    """The offer as it stands, for one reader or else for the channel."""
    challenge = outcome.event
    if challenge.mode is Mode.RACE:
        return race_message(outcome, reader, updates_itself=voice is Voice.FULL)
    if challenge.stage is Stage.INVITED:
        return _offer(challenge)
    if challenge.stage is not Stage.PLAYING:
        return Message([text(where_it_stands(outcome, reader)), *_onward(challenge, reader)])
    title = _("**{game} challenge**: {host} and {opponent}", **challenge_names(challenge, reader))
    clock = _(
        "Your clock starts when you tap Play. It closes {when}.", when=timestamp(challenge.deadline)
    )
    scoring = how_scores_work(challenge.is_scored, allows_slips=challenge.allows_slips)
    terms = f"{scoring} {clock}"
    play = button(_("Play"), PlayChallenge(challenge.id), ButtonStyle.success)
    result = button(_("Result"), ShowResult(challenge.id))
    return Message([text(title, f"-# {terms}"), row(play, result)])


def _offer(challenge: Event) -> Message:
    opponent = challenge.opponent.player if challenge.opponent else 0
    names = challenge_names(challenge) | {"opponent": mention(opponent)}
    terms = _(
        "One fresh deal, each in your own time. This offer expires {when}.",
        when=timestamp(challenge.deadline),
    )
    words = text(_("{opponent}, {host} challenges you to **{game}**.", **names), f"-# {terms}")
    replies = row(
        button(_("Accept"), AnswerChallenge(challenge.id, Reply.ACCEPT), ButtonStyle.success),
        button(_("Decline"), AnswerChallenge(challenge.id, Reply.DECLINE)),
        button(_("Refuse all challenges"), AnswerChallenge(challenge.id, Reply.NEVER)),
    )
    return Message([words, replies], pings=[opponent])


def announcement(outcome: Outcome) -> Message:
    """How it ended, for those who must be told."""
    told = outcome.event.can_be_pinged
    words = text(" ".join(map(mention, told)), where_it_stands(outcome))
    onward = _onward(outcome.event) or [row(play_button(outcome.event.game))]
    return Message([words, *onward], pings=told)


def under_way(outcome: Outcome, voice: Voice, reader: int) -> Message:
    """For one who asked for another, perhaps of a different game or length."""
    why = _("You two already have a challenge, so no new one was sent. This is it:")
    if outcome.event.mode is Mode.RACE:
        why = _("A channel has one race at a time. Join this one, or start yours when it ends.")
    return Message([text(why), ui.Separator(), *event_message(outcome, voice, reader).items])


def _onward(challenge: Event, reader: int | None = None) -> list[Item]:
    buttons = []
    if challenge.has_a_private_result and reader is None:
        buttons.append(button(_("Result"), ShowResult(challenge.id), ButtonStyle.primary))
    if challenge.stage is Stage.FINISHED and challenge.host and challenge.opponent:
        buttons.append(button(_("Rematch"), ChallengeAgain(challenge.id), ButtonStyle.success))
    return [row(*buttons)] if buttons else []
