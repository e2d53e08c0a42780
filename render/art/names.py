"""Members' names, cut down to what the font can letter."""

import re
import unicodedata

from render.art.lettering import has_glyph

# Small capitals and letters in black discs or squares, which Unicode does not decompose.
_ORNAMENTAL = re.compile(r"LATIN (?:LETTER SMALL CAPITAL|CAPITAL LETTER) ([A-Z])$")


def letterable(name: str) -> str:
    """The name in letters that the font has. It is empty if only scraps would be left."""
    composed = unicodedata.normalize("NFC", name)
    kept = "".join(map(_stand_in, composed))
    return " ".join(kept.split()) if kept == composed or any(map(str.isalnum, kept)) else ""


def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    # A mark that is still loose would pile up over the line above.
    if unicodedata.category(character)[0] in "CM":
        return ""
    if has_glyph(character):
        return character
    if (parts := unicodedata.normalize("NFKD", character)) != character:
        return "".join(map(_stand_in, parts))
    ornamental = _ORNAMENTAL.search(unicodedata.name(character, ""))
    return ornamental[1] if ornamental else ""
