"""Sends pages to a printer."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from PySide6.QtGui import QImage, QPageRanges, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from knyazya.structs import Struct
from knyazya_console.base.documents.pages import MM, Pages, turn_upright
from knyazya_console.base.text.words import PlainError, Words

# "one" and "both" print every page. "fronts" and then "backs" print both sides on a one-sided printer.
Sides = Literal["one", "both", "fronts", "backs"]


class PrintOrder(Struct, frozen=True):
    """What to print, and where. `printer` is a printer's name, or a PDF file that stands in for one.

    `pages` is a list of ranges such as "1-4,7". An empty one means all the pages.
    """

    printer: str | Path
    sides: Sides = "one"
    pages: str = ""
    copies: int = 1

    def includes(self, page: int) -> bool:
        if self.sides == ("backs" if page % 2 else "fronts"):
            return False
        return not self.pages or QPageRanges.fromString(self.pages).contains(page)


class _PrinterPages(Pages):
    """Pages at true size, whatever the printer's margins.

    A page that was not ordered is still drawn, on a scrap, so that the pages keep their numbers.
    """

    def __init__(self, printer: QPrinter, order: PrintOrder, words: Words) -> None:
        super().__init__(printer, words)
        self._printer, self._order = printer, order
        self._scrap = QImage(1, 1, QImage.Format.Format_RGB32)
        self.on_printer, self.on_scrap = QPainter(), QPainter(self._scrap)

    def _turn_page(self, landscape: bool) -> None:
        printer = self._printer
        if not self._order.includes(self.count):
            self.painter = self.on_scrap
            return
        self.painter = self.on_printer
        if not (printer.newPage() if self.painter.isActive() else self.painter.begin(printer)):
            raise PlainError("print-refused")
        self.painter.resetTransform()
        self.painter.scale(printer.logicalDpiX() / (25.4 * MM), printer.logicalDpiY() / (25.4 * MM))
        if landscape:
            turn_upright(self.painter)


@contextmanager
def printed(order: PrintOrder, title: str, words: Words) -> Iterator[Pages]:
    """Give pages to draw on, which go to the printer in grey on A4. Qt cannot take them back once drawn."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if isinstance(order.printer, Path):
        printer.setOutputFileName(str(order.printer))
        printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    else:
        printer.setPrinterName(order.printer)
        # Given an unknown name, Qt would write a PDF or use the default printer.
        if (
            printer.outputFormat() != QPrinter.OutputFormat.NativeFormat
            or printer.printerName() != order.printer
        ):
            raise PlainError("print-refused")
    printer.setDocName(title)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    printer.setFullPage(True)
    printer.setColorMode(QPrinter.ColorMode.GrayScale)
    printer.setCopyCount(order.copies)
    duplex = QPrinter.DuplexMode
    printer.setDuplex(duplex.DuplexLongSide if order.sides == "both" else duplex.DuplexNone)
    pages = _PrinterPages(printer, order, words)
    try:
        yield pages
    finally:
        pages.on_scrap.end()
        sent = pages.on_printer.isActive() and pages.on_printer.end()
    if not sent:
        raise PlainError("print-refused")
