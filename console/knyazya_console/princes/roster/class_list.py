"""A sheet with its ticked rows and columns, and the pupils' names that follow from them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, Self

from knyazya.structs import Struct, replace
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.princes.roster.columns import (
    NAME_PARTS,
    Header,
    cells_with_names,
    find_header,
    first_name_in,
    guess_columns,
    names_in,
)
from knyazya_console.princes.roster.files import sheets_in
from knyazya_console.princes.roster.names import LONGEST_NAME, MOST_PUPILS, WrittenName, has_unclear_words
from knyazya_console.princes.roster.rows import pupil_rows
from knyazya_console.princes.roster.sheet import Rows, Sheet, tidy

QUOTED_LETTERS = 60
SMALLEST_CLASS = 5
_CLASS = re.compile(r"(?<!\d)(\d\d?)[\W_]{0,3}([^\W\d_])\b")


class Doubt(NamedTuple):
    """Something that the teacher should check, because the list might have meant it otherwise."""

    kind: Literal["row", "hidden", "column", "cut", "parted", "shortened", "namesakes"]
    text: str

    def said(self, words: Words) -> str:
        more = "…" * (len(self.text) > QUOTED_LETTERS)
        return words(f"roster-doubt-{self.kind}", text=self.text[:QUOTED_LETTERS] + more)


class _Entry(NamedTuple):
    """The pupils found in one row of one group of columns, and the text that they were read from."""

    row: int
    pupils: Sequence[WrittenName]
    written: str


class ClassList(Struct, frozen=True, dict=True):
    """A table of text. `columns` and `rows` are the ticked ones."""

    table: Rows = ()
    columns: frozenset[int] = frozenset()
    rows: frozenset[int] = frozenset()
    hidden_rows: frozenset[int] = frozenset()

    @classmethod
    def guessed(cls, sheet: Sheet) -> Self:
        table = sheet.readable_rows()
        columns = frozenset(guess_columns(table, sheet.hidden_columns))
        return cls(table, columns, hidden_rows=sheet.hidden_rows)._with_guessed_rows()

    def with_row_toggled(self, row: int) -> Self:
        return replace(self, rows=self.rows ^ {row})

    def with_column_toggled(self, column: int) -> Self:
        """Tick or untick a column, and guess again at the rows that the teacher has not decided herself."""
        before = self._with_guessed_rows().rows
        after = replace(self, columns=self.columns ^ {column})._with_guessed_rows()
        return replace(after, rows=(self.rows - before) | (after.rows - (before - self.rows)))

    def with_cell(self, row: int, column: int, text: str) -> Self:
        line = (*self.table[row][:column], tidy(text), *self.table[row][column + 1 :])
        table = (*self.table[:row], line, *self.table[row + 1 :])
        return replace(self, table=table, rows=self.rows | {row})

    def with_names(self, names: Sequence[str], *, chosen: bool = True) -> Self:
        """Add a row for each name at the foot of the table."""
        width, column = len(self.table[0]) if self.table else 1, min(self.columns, default=0)
        lines = [tuple(name if at == column else "" for at in range(width)) for name in names]
        rows = self.rows.union(range(len(self.table), len(self.table) + len(lines)) if chosen else ())
        return replace(self, table=(*self.table, *lines), columns=self.columns | {column}, rows=rows)

    def without_patronymic_column(self) -> Self:
        patronymics = {at for at, heading in self._header.headings.items() if heading == "patronymic"}
        return replace(self, columns=self.columns - patronymics)

    def names(self) -> list[str]:
        """Return the names without remarks, in the list's order. Raises `PlainError` past the limits."""
        names = [self._name_of(pupil) for entry in self._entries for pupil in entry.pupils]
        if len(names) > MOST_PUPILS:
            raise PlainError("roster-too-many", most=MOST_PUPILS)
        if overlong := next((name for name in names if len(name) > LONGEST_NAME), None):
            raise PlainError("roster-long-name", start=overlong[:30], most=LONGEST_NAME)
        return names

    def doubts(self) -> Iterator[Doubt]:
        """Yield what was passed over, cut or split. What may add or lose a pupil comes first."""
        read = {entry.row for entry in self._entries}
        skipped = [
            Doubt("hidden" if index in self.hidden_rows else "row", " ".join(filter(None, row)))
            for index, row in enumerate(self.table)
            if index not in read and index != self._header.start - 1 and any(map(names_in, row))
        ]
        like_names = [doubt for doubt in skipped if first_name_in(doubt.text).istitle()]
        yield from like_names
        names = Counter(self._name_of(pupil) for entry in self._entries for pupil in entry.pupils)
        yield from (Doubt("namesakes", name) for name, count in names.items() if count > 1)
        for _, pupils, written in self._entries:
            if any(pupil.remark and self._name_of(pupil) == pupil.name for pupil in pupils):
                yield Doubt("cut", written)
            if len(pupils) > 1 and not all(pupil.name in written for pupil in pupils):
                yield Doubt("parted", written)
        yield from (Doubt("shortened", name) for name in names if has_unclear_words(name))
        yield from (doubt for doubt in skipped if doubt not in like_names)
        for at, cells in enumerate(zip(*(self.table[index] for index in sorted(self.rows)), strict=True)):
            if at not in self.columns and (found := list(filter(str.istitle, map(first_name_in, cells)))):
                yield Doubt("column", ", ".join(found))

    def _with_guessed_rows(self) -> Self:
        return replace(self, rows=pupil_rows(self.table, self.columns, self.hidden_rows))

    def _name_of(self, pupil: WrittenName) -> str:
        return f"{pupil.name} {pupil.tag}".strip() if self._bearers[pupil.name] > 1 else pupil.name

    @cached_property
    def _bearers(self) -> Counter[str]:
        return Counter(pupil.name for entry in self._entries for pupil in entry.pupils)

    @cached_property
    def _header(self) -> Header:
        return find_header(self.table)

    @cached_property
    def _entries(self) -> list[_Entry]:
        """Read a table in two halves half by half, but lines that list several pupils line by line."""
        groups, entries = self._column_groups(), {}
        across = len(groups) == len(self.table[0]) and not self._header.headings if self.table else False
        for index in self.rows:
            cells = dict(
                zip(sorted(self.columns), cells_with_names(self.table[index], self.columns), strict=True)
            )
            for number, group in enumerate(groups):
                if pupils := _pupils_in([cells[at] for at in group]):
                    written = " ".join(cells[at] for at in group).strip()
                    entries[(index, number) if across else (number, index)] = _Entry(index, pupils, written)
        return [entries[place] for place in sorted(entries)]

    def _column_groups(self) -> list[list[int]]:
        """Group the columns that make one name: surname, first name and patronymic, or a whole name alone."""
        groups: list[list[int]] = []
        headings, closed = self._header.headings, True
        for at in sorted(self.columns):
            names = [name for index in self.rows if (name := first_name_in(self.table[index][at]))]
            whole = 2 * sum(" " in name for name in names) > len(names) and headings.get(at) not in NAME_PARTS
            whole |= len(self.table) == 1 and len(self.columns) > 2
            if closed or whole or (at in headings and headings[at] in map(headings.get, groups[-1])):
                groups.append([])
            groups[-1].append(at)
            closed = whole
        order = {at: NAME_PARTS.index(heading) for at, heading in headings.items() if heading in NAME_PARTS}
        return [sorted(group, key=lambda at: order.get(at, len(NAME_PARTS))) for group in groups]


def _pupils_in(cells: Sequence[str]) -> Sequence[WrittenName]:
    """Read the cells that make one name. A remark may stand in any of them."""
    found = [pupils for pupils in map(names_in, cells) if pupils]
    if len(found) <= 1:
        return found[0] if found else []
    parts = [part for pupils in found for part in pupils]
    whole = names_in(" ".join(part.name for part in parts))[0]
    return [whole._replace(remark=" ".join(filter(None, (part.remark for part in (whole, *parts)))))]


class ListFile(NamedTuple):
    sheets: list[Sheet]
    chosen: Sheet
    found: ClassList


def open_list(path: Path, sheet_name: str | None = None, *, title: str = "") -> ListFile:
    """Read a file and guess at its pupils. Unless a sheet is named, prefer that of the class in `title`."""
    try:
        sheets = sheets_in(path)
        chosen = _class_sheet(sheets, title) if sheet_name is None else _named_sheet(sheets, sheet_name)
        return ListFile(sheets, chosen, ClassList.guessed(chosen))
    except PlainError as error:
        raise unreadable(path, error) from error


def unreadable(path: Path, cause: PlainError) -> PlainError:
    """Return an error that names the file as well as the cause."""
    named = cause.message_id == "app-cannot-read"
    return cause if named else PlainError("app-cannot-read", path=str(path), cause=cause)


def class_in(text: str) -> tuple[str, str] | None:
    """Find the year and the letter of a class, however it is written: 6 «А», 6-а, 6А класс."""
    found = _CLASS.search(text)
    return (found[1], found[2].upper()) if found else None


def _class_sheet(sheets: Sequence[Sheet], title: str) -> Sheet:
    """Choose the class's own sheet, or else the first with enough names: a few lines may be only a cover."""
    if wanted := class_in(title):
        sheets = [sheet for sheet in sheets if class_in(sheet.name) == wanted] or sheets
    sizes = []
    for sheet in sheets if len(sheets) > 1 else ():
        found = ClassList() if sheet.too_large else ClassList.guessed(sheet)
        sizes.append(len(found.rows))
        if sizes[-1] >= SMALLEST_CLASS:
            break
    return sheets[sizes.index(max(sizes)) if sizes else 0]


def _named_sheet(sheets: Sequence[Sheet], name: str) -> Sheet:
    for sheet in sheets:
        if tidy(sheet.name).casefold() == tidy(name).casefold():
            return sheet
    others = ", ".join(f"«{sheet.name}»" for sheet in sheets if sheet.name)
    raise PlainError("roster-no-sheet" if others else "roster-no-sheets", name=name, sheets=others)
