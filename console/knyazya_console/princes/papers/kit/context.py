"""The data that every part of the kit is drawn from, and the phrases that several parts share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from PySide6.QtCore import QRectF

from knyazya.princes.model.commands import Command
from knyazya.princes.model.state import State
from knyazya.princes.rules.councils import council_times
from knyazya.princes.rules.openings import suggested_openings
from knyazya.princes.scenario.fields import Bilingual, Case
from knyazya.princes.scenario.names import named
from knyazya.princes.scenario.schema import Unit
from knyazya.princes.views.public import PublicView, opening_view
from knyazya.structs import Struct
from knyazya_console.base.documents.pages import Paper
from knyazya_console.base.text.words import Words
from knyazya_console.princes.map.painter import MapPainter
from knyazya_console.princes.papers.kit.source import KitSource
from knyazya_console.princes.scenarios.in_play import only_in_play
from knyazya_console.princes.story.narrator import Narrator

DASH = "—"
_LONGEST_UNBROKEN = 20
_LONGEST_VALUE = 500


Draw = Callable[[Paper, QRectF], None]


class Page(Struct, frozen=True):
    """A page of the kit that is drawn only on demand, so that counting a kit's pages is quick.

    A `back` shares its sheet with the page before it. `cuts` counts the straight cuts that the teacher makes.
    """

    draw: Draw
    landscape: bool = False
    back: bool = False
    cuts: int = 0
    footer: bool = True


class _ClippingWords(Words):
    """Formats messages with very long values cut short.

    A large scenario's list of names would not fit any box.
    """

    def __call__(self, message_id: str, /, **values: object) -> str:
        for name, value in values.items():
            if isinstance(value, str) and len(value) > _LONGEST_VALUE:
                values[name] = value[:_LONGEST_VALUE] + "…"
        return super().__call__(message_id, **values)


class Context:
    """The scenario and the wording that the kit's pages are drawn from."""

    def __init__(self, source: KitSource, words: Words) -> None:
        self.source, self.words = source, _ClippingWords(words.language)
        self.scenario, self.edition = only_in_play(source.scenario), source.edition
        self.narrator = Narrator(source.scenario, self.words)
        self.name = self.narrator.name
        self.opening = State.opening(self.scenario)
        self.has_councils = bool(council_times(self.opening))
        # The texts choose their wording by this. An older game may have a ledger and no steward.
        self.game = "steward" if self.scenario.has_steward else self.edition

    @cached_property
    def openings(self) -> dict[str, list[Command]]:
        return suggested_openings(self.source.scenario)

    @cached_property
    def map(self) -> MapPainter:
        return MapPainter(self.scenario, self.source.atlas_json, self.words)

    @cached_property
    def opening_view(self) -> PublicView:
        return opening_view(self.scenario)

    def title(self, field: str, key: str) -> str:
        return named(self.scenario, field)[key].title(self.words.language)

    def names(self, field: str, keys: Iterable[str]) -> str:
        return ", ".join(self.name(field, key) for key in keys)

    def common_names(self, field: str, keys: Iterable[str]) -> str:
        """List resources, buildings or units in lower case, for the middle of a sentence."""
        return self.names(field, keys).lower()

    def either(self, field: str, keys: Iterable[str]) -> str:
        """List names as alternatives, such as "amber, furs or gold"."""
        *first, last = (self.name(field, key).lower() for key in keys)
        return self.words("kit-or", first=", ".join(first), last=last) if first else last

    def phrase(self, message_id: str, field: str, keys: Sequence[str], case: Case) -> str:
        """Format a message whose `$things` lists these names in the Russian grammatical `case`.

        If a name has no form for that case, the message's `.plain` variant is used.
        """
        if not keys:
            return ""
        table = named(self.scenario, field)
        if self.words.language != "ru":
            forms = [self.name(field, key) for key in keys]
        elif all(case in table[key].cases for key in keys):
            forms = [table[key].cases[case] for key in keys]
        else:
            return self.words(f"{message_id}.plain", things=self.common_names(field, keys), n=len(keys))
        # Broken over two lines, «конных лучников» would read as «лучников».
        forms = [
            form.replace(" ", "\N{NO-BREAK SPACE}") if len(form) <= _LONGEST_UNBROKEN else form
            for form in forms
        ]
        return self.words(message_id, things=self.words.listed(forms).lower(), n=len(keys))

    def peoples(self, keys: Iterable[str]) -> str:
        """List peoples for the middle of a sentence, where Russian writes them in lower case."""
        listed = self.words.listed(self.scenario.peoples[key].title(self.words.language) for key in keys)
        return listed.lower() if self.words.language == "ru" else listed

    def said(self, text: Bilingual | None) -> str:
        return text.said(self.words.language) if text else ""

    def years(self, count: int) -> str:
        return self.words("kit-years", n=count)

    def coins(self, count: int) -> str:
        return self.words("kit-coins", n=count)

    def points(self, count: int) -> str:
        return self.words("kit-points", n=count)

    def army(self, cards: Mapping[str, int]) -> str:
        """Describe an army, such as "Archers ×2, Cavalry ×1"."""
        return ", ".join(f"{self.name('unit', unit)}\N{NO-BREAK SPACE}×{n}" for unit, n in cards.items())

    def recipe(self, unit: Unit) -> str:
        """Say what is needed to train a unit, such as "stable + horses"."""
        if not unit.trainable:
            return self.words("kit-card-untrained")
        terms = [self.name("building", unit.building)] if unit.building else []
        if unit.sources:
            terms.append(self.either("resource", unit.sources))
        return " + ".join([*terms, *(self.name("resource", need) for need in unit.needs)]).lower()

    def columns(self, message_id: str) -> list[str]:
        """Return a table's column titles, which one message lists with " | " between them."""
        return self.words(message_id).split(" | ")
