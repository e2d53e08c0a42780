"""The words on a page of Review."""

from collections.abc import Iterable, Iterator

from bot.chat.board.words import reason_for_loss
from bot.chat.parts.blame import choice_name, how_much_better, loss_words, nobody_to_blame
from bot.chat.parts.phrases import against_par, deal_name
from bot.chat.parts.widgets import small
from bot.model.games.reviews import ReviewPage
from engine.coach.bad_luck import BadCard
from engine.coach.choices import Choice
from engine.coach.losing import Loss
from engine.coach.luck import Blame, Judgement
from engine.coach.moments import MomentKind
from engine.language import _, ngettext
from engine.notation.labels import tap_label
from engine.notation.spelling import written
from engine.solver import Verdict


def heading(page: ReviewPage) -> tuple[str, str]:
    attempt, count = page.attempt, len(page.review.moments)
    where = _("moment {number} of {count}", number=page.place + 1, count=count)
    if page.along is not None:
        where = _("best line, {number} of {count}", number=page.along, count=len(page.moment.line))
    is_alone = count == 1 and page.along is None
    title = " · ".join((f"**{_('Review')}**", _(attempt.game.name), *[where] * (not is_alone)))
    return title, small(f"{deal_name(attempt.number)} · {' '.join(_result(page))}")


def page_words(page: ReviewPage) -> str:
    """They end on the better tap, so that its reason can follow."""
    why = page.why
    return " ".join((*_story(page), *([why.sentence()] if why else [])))


def key_to_arrows(page: ReviewPage) -> str | None:
    if not (page.choice and page.rival):
        return None
    if page.moment.kind is MomentKind.FIND:
        return _("The bright arrow is the move made, and the dark one the other.")
    return _("The dark arrow is the move made, and the bright one the other.")


def _story(page: ReviewPage) -> Iterable[str]:
    if page.along is not None:
        return [_("➡️ Next: {move}.", move=_rival(page)) if page.rival else _("🏁 That wins.")]
    if page.choice is None:
        return _standing(page)
    words = {MomentKind.LOSS: _loss, MomentKind.DETOUR: _detour, MomentKind.FIND: _find}
    return words.get(page.moment.kind, _doubt)(page, page.choice)


def _result(page: ReviewPage) -> Iterator[str]:
    review, made = page.review, page.attempt.moves
    if review.advice:
        yield ngettext("No win, after {count} move.", "No win, after {count} moves.", made)
        return
    yield ngettext("You won in {count} move.", "You won in {count} moves.", made)
    if review.best_moves:
        yield against_par(made, review.best_moves, is_proven=review.best_is_proven)


def _standing(page: ReviewPage) -> Iterator[str]:
    """For a moment that is about no move of the player's."""
    advice, kind = page.review.advice, page.moment.kind
    if kind is MomentKind.STOP:
        yield _("It could still have been won from where you stopped.")
    elif advice is None:
        is_faultless = page.attempt.moves <= (page.review.best_moves or 0)
        if is_faultless:
            yield _("✅ The coach found no wasted move.")
        else:
            yield _("This was the deal.")
    elif advice.never_winnable:
        yield _("This deal could never be won, so no move was at fault.")
        if advice.reason:
            yield _("From the start, {reason}.", reason=advice.reason.sentence())
    elif kind is MomentKind.KNOT:
        yield _("❌ **This can't be won from here**: {reason}.", reason=reason_for_loss(advice))
    else:
        yield _("The coach found no way to win this deal, so it blames no move.")
    if page.rival:
        yield _("A way to win begins with {move}.", move=_rival(page))


def _loss(page: ReviewPage, choice: Choice) -> Iterator[str]:
    blame, odds, card = page.moment.blame or Blame.UNKNOWN, page.moment.odds, page.moment.bad_card
    yield {Blame.MISTAKE: "❌", Blame.UNLUCKY: "🎲", Blame.UNKNOWN: "❔"}[blame]
    yield loss_words(page.attempt.game, Loss(choice, Judgement(blame, page.rival, odds)))
    if card:
        yield _could_not_see(card)
    if page.rival and blame is not Blame.MISTAKE:
        yield _("As the cards lay, a win began with {move}.", move=_rival(page))
    elif page.rival and not odds:
        yield _("A way to win begins with {move}.", move=_rival(page))


def _could_not_see(bad: BadCard) -> str:
    card = written(bad.card)
    if bad.in_stock:
        return _("{card} was card {number} of the stock.", card=card, number=bad.in_stock)
    if bad.under:
        return _("{card} lay face down under {cover}.", card=card, cover=written(bad.under))
    return _("{card} was still face down.", card=card)


def _doubt(page: ReviewPage, choice: Choice) -> Iterator[str]:
    game, advice, moment = page.attempt.game, page.review.advice, page.moment
    yield _(
        "❔ The coach found no win after move {number}, {move}, but can't prove that it lost.",
        **_facts(page, choice),
    )
    if advice and advice.verdict is Verdict.LOST:
        yield _("It could not be won where you stopped.")
    if moment.blame is Blame.UNLUCKY:
        yield _("From what could be seen, that move was reasonable.")
    elif moment.blame is Blame.UNKNOWN:
        yield nobody_to_blame(game)
    if page.rival and moment.odds:
        yield how_much_better(tap_label(game, page.position, page.rival), moment.odds)
    elif page.rival and moment.blame:
        yield _("As the cards lay, a win began with {move}.", move=_rival(page))
    elif page.rival:
        yield _("A way to win begins with {move}.", move=_rival(page))


def _detour(page: ReviewPage, choice: Choice) -> Iterator[str]:
    yield ngettext(
        "↪️ Move {number}, {move}, cost {count} extra move.",
        "↪️ Move {number}, {move}, cost {count} extra moves.",
        page.moment.extra_moves,
        **_facts(page, choice),
    )
    if page.moment.blame is None:
        yield _("Some cards were hidden, so you may have had no way to know.")
    if page.rival:
        yield _("A shorter win begins with {move}.", move=_rival(page))


def _find(page: ReviewPage, choice: Choice) -> Iterator[str]:
    game, odds = page.attempt.game, page.moment.odds
    if page.rival and odds:
        yield _("The first move on offer was {move}.", move=_rival(page))
    elif page.rival:
        yield _("The first move on offer, {move}, would have lost.", move=_rival(page))
    if page.attempt.assists:  # It may have been a hint.
        yield _("👍 Move {number}, {move}, was the better choice.", **_facts(page, choice))
    else:
        yield _("👍 Move {number}, {move}, was a good find.", **_facts(page, choice))
    if odds:
        yield how_much_better(tap_label(game, choice.position, choice.tap), odds)


def _facts(page: ReviewPage, choice: Choice) -> dict[str, object]:
    return {"number": choice.number, "move": choice_name(page.attempt.game, choice)}


def _rival(page: ReviewPage) -> str:
    assert page.rival is not None
    return f"**{tap_label(page.attempt.game, page.position, page.rival)}**"
