"""Shorthand for what members often do."""

from engine.moves import format_line
from engine.taps.steps import steps_along
from tests.play.acting import known_line


async def win_cleanly(member, board):
    services = member.club.services
    attempt = await services.moves.last_touched(member)
    await member.type(board, format_line(await known_line(services, attempt)))
    assert "A clean win!" in board.text
    return attempt.number


async def accepted_challenge(alice, bob):
    notice = await alice.run("challenge", member=bob.actor)
    await bob.tap(notice, "Accept")
    return notice


async def confine(club, *channels):
    host = club.join("Host", manager=True)
    await host.choose(await host.run("server"), "public-channels", *channels)


async def way_to_win(club):
    """At the channel's table."""
    table = await club.services.tables.open_in(club.channel.id)
    line = await known_line(club.services, table)
    return steps_along(table.game, table.game.deal(table.number), line)


async def hide(member):
    await member.tap(await member.run("settings"), "Hide my stats: off")


async def delete_data(member):
    await member.tap(await member.run("data delete"), "Delete everything")
