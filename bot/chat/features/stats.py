"""/stats and /compare."""

import asyncio

import discord
from discord import app_commands

from bot.chat import wording
from bot.chat.exchange import Exchange, look_of
from bot.chat.feature import GAME_CHOICES, Feature
from bot.chat.widgets import Message, illustrated, text
from bot.chat.wording import NOT_YET, count, game_name, in_a_line, plain, standard_figures
from bot.play.errors import RefusedError
from bot.play.results import Figures
from engine import GAMES
from render.stats_card import Section, StatsCard, render_stats

feature = Feature()
_EVERY_GAME = "Every finished game, except practice"
_CLEAN = "Clean wins: no assists, on deals the bot chose"


@feature.command("stats", "Games played, wins, streaks and records.")
@app_commands.describe(member="By default, you.", game="By default, all games together.")
@app_commands.choices(game=GAME_CHOICES)
async def stats(
    exchange: Exchange, member: discord.User | None = None, game: str | None = None
) -> None:
    subject = exchange.as_visitor(member) if member else exchange.visitor
    chosen = GAMES[game] if game else None
    figures = await exchange.parlour.results.figures(exchange.visitor, subject, chosen)
    standard, clean = standard_figures(figures.tally), _clean_figures(exchange, figures)
    lines = [f"-# {_EVERY_GAME}", in_a_line(standard), f"-# {_CLEAN}", in_a_line(clean)]
    if figures.recent:
        results = " ".join("W" if won else "L" for won in figures.recent)
        lines += ["-# Recent results, oldest first", results]
    if chosen is None and figures.by_game:
        by_game = (f"{g.name}: **{t.wins}** of {t.played}" for g, t in figures.by_game.items())
        lines += ["-# Wins in each game", " · ".join(by_game)]
    heading = text(f"## {plain(subject.name)} · {game_name(chosen)}")
    preferences = await exchange.preferences()
    message = Message([heading, text(*lines)])
    if not preferences.text_board:
        sections = [Section(_EVERY_GAME, standard), Section(_CLEAN, clean)]
        card = StatsCard(game_name(chosen), sections, figures.recent)
        picture = await asyncio.to_thread(render_stats, card, look_of(preferences))
        alt = ", ".join(f"{name} {value}" for name, value in standard + clean)
        message = illustrated(heading, "stats.png", picture, alt, [text(*lines)])
    is_own = subject.id == exchange.visitor.id
    await exchange.post_look_up(message, private=is_own and preferences.hidden)


@feature.command("compare", "Your figures beside another member's, and head to head.")
@app_commands.describe(member="Who to compare with.", game="By default, all games together.")
@app_commands.choices(game=GAME_CHOICES)
async def compare(exchange: Exchange, member: discord.User, game: str | None = None) -> None:
    me, them = exchange.visitor, exchange.as_visitor(member)
    if me.id == them.id:
        raise RefusedError("Pick someone else to compare with. Your own figures are in /stats.")
    results, chosen = exchange.parlour.results, GAMES[game] if game else None
    mine, theirs = await results.figures(me, me, chosen), await results.figures(me, them, chosen)
    ahead, level, behind = await results.head_to_head(me.id, them.id, chosen)
    names = plain(me.name), plain(them.name)
    record = "You have no finished deal in common yet. Try /daily or /challenge."
    if shared := ahead + level + behind:
        record = (
            f"On {count(shared, 'deal')} that you both played: "
            f"{names[0]} **{ahead}**, {names[1]} **{behind}**, level **{level}**."
        )
    message = Message(
        [
            text(
                f"## {names[0]} and {names[1]} · {game_name(chosen)}",
                f"-# {_EVERY_GAME}",
                _side_by_side(standard_figures(mine.tally), standard_figures(theirs.tally)),
                f"-# {_CLEAN}",
                _side_by_side(_clean_figures(exchange, mine), _clean_figures(exchange, theirs)),
                "-# Head to head: a win, then fewest assists, fewest moves, time",
                record,
            )
        ]
    )
    await exchange.post_look_up(message, private=(await exchange.preferences()).hidden)


def _clean_figures(exchange: Exchange, figures: Figures) -> list[tuple[str, str]]:
    tally = figures.tally
    found = [
        ("Clean wins", f"{tally.clean_wins:,}"),
        ("Fewest moves", NOT_YET if tally.fewest_moves is None else str(tally.fewest_moves)),
        ("Best time", NOT_YET if tally.best_time is None else wording.clock_time(tally.best_time)),
    ]
    if exchange.visitor.guild is not None:
        rank = f"#{figures.rank[0]:,} of {figures.rank[1]:,}" if figures.rank else NOT_YET
        found.append(("Server rank", rank))
    return found


def _side_by_side(left: list[tuple[str, str]], right: list[tuple[str, str]]) -> str:
    """Names stay out of the table: no fixed-width font lines up every script."""
    width = max(len(value) for _, value in left + right)
    lines = (
        f"{name:<14} {mine:>{width}} │ {theirs}"
        for (name, mine), (_, theirs) in zip(left, right, strict=True)
    )
    return "```\n" + "\n".join(lines) + "\n```"
