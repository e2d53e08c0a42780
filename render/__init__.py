"""A position and a look in, a picture or plain text out.

The names below are the public interface. Everything is pure, and safe to call from any thread.
"""

from render.look import Layout, Look, Theme
from render.picture import render_board
from render.text import alt_text, text_board

__all__ = ["Layout", "Look", "Theme", "alt_text", "render_board", "text_board"]
