"""Named alarms, run by APScheduler on Qt's event loop."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

if TYPE_CHECKING:
    from knyazya_console.base.widgets.scheduler import Scheduler

Work = Callable[[], object]

_HAND_OVER_MS = 25


class Alarms(QObject):
    """Named one-shot alarms. One may be late but is never dropped, even if the system's clock changes.

    An alarm is handed to APScheduler a moment after it is set, and none before `start`. So no screen waits
    for the scheduler, neither for its loading nor for its bookkeeping.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._scheduler: Scheduler | None = None
        self._waiting: dict[str, tuple[float, Work]] = {}
        self._soon = QTimer(self, singleShot=True, interval=_HAND_OVER_MS)
        self._soon.timeout.connect(self._hand_over)

    def start(self) -> None:
        from knyazya_console.base.widgets.scheduler import Scheduler

        self._scheduler = Scheduler(self)
        self._scheduler.start()
        self._hand_over()

    def set(self, name: str, seconds: float, work: Work) -> None:
        """Run `work` after `seconds`, replacing any alarm of the same name."""
        self._waiting[name] = monotonic() + seconds, work
        if not self._soon.isActive():
            self._soon.start()

    def is_set(self, name: str) -> bool:
        return name in self._waiting or bool(self._scheduler and self._scheduler.get_job(name))

    def cancel(self, name: str) -> None:
        self._waiting.pop(name, None)
        if self._scheduler and self.is_set(name):
            self._scheduler.remove_job(name)

    def stop(self) -> None:
        if self._scheduler:
            self._scheduler.shutdown(wait=False)
        self._scheduler = None

    def _hand_over(self) -> None:
        if not self._scheduler:
            return
        self._scheduler.follow_wall_clock()
        waiting, self._waiting = self._waiting, {}
        # Both clocks are read once, or a delay between two readings could change the alarms' order.
        wall, now = datetime.now(UTC), monotonic()
        for name, (due, work) in waiting.items():
            when = wall + timedelta(seconds=due - now)
            self._scheduler.add_job(
                self._ring, "date", [name, work], id=name, replace_existing=True, run_date=when, timezone=UTC
            )

    def _ring(self, name: str, work: Work) -> None:
        if name not in self._waiting:
            # Posted, so that the work runs outside the scheduler and its locks.
            QTimer.singleShot(0, self, work)
