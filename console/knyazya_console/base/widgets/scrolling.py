"""A scroll area for content that grows with the scenario and must not make its window outgrow the screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget


def scrolling(content: QWidget) -> QScrollArea:
    """Wrap `content` in a frameless scroll area, which is invisible for as long as the content fits."""
    area = QScrollArea(widgetResizable=True)
    # To hand Python a viewport of Qt's own making, PySide would first load every widget class.
    area.setViewport(QWidget())
    area.setWidget(content)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area
