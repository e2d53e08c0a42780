"""/rules and /help."""

import asyncio

from discord import app_commands

from bot.chat.accounts.host import Host
from bot.chat.board.words import marks
from bot.chat.parts.controls import ShowRules
from bot.chat.parts.painter import look_of
from bot.chat.parts.widgets import Message, illustrated, play_button, row, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import GAME_CHOICES, command, on
from bot.model.deals import FIRST_GAME
from bot.play.accounts.account import Accounts
from bot.play.games.lobby import Lobby
from engine import GAMES
from engine.language import N_, _
from render.guide import render_guide

_HELP = (
    N_("## Patience, one tap a move"),
    N_(
        "`/solitaire` `/bisley` `/batsford` `/play` start a game or bring yours back. "
        "`/rules` explains each one."
    ),
    N_("`/puzzle` is an ending to win in a few moves, with a rating."),
    N_("`/daily` is one deal for everyone, and a month of them is a season."),
    N_("`/challenge` is one deal for two, `/race` for a crowd, and `/table` one board for all."),
    N_("`/stats` `/compare` `/leaderboard` `/history` show how it has gone."),
    N_(
        "`/settings` has themes, a text board and privacy. "
        "`/data` exports or deletes what is held on you."
    ),
    N_(
        "`/server` and `/moderate` are for managers: "
        "the daily post, the time zone, prizes and cheats."
    ),
    N_("### The coach"),
    N_(
        "**Hint** marks a move that leads to a win, or says that it is guessing. **Check** says "
        "whether you can still win, and offers to rewind if not. Where cards are hidden, the coach "
        "can see them."
    ),
    N_(
        "Hint, Check, Undo, Rewind and Restart are *assists*. A **clean win** has none, on a deal "
        "that the bot chose. Match the deal's **par** too, and it is a perfect game."
    ),
    N_("### Typing moves"),
    N_("Use `/move`, or the board's **Type** button. Name what moves, then where it goes."),
    N_("- `7d 8d`, `10♥ on js` or `ten of hearts to jack of spades`. A card takes its run along."),
    N_("- `3 7` is column 3 to column 7. `2h home`, `6s cell` and `draw` work too."),
    N_("- Where cards are cleared away, just name them: `7d`, or `6c + 7h` for a pair."),
    N_("- Separate several moves with commas. Any button's label can be typed."),
)


class Guidance:
    def __init__(self, lobby: Lobby, accounts: Accounts, host: Host) -> None:
        self._lobby, self._accounts, self._host = lobby, accounts, host

    @command("help", N_("The commands, the coach, and how to type moves."))
    async def help(self, exchange: Exchange) -> None:
        words, small_print = text(*map(_, _HELP)), self._host.small_print(exchange)
        await exchange.aside(Message([words, row(play_button(FIRST_GAME)), small_print]))

    @command("rules", N_("How to play a game, with a picture and tips."))
    @app_commands.describe(game=N_("By default, the one you last played."))
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, exchange: Exchange, game: str | None = None) -> None:
        chosen = GAMES[game] if game else await self._lobby.usual_game(exchange.player)
        await self.show_rules(exchange, ShowRules(chosen))

    @on(ShowRules)
    async def show_rules(self, exchange: Exchange, tap: ShowRules) -> None:
        game, preferences = tap.game, await self._accounts.preferences(exchange.player.id)
        picture = await asyncio.to_thread(render_guide, game, look_of(preferences))
        lines = [f"- {rule.sentence()}" for rule in game.rule_book()]
        if explained := marks(game, preferences):
            lines += [_("### The board"), explained]
        if game.tips:
            lines += [_("### Tips"), *(f"- {_(tip)}" for tip in game.tips)]
        if game.questions:
            lines.append(_("### Questions"))
            lines += (f"**{_(asked)}** {_(answer)}" for asked, answer in game.questions)
        if game.hides_cards:
            lines.append(small(_("Hint and Check can see the hidden cards.")))
        name = _(game.name)
        alt = _("A table of {game} with its parts labelled. The rules follow as text.", game=name)
        heading, below = text(f"## {name}", _(game.pitch)), [text(*lines), row(play_button(game))]
        await exchange.aside(illustrated(heading, "rules.png", picture, alt, below))
