"""Shows a move one event at a time. The move itself is already made and saved."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic

from PySide6.QtCore import QEasingCurve, QObject, QTimeLine, Signal

from knyazya.game import C, E, Rules, S
from knyazya.structs import Struct, replace
from knyazya_console.tabletop.shapes import eased


class Moment(Struct, Generic[S, E], frozen=True):
    """What the screens show: a position at rest, or `event` on its way from `before` to `state`."""

    state: S
    before: S
    event: E | None = None
    progress: float = 1

    @property
    def is_moving(self) -> bool:
        return eased(self.progress) < 1


class Playback(QObject, Generic[S, C, E]):
    stepped = Signal()
    ticked = Signal()
    landed = Signal()
    finished = Signal()

    def __init__(self, parent: QObject, rules: Rules[S, C, E], seconds: Callable[[E], float]) -> None:
        super().__init__(parent)
        self._rules = rules
        self._seconds = seconds
        self._speed = 1.0
        self.moment: Moment[S, E] | None = None
        self.unseen: deque[E] = deque()
        self._clock = QTimeLine(parent=self)
        self._clock.setEasingCurve(QEasingCurve.Type.Linear)
        self._clock.valueChanged.connect(self.go_to)
        self._clock.finished.connect(self.step)

    def start(self, before: S, events: Iterable[E], speed: float = 1) -> None:
        self._speed = speed
        self.moment, self.unseen = Moment(before, before), deque(events)
        self.step()

    def step(self) -> None:
        """Goes on to the next event that is worth seeing."""
        self._clock.stop()
        if self.moment is None:
            return
        state = self.moment.state
        while self.unseen:
            before, event = state, self.unseen.popleft()
            state = self._rules.apply(self._rules.copy(before), event)
            if seconds := self._seconds(event):
                self.moment = Moment(state, before, event, 0)
                self._clock.setDuration(round(seconds * 1000 / self._speed))
                self._clock.start()
                self.stepped.emit()
                return
        self.moment = None
        self.finished.emit()

    def go_to(self, progress: float) -> None:
        if self.moment:
            was_moving = self.moment.is_moving
            self.moment = replace(self.moment, progress=progress)
            self.ticked.emit()
            if was_moving and not self.moment.is_moving:
                self.landed.emit()

    def stop(self) -> None:
        self._clock.stop()
        self.moment = None
        self.unseen.clear()
