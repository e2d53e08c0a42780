"""A button for each thing, other than a move, that a board can offer."""

from discord import ButtonStyle

from bot.chat.parts import controls
from bot.chat.parts.widgets import Button, button
from bot.model.boards import Offer
from bot.model.games.advice import Advice
from bot.model.games.attempts import Attempt
from engine.language import _


def offer_button(offer: Offer, attempt: Attempt) -> Button:
    seen, past, event = attempt.seen, attempt.id, attempt.event
    grey, blue, green = ButtonStyle.secondary, ButtonStyle.primary, ButtonStyle.success
    play = _("Play {game}", game=_(attempt.game.name))
    label, control, style = {
        Offer.REWIND: (_rewind_to(attempt.advice), controls.Rewind(*seen), green),
        Offer.FIND_REWIND: (_("Rewind to where I can win"), controls.Rewind(*seen), green),
        Offer.RESTART: (_("Restart"), controls.Restart(*seen), grey),
        Offer.END_HERE: (_("End here"), controls.Resign(*seen, confirmed=True), blue),
        Offer.NEW_DEAL: (
            _("New deal"),
            controls.NewDeal(*seen),
            grey if attempt.is_open else green,
        ),
        Offer.NEXT_DEAL: (_("Next deal"), controls.NewDeal(*seen), green),
        Offer.PLAY: (play, controls.Play(attempt.game), green),
        Offer.SHARE: (_("Share"), controls.Share(past), blue),
        Offer.REMIND: (_("Remind me"), controls.SwitchReminder(to=True), grey),
        Offer.STANDINGS: (_("Standings"), controls.ShowStandings(past), grey),
        Offer.RESULT: (_("Result"), controls.ShowResult(event), grey),
        Offer.RACE_AGAIN: (_("Rematch"), controls.RaceAgain(event), blue),
        Offer.CHALLENGE_AGAIN: (_("Rematch"), controls.ChallengeAgain(event), blue),
        Offer.REPLAY: (_("Replay"), controls.Replay(past), grey),
        Offer.REVIEW: (_("Review"), controls.Review(past), grey),
        Offer.PRACTISE: (_("Practise this deal"), controls.Practise(past), grey),
    }[offer]
    return button(label, control, style)


def _rewind_to(advice: Advice | None) -> str:
    if advice and advice.moves_kept:
        return _("Rewind to move {number}", number=advice.moves_kept)
    return _("Rewind to the deal")
