"""Trying a worker process of its own at the two jobs that every game needs."""

from bot.cli.doctor.findings import Finding, fail, ok
from bot.cli.exits import FAILED
from bot.model.deals import FIRST_GAME
from bot.workers.worker import NoAnswerError, Worker
from engine.solver import solve
from render import render_board

_PATIENCE_SECONDS = 60


async def check_workers(memory_mb: int) -> Finding:
    worker = Worker("worker", memory_mb=memory_mb)
    try:
        await worker.run(_draw_and_search, kill_after=_PATIENCE_SECONDS)
    except NoAnswerError:
        cure = "free some memory, raise SOLVER_MEMORY_MB, or allow this user more processes"
        return fail("Workers", f"A worker process did not start, or died: {cure}.", FAILED)
    except Exception as error:
        return fail("Workers", f"A worker failed ({error!r}): install the bot again.", FAILED)
    finally:
        await worker.close()
    return ok("Workers", "A worker process drew a board and ran the solver.")


def _draw_and_search() -> None:
    position = FIRST_GAME.deal(1)
    render_board(FIRST_GAME, position)
    solve(FIRST_GAME, position, 1)
