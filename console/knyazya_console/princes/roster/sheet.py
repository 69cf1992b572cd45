"""A class list as a table of text, and the limits on its size."""

import unicodedata
from collections.abc import Container, Iterable

from knyazya.structs import Struct
from knyazya_console.base.text.words import PlainError

MOST_ROWS = 2000
MOST_CELLS = 20_000
# Rows times columns, once the empty ones are left out.
LARGEST_AREA = 120_000
LONGEST_CELL = 8000
MOST_LETTERS = 2_000_000

Rows = tuple[tuple[str, ...], ...]
# A row, a column and the text there.
Cell = tuple[int, int, str]


class Sheet(Struct, frozen=True):
    """A table whose rows are all of one length.

    A sheet that is `too_large` has no rows. It is kept so that the rest of its file can still be read.
    """

    name: str = ""
    rows: Rows = ()
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    too_large: bool = False
    is_document_table: bool = False

    def readable_rows(self) -> Rows:
        if self.too_large:
            raise PlainError("roster-too-many-rows", rows=MOST_ROWS, cells=MOST_CELLS)
        return self.rows


def sheet_of(
    cells: Iterable[Cell],
    name: str = "",
    hidden_rows: Container[int] = (),
    hidden_columns: Container[int] = (),
) -> Sheet:
    """Build a sheet from its filled cells, so that a stray cell far away costs no memory.

    Empty columns are left out. Of each run of empty rows one stays, because a gap may set a title apart.
    """
    filled: dict[tuple[int, int], str] = {}
    letters = 0
    for row, column, text in cells:
        letters += min(len(text), LONGEST_CELL)
        if text and (text := _one_line(text)):
            filled[row, column] = text
        if len(filled) > MOST_CELLS or letters > MOST_LETTERS:
            return Sheet(name, too_large=True)
    used = {row for row, _ in filled}
    rows = sorted(used | {row + 1 for row in used})[:-1]
    columns = sorted({column for _, column in filled})
    if len(rows) > MOST_ROWS or len(rows) * len(columns) > LARGEST_AREA:
        return Sheet(name, too_large=True)
    return Sheet(
        name,
        tuple(tuple(filled.get((row, column), "") for column in columns) for row in rows),
        frozenset(at for at, row in enumerate(rows) if row in hidden_rows),
        frozenset(at for at, column in enumerate(columns) if column in hidden_columns),
    )


def sheet_of_lines(lines: Iterable[Iterable[str]]) -> Sheet:
    return sheet_of((row, at, text) for row, line in enumerate(lines) for at, text in enumerate(line))


def tidy(cell: str) -> str:
    """Return text with single plain spaces, composed letters (one code for «й») and no invisible marks."""
    whole = unicodedata.normalize("NFC", cell[:LONGEST_CELL])
    seen = (
        letter for letter in whole if letter.isspace() or unicodedata.category(letter) not in ("Cf", "Cc")
    )
    return " ".join("".join(seen).split())


def _one_line(cell: str) -> str:
    """Join a cell's lines. After a whole name a new line acts as a comma: it ends the name."""
    if cell.isdecimal():
        # Most cells of a school's journal are marks.
        return cell[:LONGEST_CELL]
    lines = [line for line in map(tidy, cell[:LONGEST_CELL].splitlines()) if line]
    return (", " if lines and " " in lines[0] else " ").join(lines)
