"""The message catalogues: `messages.pot`, and a `.po` file for each language but English."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from engine.language import Language

FOLDER = Path(__file__).parent


class _Translation(Language):
    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._locale = Locale.parse(file.stem if file else "en_GB")
        self.code = self._locale.language
        if file:
            self.catalogue = _compiled(file)

    def numeral(self, number: int) -> str:
        return _numeral(number, self._locale)

    def either(self, options: Sequence[str]) -> str:
        return format_list(options, "or", self._locale)

    def __reduce__(self) -> tuple[Callable[[Path | None], Language], tuple[Path | None]]:
        """A worker loads each catalogue once, rather than getting it with every job."""
        return _load, (self._file,)


@lru_cache(maxsize=1024)
def _numeral(number: int, locale: Locale) -> str:
    """Every board asks for several, and Babel is slow to make them."""
    return format_decimal(number, locale=locale)


@cache
def _load(file: Path | None) -> Language:
    return _Translation(file)


def _compiled(file: Path) -> GNUTranslations:
    """In memory, so that a clone needs no build step."""
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with file.open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source, abort_invalid=True))
    return GNUTranslations(BytesIO(compiled.getvalue()))


class Languages:
    def __init__(self, folder: Path = FOLDER) -> None:
        self.english = _load(None)
        self._by_code = {each.code: each for each in map(_load, sorted(folder.glob("*.po")))}

    def matching(self, locale: str) -> Language:
        """For one of Discord's locales, such as `es-419`. Any that we lack gets English."""
        return self._by_code.get(locale.partition("-")[0], self.english)
