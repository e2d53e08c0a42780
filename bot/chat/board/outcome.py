"""How a challenge or a race stands, for its own message and for each entrant's board."""

from bot.chat.parts.phrases import (
    deal_name,
    hidden_name,
    how_it_went,
    plain,
    standing_line,
    timestamp,
)
from bot.chat.parts.widgets import small
from bot.model.attempts import Mode
from bot.model.events import Entrant, Event, Outcome, Stage
from bot.model.ranking import has_earned
from engine.language import _, ngettext

_SHOWN = 12


def where_it_stands(outcome: Outcome, reader: int | None = None) -> str:
    """It gives nothing away while anyone has yet to finish."""
    challenge, names = outcome.event, challenge_names(outcome.event)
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


def challenge_names(challenge: Event) -> dict[str, str]:
    host, opponent = _name(challenge.host), _name(challenge.opponent)
    return {"game": _(challenge.game.name), "host": host, "opponent": opponent}


def _name(entrant: Entrant | None) -> str:
    return plain(entrant.name) if entrant else _("Someone")


def race_standings(outcome: Outcome, reader: int | None = None) -> str:
    """Scores tell how far each has got, and give no card away."""
    race, ranked = outcome.event, outcome.standings(hidden_name())
    game = _(race.game.name)
    if race.stage is Stage.EXPIRED:
        return _("**The {game} race is over.** Too few joined.", game=game)
    lines = []
    if not race.is_live and race.deal:
        lines.append(_("## 🏁 {game} race, {deal}", game=game, deal=deal_name(race.deal.number)))
        if winners := [plain(s.name) for s in ranked if s.rank == 1 and has_earned(s.attempt)]:
            del winners[_SHOWN:]
            names = ", ".join(winners)
            lines.append(
                ngettext("🏆 **{names}** wins!", "🏆 **{names}** win!", len(winners), names=names)
            )
    own = [each for each in ranked[_SHOWN:] if each.attempt.player == reader]
    lines += map(standing_line, ranked[:_SHOWN] + own)
    if rest := len(ranked[_SHOWN:]) - len(own):
        lines.append(small(ngettext("And {count} more racer.", "And {count} more racers.", rest)))
    if race.is_live and not race.is_contested:
        lines.append(_("Waiting for a rival.") if ranked else _("Nobody has joined yet."))
    return "\n".join(lines)
