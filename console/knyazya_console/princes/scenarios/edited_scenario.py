"""A scenario being edited. Each change is one undo step, and leaves no mention of a removed thing."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from knyazya.princes.scenario.mistakes import excesses, mistakes
from knyazya.princes.scenario.references import Document, Place, references, value_at
from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.scenario.shape import shape_at
from knyazya.structs import Struct
from knyazya_console.base.system.undo_stack import UndoStack
from knyazya_console.base.text.words import PlainError
from knyazya_console.princes.scenarios.drawings import drawing_mistakes
from knyazya_console.princes.scenarios.history_slides import slides_of
from knyazya_console.princes.scenarios.new_map import new_state
from knyazya_console.princes.scenarios.reading import read_scenario
from knyazya_console.princes.scenarios.unchecked import mark_dependants

_STEMS = {
    "states": "state",
    "units": "unit",
    "buildings": "building",
    "resources": "resource",
    "peoples": "people",
}


class ScenarioFile(Struct, eq=False):
    """Where a scenario is saved, if anywhere yet, and the scenario as it was last saved or opened."""

    path: Path | None = None
    saved: Scenario | None = None


class EditedScenario:
    """A scenario with its edits and their undo history. A refused edit raises `PlainError`.

    `document` is `scenario` as plain data, and must only be read. `file` is part of the undo history, so
    that a new map is never saved over the old map's file, nor the old map over the new one's.
    """

    def __init__(self, scenario: Scenario, path: Path | None = None) -> None:
        self.listeners: list[Callable[[], object]] = []
        self._changing: Document | None = None
        opened = scenario, ScenarioFile(path, scenario)
        self.steps = UndoStack(opened, self._become)
        self.undo, self.redo = self.steps.undo, self.steps.redo
        self._become(opened)

    def replace(self, scenario: Scenario, path: Path | None = None) -> None:
        """Switch to another scenario, which belongs to another file or to none, as one undo step."""
        self.steps.push((scenario, ScenarioFile(path)))

    def put(self, place: Place, value: Any) -> None:
        """Set the value at a path of keys, and mark for checking the name forms or the wording that it may
        make untrue.
        """
        if value_at(self.document, place) == value:
            return
        with self.change() as document:
            holder, key = value_at(document, place[:-1]), place[-1]
            if key == "neighbours":
                _mirror_borders(document["lands"], str(place[1]), value)
            if (
                key == "people"
                and holder.get("capital")
                and (realm := document["states"].get(holder["owner"]))
            ):
                # A state is of its capital's people, unless the two were set apart on purpose.
                realm["people"] = value if realm["people"] == holder["people"] else realm["people"]
            if key == "kind":
                holder["of"] = []
            if isinstance(key, str):
                mark_dependants(holder, key)
            holder[key] = value

    def toggle(self, place: Place, member: str) -> None:
        """Add `member` to the list at `place`, or remove it if it is there."""
        held = value_at(self.document, place)
        self.put(place, [name for name in held if name != member] if member in held else [*held, member])

    def add(self, table: str, name: str) -> None:
        """Add a new entry at the end of one of the scenario's tables."""
        with self.change() as document:
            things = document[table]
            key = free_id(things, _STEMS[table])
            things[key] = {"name": free_name(things, name)} | _fresh(document, table)
            if table == "buildings":
                for people in document["peoples"].values():
                    people["builds"].append(key)

    def remove(self, table: str, key: str) -> None:
        with self.change() as document:
            if table == "states":
                document["tunings"] = [it for it in document["tunings"] if key not in it["task_points"]]
                document["presets"] = [teams for teams in document["presets"] if key not in teams]
            remove_with_mentions(document, table, key)

    def add_horde(self) -> None:
        self.put(("horde",), read_scenario().model_dump()["horde"])

    def drop_tunings(self) -> None:
        with self.change() as document:
            document |= {"tunings": [], "short_game": None}

    def insert(self, place: Place, item: object) -> None:
        """Insert an item into a list. `place` ends with the index that the item gets."""
        with self.change() as document:
            value_at(document, place[:-1]).insert(place[-1], item)

    def delete(self, place: Place) -> None:
        with self.change() as document:
            del value_at(document, place[:-1])[place[-1]]

    def lift(self, place: Place) -> None:
        """Swap a list item with the one before it."""
        with self.change() as document:
            items, number = value_at(document, place[:-1]), int(place[-1])
            items.insert(max(0, number - 1), items.pop(number))

    @contextmanager
    def change(self) -> Iterator[Document]:
        """Yield a copy of the document, and make all that the block does to it one undo step.

        Nothing changes if the block raises. A change inside another change becomes part of it.
        """
        if self._changing is not None:
            yield self._changing
            return
        document = self._changing = _document(self.scenario)
        try:
            yield document
        finally:
            self._changing = None
        for wrong in chain(excesses(document), drawing_mistakes(document)):
            if wrong.code == "too_many":
                raise PlainError("editor-full", limit=wrong.facts["limit"])
            raise PlainError(f"scenario-{wrong.code}", **wrong.facts)
        try:
            scenario = Scenario.model_validate(document)
        except ValidationError as error:
            mistake = next(mistakes(document))
            raise PlainError(f"scenario-{mistake.code}", **mistake.facts) from error
        # A scenario with no `slides` key stays without one for as long as it would get the same slides.
        silent = scenario.model_copy(update={"slides": None})
        if self.scenario.slides is None and slides_of(silent) == scenario.slides:
            scenario = silent
        if scenario != self.scenario:
            self.steps.push((scenario, self.file))

    def _become(self, step: tuple[Scenario, ScenarioFile]) -> None:
        self.scenario, self.file = step
        self.document = _document(self.scenario)
        for listener in self.listeners:
            listener()


def _document(scenario: Scenario) -> Document:
    return scenario.model_copy(update={"slides": slides_of(scenario)}).model_dump(mode="json")


def free_id(taken: Container[str], stem: str) -> str:
    return next(key for number in count(1) if (key := f"{stem}_{number}") not in taken)


def free_name(things: Document, name: str) -> str:
    """Return the first of `name`, `name 2`, `name 3`... that no entry of the table has."""
    taken = {thing[key] for thing in things.values() for key in ("name", "short") if key in thing}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(name for name in names if name not in taken)


def remove_with_mentions(document: Document, table: str, key: str) -> None:
    """Remove a table's entry, every mention of it, and the tasks and questions that depend on it."""
    mentions = [found.place for found in references(document) if found[1:] == (table, key)]
    # A building that stands in for itself is mentioned twice in one place.
    for place in reversed(dict.fromkeys(mentions)):
        _forget(document, place)
    del document[table][key]


def _fresh(document: Document, table: str) -> Document:
    """Return the required values of a new entry in this table."""
    if table == "states":
        return new_state(document, next(iter(document["peoples"]), None))
    required: dict[str, Document] = {
        "buildings": {"minutes": 5, "price": 3},
        "peoples": {"builds": list(document["buildings"])},
    }
    return required.get(table, {})


def _mirror_borders(lands: Document, land: str, neighbours: list[str]) -> None:
    """Make the other lands' lists of neighbours agree with this land's new list."""
    for key, other in lands.items():
        if key in neighbours and land not in other["neighbours"]:
            other["neighbours"].append(land)
        elif key not in neighbours and land in other["neighbours"]:
            other["neighbours"].remove(land)


def _forget(document: Document, place: Place) -> None:
    """Remove the mention at `place`, or raise `PlainError` if a value is required there."""
    holder, key = value_at(document, place[:-1]), place[-1]
    if place[0] == "questions":
        del document["questions"][place[1]]
    elif isinstance(key, int) or "properties" not in shape_at(place[:-1]):
        del holder[key]
    elif shape_at(place).get("nullable"):
        holder[key] = None
    else:
        user = value_at(document, (*place[:2], "name"))
        raise PlainError("editor-in-use", user=user) if user else PlainError("editor-mints")
    if place[0] == "states" and place[2] == "tasks":
        tasks, task = value_at(document, place[:3]), value_at(document, place[:4])
        mark_dependants(task, "of")
        if not task["of"]:
            del tasks[place[3]]
        elif task["kind"] != "buildings":
            task["count"] = min(task["count"], len(task["of"]))
