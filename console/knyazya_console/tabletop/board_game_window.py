"""The window of either board game. It shows the set-up page, then the game."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QPainter, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from knyazya.game import Rules
from knyazya.structs import Struct
from knyazya_console.base.documents.blocks import Block
from knyazya_console.base.storage.game_store import GameStore
from knyazya_console.base.text.words import Words
from knyazya_console.base.widgets.banners import Banners
from knyazya_console.base.widgets.file_safety import BACKUP_EVERY_SECONDS, FileSafety, Guarded
from knyazya_console.base.widgets.keys import Shortcuts
from knyazya_console.base.widgets.menus import add_choice, menu_button
from knyazya_console.base.widgets.plain import Role, button, column, holder, label, literal, row
from knyazya_console.tabletop.game import Narrator, Turns
from knyazya_console.tabletop.live_table import BOT_SPEEDS, LiveTable
from knyazya_console.tabletop.rules_text import rules_blocks
from knyazya_console.tabletop.saves import new_table, reopen_table
from knyazya_console.tabletop.seats import Setup, SetupPage
from knyazya_console.tabletop.stage import ProjectedBoard, Stage
from knyazya_console.tabletop.turn_panel import Controls, TurnPanel
from knyazya_console.tabletop.window import SIDE_WIDTH, TabletopWindow

# Fixed, so that a button does not slide from under the pointer when it is renamed.
UNDO_WIDTH = 225


Live = LiveTable[Any, Any, Any]
N = TypeVar("N", bound=Narrator[Any, Any, Any])


class BoardGame(Struct, Generic[Setup, N], frozen=True):
    """One board game. `kind` names it in its files and starts the ids of its texts."""

    kind: str
    setup_model: type[Setup]
    rules: Callable[[Setup], Rules[Any, Any, Any]]
    turns: Turns[Any, Any]
    narrator: Callable[[Words, Setup], N]
    # It is given the last game's set-up, if there was a game.
    setup_page: Callable[[Words, Setup | None], SetupPage[Setup]]
    board: Callable[[Live, N], QWidget]
    # They are given the function that makes a move, and the boards of the laptop and the projector.
    controls: Callable[[Live, N, Callable[[Any], object], Sequence[Any]], Controls]
    draw_ending: Callable[[N, QPainter, Any], object]
    print_set: Callable[[Words, Setup, Path], object]

    def rules_of(self, stored: str) -> Rules[Any, Any, Any]:
        return self.rules(self.setup_model.model_validate_json(stored))

    def open_window(self, words: Words, path: Path | None = None) -> "BoardGameWindow":
        """Make the window for a saved game or a new one. Raises `PlainError` if `path` cannot be opened."""
        return BoardGameWindow(words, self, reopen_table(path, self.kind, self.rules_of) if path else None)


class Log(QPlainTextEdit):
    """The game's log, which keeps its last line in sight when the controls above it grow."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.ensureCursorVisible()


class BoardGameWindow(TabletopWindow):
    """A board game's window. Closing it also closes the game's file and the projector window."""

    def __init__(
        self, words: Words, game: BoardGame[Any, Any], table: GameStore[Any, Any, Any] | None
    ) -> None:
        title = words(f"{game.kind}-title")
        super().__init__(words, title, lambda: self._game.undo(), lambda: self._game.redo())
        self._board_game = game
        self._live: Live | None = None
        self.safety: FileSafety | None = None
        self.banners = Banners(self._words)
        self._insist: Callable[[], object] | None = None
        self.log = Log(self, readOnly=True, placeholderText=words("tabletop-log"))
        self.log.setAccessibleName(words("tabletop-log-name"))
        self.log.hide()
        self.log.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._anyway = button(words("tabletop-anyway"), self._go_ahead, "primary", "anyway")
        self._anyway.hide()
        for reverse in (self._undo, self._redo):
            reverse.setFixedWidth(UNDO_WIDTH)
        menu = menu_button(words("tabletop-game-menu"), "game", self._fill_menu)
        self._game_tools = (self._undo, self._redo, menu, self._project)
        self.setLayout(
            column(
                row(label(title, "title"), None, *self._game_tools, self._print, self._rules),
                (self._pages, 1),
                row((self.message, 1), self._anyway),
                self.banners,
                margin=8,
            )
        )
        if table:
            self._show_game(table)
        else:
            self._show_setup()

    def _show_setup(self) -> None:
        """Show the set-up page and close the last game, unless that game has not been saved."""
        if self.safety and self.safety.objects_to_closing():
            return
        last = self._live
        page = self._setup_page = self._board_game.setup_page(self._words, last and last.state.setup)
        if last:
            page.seats.fill(last.narrator.names, last.bots)
        page.start.clicked.connect(self._start)
        self._leave_game()
        self._show_game_tools(False)
        self.show_page(page)
        self._say("", "")

    def _start(self) -> None:
        game, seats = self._board_game, self._setup_page.seats
        with self._telling_errors():
            stored = self._setup().model_copy(update={"names": seats.names()}).model_dump_json()
            self._show_game(new_table(game.kind, self.windowTitle(), stored, game.rules_of(stored), seats))

    def _setup(self) -> Any:
        """Return the set-up of the game in progress, or the one that is being chosen."""
        return self._live.state.setup if self._live else self._setup_page.setup()

    def _rules_blocks(self) -> list[Block]:
        return rules_blocks(self._board_game.narrator(self._words, self._setup()).rules_page())

    def _export(self, path: Path) -> None:
        self._board_game.print_set(self._words, self._setup(), path)

    def _show_game(self, table: GameStore[Any, Any, Any]) -> None:
        game, words = self._board_game, self._words
        narrator = game.narrator(words, table.state.setup)
        live = self._live = LiveTable(words, table, narrator, game.turns)
        board, projected_board = boards = game.board(live, narrator), game.board(live, narrator)
        board.setAccessibleName(words("tabletop-board"))
        panel = TurnPanel(live, words(f"{game.kind}-prompt"))
        panel.again.connect(self._show_setup)
        self._controls = game.controls(live, narrator, panel.play, boards)
        panel.own.addWidget(self._controls)
        live.changed.connect(self._refresh)
        live.said.connect(self._say)
        ending = partial(game.draw_ending, narrator)
        stage, projected = (
            Stage(live, board, ending),
            Stage(live, ProjectedBoard(live, projected_board), ending),
        )
        for screen in stage, projected:
            panel.board_asked.connect(screen.turn_over)
        if last := self.projector.page():
            last.deleteLater()
        self.projector.show_page(projected)
        side = holder(column(panel, (self.log, 1)), SIDE_WIDTH)
        self.log.show()
        page = holder(row((stage, 1), side, spacing=10))
        page.setObjectName("game-page")
        page.setAccessibleName(self._words("tabletop-board"))
        page.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        live.setParent(page)
        Shortcuts(page, {**panel.keys(), **self._controls.keys()})
        self._guard(live)
        self._show_game_tools(True)
        self.show_page(page)
        self._refresh()
        self._say(self._words("tabletop-saves-itself", path=str(self.path)), "hint")

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave_game()
        super().closeEvent(event)

    @property
    def path(self) -> Path | None:
        return self._live.table.journal.path if self._live else None

    def _guard(self, live: Live) -> None:
        pause = partial(live.pause, True)
        guarded = Guarded(live.table.journal, self.windowTitle, live.say, pause, lambda: not live.paused)
        self.safety = FileSafety(self._words, guarded, self.banners, self)
        timer = QTimer(self.safety, interval=BACKUP_EVERY_SECONDS * 1000)
        timer.timeout.connect(self.safety.backups.make)
        timer.start()

    def _leave_game(self) -> None:
        """Close the game's file. The projector keeps showing the ending until the next game begins."""
        if self._live and self.safety:
            self.safety.stop()
            self.safety.deleteLater()
            self._live.close()
            self.log.setParent(self)
        self._live = self.safety = None

    def _show_game_tools(self, shown: bool) -> None:
        for control in self._game_tools:
            # The last ending stays on the projector, so its button stays too.
            needed = shown or (control is self._project and self.projector.isVisible())
            control.setVisible(needed)
            control.setEnabled(needed)

    def _fill_menu(self, menu: QMenu) -> None:
        assert self.safety
        for seat, name in enumerate(self._game.narrator.names):
            taken = seat in self._game.bots
            give = partial(self._game.give_seat, seat, to_bot=not taken)
            add_choice(menu, self._words("tabletop-bot-plays-for", name=name), give, taken)
        menu.addSeparator()
        for speed in BOT_SPEEDS:
            choose = partial(self._game.set_bot_speed, speed)
            add_choice(menu, self._words(f"tabletop-speed-{speed}"), choose, speed == self._game.bot_speed)
        menu.addSeparator()
        if not self._game.has_ended:
            add_choice(menu, self._words("tabletop-concede"), self._controls.concede)
            menu.addSeparator()
        self.safety.fill_menu(menu, has_pupils=False)

    @property
    def _game(self) -> Live:
        assert self._live
        return self._live

    def _refresh(self) -> None:
        for reverse, message_id, move in (
            (self._undo, "undo", self._game.next_undo()),
            (self._redo, "redo", self._game.next_redo()),
        ):
            text = (
                self._words(f"tabletop-{message_id}", move=move) if move else self._words(f"app-{message_id}")
            )
            shortened = reverse.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, UNDO_WIDTH - 22)
            reverse.setText(literal(shortened))
            reverse.setAccessibleName(text)
            reverse.setEnabled(bool(move))
        self.log.setPlainText("\n".join(self._game.log()))
        self.log.moveCursor(QTextCursor.MoveOperation.End)
        self.log.ensureCursorVisible()

    def _say(self, text: str, role: Role, insist: Callable[[], object] | None = None) -> None:
        super()._say(text, role)
        self._insist = insist
        self._anyway.setVisible(insist is not None)

    def _go_ahead(self) -> None:
        if self._insist:
            self._insist()
