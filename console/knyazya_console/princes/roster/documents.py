"""Reads the tables and the text of a DOCX file as Word shows them.

python-docx is not used here, because it passes over content controls, smart tags and tracked insertions.
"""

from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from knyazya.structs import replace
from knyazya_console.base.text.words import PlainError
from knyazya_console.princes.roster.archive import MOST_SHEETS, Archive
from knyazya_console.princes.roster.names import NUMBERING
from knyazya_console.princes.roster.sheet import Sheet, sheet_of

# A row of a table. A cell's key is its column, followed by its columns in any nested tables.
_Row = dict[tuple[int, ...], str]

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tracked deletions, formatting, and the copy of a text box that is kept for old versions of Word.
_NOT_TEXT = ("del", "moveFrom", "pPr", "Fallback")
# Hidden text, the prompt of an empty content control, and a row whose deletion is tracked.
_UNSEEN_IF = {"r": "rPr/vanish", "sdt": "sdtPr/showingPlcHdr", "tr": "trPr/del"}


def read_document(archive: Archive, part: str) -> tuple[list[Sheet], str]:
    """Return a document's tables, named by their numbers, and its text outside them."""
    root = archive.xml(part)
    _write_list_numbers(root)
    tables = list(_find(root, "tbl"))
    if len(tables) > MOST_SHEETS:
        raise PlainError("roster-vast")
    parts = [_rows(table) for table in tables]
    for at in reversed(range(1, len(parts))):
        if _continues(parts[at - 1], parts[at]):
            parts[at - 1] += parts[at]
    sheets = [_sheet(rows, str(number)) for number, rows in enumerate(parts, 1)]
    return sheets, "\n".join(map(_text, _find(root, "p")))


def _write_list_numbers(root: Element) -> None:
    """Number the items of automatic lists: Word shows these numbers but does not store them."""
    counts: Counter[int] = Counter()
    for paragraph in list(root.iter("p")):
        if list_id := _value(paragraph, "pPr/numPr/numId", 0):
            counts[list_id] += 1
            paragraph.insert(0, number := Element("t"))
            number.text = f"{counts[list_id]}. "


def _continues(above: list[_Row], below: list[_Row]) -> bool:
    """Whether a table goes on with the numbering of the one before it, as after a page break."""
    first, second = (
        [int(found[1]) for row in rows if (found := NUMBERING.match(row.get((0,), "")))]
        for rows in (above, below)
    )
    return bool(first and second) and second[0] == first[-1] + 1


def _sheet(rows: list[_Row], name: str) -> Sheet:
    columns = {key: at for at, key in enumerate(sorted({key for row in rows for key in row}))}
    cells = ((number, columns[key], text) for number, row in enumerate(rows) for key, text in row.items())
    return replace(sheet_of(cells, name), is_document_table=True)


def _rows(table: Element) -> list[_Row]:
    rows: list[_Row] = []
    for row in _find(table, "tr"):
        top, column = len(rows), _value(row, "trPr/gridBefore", 0)
        for cell in _find(row, "tc"):
            for at, line in enumerate(_lines_of_cell(cell), top):
                if at == len(rows):
                    rows.append({})
                rows[at] |= {(column, *key) if any(key) else (column,): text for key, text in line.items()}
            column += _value(cell, "tcPr/gridSpan", 1)
    return rows


def _lines_of_cell(cell: Element) -> list[_Row]:
    """Return a cell's own text as one row, followed by the rows of the tables nested in it."""
    text = "\n".join(map(_text, _find(cell, "p"))).strip()
    nested = [row for table in _find(cell, "tbl") for row in _rows(table)]
    if len(nested) <= 1:
        return [{(): " ".join([text, *(part for row in nested for part in row.values())])}]
    return [{(): text}, *nested] if text else nested


def _find(parent: Element, tag: str) -> Iterator[Element]:
    """Yield the nearest visible elements with a tag, whatever wraps them, without entering a nested table."""
    for child in filter(_is_seen, parent):
        if child.tag == tag:
            yield child
        elif child.tag != "tbl":
            yield from _find(child, tag)


def _text(element: Element) -> str:
    if element.tag == "t":
        return element.text or ""
    # A paragraph inside a paragraph is a line of a text box.
    pieces = (_text(child) + "\n" * (child.tag == "p") for child in filter(_is_seen, element))
    return _CHARACTERS.get(element.tag) or "".join(pieces)


def _is_seen(element: Element) -> bool:
    switch = element.find(_UNSEEN_IF[element.tag]) if element.tag in _UNSEEN_IF else None
    return element.tag not in _NOT_TEXT and (switch is None or switch.get("val") in ("0", "false"))


def _value(element: Element, path: str, default: int) -> int:
    found = element.find(path)
    return default if found is None else int(found.get("val", default))
