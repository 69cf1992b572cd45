"""Helpers that write rich text, and a widget that shows it."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser

from knyazya_console.base.drawing.theme import FADED


def tinted(text: str, colour: str = FADED) -> str:
    return f'<span style="color:{colour}">{escape(text)}</span>'


def bold(text: str) -> str:
    return f"<b>{escape(text)}</b>"


def table(rows: list[list[str]]) -> str:
    """Return an HTML table. The cells must already be HTML."""
    cells = ("".join(f'<td style="padding:1px 8px 1px 0">{cell}</td>' for cell in row) for row in rows)
    return "<table cellspacing=0>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>" if rows else ""


class MarkupView(QTextBrowser):
    """A read-only view of HTML that keeps its scroll position when the text changes.

    Callers must escape what users wrote. A label in a scroll area would lay out each new text several times.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(6)
        self._markup = ""

    def write(self, markup: str) -> None:
        if markup != self._markup:
            self._markup, scrolled = markup, self.verticalScrollBar().value()
            self.setHtml(markup)
            self.verticalScrollBar().setValue(scrolled)

    def rewind(self) -> None:
        self.verticalScrollBar().setValue(0)

    def text(self) -> str:
        return self._markup
