"""Waiting until every window has been painted."""

import os
import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractButton, QApplication

# How long the teacher looks at the start screen before she presses Continue.
LOOKING_SECONDS = 2
# By then a game has loaded all that its first paint did not need, and has made its first backup.
SETTLING_SECONDS = 5


class Unpainted(QObject):
    def __init__(self):
        super().__init__()
        self.windows = {window for window in QApplication.topLevelWidgets() if window.isVisible()}
        for window in self.windows:
            window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched, event):
        # Qt paints a whole window, and sends it to the screen, while it handles this event.
        if event.type() == QEvent.Type.Expose and watched.isExposed():
            self.windows = {window for window in self.windows if window.windowHandle() is not watched}
        return False


def wait_for_paint():
    """The number of windows."""
    unpainted = Unpainted()
    count, deadline = len(unpainted.windows), time.monotonic() + 60
    while unpainted.windows:
        assert time.monotonic() < deadline, "a window was never painted"
        QApplication.processEvents()
    QApplication.processEvents()
    return count


def report(*_):
    print(wait_for_paint(), flush=True)
    os._exit(0)


def report_freeze(*_):
    """Print the longest freeze in the seconds after the windows have been painted."""
    from tests.benchmarks.pulse import Pulse, run_for

    wait_for_paint()
    print(Pulse().longest_gap(run_for, SETTLING_SECONDS), flush=True)
    os._exit(0)


def report_continuing(*_):
    """Print the count of windows, the seconds from Continue to their paint, and the longest freeze before."""
    from tests.benchmarks.pulse import Pulse, run_for

    wait_for_paint()
    freeze = Pulse().longest_gap(run_for, LOOKING_SECONDS)
    (window,) = (window for window in QApplication.topLevelWidgets() if window.isVisible())
    began = time.perf_counter()
    window.findChild(QAbstractButton, "continue").click()
    print(wait_for_paint(), time.perf_counter() - began, freeze, flush=True)
    os._exit(0)
