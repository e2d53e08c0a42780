"""The bot with its time limits taken away, so that no result depends on the machine's speed.

A test of lateness sets the one limit that it is about to 0, and holds the work at a gate.
"""

import asyncio
import itertools
from importlib import import_module
from types import SimpleNamespace

from discord.state import AutoShardedConnectionState

HANG_SECONDS = 300
"""How long a test waits for something that must come. It only stops a hang."""
NEVER = 3600

LIMITS = {
    "bot.chat.coach.hints.SILENT_SECONDS": NEVER,
    "bot.chat.parts.painter._PATIENT_SECONDS": NEVER,
    "bot.chat.parts.painter._STUCK_SECONDS": NEVER,
    "bot.chat.plumbing.exchange.DIRECT_SECONDS": NEVER,
    "bot.chat.plumbing.membership._WAIT_SECONDS": NEVER,
    "bot.chat.plumbing.outbox.EDIT_GAP_SECONDS": 0,
    "bot.chat.plumbing.outbox.REQUEST_GAP_SECONDS": 0,
    "bot.chat.plumbing.outbox.REQUEST_SECONDS": NEVER,
    "bot.chat.plumbing.waiting.SILENT_SECONDS": NEVER,
    "bot.chat.puzzles.showing._ANIMATION_SECONDS": NEVER,
    "bot.chat.router.DIRECT_SECONDS": NEVER,
    "bot.cli.doctor.asking.PATIENCE_SECONDS": NEVER,
    "bot.cli.doctor.workers._PATIENCE_SECONDS": NEVER,
    "bot.cli.maintenance._HEALTH_SECONDS": NEVER,
    "bot.cli.running._GRACE_SECONDS": NEVER,
    "bot.cli.wiring._POST_GAP_SECONDS": 0,
    "bot.play.games.coach._GRACE_SECONDS": NEVER,
    "bot.play.games.dead_ends._SECONDS_TO_KILL": NEVER,
    "bot.play.games.dead_ends._SECONDS_TO_WAIT": NEVER,
    "bot.play.games.dealer._SECONDS_TO_FINISH": NEVER,
    "bot.play.games.dealer._SECONDS_TO_RATE": NEVER,
    "bot.play.puzzles.supply._GRACE_SECONDS": NEVER,
    "bot.store.connection.postgres._CONNECT_SECONDS": NEVER,
    "bot.store.connection.postgres._LOCK_WAIT_SECONDS": NEVER,
    "bot.store.connection.postgres._QUEUE_SECONDS": NEVER,
    "bot.store.connection.postgres._REPORT_SECONDS": NEVER,
    "bot.store.connection.sqlite._LOCK_WAIT_SECONDS": NEVER,
    "bot.store.connection.sqlite._QUEUE_SECONDS": NEVER,
    "bot.workers.pool._GIVE_WAY_SECONDS": NEVER,
    "bot.workers.pool._LONGEST_WAIT_SECONDS": NEVER,
    "bot.workers.worker._SECONDS_TO_START": NEVER,
}

_SEARCHERS = ("engine.solver.budget", "bot.play.games.searches", "bot.play.puzzles.searches")
_SECONDS_A_LOOK = 2**-14


def be_patient():
    """For the rest of this process."""
    for name, seconds in LIMITS.items():
        _replace(name, seconds)
    # On a busy machine, a worker that takes only idle time would get none.
    _replace("bot.cli.running.NICEST", 0)
    _replace("bot.cli.services.NICEST", 0)
    AutoShardedConnectionState.guild_ready_timeout = _WaitForServers()


def run_out_at_once(limits):
    for name in limits:
        _replace(name, 0)


def make_simcord_patient():
    """It allows five seconds for a start, three for an answer and thirty to read a picture."""
    from simcord import Env
    from simcord.backend.models.interaction import Interaction
    from simcord.preview import _media

    async def read_picture(_worker, _key, picture, moment):
        # Not in a process of its own, which leaves a broken pipe if the page moves on first.
        return _media._process_media(picture, moment)

    _media.MediaWorker._decode = read_picture
    settle = Env._settle_internal
    Env._settle_internal = lambda env, **how: settle(env, **how | {"timeout": HANG_SECONDS})
    Interaction.initial_response_deadline = property(lambda _self: None, lambda _self, _when: None)


def count_work_as_time():
    """A search looks at the clock once a position, so its seconds become a number of positions."""
    clock = SimpleNamespace(monotonic=itertools.count(0, _SECONDS_A_LOOK).__next__)
    for module in _SEARCHERS:
        _replace(f"{module}.time", clock)


def _replace(dotted_name, value):
    module, _dot, name = dotted_name.rpartition(".")
    names = vars(import_module(module))
    assert name in names, f"there is no {dotted_name}"
    names[name] = value


class _WaitForServers:
    """discord.py takes two silent seconds to mean that all have come. We can see if they have."""

    def __get__(self, state, _class):
        servers = getattr(state, "_guilds", {}).values()
        return NEVER if any(each.unavailable for each in servers) else 0

    def __set__(self, state, _seconds):
        pass


async def until(condition):
    """Returns its first true value."""
    async with asyncio.timeout(HANG_SECONDS):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return value
