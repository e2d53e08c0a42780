"""How a challenge or a race stands, for its own message and for each entrant's board."""

from functools import partial

from bot.chat.parts.phrases import (
    clock_time,
    deal_name,
    hidden_name,
    how_it_went,
    how_scores_work,
    plain,
    some_names,
    standing_line,
    timestamp,
)
from bot.chat.parts.widgets import small
from bot.model.events.events import Entrant, Event, Outcome, Stage
from bot.model.events.ranking import Decider, decider, has_earned
from bot.model.games.attempts import Mode, State
from engine.language import _, ngettext

_SHOWN = 12


def where_it_stands(outcome: Outcome, reader: int | None = None) -> str:
    """It gives nothing away while anyone has yet to finish."""
    challenge, names = outcome.event, challenge_names(outcome.event, reader)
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
                "A game with moves made can be finished, and still counts.",
                **names,
            )
        case Stage.FINISHED if challenge.has_a_private_result and reader not in challenge.players:
            return _("**The {game} challenge is over.** Only its players see the result.", **names)
        case Stage.FINISHED:
            return _result(outcome, reader)
    waiting, closes = outcome.yet_to_finish, timestamp(challenge.deadline)
    if len(waiting) == 1:
        name = plain(_name(challenge, reader, waiting[0]))
        return _("Waiting for {name}. It closes {when}.", name=name, when=closes)
    return _("Nobody has finished yet. It closes {when}.", when=closes)


def _result(outcome: Outcome, reader: int | None) -> str:
    challenge, sides = outcome.event, outcome.sides
    name_of, played = partial(_name, challenge, reader), [made for _who, made in sides if made]
    facts = {"game": _(challenge.game.name), "number": challenge.deal and challenge.deal.number}
    if outcome.winner:
        name = plain(name_of(outcome.winner))
        title = _("**{game} challenge, deal {number}: {name} wins!**", name=name, **facts)
    elif challenge.has_lost_an_entrant:
        title = _("**{game} challenge, deal {number}: the other player has since left.**", **facts)
    elif any(map(has_earned, played)):
        title = _("**{game} challenge, deal {number}: a draw.**", **facts)
    elif played:
        title = _("**{game} challenge, deal {number}: no winner, as nobody scored.**", **facts)
    else:
        title = _("**{game} challenge, deal {number}: nobody played.**", **facts)
    lines = list(map(standing_line, outcome.standings(name_of)))
    lines += (f"{plain(name_of(who))}: {how_it_went(None)}" for who, made in sides if not made)
    if outcome.winner:
        lines.append(small(_what_decided(outcome)))
    return "\n".join((title, *lines))


def _what_decided(outcome: Outcome) -> str:
    """Between the winner and the runner-up."""
    ahead, behind = (side.attempt for side in outcome.sides[:2])
    assert ahead is not None, "a winner has played"
    if behind is None:
        return _("Only one of the two played.")
    match decider(ahead, behind):
        case Decider.SCORE:
            said = _("The score decided it: {high} to {low}.", high=ahead.score, low=behind.score)
            # It would puzzle anyone that a win with help can lose to no win.
            is_odd = behind.helps and behind.state is State.WON is not ahead.state
            why = _("Finishing with help adds no points.")
            return f"{said} {why}" if is_odd else said
        case Decider.TIME:
            times = {"quick": clock_time(ahead.duration), "slow": clock_time(behind.duration)}
            return _("The scores were level, so time decided it: {quick} to {slow}.", **times)
        case Decider.FINISHING:
            return _("The scores were level, so finishing the game decided it.")
        case Decider.OLDER_RULES:
            return how_scores_work(is_scored=False)


def challenge_names(challenge: Event, reader: int | None = None) -> dict[str, str]:
    host, opponent = (
        plain(_name(challenge, reader, each)) for each in (challenge.host, challenge.opponent)
    )
    return {"game": _(challenge.game.name), "host": host, "opponent": opponent}


def _name(event: Event, reader: int | None, entrant: Entrant | None) -> str:
    return entrant.name if entrant and event.may_name(entrant, reader) else hidden_name()


def race_standings(outcome: Outcome, reader: int | None = None) -> str:
    """Scores tell how far each has got, and give no card away."""
    race = outcome.event
    game, ranked = _(race.game.name), outcome.standings(partial(_name, race, reader))
    if race.stage is Stage.EXPIRED:
        return _("**The {game} race is over.** Too few joined.", game=game)
    lines = []
    if not race.is_live and race.deal:
        lines.append(_("## 🏁 {game} race, {deal}", game=game, deal=deal_name(race.deal.number)))
        if winners := [s.name for s in ranked if s.rank == 1 and has_earned(s.attempt)]:
            names = some_names(winners, _SHOWN)
            lines.append(
                ngettext("🏆 **{names}** wins!", "🏆 **{names}** win!", len(winners), names=names)
            )
        if outcome.winner and ranked[0].attempt.score == ranked[1].attempt.score:
            lines.append(small(_what_decided(outcome)))
    own = [each for each in ranked[_SHOWN:] if each.attempt.player == reader]
    lines += map(standing_line, ranked[:_SHOWN] + own)
    if rest := len(ranked[_SHOWN:]) - len(own):
        lines.append(small(ngettext("And {count} more racer.", "And {count} more racers.", rest)))
    if race.is_live and not race.is_contested:
        lines.append(_("Waiting for a rival.") if ranked else _("Nobody has joined yet."))
    return "\n".join(lines)
