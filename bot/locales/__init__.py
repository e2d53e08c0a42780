"""The message catalogues: `messages.pot`, and a `.po` file for each language but English."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.messages import mofile, pofile
from babel.numbers import format_decimal, format_percent

from engine.language import Language

FOLDER = Path(__file__).parent


class _Translation(Language):
    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._locale = Locale.parse(file.stem if file else "en_GB")
        self._contexts: dict[str, dict[str, str]] = {}
        self.code = self._locale.language
        if file:
            self._compile(file)

    def numeral(self, number: int) -> str:
        return _numeral(number, self)

    def percentage(self, percent: float, places: int) -> str:
        pattern = self._locale.percent_formats[None].pattern.replace("0", f"{0:.{places}f}")
        return format_percent(Decimal(f"{percent:.{places}f}") / 100, pattern, self._locale)

    def signed(self, number: float, places: int) -> str:
        digits = f"#,##{0:.{places}f}"
        return format_decimal(number, f"+{digits};-{digits}", self._locale)

    def either(self, options: Sequence[str]) -> str:
        return format_list(options, "or", self._locale)

    def in_context(self, context: str) -> dict[str, str]:
        return self._contexts.get(context, {})

    def _compile(self, file: Path) -> None:
        """In memory, so that a clone needs no build step."""
        with file.open("rb") as source:
            messages = pofile.read_po(source, abort_invalid=True)
        mofile.write_mo(compiled := BytesIO(), messages)
        self.catalogue = GNUTranslations(BytesIO(compiled.getvalue()))
        for each in messages:
            if each.context and isinstance(each.id, str):
                translated = self.catalogue.pgettext(each.context, each.id)
                self._contexts.setdefault(each.context, {})[each.id] = translated

    def __reduce__(self) -> tuple[Callable[[Path | None], Language], tuple[Path | None]]:
        """A worker loads each catalogue once, rather than getting it with every job."""
        return _load, (self._file,)


@lru_cache(maxsize=2048)
def _numeral(number: int, language: _Translation) -> str:
    """Every board asks for several, and Babel is slow to make them."""
    return format_decimal(number, locale=language._locale)


@cache
def _load(file: Path | None) -> Language:
    return _Translation(file)


class Languages:
    def __init__(self, folder: Path = FOLDER) -> None:
        self.english = _load(None)
        translations = map(_load, sorted(folder.glob("*.po")))
        self._by_code = {each.code: each for each in (self.english, *translations)}
        self.codes = self._by_code.keys()

    @cached_property
    def names(self) -> dict[str, str]:
        """What each calls itself, by its code. To say, Babel loads a megabyte for each."""
        return {code: str(Locale(code).language_name).capitalize() for code in self.codes}

    def matching(self, locale: str) -> Language:
        """For a code or one of Discord's locales, such as `es-419`. Any we lack gets English."""
        return self._by_code.get(locale.partition("-")[0], self.english)
