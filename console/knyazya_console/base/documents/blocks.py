"""The blocks that every document is made of, whether it becomes a PDF, a DOCX or part of a drawn page.

Texts are plain, never markup. Lengths are in millimetres and type sizes in points.
"""

from collections.abc import Iterable, Sequence

from knyazya.structs import Struct
from knyazya_console.base.text.words import without_controls

TEXT_MARGIN = 18
LINE_HEIGHT = 7.5
HEADER_SIZE = 8.5
SHADE = "#e6e6e6"


class Style(Struct, frozen=True):
    """How blocks are set. `size` is that of ordinary text, and the other numbers are multiples of it.

    `gap` follows each paragraph, and `padding` lies above and below the text in a table's cell.
    """

    size: float = 12
    serif: bool = True
    title: float = 1.35
    heading: float = 1.1
    cell: float = 0.85
    gap: float = 0.38
    padding: float = 0.26


class Paragraph(Struct, frozen=True):
    """A paragraph that opens with `lead` in bold. One with no text at all is left out.

    `more` continues it with further pairs of a lead and a text. `scale` multiplies the size of its type.
    A paragraph that `introduces` the next block stays on the same page with it.
    """

    text: str = ""
    lead: str = ""
    italic: bool = False
    introduces: bool = False
    scale: float = 1
    more: Sequence[tuple[str, str]] = ()

    def runs(self) -> list[str]:
        """Return the paragraph's text in parts that are bold and plain by turns."""
        parts = [without_controls(part) for pair in [(self.lead, self.text), *self.more] for part in pair]
        return [
            part.replace("\n", " ") + (" " if part and any(parts[place:]) else "")
            for place, part in enumerate(parts, 1)
        ]


class Heading(Struct, frozen=True):
    """A heading, which stays on the same page as the next block. A `title` is a larger one."""

    text: str
    title: bool = False


class Lines(Struct, frozen=True):
    """Ruled lines to write on. Each line is shared equally among the `labels`."""

    count: int
    labels: Sequence[str] = ("",)


Cell = str | int | Sequence[Paragraph]


class Table(Struct, frozen=True):
    """A table whose columns divide the width in proportion to `shares`. The header may be empty.

    A row is at least `room` high. A `whole` table stays on one page. `bold` numbers the bold columns.
    """

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    shares: Sequence[int]
    room: float = 0
    whole: bool = False
    bold: Sequence[int] = ()

    def cells(self) -> list[list[Sequence[Paragraph]]]:
        """Return the paragraphs of each cell, row by row, starting with the header if there is one."""

        def paragraphs(cell: Cell, bold: bool) -> Sequence[Paragraph]:
            if isinstance(cell, str | int):
                return [Paragraph(lead=str(cell)) if bold else Paragraph(str(cell))]
            return cell

        body = [[paragraphs(cell, place in self.bold) for place, cell in enumerate(row)] for row in self.rows]
        return [[paragraphs(title, True) for title in self.header], *body] if self.header else body

    def is_header(self, row: int) -> bool:
        return row == 0 and bool(self.header)

    def stays_with_next(self, row: int) -> bool:
        """Say whether this row of `cells()` must be on the same page as the next one."""
        return (self.whole or self.is_header(row)) and row < len(self.rows) - (not self.header)


class Columns(Struct, frozen=True):
    """Two columns of blocks, side by side."""

    left: "Sequence[Block]"
    right: "Sequence[Block]"


Block = Paragraph | Heading | Lines | Table | Columns


class Section(Struct, frozen=True):
    """A part of a document that starts on a new page. `audience` is printed at the top of its pages."""

    audience: str
    title: str
    blocks: Sequence[Block]

    def with_title(self) -> list[Block]:
        return [Heading(self.title, title=True), *self.blocks]


class Document(Struct, frozen=True):
    title: str
    sections: Sequence[Section]
    style: Style = Style()
    landscape: bool = False


def numbered(texts: Iterable[str]) -> list[str]:
    return [f"{number}. {text}" for number, text in enumerate(texts, 1)]
