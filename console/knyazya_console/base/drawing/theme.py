"""The colours, fonts and style sheet of every window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from knyazya_console.base.drawing.fonts import load_fonts

PARCHMENT = "#f3ecdc"
PAPER = "#fffcf4"
LINE = "#d3c5a5"
INK = "#2b2118"
FADED = "#75685a"
CINNABAR = "#a3281c"
GOLD = "#b8860b"
GILT = "#e6c56c"
GREEN = "#2f6b3a"
BLUE = "#27557d"
HISTORY = "#1d3a57"
SELECTED = "#f3dfa8"
ALARM = "#fbe0d6"

SANS = ["Knyazya Sans"]
SERIF = ["Knyazya Serif"]


def font(pixels: int, *, serif: bool = False, bold: bool = False, italic: bool = False) -> QFont:
    made = QFont(SERIF if serif else SANS)
    made.setPixelSize(pixels)
    made.setBold(bold)
    made.setItalic(italic)
    return made


# Widgets choose a look through their `role` property: see `widgets/plain.py`.
_STYLE = f"""
QPushButton, QToolButton {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 4px; padding: 4px 10px;
}}
QPushButton:hover, QToolButton:hover {{ border-color: {GOLD}; }}
QPushButton:focus, QToolButton:focus {{ border-color: {INK}; }}
QPushButton:pressed, QPushButton:checked, QToolButton:pressed, QToolButton:checked {{
    background: {SELECTED}; border-color: {GOLD};
}}
QPushButton[role="primary"] {{
    background: {CINNABAR}; border-color: {CINNABAR}; color: white; font-weight: bold;
}}
QPushButton[role="primary"]:hover, QPushButton[role="primary"]:focus {{ background: #84180e; }}
QPushButton[role="small"], QFileDialog QToolButton {{ padding: 2px 4px; }}
QPushButton:disabled, QToolButton:disabled, QLineEdit:disabled {{
    background: {PARCHMENT}; border-color: {LINE}; color: #a2957f;
}}
QLineEdit, QPlainTextEdit, QTextEdit, QAbstractItemView, QFrame[role="card"] {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 4px;
}}
QLineEdit {{ padding: 3px 6px; }}
QLineEdit:focus, QPlainTextEdit:focus, QAbstractItemView:focus {{ border-color: {GOLD}; }}
QHeaderView {{ border: none; }}
QHeaderView::section {{
    background: {PARCHMENT}; color: {FADED}; border: none; border-bottom: 1px solid {LINE}; padding: 3px 6px;
}}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ padding: 5px 9px; color: {FADED}; border-bottom: 2px solid transparent; }}
QTabBar[role="small"]::tab {{ padding: 5px 3px; }}
QTabBar::tab:selected {{ color: {INK}; border-bottom-color: {CINNABAR}; }}
QLabel[role="title"] {{ color: {CINNABAR}; }}
QLabel[role="heading"] {{ color: {CINNABAR}; font-weight: bold; }}
QLabel[role="hint"] {{ color: {FADED}; }}
QLabel[role="good"] {{ color: {GREEN}; }}
QLabel[role="bad"] {{ color: {CINNABAR}; }}
QLabel[role="alarm"], QFrame[role="alarm"] {{
    background: {ALARM}; border: 1px solid {CINNABAR}; border-radius: 4px;
}}
QToolTip {{ background: {PAPER}; color: {INK}; border: 1px solid {LINE}; }}
"""


def dress(application: QApplication) -> None:
    """Apply the theme to the whole application."""
    # On a dark desktop Fusion would draw outlines for a dark page, and check boxes would lose theirs.
    application.styleHints().setColorScheme(Qt.ColorScheme.Light)
    # A blinking caret would repaint the desk twice a second for the whole lesson.
    application.setCursorFlashTime(0)
    load_fonts()
    application.setFont(font(13))
    palette = QPalette(QColor(PAPER), QColor(PARCHMENT))
    role = QPalette.ColorRole
    for part, colour in {
        role.Base: PAPER,
        role.AlternateBase: PARCHMENT,
        role.WindowText: INK,
        role.Text: INK,
        role.ButtonText: INK,
        role.Highlight: SELECTED,
        role.HighlightedText: INK,
        role.PlaceholderText: FADED,
        role.Link: BLUE,
    }.items():
        palette.setColor(part, QColor(colour))
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor("#a2957f"))
    application.setPalette(palette)
    application.setStyleSheet(_STYLE)
