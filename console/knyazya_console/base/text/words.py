"""Texts in the user's language. A message `area-name` lives in `locales/LANGUAGE/area.ftl`."""

import errno
import re
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Literal

from fluent.syntax import FluentParser, ast

from knyazya_console.base.text.patterns import MissingValue, fill
from knyazya_data import DATA

Language = Literal["ru", "en"]
LANGUAGES: tuple[Language, ...] = ("ru", "en")

_MESSAGE_START = re.compile(r"^(?=[a-z][\w-]* *=)", re.MULTILINE)
# Nearly half of the messages are one line of plain text, which needs no parser.
_PLAIN_MESSAGE = re.compile(r"[\w-]+ = ([^\s{}](?:[^\n{}]*[^\s{}])?)\n+")
_OVERRIDES = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")


def without_overrides(text: str) -> str:
    """Remove Unicode's direction marks, which would reverse whatever follows a user's text."""
    return _OVERRIDES.sub("", text)


def without_controls(text: str) -> str:
    """Replace control characters, which XML forbids, with a space, and remove direction marks."""
    return _CONTROLS.sub(" ", without_overrides(text))


class WordingError(LookupError):
    """A message, or a value that it needs, is missing."""


@cache
def _sources(language: Language, area: str) -> dict[str, str]:
    """Split an area's file into unparsed messages by id. Parsing whole files would slow the launch."""
    text = (DATA / "locales" / language / f"{area}.ftl").read_text("utf-8")
    return {source.partition("=")[0].rstrip(): source for source in _MESSAGE_START.split(text)[1:]}


@cache
def _patterns(language: Language, name: str) -> dict[str, ast.Pattern | None]:
    """Parse a message into its patterns, by attribute. The message's own is under the empty name."""
    source = _sources(language, name.partition("-")[0]).get(name, "")
    if plain := _PLAIN_MESSAGE.fullmatch(source):
        return {"": ast.Pattern([ast.TextElement(plain[1])])}
    entry = source and FluentParser(with_spans=False).parse_entry(source)
    if not isinstance(entry, ast.Message):
        raise WordingError(name)
    return {"": entry.value} | {each.id.name: each.value for each in entry.attributes}


def _pattern(language: Language, message_id: str) -> ast.Pattern:
    name, _, attribute = message_id.partition(".")
    if (pattern := _patterns(language, name).get(attribute)) is None:
        raise WordingError(message_id)
    return pattern


def _format(language: Language, message_id: str, /, **values: object) -> str:
    find = partial(_pattern, language)
    try:
        return without_overrides(fill(find(message_id), values, language, find))
    except MissingValue as missing:
        if "." not in message_id and "plain" in _patterns(language, message_id):
            return _format(language, f"{message_id}.plain", **values)
        raise WordingError(f"{message_id}: {missing}") from missing


# A redraw asks again for nearly all that the last one said.
_format_again = lru_cache(maxsize=2048, typed=True)(_format)


class Words:
    """Formats messages in one language, as in `words("desk-title", year="1147")`.

    Pass a year as a string, or it gets a thousands separator.
    """

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, message_id: str, /, **values: object) -> str:
        """Format a message or its `.attribute`. If a value is missing, its `.plain` form is used."""
        plain = set(map(type, values.values())) <= {str, int}
        return (_format_again if plain else _format)(self.language, message_id, **values)

    def has(self, message_id: str) -> bool:
        return message_id in _sources(self.language, message_id.partition("-")[0])

    def listed(self, items: Iterable[str]) -> str:
        """Join items as a sentence does: "a, b and c"."""
        *first, last = list(items) or [""]
        return self("app-and", first=", ".join(first), last=last) if first else last


class PlainError(Exception):
    """An error that the user can act on. It is shown as one translated sentence, never as a traceback."""

    def __init__(self, message_id: str, /, **values: object) -> None:
        super().__init__(message_id, values)
        self.message_id = message_id
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        """Let pickle carry the error out of a worker process."""
        return partial(PlainError, self.message_id, **self.values), ()

    def said(self, words: Words) -> str:
        values = {
            key: value.said(words) if isinstance(value, PlainError) else value
            for key, value in self.values.items()
        }
        return words(self.message_id, **values)


_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
}


def file_error(verb: Literal["read", "write"], path: Path | str, error: OSError) -> PlainError:
    cause = PlainError(
        f"app-cause-{_CAUSES.get(error.errno or 0, 'other')}", detail=error.strerror or str(error)
    )
    return PlainError(f"app-cannot-{verb}", path=str(path), cause=cause)
