"""Reading cards back from the pixels of a board."""

from PIL import ImageChops

from render import Layout, Look
from render.art.canvas import Box
from render.art.cloth import WIDTH
from render.art.inks import SUIT_INKS, main_ink
from render.board.hints import indices
from render.board.rail import Part
from render.families import view_of
from tests.render.pictures import PHONE_WIDTH, drawn, shown_of_stock


def face_up_cards(game, position):
    fan = view_of(game).arrange(position, Layout.PHONE).rail.slots.get(Part.WASTE, ())
    tops = position.waste[-len(fan) :] + shown_of_stock(game, position)
    piles = (*position.columns, position.up, position.down, tops, position.reserve)
    return sorted(card for pile in piles for card in pile if not card.face_down)


def read_cards(game, position, layout, hint=None):
    """Each card whose rank and suit are wholly in the picture, with its rank's height there."""
    picture, table = drawn(game, position, Look(layout=layout), hint=hint)
    inset = (picture.width - WIDTH) // 2
    for card, signs in indices(table):
        inked = [255 * (main_ink(entry) is SUIT_INKS[card.suit]) for entry in range(256)]
        found = [
            picture.crop(Box(box.left + inset, *box[1:]).corners).point(inked) for box, _ in signs
        ]
        shapes = [mask.point(lambda cover: 255 * (cover > 160)) for _, mask in signs]
        if not any(
            ImageChops.subtract(*pair).getbbox() for pair in zip(shapes, found, strict=True)
        ):
            _, top, _, bottom = found[0].getbbox()
            yield card, (bottom - top) * PHONE_WIDTH / picture.width


def assert_readable(game, position, layout, hint=None):
    cards = sorted(read_cards(game, position, layout, hint))
    assert [card for card, _ in cards] == face_up_cards(game, position)
    least = 10 if getattr(game, "foundations_meet", False) else 8
    assert min(height for _, height in cards) >= least
