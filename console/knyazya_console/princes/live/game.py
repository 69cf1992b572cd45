"""The running game as the widgets see it: Qt signals, a tick, and the masters' presenter."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from knyazya.princes.model.commands import Command
from knyazya.princes.model.state import State
from knyazya.princes.rules.game import GamePlan, GameTimeline
from knyazya.princes.scenario.schema import SECOND
from knyazya.princes.views.secrets import Viewer
from knyazya_console.base.storage.acts import Act
from knyazya_console.base.storage.journal import NotSaved
from knyazya_console.base.system.garbage_collection import collect_recent
from knyazya_console.base.text.words import Words
from knyazya_console.base.widgets.work_ahead import WorkAhead
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.parsing.menus import Menus
from knyazya_console.princes.presenter.panels import Press
from knyazya_console.princes.presenter.presenter import Presenter
from knyazya_console.princes.presenter.view import LAPTOP
from knyazya_console.princes.story.narrator import Narrator

# The game is looked at when its next second begins, but within these bounds, in milliseconds.
SOONEST_TICK, LATEST_TICK = 200, 1000
TYPING_PAUSE_MS = 150
PAINTING_SECONDS = 0.015
SAVE_EVERY_SECONDS = 0.6


class LiveGame(QObject):
    """The running game as the widgets see it.

    `snapshot` and `panels` are replaced only between redraws, so all widgets show the same moment.

    The signals tell of: `changed`, a record or a setting of the clock; `ticked`, a game second;
    `viewer_changed`, who is served or what is hidden; `presented`, new `panels`; `pressed`, a press that was
    handled; `entered`, the plan of this console's own entry; `said`, a message and its role; and
    `rewrite_asked`, what to do to the game's file between closing it and opening it again. `foreseen`
    carries the snapshot that the order in hand would leave, so that the screens can get ready for Enter.
    """

    changed = Signal()
    started = Signal()
    ticked = Signal()
    viewer_changed = Signal()
    entered = Signal(object)
    foreseen = Signal(object)
    said = Signal(str, str)
    presented = Signal()
    pressed = Signal(object)
    not_saved = Signal(object)
    closing = Signal()
    rewrite_asked = Signal(object)
    _went_stale = Signal()

    def __init__(self, host: Host, words: Words, parent: QObject) -> None:
        super().__init__(parent)
        self.host = host
        self.words = words
        self.scenario = host.scenario
        self.narrator = Narrator(host.scenario, words)
        self.snapshot = host.snapshot()
        self.menus = Menus(self.narrator)
        self.presenter = Presenter(host, self.menus, LAPTOP)
        self.panels = self.presenter.panels()
        self._plans: list[GamePlan] = []
        self._troubles: list[NotSaved] = []
        self._outcome = self.presenter.composer.outcome
        self._viewing = self.served, self.hidden
        self.presenter.gateway.entered = self._plans.append
        self.presenter.gateway.not_saved = self._troubles.append
        self._stale = False
        # The game times in which a tick need not build the panels again.
        self._calm = range(0)
        self._saved_at = host.clock.source.monotonic()
        self._went_stale.connect(self.catch_up, Qt.ConnectionType.QueuedConnection)
        host.listeners.append(self._mark_stale)
        host.clock_listeners.append(self._mark_stale)
        self._typing = QTimer(self, interval=TYPING_PAUSE_MS, singleShot=True)
        self._typing.timeout.connect(self.present)
        self._in_hand: tuple[Command, int] | None = None
        self._foresight = QTimer(self, singleShot=True)
        self._foresight.timeout.connect(self._foresee)
        self._timer = QTimer(self, interval=SOONEST_TICK, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._timer.start()

    @property
    def timeline(self) -> GameTimeline:
        return self.snapshot.timeline

    @property
    def state(self) -> State:
        return self.snapshot.state

    @property
    def now(self) -> int:
        return self.snapshot.now

    @property
    def over(self) -> bool:
        return self.snapshot.over

    @property
    def viewer(self) -> Viewer:
        """The viewer whose secrets may be shown: whoever stands at the desk."""
        return self.presenter.viewer

    @property
    def served(self) -> str | None:
        return self.presenter.composer.served

    @property
    def hidden(self) -> bool:
        return self.presenter.hidden

    def follow(self, redraw: Callable[[], object]) -> None:
        """Call a redrawing function now, and again whenever the game, its time or the viewer has changed."""
        for signal in (self.changed, self.ticked, self.viewer_changed):
            signal.connect(redraw)
        redraw()

    def complain(self, text: str) -> None:
        self.said.emit(text, "bad")

    def toggle_secrets(self) -> None:
        self.press(Press("hide"))

    def press(self, press: Press) -> None:
        if press.do == "type":
            # A fast typist fills the parser's caches between two ticks.
            collect_recent()
        self.presenter.press(press)
        if press.do == "type" and press.key:
            self._present_while_typing()
            self._typing.start()
            WorkAhead.hold(TYPING_PAUSE_MS / 1000)
        else:
            self.present()
        self.pressed.emit(press)

    def enter(self, act: Act[Command]) -> GamePlan | None:
        """Carry an act out and say how it went. Return its plan, or None if it was refused."""
        self.presenter.enter(act)
        plan = self._plans[-1] if self._plans else None
        self.present()
        return plan

    def present(self) -> None:
        """Show the presenter's panels first, and then let the other widgets follow."""
        self._typing.stop()
        self._calm = range(0)
        self.panels, outcome = self.presenter.panels(), self.presenter.composer.outcome
        viewing, self._viewing = self._viewing, (self.served, self.hidden)
        self.presented.emit()
        if outcome is not self._outcome or self.hidden != viewing[1]:
            self._outcome = outcome
            self.said.emit(*self.panels.message)
        if self._plans:
            # Nothing else is begun until the entry is on both screens.
            WorkAhead.hold(PAINTING_SECONDS)
            self._take_snapshot()
        if viewing != self._viewing:
            self.viewer_changed.emit()
        while self._troubles:
            self.not_saved.emit(self._troubles.pop(0))
        while self._plans:
            self.entered.emit(self._plans.pop(0))
        row, before = self.presenter.composer.row, self._in_hand
        self._in_hand = (row.choice.command, self.now) if row and row.choice and not row.refusal else None
        if self._in_hand and self._in_hand != before:
            self._foresight.start()

    def _present_unasked(self) -> None:
        """Show a change that no press has caused, and that may come in the middle of a word."""
        if self._typing.isActive():
            self._present_while_typing()
        else:
            self.present()

    def _present_while_typing(self) -> None:
        """Show only the entry and the countdowns, and leave the rest for a pause in the typing.

        The first letters of a name may mean another team, whose purse must not flash by.
        """
        self._calm = range(0)
        self.panels = self.panels._replace(entry=self.presenter.entry(), attacks=self.presenter.attacks())
        self.presented.emit()

    def _foresee(self) -> None:
        if self._in_hand and (game := self.host.foresee(self._in_hand[0], self.presenter.gateway.next_id)):
            self.presenter.foresee(game.state)
            self.foreseen.emit(game)

    def turn(self, change: Callable[[], object]) -> None:
        """Starts, pauses or otherwise sets the clock or the lesson."""
        with self.saving():
            change()
        self.catch_up()

    @contextmanager
    def saving(self) -> Iterator[None]:
        try:
            yield
        except NotSaved as trouble:
            self.said.emit(trouble.said(self.words), "bad")
            self.not_saved.emit(trouble)

    def tick(self) -> None:
        collect_recent()
        latest, monotonic = self.host.snapshot(), self.host.clock.source.monotonic()
        if latest.running != self.snapshot.running:
            self._stale = True
        if self._stale or (latest.running and monotonic - self._saved_at >= SAVE_EVERY_SECONDS):
            self._saved_at = monotonic
            self.host.save_clock_soon()
        if self._stale:
            self.catch_up()
        elif latest.now != self.now:
            self.snapshot = latest
            self._present_next_second()
            self.ticked.emit()
        self._time_next_tick()

    def _present_next_second(self) -> None:
        """Show that the clock has moved. In most seconds only the attacks' countdowns change."""
        self.presenter.refresh()
        if self.now in self._calm:
            if (attacks := self.presenter.attacks()) != self.panels.attacks:
                self.panels = self.panels._replace(attacks=attacks)
                self.presented.emit()
        else:
            self._present_unasked()
            if not self._typing.isActive():
                self._calm = range(self.now, self.presenter.calm_until())

    def _time_next_tick(self) -> None:
        if self._timer.isActive():
            wait = ceil(self.host.seconds_until(self.now + SECOND) * 1000) if self.snapshot.running else 0
            self._timer.start(min(max(wait, SOONEST_TICK), LATEST_TICK))

    def catch_up(self) -> None:
        """Show what has been entered or set since the last redraw, at whichever desk."""
        if self._stale:
            self.presenter.refresh()
            self._take_snapshot()
            self._present_unasked()

    def _take_snapshot(self) -> None:
        self._stale, was_running = False, self.snapshot.running
        self.snapshot = self.host.snapshot()
        self._time_next_tick()
        self.changed.emit()
        if self.snapshot.running and not was_running:
            self.started.emit()

    def stop(self) -> None:
        self._timer.stop()
        self._typing.stop()
        self._foresight.stop()
        self._stale = False
        self.host.listeners.remove(self._mark_stale)
        self.host.clock_listeners.remove(self._mark_stale)

    def _mark_stale(self, plan: GamePlan | None = None) -> None:
        """Ask for a redraw.

        Any thread may call it, and a burst of entries from the phones makes one redraw.
        """
        if not self._stale:
            self._stale = True
            self._went_stale.emit()
