"""The messages of a challenge at each stage, and the way to those of a race."""

from discord import ButtonStyle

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
from bot.model.attempts import Mode
from bot.model.audience import Voice
from bot.model.events import Event, Outcome, Stage
from engine.language import _


def event_message(outcome: Outcome, voice: Voice = Voice.FULL) -> Message:
    """The offer as it stands."""
    challenge = outcome.event
    if challenge.mode is Mode.RACE:
        return race_message(outcome, updates_itself=voice is Voice.FULL)
    if challenge.stage is Stage.INVITED:
        return _offer(challenge)
    if challenge.stage is not Stage.PLAYING:
        return Message([text(where_it_stands(outcome)), *_rematch(challenge)])
    title = _("**{game} challenge**: {host} and {opponent}", **challenge_names(challenge))
    clock = _(
        "Your clock starts when you tap Play. It closes {when}.", when=timestamp(challenge.deadline)
    )
    terms = f"{how_scores_work(challenge.is_scored)} {clock}"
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
    told = outcome.event.must_be_told
    words = text(" ".join(map(mention, told)), where_it_stands(outcome))
    onward = _rematch(outcome.event) or [row(play_button(outcome.event.game))]
    return Message([words, *onward], pings=told)


def _rematch(challenge: Event) -> list[Item]:
    if challenge.stage is not Stage.FINISHED or challenge.has_lost_an_entrant:
        return []
    return [row(button(_("Rematch"), ChallengeAgain(challenge.id), ButtonStyle.success))]
