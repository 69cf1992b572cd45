"""Runs slow preparations in small steps between the user's actions."""

from collections.abc import Iterator
from threading import Thread
from time import monotonic

from PySide6.QtCore import QObject, QTimer

_STEP_MS = 25
_DONE = object()


def running(thread: Thread) -> Iterator[None]:
    """Start a thread, and give empty steps until it has ended."""
    thread.start()
    while thread.is_alive():
        yield None


class WorkAhead(QTimer):
    """Does background work on the GUI thread in small steps, taking one item from an iterator at each.

    Making an item should take a millisecond or two.
    """

    _held_until = 0.0

    @classmethod
    def hold(cls, seconds: float) -> None:
        """Take no step anywhere for a while, because a key or an entry would have to wait for it."""
        cls._held_until = monotonic() + seconds

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_STEP_MS)
        self._steps: Iterator[object] = iter(())
        self.timeout.connect(self._step)

    def begin(self, steps: Iterator[object]) -> None:
        """Drop the unfinished work, and start on this after the screen has been repainted."""
        self._steps = steps
        self.start()

    def _step(self) -> None:
        if monotonic() >= self._held_until and next(self._steps, _DONE) is _DONE:
            self.stop()
