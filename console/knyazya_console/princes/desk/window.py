"""The masters' one window: both desks, the map, what is due and the chronicle."""

from collections.abc import Callable
from functools import partial
from threading import Thread

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabWidget, QWidget

from knyazya_console.base.system.stepwise import Steps
from knyazya_console.base.text.words import Words
from knyazya_console.base.widgets.banners import Banners, Urgency
from knyazya_console.base.widgets.first_paint import after_first_paint
from knyazya_console.base.widgets.keys import Shortcuts
from knyazya_console.base.widgets.menus import add_choice, menu_button
from knyazya_console.base.widgets.plain import column, label, quiet_button, row, set_role, tip
from knyazya_console.base.widgets.scrolling import scrolling
from knyazya_console.base.widgets.work_ahead import WorkAhead, running
from knyazya_console.princes.ceremony.ceremony import Ceremony
from knyazya_console.princes.desk.battle_calculator import BattleCalculator
from knyazya_console.princes.desk.battle_row import BattleRow
from knyazya_console.princes.desk.bells import Bells
from knyazya_console.princes.desk.chronicle import Chronicle
from knyazya_console.princes.desk.conductor import Conductor
from knyazya_console.princes.desk.crib import Crib
from knyazya_console.princes.desk.desk_map import DeskMap
from knyazya_console.princes.desk.entry_desk import EntryDesk
from knyazya_console.princes.desk.hotkeys import AttackKeys
from knyazya_console.princes.desk.lesson_strip import LessonStrip
from knyazya_console.princes.desk.notices import Notices
from knyazya_console.princes.desk.painted_panel import PaintedPanel, ZoomedPage
from knyazya_console.princes.desk.safety import Safety
from knyazya_console.princes.desk.side_windows import SideWindows
from knyazya_console.princes.desk.team_strip import TeamStrip
from knyazya_console.princes.desk.time_away import TimeAway
from knyazya_console.princes.desk.unrecorded import UnrecordedOrders
from knyazya_console.princes.desk.war_layouts import draw_attacks
from knyazya_console.princes.desk.warming import load_without_qt, warming_up
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.live.registers import Register, alliances_page, running_page, standings_page
from knyazya_console.princes.presenter.attacks import SHORTCUTS
from knyazya_console.princes.presenter.panels import Press
from knyazya_console.princes.projector.projection import Projection

DESK_WIDTH, STEWARD_DESK_WIDTH = 530, 600


class ConsoleWindow(QWidget):
    """The masters' window. It takes over the host, and closes it when it is closed itself."""

    closed = Signal()
    start_screen_asked = Signal()

    def __init__(self, host: Host, words: Words) -> None:
        super().__init__()
        self.setWindowTitle(f"{host.lesson.title_with(host.scenario, words.language)} — {words('app-name')}")
        game = self.game = LiveGame(host, words, self)
        self._open = True
        self._work_ahead = WorkAhead(self)
        self._keys: dict[str, Callable[[], object]] = {}
        self.banners = Banners(words)
        self.messages = Notices(game)
        self.bells = Bells(game)
        self.projection = Projection(game, self, self.banners)
        self.desk = EntryDesk(game)
        self.map = DeskMap(game)
        has_steward = game.scenario.has_steward
        calm = words("desk-calm" if has_steward else "console-no-attacks")
        self.attacks = PaintedPanel(game, words("desk-title-attacks"), partial(draw_attacks, calm))
        self.chronicle = Chronicle(game)
        self.calculator = BattleCalculator(game)
        self.standings = Register(game, standings_page)
        self.tabs = QTabWidget()
        self.battles = BattleRow(game, None if has_steward else self.tabs)
        self.side = SideWindows(game, self, self.projection, self.banners)
        self.safety = Safety(game, self.bells, self.banners, self)
        TimeAway(game, self.banners)
        self._unrecorded = UnrecordedOrders(game, self.banners, self.close)
        self._attack_keys = AttackKeys(game, Shortcuts(self, self._keys))
        self._pages = QStackedWidget()
        self._lay_out()
        self.ceremony = Ceremony(game, self.projection, self._pages)
        self.ceremony.debrief_asked.connect(self.side.open_debrief)
        self.conductor = Conductor(
            game, self.bells.alarms, self.projection, self.ceremony, self.side, self._pages
        )
        self.lesson_strip = LessonStrip(game, self.conductor)
        self._top_row.insertWidget(0, self.lesson_strip, 1)
        self._connect()
        game.present()
        self.desk.line.setFocus()
        after_first_paint(self, self._settle)

    def open(self) -> None:
        self.showMaximized()
        self.projection.project()
        self.activateWindow()

    def _settle(self) -> None:
        if self._open:
            self._work_ahead.begin(self._settling())

    def _settling(self) -> Steps:
        """Do in small steps what the first paint did not need."""
        # PySide loads more classes when Qt first hands it a style, or a widget that Python did not make.
        # That takes 10 ms, and would otherwise happen in the middle of a key press.
        yield self.style()
        yield self.chronicle.list.viewport()
        yield from running(Thread(target=load_without_qt, args=[self.game], name="settling"))
        self.bells.alarms.start()
        yield None
        yield from warming_up(self.game)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._open and event.spontaneous() and self._unrecorded.ask_before_closing():
            event.ignore()
        elif self._open:
            self._open = False
            self._work_ahead.stop()
            self.game.closing.emit()
            self.side.close_all()
            self.safety.stop()
            self.bells.alarms.stop()
            self.game.stop()
            self.projection.window.close()
            with self.game.saving():
                self.game.host.close()
            self.closed.emit()

    def _lay_out(self) -> None:
        game, words = self.game, self.game.words
        self._undo = quiet_button(words("console-undo"), partial(game.press, Press("undo")), "small", "undo")
        self._redo = quiet_button(words("console-redo"), partial(game.press, Press("redo")), "small", "redo")
        projector = menu_button(words("console-projector"), "projector", self.projection.fill_menu)
        self.game_menu = menu_button(words("console-game"), "game", self._fill_game_menu)
        pages = {
            "chronicle": self.chronicle,
            "running": Register(game, running_page),
            "alliances": Register(game, alliances_page),
            "standings": self.standings,
            "battle": self.calculator,
        }
        for number, (name, page) in enumerate(pages.items(), 1):
            self.tabs.addTab(page, words(f"console-tab-{name}"))
            self._keys[f"Ctrl+{number}"] = partial(self._turn_to, page)
        # Beside two battle tables the tabs have a third of the width.
        set_role(self.tabs.tabBar(), "small")
        self.tabs.setDocumentMode(True)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.tabBar().setExpanding(True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.map.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._keys |= {key: partial(self._begin_attack_keys, key) for key in SHORTCUTS} | {
            "F1": self._toggle_crib,
            "F4": partial(game.press, Press("collect")),
            "F5": partial(game.press, Press("repeat")),
            "F8": partial(game.press, Press("overrule")),
            "Shift+F8": partial(game.press, Press("overrule_why")),
            "F9": partial(game.turn, game.host.start),
            "F10": partial(game.turn, game.host.pause),
            "F11": self.projection.toggle_question,
            "Shift+F11": projector.showMenu,
            "F12": game.toggle_secrets,
            "Esc": self._escape,
            "Ctrl+Z": self._undo.click,
            "Ctrl+Y": self._redo.click,
            "Ctrl+Shift+Z": self._redo.click,
            "Ctrl+F": self._search,
            "Ctrl+M": self.game_menu.showMenu,
            "Ctrl+T": lambda: self.lesson_strip.bell.showMenu(),
        }
        # From the outside in: Qt restyles a widget and all that is in it whenever it gets a new parent.
        self._top_row = row(self._undo, self._redo, projector, self.game_menu)
        self.setLayout(column(self._top_row, (self._pages, 1), self.banners, spacing=4, margin=6))
        self._pages.addWidget(desk := QWidget())
        self.strip, page = TeamStrip(game), ZoomedPage()
        page.setMinimumHeight(480)
        desk.setLayout(column(self.strip, (page, 1), spacing=4))
        left, self._right_half = column((self.desk, 1), spacing=2), QStackedWidget()
        width = STEWARD_DESK_WIDTH if game.scenario.has_steward else DESK_WIDTH
        page.setLayout(row((left, width), (self._right_half, 1346 - width), spacing=8))
        self._right_half.addWidget(play := QWidget())
        tools = row(
            (menu_button(words("desk-master"), "rulings", self._fill_rulings, "small"), 1),
            quiet_button(words("desk-crib"), self._toggle_crib, "small", "F1"),
            quiet_button(words("desk-hide"), game.toggle_secrets, "small", "F12"),
            spacing=3,
        )
        attacks, message = scrolling(self.attacks), self.messages.message_box
        if game.scenario.has_steward:
            # One teacher needs the map and what is urgent. A battle's table lies over the map when asked for.
            self.battles.setParent(self.map)
            now = column(label(words("desk-now"), "heading"), (attacks, 50), (self.tabs, 50), spacing=3)
            play.setLayout(row((column((self.map, 1), message, tools, spacing=3), 63), (now, 37), spacing=8))
        else:
            left.addWidget(message)
            war = column(tools, (attacks, 1), self.messages.alert, spacing=3)
            play.setLayout(column((row((self.map, 57), (war, 43)), 356), (self.battles, 240), spacing=4))
        self.resize(1366, 700)

    def _connect(self) -> None:
        game = self.game
        self.map.land_pointed.connect(self.projection.show_close_up)
        self.attacks.send = self._attack_keys.take_press
        self.calculator.solved.connect(self.desk.line.setFocus)
        self.bells.came_due.connect(self.messages.announce)
        game.entered.connect(self._leave_pages)
        game.presented.connect(self._show_panels)
        game.pressed.connect(self._follow_press)

    def _follow_press(self, press: Press) -> None:
        if press.do in ("undo", "redo") and self._pages.currentIndex():
            # A council or a slide covers the line that would say what was undone.
            self.banners.put_up("undone", Urgency.TOOL, self.game.panels.message.text)

    def _show_panels(self) -> None:
        panels = self.game.panels
        for button, model, key in ((self._undo, panels.undo, "Ctrl+Z"), (self._redo, panels.redo, "Ctrl+Y")):
            button.setEnabled(model.press is not None)
            if (text := tip(key if panels.hidden else f"{key}: {model.tip}")) != button.toolTip():
                button.setToolTip(text)
        self.attacks.show_model((panels.notices, panels.attacks))

    def _turn_to(self, page: QWidget) -> None:
        self._right_half.setCurrentIndex(0)
        self.tabs.setCurrentWidget(page)
        self.battles.keep_pages_in_sight(True)

    def _leave_pages(self) -> None:
        if not self.chronicle.search.hasFocus():
            self.battles.keep_pages_in_sight(False)

    def _begin_attack_keys(self, key: str) -> None:
        self._right_half.setCurrentIndex(0)
        self._attack_keys.begin(key)

    def _fill_rulings(self, menu: QMenu) -> None:
        for ruling in self.game.panels.rulings:
            assert ruling.press
            add_choice(menu, ruling.label, partial(self.game.press, ruling.press))

    def _search(self) -> None:
        self._turn_to(self.chronicle)
        self.chronicle.search.setFocus()
        self.chronicle.search.selectAll()

    def _escape(self) -> None:
        if self._right_half.currentIndex():
            self._toggle_crib()
        elif self.chronicle.search.hasFocus():
            self.chronicle.search.clear()
            self.desk.line.setFocus()
            self._leave_pages()
        elif self.desk.line.hasFocus():
            self.game.press(Press("cancel"))
            self._leave_pages()
        else:
            self.game.press(Press("clear"))

    def _toggle_crib(self) -> None:
        if self._right_half.count() == 1:
            self._right_half.addWidget(Crib(self.game))
        self._right_half.setCurrentIndex(1 - self._right_half.currentIndex())

    def _debrief(self) -> None:
        self._turn_to(self.standings)
        self.side.open_debrief()

    def _fill_game_menu(self, menu: QMenu) -> None:
        words = self.game.words
        add_choice(menu, words("console-class"), self.side.open_class)
        add_choice(menu, words("marks-note.menu"), self.side.open_note)
        add_choice(menu, words("console-kit"), self.side.open_kit)
        add_choice(menu, words("pack-save"), self.side.save_pack)
        add_choice(menu, words("console-phones"), self.side.open_phones)
        add_choice(menu, words("console-debrief"), self._debrief)
        menu.addSeparator()
        self.safety.fill_menu(menu)
        add_choice(menu, words("app-guide"), self.side.open_guide)
        add_choice(menu, words("console-start-screen"), self.start_screen_asked.emit)
        add_choice(
            menu, words("console-leave"), lambda: self._unrecorded.ask_before_closing() or self.close()
        )
