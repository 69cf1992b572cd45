"""The strip at the top of the desk: the year, where the lesson is, and one button for the next step."""

import re
from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QMenu, QSizePolicy, QWidget

from knyazya.princes.scenario.schema import YEAR
from knyazya_console.base.drawing.theme import font
from knyazya_console.base.widgets.menus import add_choice, menu_button
from knyazya_console.base.widgets.plain import column, holder, label, quiet_button, row, show_text, tip
from knyazya_console.princes.desk.conductor import Conductor
from knyazya_console.princes.host.clock import REHEARSAL_PACES
from knyazya_console.princes.lesson.bell import clock_time
from knyazya_console.princes.lesson.steps import Part
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.roster.plans import step_minutes

PACES = (90, 75, 60, 50, 45, 40)
BUTTON_SIZE = 200, 38


class LessonPath(QWidget):
    """The parts of the lesson in a row. Where they do not all fit, only the present one is shown."""

    def __init__(self) -> None:
        super().__init__()
        self._parts: dict[Part, QLabel] = {part: label() for part in get_args(Part)}
        self._labels = [widget for part in self._parts.values() for widget in (label("›", "hint"), part)][1:]
        self._row = row(*self._labels, None)
        self._outline: tuple[Part, str] | None = None
        self.setLayout(self._row)

    def show_parts(self, names: Mapping[Part, str], present: Part) -> None:
        """Show the parts' names. The name of the play holds a countdown, which changes every second."""
        outline = present, re.sub("[0-9]", "0", names["play"])
        if outline != self._outline:
            self._outline = outline
            for part, name in {**names, "play": outline[1]}.items():
                show_text(self._parts[part], name, "heading" if part == present else "hint")
            # With fixed sizes, Qt does not lay out the whole window again for each new digit.
            for it in self._labels:
                # A label's hint is never less than its minimum size.
                it.setMinimumSize(0, 0)
                it.setFixedSize(it.sizeHint())
            self._fit()
        self._parts["play"].setText(names["play"])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        fits = sum(it.width() + self._row.spacing() for it in self._labels) <= self.width()
        for it in self._labels:
            it.setVisible(fits or it.property("role") == "heading")


class LessonStrip(QWidget):
    """A strip that shows where the lesson is, with the button for its next step.

    Pause is a separate button in another place, so that a second click on Start cannot pause the game.
    """

    def __init__(self, game: LiveGame, conductor: Conductor) -> None:
        super().__init__()
        self._game, self._conductor = game, conductor
        self.year = label(role="title")
        self.year.setFont(font(36, serif=True, bold=True))
        self.path = LessonPath()
        self.hint = label()
        self.hint.setFont(font(14))
        self.next = quiet_button("", partial(self._press, "main"), "primary", "next-step")
        self.next.setFont(font(14, bold=True))
        self.next.setMinimumSize(*BUTTON_SIZE)
        self.other = quiet_button("", partial(self._press, "other"), name="other-step")
        self.pause = quiet_button(game.words("lesson-pause"), conductor.pause, name="pause")
        self.pause.setToolTip("F10")
        self.bell = menu_button("", "bell", self._fill_bell_menu)
        self.bell.setMinimumWidth(140)
        # These two keep their places while hidden, so that nothing slides under the mouse.
        for button in (self.next, self.pause):
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            button.setSizePolicy(policy)
        texts = holder(column(self.path, self.hint, spacing=1))
        texts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(row(self.year, self.pause, (texts, 1), self.other, self.next, self.bell, spacing=8))
        conductor.changed.connect(self._refresh)
        self._refresh()

    def _press(self, button: str) -> None:
        if choice := getattr(self._conductor.step, button):
            self._conductor.do(choice.action)

    def _refresh(self) -> None:
        game, step = self._game, self._conductor.step
        self.year.setText(game.narrator.year(min(game.now, game.state.ends_at)))
        self.path.show_parts({part: self._name_of(part) for part in get_args(Part)}, step.part)
        if self.hint.text() != step.hint:
            show_text(self.hint, step.hint, "bad" if step.urgent else "")
            self.hint.setToolTip(tip(step.hint))
        for button, choice in ((self.next, step.main), (self.other, step.other)):
            button.setText(choice.label if choice else "")
            button.setVisible(choice is not None)
        self.pause.setVisible(game.snapshot.running)
        self.bell.setText(self._bell_text())

    def _name_of(self, part: Part) -> str:
        game = self._game
        name, ends_at = game.words(f"lesson-part.{part}"), game.state.ends_at
        if part != "play" or game.over:
            return name
        left = game.snapshot.countdown(ends_at)
        return game.words("lesson-play-left", part=name, year=game.narrator.year(ends_at), left=left)

    def _bell_text(self) -> str:
        bell, words = self._conductor.bell, self._game.words
        left, at = bell.seconds_left(), bell.wall_time()
        if left is None or at is None:
            return words("bell-off")
        if left <= 60 * step_minutes().closing:
            return words("bell-left", minutes=ceil(left / 60))
        return words("bell-at", time=clock_time(at))

    def _fill_bell_menu(self, menu: QMenu) -> None:
        game, words, conductor = self._game, self._game.words, self._conductor
        bell, now = conductor.bell, game.host.clock.source.wall()
        # A school laptop's clock is often wrong, so the menu says what it shows and how far off each time is.
        menu.addAction(words("bell-ask", now=clock_time(now))).setEnabled(False)
        for at in bell.choices():
            text = words("bell-choice", time=clock_time(at), minutes=ceil((at - now) / 60))
            add_choice(menu, text, partial(conductor.set_bell, at), at == bell.wall_time())
        add_choice(menu, words("bell-off"), partial(conductor.set_bell, None), bell.wall_time() is None)
        menu.addSeparator()
        lessons, today = game.snapshot.lesson.lessons, bell.lesson_number
        if lessons and not game.over:
            message_id, count = ("finish-today", today) if lessons > today else ("one-more-lesson", today + 1)
            add_choice(menu, words(f"bell-{message_id}"), partial(conductor.set_lessons, count))
        self._fill_paces(menu.addMenu(words("console-pace", seconds=round(game.snapshot.seconds_per_year))))

    def _fill_paces(self, menu: QMenu) -> None:
        game = self._game
        wait = game.scenario.rules.attack_wait * YEAR
        for paces, message_id in (
            (PACES, "console-pace-choice"),
            (REHEARSAL_PACES, "console-pace-rehearsal"),
        ):
            menu.addSeparator()
            for seconds in paces:
                text = game.words(message_id, seconds=seconds, defence=wait * seconds // YEAR)
                chosen = partial(game.turn, partial(game.host.set_pace, seconds))
                add_choice(menu, text, chosen, game.snapshot.seconds_per_year == seconds)
