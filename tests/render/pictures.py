"""Opening pictures, and positions worth drawing."""

import importlib
import pkgutil
from gettext import NullTranslations
from io import BytesIO
from math import ceil

import pytest
from PIL import Image, ImageDraw

import render
from engine import GAMES, Card, Position, Suit
from engine.language import Language
from engine.rules import Ranks, Suits

PHONE_WIDTH = 300
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def opened(data):
    return Image.open(BytesIO(data))


def entries(data):
    """The picture's palette entries, as a greyscale image."""
    picture = opened(data)
    return Image.frombytes("L", picture.size, picture.tobytes())


def caches():
    for found in pkgutil.walk_packages(render.__path__, "render."):
        module = importlib.import_module(found.name)
        yield from (value for value in vars(module).values() if hasattr(value, "cache_info"))


def lettered(draw, *arguments):
    """Each text in a picture, with the height of its capitals."""
    found, write = [], ImageDraw.ImageDraw.text

    def spy(self, place, text, fill, font, **options):
        found.append((text, -font.getbbox("H", anchor="ls")[1]))
        write(self, place, text, fill, font, **options)

    for cache in caches():
        cache.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ImageDraw.ImageDraw, "text", spy)
        draw(*arguments)
    return found


def longer(text):
    return text + text[: ceil(len(text) * 0.6)].replace("{", "").replace("}", "")


class _WordyCatalogue(NullTranslations):
    def gettext(self, message):
        return longer(message)

    def pgettext(self, context, message):
        return longer(message)

    def ngettext(self, singular, plural, count):
        return longer(plural)


class Wordy(Language):
    """Says everything at 60% more length."""

    catalogue = _WordyCatalogue()


def won(game):
    up = tuple(Card(13, suit) for suit in Suit for _ in range(game.foundations.up))
    passing = game.foundations.down and not game.foundations_meet
    down = tuple(Card(1, suit) for suit in Suit if passing)
    return Position(((),) * game.layout.width, up, down)


def longest_build(game):
    """The most cards that can lie built one on another."""
    ranks = 13 - (game.layout.aces_up and not game.foundations.take_back)
    if game.build.ranks is Ranks.DOWN:
        return ranks
    copies = game.pack.decks * {Suits.SAME: 1, Suits.ALTERNATE: 2, Suits.ANY: 4}[game.build.suits]
    # Neighbours alternate between odd and even ranks, and the even ones run out first.
    return min(ranks * copies, ranks // 2 * 2 * copies + 1)


def with_last_column_of(game, length):
    """A deal whose last column has been piled up to `length` cards, taken from the others."""
    deal = game.deal(7)
    *others, last = deal.columns
    spare = [card.turned_up() for column in others for card in column] + list(deal.stock)
    added = length - len(last)
    rest = tuple(tuple(spare[added:][index :: len(others)][:4]) for index in range(len(others)))
    return deal._replace(columns=(*rest, (*last, *spare[:added])), stock=())


def with_longest_column(game):
    return with_last_column_of(game, len(game.layout.rows) - 1 + longest_build(game))
