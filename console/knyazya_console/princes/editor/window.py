"""The editor's window: its tabs, the list of mistakes, undo and saving."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor
from PySide6.QtWidgets import QInputDialog, QLabel, QListWidget, QListWidgetItem, QTabWidget, QWidget

from knyazya.princes.scenario.fields import LONGEST_NAME
from knyazya.princes.scenario.references import Place, value_at
from knyazya.princes.scenario.schema import Scenario
from knyazya.structs import replace
from knyazya_console.base.drawing import theme
from knyazya_console.base.system.settings import games_folder
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.base.widgets.disposal import collect_after
from knyazya_console.base.widgets.keys import Shortcuts
from knyazya_console.base.widgets.plain import Role, button, column, holder, label, row, show_text
from knyazya_console.base.widgets.question import ask
from knyazya_console.base.widgets.save_dialog import NameTaken, ask_where_to_save, file_name
from knyazya_console.princes.editor.cell_table import TINTS
from knyazya_console.princes.editor.cells import Source
from knyazya_console.princes.editor.councils_page import CouncilsPage
from knyazya_console.princes.editor.fairness_dialog import FairnessDialog
from knyazya_console.princes.editor.findings import Finding, citadels_that_stop_war, findings, unchecked_forms
from knyazya_console.princes.editor.list_pages import ItemsPage, PresetsPage, SlidesPage
from knyazya_console.princes.editor.map_page import MapPage
from knyazya_console.princes.editor.pages import FormsPage, HordePage, Page, RulesPage, TasksPage, ThingsPage
from knyazya_console.princes.editor.recovery import new_draft
from knyazya_console.princes.editor.recovery_bar import RecoveryBar, Work
from knyazya_console.princes.scenarios.edited_scenario import EditedScenario
from knyazya_console.princes.scenarios.lineup import set_up
from knyazya_console.princes.scenarios.unchecked import drop_unchecked
from knyazya_console.princes.scenarios.writing import SUFFIX, is_shipped, write_scenario

_KEEP_EVERY_MS = 1000
_SECTIONS: dict[str, dict[str, type[Page]]] = {
    "map": {"map": MapPage},
    # Lands are added and removed only on the map.
    "states": {
        "states": ThingsPage,
        "rulers": Page,
        "tasks": TasksPage,
        "lands": Page,
        "presets": PresetsPage,
    },
    "history": {"slides": SlidesPage, "events": ItemsPage, "questions": ItemsPage, "councils": CouncilsPage},
    "rules": {
        "rules": RulesPage,
        "units": ThingsPage,
        "beats": Page,
        **dict.fromkeys(("buildings", "resources", "peoples"), ThingsPage),
        "horde": HordePage,
    },
    "forms": {"forms": FormsPage},
}


class EditorWindow(QWidget):
    """The scenario editor. `path` is the file that `scenario` came from, if any.

    `saved` is emitted with the file's path when a scenario that can be played has been saved.
    """

    saved = Signal(object)

    def __init__(self, words: Words, scenario: Scenario, path: Path | None = None) -> None:
        super().__init__()
        collect_after(self)
        self._words = words
        self.edited = edited = EditedScenario(scenario, None if path is None or is_shipped(path) else path)
        self._map = MapPage(edited, words)
        self.pages: dict[str, Page] = {}
        self._tabs = QTabWidget()
        self._tabs.tabBar().setStyleSheet("font-size: 15px; font-weight: bold;")
        for section, kinds in _SECTIONS.items():
            inner = QTabWidget(tabBarAutoHide=True)
            self._tabs.addTab(inner, words(f"editor-section.{section}"))
            for name, kind in kinds.items():
                page = self.pages[name] = self._map if kind is MapPage else kind(edited, words, name)
                inner.addTab(page, words(f"editor-{name}"))
                page.refused.connect(self._say)
                page.built.connect(self._keep_footer_last)
        self._legend = holder(row(*map(self._tint, TINTS)))
        self._tabs.setCornerWidget(self._legend)
        self._tabs.currentChanged.connect(lambda at: self._legend.setVisible(list(_SECTIONS)[at] == "rules"))
        self._legend.hide()
        self._first_year = scenario.first_year
        self._findings: list[Finding] = []
        self._list = QListWidget()
        self._list.setAccessibleName(words("editor-findings"))
        self._list.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 12)
        self._list.itemClicked.connect(self._show_finding)
        self._list.itemActivated.connect(self._show_finding)
        self._status = label(wrap=True)
        self._status.setObjectName("status")
        self._undo = button(words("app-undo"), self._step_back, name="undo")
        self._redo = button(words("app-redo"), self._step_on, name="redo")
        others = (
            button(words("editor-fair"), self._try_with_bots, name="fair"),
            button(words("editor-save-as"), self.save_as, name="save_as"),
            button(words("editor-save"), self.save, "primary", "save"),
        )
        bar = row(self._undo, self._redo, (self._status, 1), *others, spacing=8)
        self._footer = self._list, self._undo, self._redo, *others
        self.left = RecoveryBar(words, Work(scenario=scenario, path=edited.file.path), self._resume)
        self.setLayout(column(self.left, (self._tabs, 1), self._list, bar, margin=8))
        keys = {"Ctrl+S": self.save, "Ctrl+Shift+S": self.save_as, "Ctrl+Z": self._step_back}
        Shortcuts(self, keys | dict.fromkeys(("Ctrl+Y", "Ctrl+Shift+Z"), self._step_on))
        self._draft = new_draft()
        self._keeper = QTimer(self, interval=_KEEP_EVERY_MS)
        self._keeper.timeout.connect(self.keep_work)
        self._keeper.start()
        edited.listeners.append(self._refresh)
        self._refresh()
        self.resize(self.screen().availableSize().boundedTo(QSize(1340, 690)))

    def save(self) -> bool:
        self._prepare_to_save()
        return self._write(self.edited.file.path or self._ask_path())

    def save_as(self) -> bool:
        self._prepare_to_save()
        return self._write(self._ask_path())

    def keep_work(self) -> bool:
        """Copy unsaved or unfinished work, with any half-typed value, to the window's draft.

        Return False if the copy could not be written.
        """
        scenario, file = self.edited.scenario, self.edited.file
        for cell, value in filter(None, (page.typed() for page in self.pages.values())):
            scratch = EditedScenario(scenario)
            with suppress(PlainError):
                replace(cell, edited=scratch).put(value)
            scenario = scratch.scenario
        work, is_safe = Work(scenario=scenario, path=file.path), scenario == file.saved and self._playable
        try:
            self._draft.keep(None if is_safe else work.model_dump_json().encode())
        except PlainError as error:
            self._say(error.said(self._words))
            return False
        return True

    def turn_to(self, page: Page) -> None:
        for tabs in self.findChildren(QTabWidget):
            for number in range(tabs.count()):
                if (tab := tabs.widget(number)) and tab.isAncestorOf(page):
                    tabs.setCurrentIndex(number)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._finish_typing()
        answer = self._ask("editor-unsaved", "save", "discard", "stay") if self._modified else ""
        if answer == "stay" or (answer == "save" and not self.save()):
            event.ignore()
            return
        self._keeper.stop()
        if answer == "discard":
            self._draft.delete()
        else:
            self.keep_work()

    @property
    def _modified(self) -> bool:
        return self.edited.scenario != self.edited.file.saved

    @property
    def _playable(self) -> bool:
        return not any(finding.blocks_play for finding in self._findings)

    def _resume(self, work: Work) -> bool:
        self._finish_typing()
        had_changes = self._modified
        self.edited.replace(work.scenario, work.path)
        if not had_changes:
            # One Ctrl+Z too many must not put the recovered work away again.
            self.edited.steps.earlier.clear()
            self._refresh()
        self._map.view.fit()
        return self.keep_work()

    def _keep_footer_last(self) -> None:
        """Restore the order for the Tab key, since Qt puts a newly built tab's widgets last."""
        last = self.previousInFocusChain() or self
        while last.focusProxy() or not last.focusPolicy() & Qt.FocusPolicy.TabFocus:
            last = last.previousInFocusChain() or self
        for first, second in pairwise([last, *self._footer]):
            QWidget.setTabOrder(first, second)

    def _tint(self, source: Source) -> QLabel:
        made = label(self._words(f"editor-source.{source}"))
        made.setFont(theme.font(12, bold=source == "rulebook", italic=source == "altered"))
        made.setStyleSheet(f"background: {TINTS[source]}; padding: 2px 6px;")
        return made

    def _finish_typing(self) -> None:
        for page in self.pages.values():
            page.finish_typing()

    def _try_with_bots(self) -> None:
        self._finish_typing()
        if not self._playable:
            self._show_finding(self._list.item(0))
        if self._playable:
            FairnessDialog(self, set_up(self.edited.scenario), self._words).open()
        else:
            self._say(self._words("editor-mend-first"))

    def _step_back(self) -> None:
        self._finish_typing()
        self.edited.undo()

    def _step_on(self) -> None:
        self._finish_typing()
        self.edited.redo()

    def _refresh(self) -> None:
        edited, words = self.edited, self._words
        self._findings = findings(edited, words)
        self._list.clear()
        for finding in self._findings:
            item = QListWidgetItem(finding.text, self._list)
            item.setForeground(QColor(theme.CINNABAR if finding.kind == "mistake" else theme.INK))
        if not self._findings:
            self._list.addItem(words("editor-all-well"))
        self._list.setEnabled(bool(self._findings))
        self._undo.setEnabled(bool(edited.steps.earlier))
        self._redo.setEnabled(bool(edited.steps.later))
        wrong = sum(finding.kind == "mistake" for finding in self._findings)
        self._say(
            words("editor-status", count=wrong) if wrong or self._playable else "", "bad" if wrong else "good"
        )
        scenario, path = edited.scenario, edited.file.path
        if self._first_year != scenario.first_year and (
            scenario.slides or scenario.events or scenario.questions or scenario.councils
        ):
            self._say(words("editor-history-kept"), "")
        self._first_year = scenario.first_year
        name = path.name if path else scenario.title(words.language)
        # Qt would take a `[*]` in the name for its own mark, unless it is doubled.
        self.setWindowTitle(words("editor-title", name=name.replace("[*]", "[*][*]") + "[*]"))
        self.setWindowModified(self._modified)

    def _say(self, text: str, role: Role = "bad") -> None:
        show_text(self._status, text, role)

    def _show_finding(self, item: QListWidgetItem) -> None:
        finding = self._findings[self._list.row(item)]
        if finding.kind == "unchecked":
            self._review(finding.place)
        elif finding.kind != "next":
            self._go_to(finding.place)
        elif finding.place == ("throne",):
            self._ask_throne()
        elif finding.place == ("citadels",):
            self._ask_about_citadels()
        else:
            self.turn_to(self._map)

    def _go_to(self, place: Place) -> None:
        for page in (page for page in self.pages.values() if page is not self._map):
            page.build()
            for view in page.tables:
                if (page.objectName() == place[0] and not place[1:]) or view.go_to(place):
                    self.turn_to(page)
                    view.setFocus()
                    return

    def _review(self, place: Place) -> None:
        """Ask whether the case forms or wording written for a name or a task are still right, now that it has
        changed.
        """
        forms = unchecked_forms(value_at(self.edited.document, place), self._words)
        answer = self._ask("editor-unchecked.ask", "right", "drop", "stay", text=forms)
        with self.edited.change() as document:
            if answer == "right":
                value_at(document, place)["unchecked"] = []
            elif answer == "drop":
                drop_unchecked(value_at(document, place))

    def _ask_throne(self) -> None:
        words, lands = self._words, self.edited.scenario.lands
        titles = {land.title(words.language): key for key, land in lands.items()}
        title, chosen = QInputDialog.getItem(
            self, words("editor-game.throne"), words("editor-ask-throne"), sorted(titles), editable=False
        )
        if chosen:
            self._map.edits.enthrone(titles[title])

    def _ask_about_citadels(self) -> None:
        if self._ask("editor-ask-citadels", "open", "towns") != "open":
            self.turn_to(self._map)
            self._map.choose_tool("found")
            return
        # Opening one capital may show that another is in the way.
        while citadels := citadels_that_stop_war(self.edited.scenario):
            self._map.edits.remove_citadels(citadels)

    def _prepare_to_save(self) -> None:
        """Ask the last questions about a map that is otherwise ready."""
        self._finish_typing()
        for step, question in (("throne", self._ask_throne), ("citadels", self._ask_about_citadels)):
            if [(finding.kind, finding.place) for finding in self._findings] == [("next", (step,))]:
                question()

    def _ask_path(self) -> Path | None:
        name = self.edited.scenario.title(self._words.language)
        offered = self.edited.file.path or games_folder() / file_name("", name, SUFFIX.lstrip("."))
        try:
            return ask_where_to_save(
                self, self._words("editor-save"), offered.with_suffix(SUFFIX), self._words("editor-file-kind")
            )
        except NameTaken as taken:
            answer = self._ask("editor-replace", "replace", "stay", name=taken.path.name)
            return taken.path if answer == "replace" else None

    def _write(self, path: Path | None) -> bool:
        if path is None:
            return False
        try:
            if self.edited.scenario.name == self._words("editor-new.game"):
                # A map that still has the default title takes the name of its file.
                self.edited.put(("name",), path.stem[:LONGEST_NAME])
            write_scenario(path, self.edited.scenario, self.edited.file.path)
        except PlainError as error:
            self._say(error.said(self._words))
            return False
        self.edited.file.path, self.edited.file.saved = path, self.edited.scenario
        self._refresh()
        self.keep_work()
        if self._playable:
            self._say(self._words("app-saved-to", path=path.name), "good")
            self.saved.emit(path)
        else:
            self._say(self._words("editor-saved-unfinished", path=path.name), "")
        return True

    def _ask(self, question: str, *answers: str, **values: str) -> str:
        words = self._words
        offered = {answer: words(f"editor-answer.{answer}") for answer in answers}
        return ask(self, words("app-name"), words(question, **values), offered)
