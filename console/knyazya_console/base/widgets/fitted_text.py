"""A label and a list delegate that keep text within the width that they are given."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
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

    _FLAGS = Qt.TextFlag.TextWordWrap.value

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view
        self._height = lru_cache(maxsize=1024)(self._measure)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._view.maximumViewportSize().width() - 2 * self._view.spacing()
        return QSize(width, self._height(index.data(), width))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item = self._view.item(index.row())
        if item.isSelected():
            painter.fillRect(option.rect, QColor(SELECTED))
        painter.setFont(item.font())
        painter.setPen(item.foreground().color())
        painter.drawText(self._inside(option.rect), self._FLAGS, item.text())

    def _measure(self, text: str, width: int) -> int:
        box = self._inside(QRect(0, 0, width, 0))
        return self._view.fontMetrics().boundingRect(box, self._FLAGS, text).height()

    def _inside(self, box: QRect) -> QRect:
        return box.adjusted(3, 0, -3, 0)
