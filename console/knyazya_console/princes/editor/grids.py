"""Which values each of the editor's tables holds."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import get_args

from knyazya.princes.scenario.fields import Case
from knyazya.princes.scenario.references import Place, matches, value_at
from knyazya.princes.scenario.schema import Horde, HouseRules, Roles, Scenario, Scoring
from knyazya.structs import Struct
from knyazya_console.base.text.words import Words
from knyazya_console.princes.editor.cells import Cell
from knyazya_console.princes.scenarios.edited_scenario import EditedScenario

# Each column with its share of the table's width. A hyphen in a column's name leads to an inner key.
COLUMNS: dict[str, dict[str, int]] = {
    "lands": {
        "name": 16, "owner": 16, "people": 10, "capital": 10, "resources": 26, "trade_slots": 11,
        "buildings": 19, "garrison": 28, "neighbours": 38,
    },
    "states": {
        "name": 25, "short": 17, "people": 10, "colour": 5, "emblem": 11, "picture": 11, "trade_tokens": 9,
        "coins": 8, "army": 36, "en": 22,
    },
    "resources": {"name": 1},
    "buildings": {
        "name": 18, "needs": 30, "minutes": 9, "price": 7, "points": 7, "defenders": 20, "delay": 12,
        "capital_only": 9, "impregnable": 12,
    },
    "units": {
        "name": 16, "picture": 11, "building": 14, "sources": 20, "needs": 18, "minutes": 8, "hire_price": 8,
        "note": 40,
    },
    "peoples": {"name": 12, "builds": 50, "also_builds_as": 18, "may_be_grand_prince": 14},
}  # fmt: skip
_LISTS: dict[str, dict[str, int]] = {
    "events": {"year": 6, "approximate": 9, "text": 75, "land": 14},
    "councils": {"year": 1, "title": 4},
    "questions": {"text": 50, "answer": 36, "year": 9, "state": 16},
}
_POINT_COLUMNS = {"icon": 10, "lead": 30, "text": 60}
_RULER_COLUMNS = {
    "ruler_title": 10, "ruler": 18, "folk-name": 14,
    **{f"roles-{role}": 12 for role in Roles.model_fields}, "history": 40,
}  # fmt: skip
_FORM_COLUMNS = {"gender": 11, **dict.fromkeys(get_args(Case), 15), "en": 17, "aliases": 17}
_TASK_COLUMNS = {"kind": 20, "of": 40, "count": 8, "points": 7, "text": 45}
_SET_BY_NEW_GAME = ("steward", "retreat", "tribute_years")
FORMS: dict[str, tuple[Place, ...]] = {
    "game": (
        ("name",), ("en",), ("first_year",), ("years",), ("throne",),
        ("minting", "building"), ("minting", "minutes"), ("minting", "coins"),
        ("neutrals", "garrison"), ("neutrals", "capital_garrison"),
    ),
    "rules": tuple(("rules", key) for key in HouseRules.model_fields if key not in _SET_BY_NEW_GAME),
    "scoring": tuple(("scoring", key) for key in Scoring.model_fields),
}  # fmt: skip


class Grid(Struct, frozen=True):
    """The cells, titles and relative column widths (`shares`) of one table.

    If there are `row_titles`, they take the first column. A form has no `column_titles`.
    """

    cells: Sequence[Sequence[Cell]]
    shares: Sequence[int]
    column_titles: Sequence[str] = ()
    row_titles: Sequence[str] = ()


def field_title(place: Place, words: Words) -> str:
    if place[0] in COLUMNS:
        section, steps = str(place[0]), place[2:]
    else:
        section, steps = (str(place[0]), place[1:]) if place[1:] else ("game", place)
    keys = [step for step in steps if isinstance(step, str)]
    if not keys or place[0] == "presets":
        return words(f"editor-{place[0]}")
    if keys[0] in ("tasks", "points") and keys[1:]:
        section = keys[0]
    elif place[0] in COLUMNS and keys[-1] in (*_FORM_COLUMNS, "short_en"):
        section = "forms"
    elif place[0] == "states" and keys[0] in (column.split("-")[0] for column in _RULER_COLUMNS):
        return words(f"editor-rulers.{'-'.join(keys)}")
    return words(f"editor-{section}.{keys[-1]}")


class Grids:
    """Makes the grids of a scenario as it stands now."""

    def __init__(self, edited: EditedScenario, words: Words) -> None:
        self._edited, self._words = edited, words
        self.cell = partial(Cell, edited, words)

    def of_tab(self, name: str) -> Grid:
        """Make the grid of a tab that has one table."""
        scenario, words = self._edited.scenario, self._words
        match name:
            case "rulers":
                return self.titled(name, self._states_at("states.*"), 16, _RULER_COLUMNS)
            case "tasks":
                return self.titled(name, self._states_at("states.*.tasks.#"), 20, _TASK_COLUMNS)
            case "horde":
                return self.form([(name, key) for key in Horde.model_fields if scenario.horde], (1, 1))
            case "presets":
                teams = [words("editor-teams", count=len(teams)) for teams in scenario.presets]
                return Grid([[self.cell(place)] for place in self._places("presets.#")], (1, 9), (), teams)
            case "beats":
                titles = [unit.called(words.language) for unit in scenario.units.values()]
                cells = [
                    [self.cell((*at, name), unit) for unit in scenario.units]
                    for at in self._places("units.*")
                ]
                return Grid(cells, [14, *[10] * len(titles)], titles, titles)
            case "slides":
                # There is a row for each point, and a slide's points share its title cell.
                points = self._table("points", self._places("slides.#.points.#"), _POINT_COLUMNS)
                cells = [[self.cell((*row[0].place[:2], "title")), *row] for row in points.cells]
                return Grid(
                    cells, [22, *points.shares], [words("editor-slides.title"), *points.column_titles]
                )
        return self._table(
            name, self._places(f"{name}.{'#' if name in _LISTS else '*'}"), (COLUMNS | _LISTS)[name]
        )

    def titled(self, section: str, rows: dict[Place, str], title_share: int, columns: dict[str, int]) -> Grid:
        """Make a grid with a row for each place in `rows`, which starts with that place's title."""
        grid = self._table(section, rows, columns)
        return Grid(grid.cells, [title_share, *grid.shares], grid.column_titles, list(rows.values()))

    def form(self, places: Sequence[Place], shares: tuple[int, int]) -> Grid:
        """Make a grid with one labelled value on each row."""
        titles = [field_title(place, self._words) for place in places]
        return Grid([[self.cell(place)] for place in places], shares, row_titles=titles)

    def name_forms(self, table: str) -> Grid:
        """Make the grid of case forms and English names. The states are followed by their peoples."""
        cells, titles = [], []
        for place in (*self._places(f"{table}.*"), *self._places(f"{table}.*.folk")):
            if named := value_at(self._edited.document, place):
                keys: dict[str, Place] = {case: ("cases", case) for case in get_args(Case)}
                keys["en"] = ("short_en",) if named.get("short") else ("en",)
                cells.append([self.cell((*place, *keys.get(field, [field]))) for field in _FORM_COLUMNS])
                titles.append(named.get("short") or named["name"])
        columns = [self._words(f"editor-forms.{field}") for field in _FORM_COLUMNS]
        return Grid(cells, [17, *_FORM_COLUMNS.values()], columns, titles)

    def _table(self, section: str, rows: Iterable[Place], columns: dict[str, int]) -> Grid:
        cells = [[self.cell((*place, *field.split("-"))) for field in columns] for place in rows]
        return Grid(
            cells, list(columns.values()), [self._words(f"editor-{section}.{field}") for field in columns]
        )

    def _places(self, pattern: str) -> list[Place]:
        return [place for place, _ in matches(self._edited.document, pattern)]

    def _states_at(self, pattern: str) -> dict[Place, str]:
        """Return the places that match, each with the name of the state that it belongs to."""
        states, language = self._edited.scenario.states, self._words.language
        return {place: states[str(place[1])].called(language) for place in self._places(pattern)}


def place_title(scenario: Scenario, place: Place, words: Words) -> str:
    """Describe a place in the scenario for the user, such as "Ryazan › Task 2 › How many"."""
    if place[1:] and isinstance(place[1], int):
        return " › ".join(
            dict.fromkeys([words(f"editor-{place[0]}"), str(place[1] + 1), field_title(place, words)])
        )
    if place[0] not in COLUMNS:
        return field_title(place, words)
    if not place[1:]:
        return words(f"editor-{place[0]}")
    steps = [getattr(scenario, str(place[0]))[place[1]].called(words.language)]
    if "tasks" in place[2:3]:
        steps.append(words("editor-task-number", number=int(place[3]) + 1))
        if not place[4:]:
            return " › ".join(steps)
    if place[-1] == "folk":
        place = (*place, "name")
    return " › ".join([*steps, field_title(place, words)] if place[2:] else steps)
