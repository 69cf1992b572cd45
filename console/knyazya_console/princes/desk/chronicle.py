"""Lays out the chronicle, the latest line first, with its filters and the way to corrections."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from knyazya_console.base.drawing import theme
from knyazya_console.base.widgets.fitted_text import WrappedText
from knyazya_console.base.widgets.plain import column, drop_down, label, quiet_button, row, tip
from knyazya_console.princes.desk.drawing import ink_of
from knyazya_console.princes.desk.entry_line import SteeringLine
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.presenter.chronicle import TOPICS, ChronicleLine, ChroniclePresenter, Filters
from knyazya_console.princes.presenter.panels import Line, Press

PAGE = 6


class Chronicle(QWidget):
    """The searchable list of the game's records. Older lines are added a page at a time."""

    def __init__(self, game: LiveGame) -> None:
        super().__init__()
        self._game, self._presenter = game, ChroniclePresenter(game.presenter)
        self.lines: list[ChronicleLine] = []
        self._wanted = PAGE
        self._written: list[object] = []
        self._search_on = QTimer(self, singleShot=True)
        self._search_on.timeout.connect(self._find)
        self._lay_out()
        game.changed.connect(self._refresh)
        game.viewer_changed.connect(self._refresh)
        game.foreseen.connect(self._prepare_line)

    @property
    def searching(self) -> bool:
        return self._search_on.isActive()

    def _lay_out(self) -> None:
        game, words = self._game, self._game.words
        amend, strike = partial(self._ask, strike=False), partial(self._ask, strike=True)
        self.search = SteeringLine(words("console-search"))
        self.search.setPlaceholderText(words("console-search"))
        self.search.textChanged.connect(self._filter)
        self.search.stepped.connect(self._step)
        self.search.confirmed.connect(amend)
        self.search.deleted.connect(strike)
        name = partial(game.narrator.name, "by")
        states = {by: name(by) for by in sorted(game.scenario.states, key=name)}
        self.state = drop_down(words("desk-title-teams"), {None: words("console-all-states")} | states)
        self.topic = drop_down(words("desk-title-topic"), {it: words(f"console-topic-{it}") for it in TOPICS})
        self.struck = QCheckBox(words("console-show-struck"))
        self.struck.setFont(theme.font(11))
        self.struck.toggled.connect(self._filter)
        self.everything = QCheckBox(words("desk-all-records"))
        self.everything.setChecked(not game.scenario.has_steward)
        self.everything.setToolTip(tip(words("desk-all-records-tip")))
        self.everything.toggled.connect(self._show_everything)
        self.list = QListWidget()
        self.list.setAccessibleName(words("console-tab-chronicle"))
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setFont(theme.font(13 if game.scenario.has_steward else 14, serif=True))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._wrapped = WrappedText(self.list)
        self.list.setItemDelegate(self._wrapped)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.currentRowChanged.connect(self._write_lines)
        self.list.itemDoubleClicked.connect(lambda: amend())
        self.list.verticalScrollBar().valueChanged.connect(self._add_page_if_needed)
        for box in (self.state, self.topic):
            box.setMinimumWidth(80)
            box.currentIndexChanged.connect(self._filter)
        for widget in (self.state, self.topic, self.struck, self.everything):
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._amend = quiet_button(words("console-amend"), amend, "small", "amend")
        self._strike = quiet_button(words("console-strike"), strike, "small", "strike")
        filters = row((self.state, 1), (self.topic, 1), spacing=4)
        self.progress = label(role="hint")
        below = row(self._amend, self._strike, (self.progress, 1), self.struck, spacing=2)
        secrets = label(words("desk-chronicle-secrets"), "hint", wrap=True)
        secrets.setFont(theme.font(11))
        top = row(self.search, self.everything)
        self.setLayout(column(top, filters, (self.list, 1), secrets, below, spacing=4))
        self.everything.setHidden(self.everything.isChecked())
        self._show_everything(self.everything.isChecked())

    def _show_everything(self, shown: bool) -> None:
        """Show or hide the filters, and with them the routine and secret records."""
        for box in (self.state, self.topic):
            box.setCurrentIndex(0)
        self.struck.setChecked(False)
        for widget in (self.state, self.topic, self.struck):
            widget.setHidden(not shown)
        self._filter()

    def _current(self) -> ChronicleLine | None:
        index = self.list.currentRow()
        return self.lines[index] if 0 <= index < len(self.lines) else None

    def _filter(self) -> None:
        search, by, topic = self.search.text(), self.state.currentData(), self.topic.currentData()
        filters = Filters(search, by, topic, self.struck.isChecked(), self.everything.isChecked())
        self._wanted = PAGE
        if self._presenter.choose(filters):
            self._game.press(Press("leave"))
        self.list.setCurrentRow(-1)
        self._find()
        self.list.scrollToTop()

    def _find(self) -> None:
        """Refresh the list, and point at the first line that a search has found."""
        self._refresh()
        if self.search.text() and not self._current():
            self.list.setCurrentRow(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _add_page_if_needed(self) -> None:
        """Add older lines if the last one is in sight, as in a tall list or after scrolling."""
        bar = self.list.verticalScrollBar()
        if self.isVisible() and bar.value() == bar.maximum() and len(self.lines) == self._wanted:
            self._wanted += PAGE
            self._refresh()

    def _step(self, by: int) -> None:
        self.list.setCurrentRow(max(0, min(len(self.lines) - 1, self.list.currentRow() + by)))

    def _ask(self, *, strike: bool) -> None:
        if (line := self._current()) and not line.struck:
            self._game.press(Press("strike" if strike else "amend", line.record.id))
            self.search.clear()
            self.list.setCurrentRow(-1)

    def _prepare_line(self, game: Snapshot) -> None:
        line = ChronicleLine(game.records[-1], struck=False)
        self._wrapped.prepare(self._presenter.tell(line, pointed=False).text)

    def _refresh(self) -> None:
        pointed, old, game = self._current(), self.lines, self._game.snapshot
        self.lines = self._presenter.find(game.timeline, game.seconds_per_year, self._wanted)
        self.progress.setText(self._presenter.progress)
        (self._search_on.start if self._presenter.progress else self._search_on.stop)()
        if self.lines != old:
            self._fit_items(old[:1], pointed)
        self._write_lines()
        # Left to itself, the list would do this after the window is painted, and have it painted again.
        self.list.executeDelayedItemsLayout()
        self._add_page_if_needed()

    def _fit_items(self, old_top: list[ChronicleLine], pointed: ChronicleLine | None) -> None:
        """Give the list one item for each line, and keep pointing at the same record."""
        self.list.blockSignals(True)
        if old_top and old_top == self.lines[1:2]:
            # The older lines keep their items, and need not be written again.
            self.list.insertItem(0, "")
            self._written.insert(0, None)
        while self.list.count() > len(self.lines):
            self.list.takeItem(self.list.count() - 1)
        self.list.addItems([""] * (len(self.lines) - self.list.count()))
        self._written = [*self._written, *[None] * len(self.lines)][: len(self.lines)]
        keys = [(line.record.id, line.struck) for line in self.lines]
        key = (pointed.record.id, pointed.struck) if pointed else None
        self.list.setCurrentRow(keys.index(key) if key in keys else -1)
        self.list.blockSignals(False)

    def _write_lines(self) -> None:
        current, wording = self._current(), self._presenter.wording_key
        for button in (self._amend, self._strike):
            button.setEnabled(bool(current and not current.struck))
        for index, line in enumerate(self.lines):
            # An item is written again only if something that its text depends on has changed.
            if self._written[index] != (key := (line, line is current, wording)):
                self._written[index] = key
                self._write(self.list.item(index), self._presenter.tell(line, pointed=line is current))

    def _write(self, item: QListWidgetItem, told: Line) -> None:
        if (told.text, told.tone == "struck") != (item.text(), item.font().strikeOut()):
            item.setText(told.text)
            face = self.list.font()
            face.setStrikeOut(told.tone == "struck")
            item.setFont(face)
            item.setForeground(QColor(ink_of(told.tone)))
