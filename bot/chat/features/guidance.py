"""/rules and /help."""

import asyncio

from discord import app_commands

from bot.chat.exchange import Exchange, look_of
from bot.chat.feature import GAME_CHOICES, Feature
from bot.chat.widgets import Message, illustrated, play_button, row, text
from engine import GAMES, Game
from render.guide import render_guide

feature = Feature()

_HELP = """\
## Patience, one tap a move
`/bisley` `/batsford` `/play` start a game or bring yours back. `/rules` explains each one.
`/daily` is one deal for everyone, and `/challenge` is one deal for two.
`/stats` `/compare` `/leaderboard` `/history` show how it has gone.
`/settings` has themes, a text board and privacy. `/data` exports or deletes what is held on you.
`/server` lets a server's managers choose channels.
### The coach
**Hint** marks a move that leads to a win, or says that it is guessing. **Check** says whether \
you can still win, and offers to rewind if not. Where cards are hidden, the coach can see them.
Hint, Check, Undo, Rewind and Restart are *assists*. A **clean win** has none, on a deal that \
the bot chose.
### Typing moves
Use `/move`, or the board's **Type** button. Name what moves, then where it goes.
- `7d 8d`, `10♥ on js` or `ten of hearts to jack of spades`. A card takes its run along.
- `3 7` is column 3 to column 7. `3c` is a card.
- `2h home`, `qh down`, `ks reserve`, `6s cell`, `w 4` (the waste), `d` (draw), `redeal`
- `2h` alone goes home if it can, or else to its only column, or else to the reserve.
- Part several moves with commas. If one is wrong none is made, but a revealed card stays so.\
"""


@feature.command("help", "The commands, the coach, and how to type moves.")
async def help_(exchange: Exchange) -> None:
    await exchange.aside(Message([text(_HELP), row(play_button(GAMES["bisley"]))]))


@feature.command("rules", "How to play a game, with a picture and tips.")
@app_commands.describe(game="By default, the one you last played.")
@app_commands.choices(game=GAME_CHOICES)
async def rules(exchange: Exchange, game: str | None = None) -> None:
    lobby = exchange.parlour.lobby
    await show_rules(exchange, GAMES[game] if game else await lobby.usual_game(exchange.visitor))


@feature.control("rules")
async def rules_button(exchange: Exchange, game: str) -> None:
    await show_rules(exchange, GAMES[game])


async def show_rules(exchange: Exchange, game: Game) -> None:
    picture = await asyncio.to_thread(render_guide, game, look_of(await exchange.preferences()))
    lines = [f"- {rule}" for rule in game.rules()]
    if game.tips:
        lines += ["### Tips", *(f"- {tip}" for tip in game.tips)]
    if game.questions:
        lines += ["### Questions", *(f"**{asked}** {answer}" for asked, answer in game.questions)]
    if game.hides_cards:
        lines.append("-# Hint and Check can see the hidden cards.")
    await exchange.aside(
        illustrated(
            text(f"## {game.name}", game.pitch),
            "rules.png",
            picture,
            f"A table of {game.name} with its parts labelled. The rules follow as text.",
            [text(*lines), row(play_button(game))],
        )
    )
