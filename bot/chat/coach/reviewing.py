"""Review: a board of its own, with a page for each moment."""

from dataclasses import replace

from discord import ButtonStyle

from bot.chat.board.showing import Boards
from bot.chat.coach.words import heading, key_to_arrows, page_words
from bot.chat.parts.controls import (
    PlayFromHere,
    PuzzleFromLoss,
    Review,
    ShowBestLine,
    TurnReviewPage,
)
from bot.chat.parts.painter import Painter, look_of
from bot.chat.parts.scenes import Scene
from bot.chat.parts.widgets import Item, Message, button, illustrated, row, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.model.games.reviews import ReviewPage
from bot.play.accounts.account import Accounts
from bot.play.games.reviews import Reviews
from engine.coach.moments import MomentKind
from engine.language import _, pgettext
from engine.notation.spelling import spelling_out
from render import Look, alt_text, text_board


class Reviewing:
    def __init__(
        self, reviews: Reviews, accounts: Accounts, boards: Boards, painter: Painter
    ) -> None:
        self._reviews, self._accounts = reviews, accounts
        self._boards, self._painter = boards, painter

    @on(Review)
    async def review(self, exchange: Exchange, tap: Review) -> None:
        await exchange.acknowledge(thinking=True)
        page = await self._reviews.open(exchange.player, tap.attempt_id)
        await exchange.aside(await self.message(exchange, page))

    @on(TurnReviewPage)
    async def turn_page(self, exchange: Exchange, tap: TurnReviewPage) -> None:
        page = await self._reviews.page(exchange.player, tap.attempt_id, tap.page, tap.along)
        await exchange.replace(await self.message(exchange, page))

    @on(PlayFromHere)
    async def play_from_here(self, exchange: Exchange, tap: PlayFromHere) -> None:
        player = exchange.player
        page = await self._reviews.page(player, tap.attempt_id, tap.page, tap.along)
        if practice := await self._reviews.play_from(player, page, confirmed=tap.confirmed):
            await self._boards.show(exchange, practice)
            return
        asked = _("You have a practice under way. This would take its place.")
        go_on = button(_("Play from here"), replace(tap, confirmed=True), ButtonStyle.danger)
        await exchange.aside(Message([text(asked), row(go_on)]))

    async def message(self, exchange: Exchange, page: ReviewPage) -> Message:
        preferences = await self._accounts.preferences(exchange.player.id)
        game, position = page.attempt.game, page.position
        with spelling_out(preferences.text_board):
            above, said, controls = text(*heading(page)), page_words(page), _controls(page)
            in_words = Message([above, text(text_board(game, position)), text(said), *controls])
        if preferences.text_board or not exchange.can_upload:
            return in_words
        picture = await self._painter.paint(_scene(page, look_of(preferences)))
        key = key_to_arrows(page)
        below = [text(said, small(key) if key else None), *controls]
        message = illustrated(above, "review.png", picture, alt_text(game, position), below)
        message.without_uploads = lambda: in_words
        return message


def _scene(page: ReviewPage, look: Look) -> Scene:
    game, advice, kind = page.attempt.game, page.review.advice, page.moment.kind
    better, worse = page.arrows
    return Scene(
        game.id,
        page.position,
        look,
        page.last,
        hint=better.moves[0] if better and better.moves else None,
        knot=advice.knot if advice and kind is MomentKind.KNOT else (),
        instead_of=worse.moves[0] if worse else None,
    )


def _controls(page: ReviewPage) -> list[Item]:
    past, index, along, line = page.attempt.id, page.place, page.along, page.moment.line
    if along is None:
        at, last = index, len(page.review.moments) - 1
        before, after = TurnReviewPage(past, index - 1), TurnReviewPage(past, index + 1)
        aside = [button(_("Best line"), TurnReviewPage(past, index, 0))] if line else []
        has_puzzle = page.review.has_puzzle and index == page.review.opens_at
        more = [button(_("Solve as a puzzle"), PuzzleFromLoss(past))] if has_puzzle else []
    else:
        at, last = along, len(line)
        before, after = (TurnReviewPage(past, index, along + way) for way in (-1, 1))
        aside = [button(pgettext("review", "Back"), TurnReviewPage(past, index))]
        more = [button(_("Watch"), ShowBestLine(past, index))]
    turning = [
        button(pgettext("review", "Previous"), before, disabled=at == 0),
        button(pgettext("review", "Next"), after, ButtonStyle.primary, disabled=at == last),
    ]
    is_over = page.position.is_won or page.moment.kind is MomentKind.KNOT
    play = PlayFromHere(past, index, along)
    more.insert(0, button(_("Play from here"), play, ButtonStyle.success, disabled=is_over))
    return [row(*turning, *aside), row(*more)] if last else [row(*more, *aside)]
