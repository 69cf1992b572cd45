"""Connects a running game to the projector's window, and applies the teacher's choices for it."""

from functools import cached_property, partial
from math import ceil

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QMenu, QWidget

from knyazya_console.base.widgets.banners import Banners
from knyazya_console.base.widgets.projector_window import ProjectorWindow
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.projector.director import LOOK_SECONDS, Director
from knyazya_console.princes.projector.frame import Asked, CloseUp, Frame, Sought
from knyazya_console.princes.projector.menu import fill_menu
from knyazya_console.princes.projector.page import ProjectorPage
from knyazya_console.princes.projector.question_bar import QuestionBar
from knyazya_console.princes.projector.quiz import asked_texts, next_question
from knyazya_console.princes.projector.recap import recap
from knyazya_console.princes.roster.looks import remember_look

# The wall clock, by which the bell rings, may be set meanwhile.
_LONGEST_WAIT = 60


class Projection(QObject):
    """Keeps the class's window up to date. It is a Qt child of the game, where the board link finds it."""

    briefing_asked = Signal()
    history_asked = Signal()
    page_changed = Signal()
    frame_changed = Signal()
    menu_filled = Signal(QMenu)

    def __init__(self, game: LiveGame, console: QWidget, banners: Banners) -> None:
        super().__init__(game)
        self._game, self._banners = game, banners
        self._over = self._projected = False
        self.window = ProjectorWindow(console, game.words("console-projector-title"))
        self.page = ProjectorPage(game.scenario, game.host.atlas_json, game.words)
        self._usual_page: QWidget = self.page
        self.window.show_page(self.page)
        self.window.add_slide_buttons(*(game.words(f"briefing-{it}") for it in ("previous", "next", "close")))
        self.director = Director(game.snapshot, game.host.clock.source)
        self._wake = QTimer(self, singleShot=True)
        self._wake.timeout.connect(self._draw_next)
        game.closing.connect(self._stop)
        if not game.snapshot.begun and (asked := asked_texts(game.snapshot)) != game.snapshot.lesson.asked:
            # Until the start a state can be taken out, which would shift an older game's indices.
            game.turn(partial(game.host.change_lesson, asked=asked))
        if self._opens_a_later_lesson():
            self.director.play_recap(recap(game.snapshot, game.narrator))
        for signal in (game.changed, game.ticked, self.window.changed):
            signal.connect(self._refresh)
        self.window.changed.connect(self._tell_of_screen)
        game.foreseen.connect(self._prepare)
        self._refresh()

    def is_projected(self) -> bool:
        return self.window.is_projected()

    def _tell_of_screen(self) -> None:
        was_projected, self._projected = self._projected, self.is_projected()
        if self._projected:
            self._game.said.emit(self._game.words("console-projector-found"), "hint")
        elif was_projected and not self.window.second_screen():
            self._game.complain(self._game.words("console-projector-lost"))

    def project(self) -> None:
        if not self.window.project():
            self._game.said.emit(self._game.words("console-one-screen"), "hint")

    def show_instead(self, page: QWidget | None) -> None:
        """Show a page of slides to the class. With None, go back to the map or what is in its place."""
        self.window.show_page(page or self._usual_page)
        self.page_changed.emit()
        if page and not self.window.isVisible() and not self.window.project():
            self.window.open_windowed()
        elif page:
            self.window.come_forward()

    def show_in_place_of_map(self, page: QWidget | None) -> None:
        """Show a council's or the ending's page until this is called with None. It opens no window."""
        self._usual_page = page or self.page
        self.show_instead(None)

    def picture(self, size: QSize) -> QImage:
        """Return a picture of what the class sees, slides included: as it is on the projector, or else drawn
        at `size`.
        """
        page = self.window.page() or self.page
        if self.is_projected():
            return page.grab().toImage()
        if page is not self.page and page.isVisible():
            # A slide that is resized goes blank until it is drawn anew, so its picture is scaled instead.
            fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            scaled = page.grab().toImage().scaled(size, fit, smooth)
            return scaled.copy(QRect(scaled.rect().center() - QRect(QPoint(), size).center(), size))
        if page is self.page and self.window.isVisible() and self.page.frame:
            # The map is slow to lay out, so the one in the window keeps its size.
            page = self._page_for_pictures
            page.show_frame(self.page.frame)
        page.resize(size)
        return page.grab().toImage()

    @cached_property
    def _page_for_pictures(self) -> ProjectorPage:
        game = self._game
        page = ProjectorPage(game.scenario, game.host.atlas_json, game.words)
        self.window.destroyed.connect(page.deleteLater)
        return page

    def show_address(self, address: str | None) -> None:
        """Show on the map page where the teams can join from their computers. None hides the address."""
        self.director.address = address
        self._draw()

    def open_briefing(self) -> None:
        self.briefing_asked.emit()

    def open_history(self) -> None:
        self.history_asked.emit()

    def fill_menu(self, menu: QMenu) -> None:
        fill_menu(menu, self._game, self)
        self.menu_filled.emit(menu)

    def change(self, **changes: object) -> None:
        self.director.play_recap(None)
        self._game.turn(partial(self._game.host.change_lesson, **changes))

    def change_look(self, **changes: object) -> None:
        """Change the projector's options, and remember them for the next game."""
        self.change(**changes)
        remember_look(self._game.snapshot.lesson)

    def look_at(self, subject: Sought | CloseUp | Asked | None) -> None:
        self.director.look_at(subject)
        if isinstance(subject, Sought | CloseUp):
            self._tell_of_look(subject)
        self._refresh()

    def _tell_of_look(self, subject: Sought | CloseUp) -> None:
        """Say on the desk what the class is shown, since the teacher may have her back to the screen."""
        narrator = self._game.narrator
        if isinstance(subject, Sought):
            told = narrator.say("projector-showing.resource", resource=subject.resource, count=LOOK_SECONDS)
        else:
            told = narrator.say("projector-showing.land", land=subject.land, count=LOOK_SECONDS)
        self._game.said.emit(told, "hint")

    def show_close_up(self, land: str) -> None:
        """Show a land close up, or return to the map if it is already shown."""
        self.look_at(None if self.page.frame and self.page.frame.close_up == land else CloseUp(land))

    def toggle_recap(self) -> None:
        game = self._game
        self.director.play_recap(None if self.director.recapping else recap(game.snapshot, game.narrator))
        self._refresh()
        self.page_changed.emit()

    def toggle_question(self) -> None:
        if self.director.asked:
            self._end_question(None)
        else:
            self.ask()

    def ask(self) -> None:
        game = self._game
        if game.over or (question := next_question(game.snapshot)) is None:
            game.complain(game.words("projector-no-questions"))
            return
        bar = QuestionBar(game, question)
        bar.answered.connect(self._end_question)
        bar.another_asked.connect(self.ask)
        bar.dismissed.connect(self.toggle_question)
        self._banners.embed("question", bar)
        self.director.asked = bar.asked
        self.director.look_at(None)
        self.change(asked=(*asked_texts(game.snapshot), question.text.ru))

    def _end_question(self, answered: Asked | None) -> None:
        self._banners.take_down("question")
        self.director.asked = None
        self.look_at(answered)

    def _opens_a_later_lesson(self) -> bool:
        """Tell whether the game is being opened for a new lesson, rather than after a crash or before its
        bell.
        """
        game, wall = self._game.snapshot, self._game.host.clock.source.wall()
        rested = game.paused and game.now > 0 and game.away is None and (game.lesson.bell_at or 0) < wall
        return rested and game.lesson.reveals.ticker and game.lesson.projector_mode == "map"

    def _refresh(self) -> None:
        game = self._game
        if game.over != self._over:
            self._over = game.over
            self._end_question(None)
            self.show_instead(None)
        self._draw()

    def _prepare(self, game: Snapshot) -> None:
        self.page.prepare(self.director.foresee(game))

    def _stop(self) -> None:
        """Stop drawing, because the window is deleted before this object is."""
        self._wake.timeout.disconnect()

    def _draw(self) -> None:
        self._show(self.director.frame(self._game.snapshot))

    def _draw_next(self) -> None:
        self._show(self.director.next_frame(self._game.snapshot))

    def _show(self, frame: Frame) -> None:
        before = self.page.frame
        self.page.show_frame(frame)
        if self.director.wait is None or self._over:
            self._wake.stop()
        else:
            self._wake.start(ceil(min(self.director.wait, _LONGEST_WAIT) * 1000))
        if self.page.frame != before:
            self.frame_changed.emit()
