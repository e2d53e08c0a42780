"""What a board's picture shows. Run as a module, this is the painter's process."""

import gc
import pickle
import signal
import sys
from contextlib import suppress
from typing import NamedTuple

from engine import GAMES, Move, Position
from engine.steps import Step
from render import Look, render_board

LENGTH_BYTES = 4


class Scene(NamedTuple):
    game_id: str
    position: Position
    look: Look
    last: Step | None = None
    hint: Move | None = None

    def paint(self) -> bytes:
        game = GAMES[self.game_id]
        return render_board(game, self.position, self.look, last=self.last, hint=self.hint)


def serve() -> None:
    """Answer each pickled scene with its picture, until the bot's end of the pipe closes."""
    # Ctrl+C reaches the whole process group, and the moves in hand still need their pictures.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    picture = b""  # says that the process is ready
    bot_has_gone = suppress(EOFError, ConnectionError, pickle.UnpicklingError)
    with bot_has_gone, sys.stdout.buffer as answers:
        while True:
            answers.write(len(picture).to_bytes(LENGTH_BYTES) + picture)
            answers.flush()
            picture = Scene(*pickle.load(sys.stdin.buffer)).paint()


if __name__ == "__main__":
    serve()
