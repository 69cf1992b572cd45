"""A label and a list delegate that keep text within the width that they are given."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QStaticText
from PySide6.QtWidgets import QLabel, QListWidget, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from knyazya_console.base.drawing.theme import SELECTED
from knyazya_console.base.widgets.plain import Index


class OneLine(QLabel):
    """A one-line label that cuts its text with an ellipsis instead of widening the window."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 2)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            " ".join(self.text().split()), Qt.TextElideMode.ElideRight, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class WrappedText(QStyledItemDelegate):
    """Draws a list's items as wrapped text.

    Qt's own delegate measures and draws at different widths, and loses words. The list's scroll bar must be
    always on or always off.
    """

    _MARGIN = 3

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view
        self._laid_out = lru_cache(maxsize=256)(self._lay_out)

    def prepare(self, text: str) -> None:
        """Lay out a text that may soon be in the list."""
        self._laid_out(text, self._width())

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._laid_out(index.data(), self._width())[1]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, box = self._view.item(index.row()), option.rect
        if item.isSelected():
            painter.fillRect(box, QColor(SELECTED))
        painter.setFont(item.font())
        painter.setPen(item.foreground().color())
        lines, _ = self._laid_out(item.text(), self._width())
        painter.drawStaticText(box.x() + self._MARGIN, box.y(), lines)

    def _width(self) -> int:
        return self._view.maximumViewportSize().width() - 2 * self._view.spacing()

    def _lay_out(self, text: str, width: int) -> tuple[QStaticText, QSize]:
        # A static text breaks a line only at Unicode's line separator.
        lines = QStaticText(text.replace("\n", "\u2028"))
        lines.setTextFormat(Qt.TextFormat.PlainText)
        lines.setTextWidth(width - 2 * self._MARGIN)
        lines.prepare(font=self._view.font())
        return lines, QSize(width, ceil(lines.size().height()))
