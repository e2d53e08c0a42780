"""Opening pictures, and positions worth drawing."""

import importlib
import pkgutil
from gettext import NullTranslations
from io import BytesIO
from math import ceil

import pytest
from PIL import Image, ImageDraw

import render
from engine import GAMES, Card, Suit
from engine.families.building import BuildingGame
from engine.families.clearing import PairingGame
from engine.families.spider import SpiderGame
from engine.language import Language
from engine.rules.vocabulary import Ranks, Suits
from render import Look, render_board
from render.picture import draw_board
from tests.engine.tables import with_unseen_cards_shuffled

PHONE_WIDTH = 300


def games_of(*families):
    games = [game for game in GAMES.values() if isinstance(game, families)]
    return pytest.mark.parametrize("game", games, ids=lambda game: game.id)


every_game = games_of(object)
building_games = games_of(BuildingGame)


def opened(data):
    return Image.open(BytesIO(data))


def pixels(data):
    """For comparing pictures. Now and then ISA-L packs the same pixels into other bytes."""
    return opened(data).convert("RGB").tobytes()


def entries(data):
    """The picture's palette entries, as a greyscale image."""
    picture = opened(data)
    return Image.frombytes("L", picture.size, picture.tobytes())


def drawn(game, position, look=None, **marks):
    """A board's palette entries, and the table that it was drawn on."""
    tables = []

    def spy(*arguments):
        tables.append(draw_board(*arguments))
        return tables[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("render.picture.draw_board", spy)
        return entries(render_board(game, position, look or Look(), **marks)), tables[0]


def inside(point, box):
    return box.left < point[0] < box.right and box.top < point[1] < box.bottom


def shown_of_stock(game, position):
    return position.stock[-1:] if isinstance(game, PairingGame) else ()


def twin_of(game, position, seed):
    """The same to look at, with other cards hidden."""
    hidden = len(position.stock) - len(shown_of_stock(game, position))
    return with_unseen_cards_shuffled(position, hidden, seed)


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
    up = down = ()
    waste = game.deal(1).waste
    if isinstance(game, BuildingGame):
        up = tuple(Card(13, suit) for suit in Suit for _ in range(game.foundations.up))
        passing = game.foundations.down and not game.foundations_meet
        down = tuple(Card(1, suit) for suit in Suit if passing)
    if isinstance(game, SpiderGame):
        up = tuple(card for card in game.pack.faces() if card.rank == 13) * game.pack.copies
    return game.position_type(((),) * game.layout.width, up, down, waste=waste)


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


def crowded_positions(game):
    """Where columns can grow: a long one, and in a building game the longest that play can make."""
    if isinstance(game, BuildingGame):
        return with_last_column_of(game, 19), with_longest_column(game)
    return (with_last_column_of(game, 30),) if isinstance(game, SpiderGame) else ()


def with_longest_column(game):
    return with_last_column_of(game, len(game.layout.rows) - 1 + longest_build(game))
