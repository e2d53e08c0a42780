"""The messages of a challenge at each stage, and the way to those of a race."""

from discord import ButtonStyle

from bot.chat.controls import AnswerChallenge, ChallengeAgain, PlayChallenge, Reply, ShowResult
from bot.chat.race_text import race_message, race_standings
from bot.chat.widgets import Item, Message, button, play_button, row, text
from bot.chat.wording import how_it_went, how_scores_work, mention, plain, timestamp
from bot.model.attempts import Mode
from bot.model.audience import Voice
from bot.model.events import Entrant, Event, Outcome, Stage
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
    title = _("**{game} challenge**: {host} and {opponent}", **_names(challenge))
    clock = _(
        "Your clock starts when you tap Play. It closes {when}.", when=timestamp(challenge.deadline)
    )
    terms = f"{how_scores_work(challenge.is_scored)} {clock}"
    play = button(_("Play"), PlayChallenge(challenge.id), ButtonStyle.success)
    result = button(_("Result"), ShowResult(challenge.id))
    return Message([text(title, f"-# {terms}"), row(play, result)])


def _offer(challenge: Event) -> Message:
    opponent = challenge.opponent.player if challenge.opponent else 0
    names = _names(challenge) | {"opponent": mention(opponent)}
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


def where_it_stands(outcome: Outcome, reader: int | None = None) -> str:
    """It gives nothing away while anyone has yet to finish."""
    challenge, names = outcome.event, _names(outcome.event)
    if challenge.mode is Mode.RACE:
        return race_standings(outcome, reader)
    match challenge.stage:
        case Stage.DECLINED:
            return _("{opponent} declined {host}'s **{game}** challenge.", **names)
        case Stage.EXPIRED:
            return _("{host}'s **{game}** challenge to {opponent} has expired.", **names)
        case Stage.CALLED_OFF:
            return _(
                "**The {game} challenge is called off**, because a player has left it. "
                "An unfinished game costs no loss.",
                **names,
            )
        case Stage.FINISHED:
            return _result(outcome)
    waiting, closes = outcome.yet_to_finish, timestamp(challenge.deadline)
    if len(waiting) == 1:
        return _("Waiting for {name}. It closes {when}.", name=_name(waiting[0]), when=closes)
    return _("Nobody has finished yet. It closes {when}.", when=closes)


def _result(outcome: Outcome) -> str:
    challenge = outcome.event
    facts = {"game": _(challenge.game.name), "number": challenge.deal and challenge.deal.number}
    if outcome.winner:
        name = _name(outcome.winner)
        title = _("**{game} challenge, deal {number}: {name} wins!**", name=name, **facts)
    elif challenge.has_lost_an_entrant:
        title = _("**{game} challenge, deal {number}: the other player has since left.**", **facts)
    elif any(outcome.attempts):
        title = _("**{game} challenge, deal {number}: a draw.**", **facts)
    else:
        title = _("**{game} challenge, deal {number}: nobody played.**", **facts)
    pairs = zip(challenge.entrants, outcome.attempts, strict=True)
    return "\n".join(
        (title, *(f"- {_name(entrant)}: {how_it_went(made)}" for entrant, made in pairs))
    )


def _rematch(challenge: Event) -> list[Item]:
    if challenge.stage is not Stage.FINISHED or challenge.has_lost_an_entrant:
        return []
    return [row(button(_("Rematch"), ChallengeAgain(challenge.id), ButtonStyle.success))]


def _names(challenge: Event) -> dict[str, str]:
    host, opponent = _name(challenge.host), _name(challenge.opponent)
    return {"game": _(challenge.game.name), "host": host, "opponent": opponent}


def _name(entrant: Entrant | None) -> str:
    return plain(entrant.name) if entrant else _("Someone")
