"""One editable value of a scenario. The scenario's schema decides how it is shown and edited."""

import re
from enum import Enum, auto
from functools import cached_property
from typing import Any, Literal, get_args

from knyazya.princes.scenario.fields import Case
from knyazya.princes.scenario.references import Place, table_named_at, value_at
from knyazya.princes.scenario.schema import Roles, Scenario
from knyazya.princes.scenario.shape import Shape, shape_at
from knyazya.structs import Struct
from knyazya_console.base.text.words import LANGUAGES, PlainError, Words
from knyazya_console.princes.map.art import pictures
from knyazya_console.princes.scenarios.edited_scenario import EditedScenario
from knyazya_console.princes.scenarios.rulebook import fixed_at
from knyazya_console.princes.scenarios.unchecked import marks_over

Source = Literal["ours", "rulebook", "altered"]

_ENGLISH = {"name": "en", "short": "short_en"}
_NOTHINGS = ("owner", "of", "emblem", "state", "picture")


class Kind(Enum):
    """The kind of control that edits a value."""

    NAME = auto()
    PROSE = auto()
    NUMBER = auto()
    FLAG = auto()
    COLOUR = auto()
    ONE = auto()
    MANY = auto()
    CARDS = auto()
    NAMES = auto()
    PICTURE = auto()


_BY_TYPE = {"boolean": Kind.FLAG, "integer": Kind.NUMBER, "array": Kind.MANY, "object": Kind.CARDS}
_BY_KEY: dict[str | int, Kind] = {
    **dict.fromkeys((*_ENGLISH, *_ENGLISH.values(), *get_args(Case)), Kind.NAME),
    "aliases": Kind.NAMES,
    "picture": Kind.PICTURE,
}


def number_from(text: str, place: Place) -> int:
    """Read a whole number typed for a place in the scenario. Raise `PlainError` unless it fits there."""
    shape, typed = shape_at(place), re.sub("[−–—]", "-", text).strip()
    if place[-1] in ("first_year", "year") and re.search(r"^-|до\s*н|b\.?\s*c", typed, re.IGNORECASE):
        raise PlainError("editor-year-bc")
    if not (re.fullmatch(r"[+-]?[0-9]{1,9}", typed) and shape["minimum"] <= int(typed) <= shape["maximum"]):
        raise PlainError("editor-number", least=str(shape["minimum"]), most=str(shape["maximum"]))
    return int(typed)


class Cell(Struct, frozen=True, dict=True):
    """A table cell that shows and edits the value at `place`, a path of keys in the scenario.

    With a `member`, it is a tick that says whether the list at `place` holds that id.
    """

    edited: EditedScenario
    words: Words
    place: Place
    member: str | None = None

    @cached_property
    def shape(self) -> Shape:
        return shape_at(self.place)

    @property
    def kind(self) -> Kind:
        if self.member:
            return Kind.FLAG
        if self.place[-1] in _BY_KEY:
            return _BY_KEY[self.place[-1]]
        if "properties" in self.shape:
            return Kind.PROSE
        return Kind.COLOUR if "pattern" in self.shape else _BY_TYPE.get(self.shape["type"], Kind.ONE)

    @property
    def optional(self) -> bool:
        return "nullable" in self.shape

    @property
    def fixed_tick(self) -> bool:
        """Whether this tick box is locked: it sets a unit against its own kind, where the striker always
        wins.
        """
        return self.member is not None and self.member == self.place[1]

    @property
    def unchecked(self) -> bool:
        """Whether the user should check this value again, because the name or task that it was written for
        has changed.
        """
        return any(marks_over(self.edited.document, self.place))

    @property
    def table(self) -> str | None:
        """The scenario's table whose ids this value holds, if any."""
        return table_named_at(self.edited.document, self.place)

    @property
    def value(self) -> Any:
        """The value to show. Names and texts are in the user's language."""
        document, english = self.edited.document, self.words.language == "en"
        held = value_at(document, self.place)
        if self.member:
            return self.member in held or self.fixed_tick
        if self.kind is Kind.NAMES:
            return ", ".join(held)
        if self.kind is Kind.NAME and self.place[-1] not in _ENGLISH:
            return held or ""
        if self.kind is Kind.NAME:
            return (english and value_at(document, self._english_place)) or held or ""
        if self.kind is Kind.PROSE:
            return (english and self.prose["en"]) or self.prose["ru"]
        return held

    @property
    def _english_place(self) -> Place:
        return (*self.place[:-1], _ENGLISH[str(self.place[-1])])

    @property
    def prose(self) -> dict[str, str]:
        """A text's versions, keyed by language."""
        held = value_at(self.edited.document, self.place) or {}
        if not held and self.place[-2] == "roles":
            held = _usual_roles()[str(self.place[-1])]
        return {language: held.get(language) or "" for language in LANGUAGES}

    def put(self, value: Any) -> None:
        """Store a value as the user entered it, or raise `PlainError`. A text is a dict by language."""
        if self.kind in (Kind.NAME, Kind.NAMES):
            value = " ".join(value.split())
        if self.kind is Kind.NUMBER:
            value = None if self.optional and not value.strip() else number_from(value, self.place)
        if value == (self.prose if self.kind is Kind.PROSE else self.value) or self.fixed_tick:
            return
        if self.member:
            self.edited.toggle(self.place, self.member)
            return
        with self.edited.change() as document:
            written = [self.place]
            self._store(self._as_stored(value))
            # In English the cell shows the English name, so that is the one she means to change too.
            if (
                self.words.language == "en"
                and self.place[-1] in _ENGLISH
                and value_at(document, self._english_place)
            ):
                self.edited.put(self._english_place, value or None)
                written.append(self._english_place)
            for place in written:
                for holder, key in list(marks_over(document, place)):
                    holder["unchecked"].remove(key)

    def _as_stored(self, value: Any) -> Any:
        if self.kind is Kind.NAMES:
            return [name.strip() for name in value.split(",") if name.strip()]
        if self.kind is Kind.PROSE:
            russian, english = (value[language].strip() for language in LANGUAGES)
            if not (russian or english or self.optional):
                raise PlainError("scenario-empty")
            return {"ru": russian or english, "en": english or None} if russian or english else None
        return None if self.optional and value == "" else value

    def _store(self, value: Any) -> None:
        """Write the value, creating the optional part (case forms, people, roles) that holds it."""
        edited, part, key = self.edited, self.place[:-1], self.place[-1]
        held = value_at(edited.document, part)
        match part[-1] if part[2:] else None:
            case "cases":
                edited.put(part, {case: form for case, form in (held | {key: value}).items() if form})
            case "folk" if key == "name" and not (held and value):
                edited.put(part, {"name": value, "gender": "pl"} if value else None)
            case "roles":
                edited.put(part, (held or _usual_roles()) | {key: value})
            case _:
                edited.put(self.place, value)

    def options(self) -> dict[str, str]:
        """Return the names to choose from, keyed by id. A land or a state is never offered to itself."""
        if "enum" in self.shape:
            return {kind: self.words(f"editor-{self.place[-1]}.{kind}") for kind in self.shape["enum"]}
        if not (table := self.table):
            numbered = enumerate(pictures("emblems"), 1)
            return {emblem: self.words("editor-emblem", number=number) for number, emblem in numbered}
        own = self.place[1] if self.place[0] == table and table != "units" else None
        things = getattr(self.edited.scenario, table)
        return {key: thing.called(self.words.language) for key, thing in things.items() if key != own}

    def scenario_with(self, **values: object) -> Scenario:
        """Return the scenario as it would be if this cell's state or unit had these values."""
        scenario, table, key = self.edited.scenario, str(self.place[0]), self.place[1]
        things = getattr(scenario, table)
        return scenario.model_copy(update={table: things | {key: things[key].model_copy(update=values)}})

    def text(self) -> str:
        is_drawn = self.kind is Kind.COLOUR or (self.kind is Kind.PICTURE and self.value)
        return "" if is_drawn or (self.member and not self.value) else self._as_text(self.value)

    def nothing(self) -> str:
        """Return the text that is shown for an empty value."""
        key = self.place[-1]
        return self.words(f"editor-nothing.{key if key in _NOTHINGS else 'other'}")

    def source(self) -> Source:
        """Tell whether the rulebook fixes this value, and if so whether it has been changed."""
        fixed, held = self._fixed(), self.value
        if fixed is None:
            return "ours"
        same = set(fixed) == set(held) if isinstance(fixed, list) else fixed == held
        return "rulebook" if same else "altered"

    def rulebook_text(self) -> str:
        return self._as_text(self._fixed())

    def _fixed(self) -> Any:
        fixed = fixed_at(self.place)
        if self.member:
            return True if self.fixed_tick or self.member in (fixed or ()) else None
        return fixed

    def _as_text(self, value: Any) -> str:
        if self.kind is Kind.FLAG:
            return self.words("editor-yes" if value else "editor-no")
        if value in (None, "", [], {}):
            return self.nothing()
        if self.kind in (Kind.NAME, Kind.NAMES, Kind.PROSE, Kind.NUMBER):
            return " ".join(str(value).split())
        names = self.options()
        if self.kind is Kind.CARDS:
            return ", ".join(f"{names.get(key, key)}\xa0×{count}" for key, count in value.items())
        return ", ".join(names.get(key, key) for key in (value if self.kind is Kind.MANY else [value]))


def _usual_roles() -> dict[str, dict[str, str]]:
    return {
        role: {language: Words(language)(f"prepare-role-{role}") for language in LANGUAGES}
        for role in Roles.model_fields
    }
