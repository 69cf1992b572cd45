"""Reads a file or pasted text into sheets, telling the format by the content."""

import csv
import re
from pathlib import Path

from knyazya.structs import replace
from knyazya_console.base.system.files import read_start
from knyazya_console.base.text.decoding import decode
from knyazya_console.base.text.words import PlainError
from knyazya_console.princes.roster.archive import Archive
from knyazya_console.princes.roster.documents import read_document
from knyazya_console.princes.roster.sheet import MOST_ROWS, Sheet, sheet_of_lines
from knyazya_console.princes.roster.workbooks import XLSX_OUTLINE, ods_sheets, xls_sheets, xlsx_sheets

MEGABYTE = 1024 * 1024
LARGEST_FILE = 2 * MEGABYTE
# Text may have a stray zero byte in this many characters.
STRAY_ZEROS = 50
SEPARATORS = "\t;|,"
# The name of the sheet that holds a document's text. Its tables are named by their numbers.
DOCUMENT_TEXT = "¶"

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENTS = (b"%PDF", b"{\\rtf")
_BINARY = re.compile(r"[\x01-\x08\x0e-\x19\x1b]")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)


def sheets_in(path: Path) -> list[Sheet]:
    """Return a workbook's visible sheets, a document's tables and text, or a text file as one sheet."""
    content = read_start(path, LARGEST_FILE)
    if len(content) > LARGEST_FILE:
        raise PlainError("roster-too-large", megabytes=LARGEST_FILE // MEGABYTE)
    if content.startswith(_DOCUMENTS) or (content.startswith(OLD_OFFICE) and path.suffix.lower() == ".doc"):
        raise PlainError("roster-document")
    if content.startswith((ZIP, OLD_OFFICE)):
        try:
            return (_zipped_sheets(content) if content.startswith(ZIP) else xls_sheets(content)) or [Sheet()]
        except PlainError:
            raise
        except Exception as error:  # The parsers raise many kinds of error for a broken file.
            raise PlainError("roster-damaged") from error
    text = decode(content).rstrip("\0\x1a")
    if _BINARY.search(text) or STRAY_ZEROS * text.count("\0") > len(text):
        raise PlainError("roster-binary")
    if _MARKUP.match(text):
        raise PlainError("roster-document")
    return [typed_sheet(text)]


def _zipped_sheets(content: bytes) -> list[Sheet]:
    archive = Archive(content)
    if XLSX_OUTLINE in archive:
        return xlsx_sheets(archive)
    # Word in a browser saves under the second name.
    for part in ("word/document.xml", "word/document2.xml"):
        if part in archive:
            tables, text = read_document(archive, part)
            return [*tables, replace(typed_sheet(text), name=DOCUMENT_TEXT)] if text.strip() else tables
    if "mimetype" not in archive:
        raise PlainError("roster-binary")
    if b"spreadsheet" not in archive.read("mimetype"):
        raise PlainError("roster-document")
    return ods_sheets(archive)


def typed_sheet(text: str) -> Sheet:
    """Split text into rows, and into columns if it has a separator."""
    if len(text) > LARGEST_FILE:
        raise PlainError("roster-too-large", megabytes=LARGEST_FILE // MEGABYTE)
    lines = re.sub(r"\n\s*\n", "\n\n", "\n".join(text.splitlines()).rstrip()).split("\n")
    if len(lines) > MOST_ROWS:
        return Sheet(too_large=True)
    lines = [line for line in lines if not re.fullmatch(r'"?sep=."?', line)]
    separator = _separator([line.strip() for line in lines if line.strip()])
    if separator is None:
        return sheet_of_lines(re.split(r"\t| {3,}", line.strip().strip('"')) for line in lines)
    try:
        ended = (line + "\n" for line in lines)
        return sheet_of_lines(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quotation mark would swallow every line after it.
        return sheet_of_lines([cell.strip(' "') for cell in line.split(separator)] for line in lines)


def _separator(lines: list[str]) -> str | None:
    """Find the mark between columns. `csv.Sniffer` cannot, because it gives up at a title above the table.

    A comma counts only if most lines have one. In fewer lines it stands between pupils or before a remark.
    """
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    found = {mark: sum(mark in line for line in unquoted) for mark in SEPARATORS}
    mark = next(mark for mark in SEPARATORS if 2 * found[mark] >= max(found.values()))
    needed = max(2, len(lines) / 2) if mark == "," else 1
    return mark if found[mark] >= needed else None
