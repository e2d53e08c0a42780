"""Text as masks. A height is always that of the capitals, in pixels."""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from importlib.resources import files
from itertools import accumulate

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from render.art.canvas import Mask
from render.art.symbols import Symbol, symbol

_CAPITAL_SHARE = 0.711
LEGIBLE = 21
"""The least height that reads on a phone, where a picture is a third of its size."""
_NARROWEST = 0.72
_NEVER_A_CHARACTER = "\uffff"
_PLACEHOLDERS = "\ufffc\ufffd"
# Small capitals and letters in black discs or squares, which Unicode does not decompose.
_ORNAMENTAL = re.compile(r"LATIN (?:LETTER SMALL CAPITAL|CAPITAL LETTER) ([A-Z])$")

Words = tuple[str | Symbol, ...]


@lru_cache(maxsize=96)
def _font(weight: str, height: int) -> ImageFont.FreeTypeFont:
    path = files("font_roboto") / "files" / f"Roboto-{weight}.ttf"
    # The basic engine is in every build of Pillow, so text is spaced alike everywhere.
    return ImageFont.truetype(
        str(path), height / _CAPITAL_SHARE, layout_engine=ImageFont.Layout.BASIC
    )


def _length(text: str, height: int, weight: str) -> float:
    """The basic engine does not kern this font, and asking it costs half as much as drawing."""
    return sum(_advance(character, height, weight) for character in text)


@lru_cache(maxsize=2000)
def _advance(character: str, height: int, weight: str) -> float:
    return _font(weight, height).getlength(character)


def lettering(text: str, height: int, weight: str = "Bold") -> Mask:
    """One line, with its capitals centred between the mask's top and bottom."""
    font, margin = _font(weight, height), height // 3 + 2
    mask = Image.new("L", (round(_length(text, height, weight)) + 2, height + 2 * margin))
    ImageDraw.Draw(mask).text((1, margin + height), text, 255, font, anchor="ls")
    return mask


@lru_cache(maxsize=256)
def legible(text: str, height: int, width: int, weight: str = "Bold") -> Mask:
    """Lettering no wider than `width`: made smaller down to `LEGIBLE`, then narrower, then cut."""
    text = letterable(text)
    length = _length(text, height, weight) + 2
    if length > width:
        height = max(int(height * width / length), LEGIBLE)
        text = _cut_short(text, height, width / _NARROWEST, weight)
    line = lettering(text, height, weight)
    return line.resize((min(line.width, width), line.height), Image.Resampling.HAMMING)


def wrapped(text: str, height: int, width: int, weight: str = "Bold") -> list[str]:
    """The lines that `text` takes. One that nearly fits is kept whole, for `legible` to shrink."""
    if _length(letterable(text), height, weight) * LEGIBLE / height < width:
        return [text]
    lines: list[str] = []
    # Only at plain spaces, so that a number or a French colon stays with its neighbour.
    for word in text.split(" "):
        if lines and _length(letterable(f"{lines[-1]} {word}"), height, weight) + 2 <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut_short(text: str, height: int, width: float, weight: str) -> str:
    if _length(text, height, weight) <= width:
        return text
    ends = list(accumulate(_advance(character, height, weight) for character in text))
    return text[: bisect(ends, width - _advance("…", height, weight))].rstrip() + "…"


def letterable(text: str) -> str:
    """The text with plain letters in place of any that the font lacks, or else without them."""
    return "".join(map(_stand_in, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=2000)
def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    # A mark that is still loose would pile up over the line above.
    if unicodedata.category(character)[0] in "CM" or character in _PLACEHOLDERS:
        return ""
    if _glyph(character) != _glyph(_NEVER_A_CHARACTER):
        return character
    if (parts := unicodedata.normalize("NFKD", character)) != character:
        return "".join(map(_stand_in, parts))
    ornamental = _ORNAMENTAL.search(unicodedata.name(character, ""))
    return ornamental[1] if ornamental else ""


def letterable_name(name: str) -> str:
    """With any script that the font lacks in Latin letters. A name of only emoji is their names."""
    words = [(word, letterable(_romanised(word))) for word in name.split()]
    # Of some words only scraps are left, such as the brackets round an emoji.
    kept = " ".join(left for word, left in words if left == word or _has_letters(left))
    if _has_letters(kept) or kept == name:
        return kept
    return " ".join(re.findall("[A-Za-z0-9]+", anyascii(name)))


def _romanised(word: str) -> str:
    letters = (
        anyascii(each) if unicodedata.category(each)[0] in "LMN" and not _stand_in(each) else each
        for each in unicodedata.normalize("NFC", word)
    )
    return "".join(letters).replace("`", "'")


def _has_letters(text: str) -> bool:
    return any(map(str.isalnum, text))


def _glyph(character: str) -> tuple[float, bytes]:
    font = _font("Bold", 12)
    return font.getlength(character), bytes(font.getmask(character))


@lru_cache(maxsize=128)
def inscription(words: Words, height: int) -> Mask:
    """Short pieces of text and symbols, side by side."""
    parts = [_piece(word, height) for word in words]
    gap = height // 8
    width = sum(part.width + gap for part in parts) - gap
    mask, left = Image.new("L", (width, max(part.height for part in parts))), 0
    for part in parts:
        mask.paste(part, (left, (mask.height - part.height) // 2))
        left += part.width + gap
    return mask


def _piece(word: str | Symbol, height: int) -> Mask:
    if isinstance(word, str):
        return lettering(word, height)
    return symbol(word, height * 8 // 5 if word is Symbol.ENDLESS else height)


@lru_cache(maxsize=256)
def rank_lettering(label: str, height: int, widest: int) -> Mask:
    """A rank exactly `height` tall, condensed if need be."""
    font = _font("Bold", 72)
    mask = Image.new("L", (160, 120))
    draw = ImageDraw.Draw(mask)
    for index, character in enumerate(label.replace("Q", "O")):
        # The two digits of a ten are set tight, to leave room for the suit.
        draw.text((4 + 46 * index, 90), character, 255, font, anchor="ls")
    if label == "Q":
        # The font's own tail hangs below the line, where the next card would cover it.
        draw.polygon([(34, 66), (44, 57), (80, 90), (60, 90)], 255)
    mask = mask.crop(mask.getbbox())
    width = min(round(mask.width * height / mask.height), widest)
    return mask.resize((width, height), Image.Resampling.HAMMING)
