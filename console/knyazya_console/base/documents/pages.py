"""Draws text and blocks on A4 pages, and writes the pages as a PDF."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from knyazya.structs import replace
from knyazya_console.base.documents import blocks as b
from knyazya_console.base.documents.fitting import fit_text, largest_size
from knyazya_console.base.documents.layout import MM as MM
from knyazya_console.base.documents.layout import Strip, fill_page, lay_out, page_font, points, stacked
from knyazya_console.base.drawing.qt_start import start_qt
from knyazya_console.base.system.files import write_file
from knyazya_console.base.text.words import Words, without_controls

MARGIN = 12 * MM
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
CENTRE = Qt.AlignmentFlag.AlignCenter
# The smallest legible type on paper, in points: for a short label, and for paragraphs and tables.
SMALLEST_LABEL, SMALLEST_TEXT = 6, 7.5


def whole_page(*, landscape: bool = False) -> QRectF:
    width, height = (297, 210) if landscape else (210, 297)
    return QRectF(0, 0, width * MM, height * MM)


def printable(*, landscape: bool = False) -> QRectF:
    """Return the part of a page that any printer can reach."""
    return whole_page(landscape=landscape).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)


def text_area(*, landscape: bool = False) -> QRectF:
    """Return the part of a page that running text fills."""
    margin = b.TEXT_MARGIN * MM
    return whole_page(landscape=landscape).adjusted(margin, margin, -margin, -margin)


def turn_upright(painter: QPainter) -> None:
    """Turn the painter so that a landscape page is drawn sideways on an upright sheet."""
    painter.translate(0, whole_page().height())
    painter.rotate(-90)


class Paper:
    """A page that is being painted in page units: in a PDF, on a printer or in a preview.

    Whatever does not fit its box in legible type is kept in `left_over`, to be printed on further pages.
    """

    def __init__(self, painter: QPainter, words: Words) -> None:
        self.painter, self.words = painter, words
        self.left_over: list[Strip] = []
        self._shortened: set[str] = set()

    def text(
        self,
        box: QRectF,
        text: str,
        size: float = 10,
        *,
        align: Qt.AlignmentFlag = TOP_LEFT,
        serif: bool = False,
        bold: bool = False,
        italic: bool = False,
    ) -> QRectF:
        """Draw a wrapped label, in smaller type if needed. Return the area that it covers."""
        text = "\n".join(map(without_controls, text.splitlines()))
        face = page_font(size, serif=serif, bold=bold, italic=italic)
        fitted = fit_text(text, box, face, points(SMALLEST_LABEL))
        self.painter.save()
        fitted.draw(self.painter, "black", align)
        self.painter.restore()
        if not fitted.whole and text not in self._shortened:
            self._shortened.add(text)
            self.left_over += lay_out([b.Paragraph(text)], printable().width(), b.Style(10, serif))
        return fitted.area(align)

    def blocks(self, box: QRectF, blocks: Sequence[b.Block], style: b.Style) -> float:
        """Draw blocks from the top of `box`, in smaller type if needed. Return the y at which they end."""

        @cache
        def strips(units: int) -> list[Strip]:
            return lay_out(blocks, box.width(), replace(style, size=style.size * units / points(style.size)))

        smallest = points(min(style.size, SMALLEST_TEXT))
        if size := largest_size(
            points(style.size), smallest, lambda n: stacked(strips(n)).height <= box.height()
        ):
            shown = stacked(strips(size))
        else:
            note = lay_out(
                [b.Paragraph(lead=self.words("print-continues"))], box.width(), b.Style(SMALLEST_TEXT)
            )
            shown, rest = fill_page(strips(smallest), box.height() - note[0].height)
            shown.add(note, y=shown.height)
            self.left_over += rest
        shown.draw(self.painter, box.topLeft())
        return box.top() + shown.height


class Pages(Paper):
    """The pages of a PDF. `count` is the number of the page that is being drawn."""

    def __init__(self, device: QPagedPaintDevice, words: Words) -> None:
        super().__init__(QPainter(), words)
        self._device = device
        self._continued: dict[int, list[Strip]] = {}
        self.count = 0

    def new_page(self, *, landscape: bool = False) -> QRectF:
        """Start a page and return its printable area."""
        self._keep_left_over()
        self.count += 1
        self._turn_page(landscape)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        return printable(landscape=landscape)

    def numbered_page(self, header: str = "", *, landscape: bool = False) -> QRectF:
        """Start a page with its number and `header` at the top, and return the area for text."""
        self.new_page(landscape=landscape)
        area = text_area(landscape=landscape)
        line = QRectF(area.left(), area.top() - 7 * MM, area.width(), 5 * MM)
        self.text(line, header, b.HEADER_SIZE, align=Qt.AlignmentFlag.AlignRight)
        self.text(line, str(self.count), b.HEADER_SIZE)
        return area

    def flow(
        self, blocks: Iterable[b.Block], style: b.Style, header: str = "", *, landscape: bool = False
    ) -> QRectF:
        """Draw blocks on as many new pages as they need. Return the room that is left on the last one."""
        strips = lay_out(blocks, text_area(landscape=landscape).width(), style)
        while True:
            area = self.numbered_page(header, landscape=landscape)
            page, strips = fill_page(strips, area.height())
            page.draw(self.painter, area.topLeft())
            if not strips:
                return area.adjusted(0, page.height, 0, 0)

    def add_left_over(self, *, two_sided: bool = False) -> None:
        """Add pages for all that did not fit so far. Each earlier page is continued on a sheet of its own."""
        self._keep_left_over()
        for number, strips in self._continued.items():
            title = b.Heading(self.words("print-continued", page=number))
            heading = lay_out([title], printable().width(), b.Style())
            while strips:
                area = self.new_page()
                page, strips = fill_page(strips, area.height() - 10 * MM)
                stacked(heading).add([page], y=10 * MM).draw(self.painter, area.topLeft())
            if two_sided and self.count % 2:
                self.new_page()
        self._continued.clear()

    def _keep_left_over(self) -> None:
        if self.left_over:
            self._continued[self.count] = self.left_over
        self.left_over, self._shortened = [], set()

    def _turn_page(self, landscape: bool) -> None:
        orientation = QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
        self._device.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A4), orientation, QMarginsF()))
        if self.painter.isActive():
            self._device.newPage()
        else:
            self.painter.begin(self._device)


@contextmanager
def pdf(path: Path, title: str, words: Words) -> Iterator[Pages]:
    """Give pages to draw on, and write them to `path` if the block ends without an error."""
    start_qt(windows=False)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(without_controls(title))
    writer.setResolution(round(25.4 * MM))
    pages = Pages(writer, words)
    try:
        yield pages
        pages.add_left_over()
    finally:
        if pages.painter.isActive():
            pages.painter.end()
    write_file(path, bytes(buffer.data().data()))


def write_pdf(document: b.Document, path: Path, words: Words) -> None:
    with pdf(path, document.title, words) as pages:
        for section in document.sections:
            pages.flow(section.with_title(), document.style, section.audience, landscape=document.landscape)
