"""Finds everything in a scenario file that would crash or mislead the rules."""

from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from heapq import nsmallest
from itertools import chain, pairwise
from typing import Any, get_args

from pydantic import ValidationError

from knyazya.princes.scenario.fields import Case
from knyazya.princes.scenario.references import (
    TABLES,
    TASK_TABLES,
    Document,
    Place,
    matches,
    references,
    value_at,
)
from knyazya.princes.scenario.schema import BATU, COINS, Scenario
from knyazya.princes.scenario.shape import shape_at
from knyazya.structs import Struct, field

FORMAT = 1
MOST = {
    "states": 30,
    "lands": 200,
    "resources": 40,
    "buildings": 40,
    "units": 40,
    "peoples": 30,
    "presets": 30,
    "tunings": 120,
    "events": 500,
    "questions": 500,
    "councils": 50,
    "unplayed": 30,
    "slides": 20,
    "slides.#.points": 5,
    "states.*.tasks": 10,
    **{f"{table}.*.aliases": 20 for table in TABLES},
}
_NEVER_EMPTY = ("states", "lands", "units", "presets.#", "tunings.#.task_points", "slides.#.points")
_SHOWN_LENGTH = 60
_SHORTLIST = 20


class Mistake(Struct, frozen=True):
    """One mistake in a scenario, with its place in the file.

    For a wrong name, `nearest` is the most similar valid one. If none is similar, `valid` lists them all.
    """

    place: Place
    code: str
    facts: Mapping[str, str | int] = field(default_factory=dict)
    nearest: str | None = None
    valid: tuple[str, ...] = ()


def mistakes(document: Document) -> Iterator[Mistake]:
    """Yield the mistakes of a document. One with no mistakes is a valid `Scenario`.

    They are yielded one at a time, because finding a similar name is slow.
    """
    written_in = document.get("format")
    if isinstance(written_in, int) and written_in > FORMAT:
        return iter([Mistake(("format",), "newer", {"known": FORMAT})])
    if surplus := list(excesses(document)):
        return iter(surplus)
    checks = (_misshapen, _unknown, _repeated, _empty, _borders, _clashes, _names, _tasks, _presets, _tunings)
    return chain.from_iterable(check(document) for check in (*checks, _steward, _councils))


def misnamed(place: Place, code: str, name: str, valid: Mapping[str, str] | Collection[str]) -> Mistake:
    """Make the mistake for an unknown name, with the most similar valid one as a suggestion.

    `valid` may map other spellings, such as «Рязань», to the ids that they stand for.
    """
    meanings = valid if isinstance(valid, Mapping) else {option: option for option in valid}
    spellings = {spelling.casefold(): meant for spelling, meant in meanings.items()}
    name = name[:_SHOWN_LENGTH]
    typed = name.strip().casefold()
    pairs = _letter_pairs(typed)
    # difflib is too slow to weigh hundreds of long names for each of hundreds of mistakes.
    shortlist = nsmallest(_SHORTLIST, spellings, key=lambda spelling: len(pairs ^ _letter_pairs(spelling)))
    for close in get_close_matches(typed, shortlist, n=1, cutoff=0.5):
        return Mistake(place, code, {"name": name}, nearest=spellings[close])
    return Mistake(place, code, {"name": name}, valid=tuple(dict.fromkeys(meanings.values())))


def _letter_pairs(name: str) -> set[tuple[str, str]]:
    return set(pairwise(f" {name[:_SHOWN_LENGTH]} "))


def excesses(document: Document) -> Iterator[Mistake]:
    """Yield a mistake for each table or list that is longer than its limit."""
    for pattern, limit in MOST.items():
        for place, held in matches(document, pattern):
            if isinstance(held, list | dict) and len(held) > limit:
                yield Mistake(place, "too_many", {"count": len(held), "limit": limit})


def _misshapen(document: Document) -> Iterator[Mistake]:
    try:
        Scenario.model_validate(document)
    except ValidationError as failure:
        errors = failure.errors(include_url=False, include_context=False)
    else:
        return
    misspelt = set()
    for error in errors:
        if error["type"] == "extra_forbidden":
            place = error["loc"]
            stray = misnamed(place, "unknown_key", str(place[-1]), list(shape_at(place[:-1])["properties"]))
            misspelt.add((*place[:-1], stray.nearest))
            yield stray
    for error in errors:
        if error["type"] != "extra_forbidden" and not (
            error["type"] == "missing" and error["loc"] in misspelt
        ):
            yield _shape_mistake(error["loc"], error["type"], error["input"])


def _shape_mistake(place: Place, kind: str, given: object) -> Mistake:
    if place[-1] == "[key]" and kind == "literal_error":
        return misnamed(place[:-1], "unknown_key", str(given), get_args(Case))
    if place[-1] == "[key]":
        return Mistake(place[:-1], "id", {"most": shape_at(("throne",))["maxLength"]})
    depth = 2 if place[0] == "scan" else 3
    if "at" in place[depth - 1 : depth]:
        return Mistake(place[:depth], "point" if kind != "missing" or place[depth:] else "missing")
    if kind == "missing":
        return Mistake(place, "missing")
    shape = shape_at(place)
    if "const" in shape:
        return Mistake(place, "format", {"known": FORMAT})
    if "enum" in shape:
        return misnamed(place, "unknown_choice", given if isinstance(given, str) else "…", shape["enum"])
    if "pattern" in shape:
        return Mistake(place, "colour")
    if shape["type"] == "integer":
        return Mistake(place, "integer", {"least": shape["minimum"], "most": shape["maximum"]})
    if shape["type"] == "string" and isinstance(given, str):
        return Mistake(place, "long", {"most": shape["maxLength"]}) if given else Mistake(place, "empty")
    if shape.get("title") == "Bilingual" or place[:-1] == ("resources",):
        return Mistake(place, "string")
    return Mistake(place, shape["type"])


def _spellings(entries: Document) -> dict[str, str]:
    """Map each entry's id, name and the first word of its name to the id.

    First words help to match «Рязань» with «Рязанское княжество».
    """
    found: dict[str, str] = {}
    for key, entry in entries.items():
        names = [entry.get("name"), entry.get("short")] if isinstance(entry, dict) else [entry]
        for name in names:
            if isinstance(name, str):
                found |= {name[:_SHOWN_LENGTH]: key, name[:_SHOWN_LENGTH].partition(" ")[0]: key}
    return found | {key: key for key in entries}


def _unknown(document: Document) -> Iterator[Mistake]:
    for place, table, name in references(document):
        # A table that is itself missing or malformed is one mistake, not one for each mention.
        if isinstance(entries := document.get(table), dict) and name not in entries and name:
            yield misnamed(place, f"unknown_{table}", name, _spellings(entries))


def _repeated(document: Document) -> Iterator[Mistake]:
    seen = set()
    for place, _, name in references(document):
        if isinstance(place[-1], int):
            if (place[:-1], name) in seen:
                yield Mistake(place, "repeated", {"name": name[:_SHOWN_LENGTH]})
            seen.add((place[:-1], name))


def _empty(document: Document) -> Iterator[Mistake]:
    for pattern in _NEVER_EMPTY:
        for place, held in matches(document, pattern):
            if held in ([], {}):
                yield Mistake(place, "empty")


def _borders(document: Document) -> Iterator[Mistake]:
    listed = {
        (str(place[1]), name): place
        for place, name in matches(document, "lands.*.neighbours.#")
        if isinstance(name, str)
    }
    for (land, neighbour), place in listed.items():
        if land == neighbour:
            yield Mistake(place, "own_neighbour")
        elif neighbour in document["lands"] and (neighbour, land) not in listed:
            yield Mistake(place, "one_sided", {"land": land, "neighbour": neighbour})
    spots: dict[tuple[float, ...], str] = {}
    for place, spot in matches(document, "lands.*.at"):
        is_point = isinstance(spot, list) and spot and all(isinstance(part, int | float) for part in spot)
        if is_point and (first := spots.setdefault(tuple(spot), str(place[1]))) != place[1]:
            yield Mistake(place, "same_spot", {"land": first})


def _clashes(document: Document) -> Iterator[Mistake]:
    """Find ids that would be ambiguous: a unit called `coins`, or a building named like a resource."""
    for place, _ in matches(document, f"units.{COINS}"):
        yield Mistake(place, "reserved", {"name": COINS})
    for place, _ in matches(document, "buildings.*"):
        if value_at(document, ("resources", place[1])) is not None:
            yield Mistake(place, "also_resource", {"name": place[1]})


def _names(document: Document) -> Iterator[Mistake]:
    texts: dict[str, list[tuple[Place, Any]]] = {"": list(matches(document, "name"))}
    texts |= {table: list(matches(document, f"{table}.*.name")) for table in TABLES}
    texts["resources"] += matches(document, "resources.*")
    texts["states"] += matches(document, "states.*.short")
    for names in texts.values():
        bearers: dict[str, Place] = {}
        for place, name in names:
            if not isinstance(name, str) or not name:
                continue
            if not name.strip():
                yield Mistake(place, "empty")
            elif any(letter < " " for letter in name):
                yield Mistake(place, "one_line")
            elif bearers.setdefault(name.strip().casefold(), place[:2]) != place[:2]:
                yield Mistake(place, "same_name", {"name": name[:_SHOWN_LENGTH]})


def _tasks(document: Document) -> Iterator[Mistake]:
    for place, task in matches(document, "states.*.tasks.#"):
        if not isinstance(task, dict):
            continue
        kind, named, count = task.get("kind"), task.get("of", []), task.get("count", 1)
        if not (isinstance(kind, str) and kind in TASK_TABLES and isinstance(named, list)):
            continue
        if kind == "allies" and place[1] in named:
            yield Mistake((*place, "of"), "own_ally")
        entries, lands = document.get(TASK_TABLES[kind]), document.get("lands")
        if isinstance(entries, dict) and isinstance(lands, dict) and isinstance(count, int):
            most = len(named) or len(entries) - (kind == "allies")
            most *= len(lands) if kind == "buildings" else 1
            if count > most:
                yield Mistake((*place, "count"), "out_of_reach", {"most": most})


def _presets(document: Document) -> Iterator[Mistake]:
    sizes: dict[int, Place] = {}
    for place, preset in matches(document, "presets.#"):
        if isinstance(preset, list) and preset and sizes.setdefault(len(preset), place) != place:
            yield Mistake(place, "second_preset", {"count": len(preset)})


def _tunings(document: Document) -> Iterator[Mistake]:
    games: dict[tuple[object, ...], Place] = {}
    for place, added in matches(document, "tunings.#.task_points"):
        tuning = value_at(document, place[:-1])
        if isinstance(added, dict) and added:
            flags = (bool(tuning.get(key)) for key in ("short", "ledger", "steward"))
            game = frozenset(added), str(tuning.get("years")), *flags
            if games.setdefault(game, place) != place:
                yield Mistake(place[:-1], "second_tuning")


def _steward(document: Document) -> Iterator[Mistake]:
    rules = document.get("rules")
    if isinstance(rules, dict) and not rules.get("ledger") and rules.get("steward") is True:
        yield Mistake(("rules", "steward"), "needs_ledger")
    if isinstance(rules, dict) and not rules.get("steward") and rules.get("tribute_years"):
        yield Mistake(("rules", "tribute_years"), "needs_steward")


def _councils(document: Document) -> Iterator[Mistake]:
    """Yield a mistake for each council that shares an id or a year with another."""
    for key in ("id", "year"):
        seen: set[object] = set()
        for place, value in matches(document, f"councils.#.{key}"):
            if value == BATU:
                yield Mistake(place, "batus_council")
            elif isinstance(value, str | int):
                if value in seen:
                    yield Mistake(place, "repeated", {"name": str(value)[:_SHOWN_LENGTH]})
                seen.add(value)
