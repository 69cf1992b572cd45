"""The left half of the masters' window, where entries and corrections are made."""

from functools import partial
from html import escape

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from knyazya_console.base.drawing import theme
from knyazya_console.base.widgets.fitted_text import OneLine
from knyazya_console.base.widgets.markup import MarkupView, bold, tinted
from knyazya_console.base.widgets.pages import Pages
from knyazya_console.base.widgets.plain import (
    column,
    holder,
    label,
    quiet_button,
    row,
    set_role,
    show_text,
    tip,
)
from knyazya_console.base.widgets.scrolling import scrolling
from knyazya_console.princes.desk import entry_layouts as layouts
from knyazya_console.princes.desk.drawing import ink_of
from knyazya_console.princes.desk.entry_line import SteeringLine, WhenBox
from knyazya_console.princes.desk.painted_panel import PaintedPanel
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.presenter.panels import EntryPanel, Group, Line, Press

MOST_EFFECTS, TALLEST_EFFECTS = 40, 190
# After any other press the keyboard goes to the entry line.
_LEAVE_THE_KEYBOARD = ("battle", "close_battle", "attend", "hide", "undo", "redo", "when", "leave")


class Suggestions(PaintedPanel[Group]):
    """The list over the entry line. A double click confirms the row that its first click chose."""

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game, game.words("desk-title-suggestions"), layouts.draw_suggestions)
        self.setAutoFillBackground(True)
        self._clicked: Press | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        found = self.button_at(event.position().toPoint())
        self._clicked = found[1].press if found else None
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        found = self.button_at(event.position().toPoint())
        if found and found[1].look == "chosen" and found[1].press == self._clicked:
            self._game.press(Press("confirm"))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if turned := event.angleDelta().y():
            self._game.press(Press("step", number=-1 if turned > 0 else 1))


class EntryDesk(QWidget):
    """Shows the presenter's panels of the team and the entry, and passes every press and key back to it."""

    def __init__(self, game: LiveGame) -> None:
        super().__init__()
        self._game, words = game, game.words
        self._served: str | None = None
        self._entry: EntryPanel | None = None
        welcome = words("desk-welcome-steward" if game.scenario.has_steward else "desk-welcome.steps")
        self.team = PaintedPanel(game, words("desk-title-head"), partial(layouts.draw_team, words))
        self.actions_panel = PaintedPanel(
            game, words("desk-title-state"), partial(layouts.draw_actions, words, welcome)
        )
        self.lanes = PaintedPanel(game, words("desk-title-lanes"), layouts.draw_lanes)
        self.question = PaintedPanel(game, words("desk-title-picker"), layouts.draw_question)
        self._actions_area, self._question_area = scrolling(self.actions_panel), scrolling(self.question)
        team_page = holder(column((self._actions_area, 318), (self.lanes, 33), spacing=3))
        self._pages = Pages(team_page, self._question_area)
        self.setLayout(
            column(
                (self.team, 72), (self._pages, 354), (self._make_slip(), 112), self._make_line(), spacing=3
            )
        )
        # These two lie over the foot of the pages, outside the layout, so nothing moves when they appear.
        self.suggestions, self.effects = Suggestions(game), MarkupView()
        for overlay in (self.suggestions, self.effects):
            overlay.setParent(self)
            overlay.hide()
        game.presented.connect(self._show)
        game.ticked.connect(self._follow_clock)
        game.pressed.connect(self._take_keyboard)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.setFont(theme.font(max(13, self.width() // 38)))
        self._place_overlays()

    def _make_slip(self) -> QWidget:
        """Build the area that shows an entry's preview and buttons, and afterwards what to say."""
        game, words = self._game, self._game.words
        self.preview, self._trail = MarkupView(), OneLine()
        self.preview.document().setDocumentMargin(4)
        self.preview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._trail.setFont(theme.font(13, bold=True))
        set_role(self._trail, "hint")
        self.numbers = PaintedPanel(game, words("desk-title-numbers"), layouts.draw_numbers)
        self.announcement = PaintedPanel(game, words("desk-title-announcement"), layouts.draw_announcement)
        self.basket = PaintedPanel(game, words("desk-title-basket"), layouts.draw_basket)
        self._confirm = quiet_button("", partial(game.press, Press("confirm")), "primary", "confirm")
        self._overrule = quiet_button(
            words("console-overrule"), partial(game.press, Press("overrule")), name="overrule"
        )
        self._cancel = quiet_button(
            words("console-cancel"), partial(game.press, Press("clear")), "small", "cancel"
        )
        for button in (self._confirm, self._overrule):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._foot = Pages(self._trail, self.numbers)
        sentence = column((self.basket, 31), (self.preview, 50), (self._foot, 28), spacing=3)
        buttons = column((self._confirm, 1), (self._overrule, 1), self._cancel, spacing=3)
        self._slip = Pages(holder(row((sentence, 3), (buttons, 1), spacing=4)), self.announcement)
        return self._slip

    def _make_line(self) -> QWidget:
        words, press = self._game.words, self._game.press
        self.line = SteeringLine(words("desk-title-line"))
        self.line.setFont(theme.font(16))
        self.line.textEdited.connect(lambda text: press(Press("type", text)))
        self.line.stepped.connect(lambda by: press(Press("step", number=by)))
        self.line.emptied.connect(partial(press, Press("back")))
        self.when = WhenBox(self._game.scenario, words("console-when-now"))
        self.when.setAccessibleName(words("console-when"))
        self.when.setToolTip(tip(words("console-when-tip")))
        self.when.valueChanged.connect(lambda: press(Press("when", number=self.when.when)))
        for field in (self.line, self.when):
            field.confirmed.connect(partial(press, Press("confirm")))
        self._when_label = label(words("console-when"), "hint")
        line = holder(row((self.line, 1), self._when_label, self.when))
        self.setTabOrder(self.line, self.when)
        return line

    def _take_keyboard(self, press: Press) -> None:
        if press.do not in _LEAVE_THE_KEYBOARD and not (press.command and press.command.do == "play"):
            with QSignalBlocker(self.when):
                self.line.setFocus()

    def _follow_clock(self) -> None:
        self.when.now, self.when.seconds_per_year = self._game.now, self._game.snapshot.seconds_per_year

    def _show(self) -> None:
        panels = self._game.panels
        self._follow_clock()
        if panels.entry != self._entry:
            self._show_entry(panels.entry)
        if (served := panels.team.by if panels.team else None) != self._served:
            self._served = served
            self._actions_area.verticalScrollBar().setValue(0)
        self.team.show_model(panels.team)
        self.lanes.show_model(panels.team.lanes if panels.team else None)
        self._pages.turn_to(panels.question is not None)
        self.question.show_model(panels.question)
        if panels.question is None:
            self.actions_panel.show_model((panels.actions, panels.chosen, panels.hidden))
        elif place := self.question.place_of(panels.chosen):
            self._question_area.ensureVisible(0, place.center().y(), 0, place.height())

    def _show_entry(self, entry: EntryPanel) -> None:
        old, self._entry = self._entry, entry
        self.announcement.show_model((entry.announcement, entry.again) if entry.announcement else None)
        self._slip.turn_to(bool(entry.announcement))
        if self.line.text() != entry.typed:
            self.line.setText(entry.typed)
        if self.when.when != entry.when:
            with QSignalBlocker(self.when):
                self.when.set_when(entry.when)
        if entry.announcement and not (old and old.announcement):
            # The confirmation reaches the screen before the maps and the chronicle are worked out.
            self._slip.repaint()
        self.line.setPlaceholderText(entry.prompt)
        # With a steward nobody is late for the desk, so a time is asked for only in a correction.
        for widget in (self._when_label, self.when):
            widget.setVisible(not self._game.scenario.has_steward or entry.trail.tone == "bad")
        if not entry.announcement:
            self._show_preview(entry)
        lines = list(entry.effects[:MOST_EFFECTS])
        if more := len(entry.effects) - len(lines):
            lines.append(self._game.words("console-more-effects", count=more))
        self.effects.write(
            "".join(f'<p style="margin:0 0 4px"><b>{tinted(one, theme.BLUE)}</b></p>' for one in lines)
        )
        self._place_overlays()
        self.suggestions.show_model(entry.suggestions)

    def _show_preview(self, entry: EntryPanel) -> None:
        if (preview := _unused_words(entry) + " ".join(map(_markup, entry.preview))) != self.preview.text():
            self.preview.write(preview)
            self.preview.rewind()
        show_text(self._trail, entry.trail.text, "bad" if entry.trail.tone == "bad" else "hint")
        self.basket.setVisible(bool(entry.basket))
        self.basket.show_model(entry.basket)
        self.numbers.show_model(entry.numbers)
        self._foot.turn_to(entry.numbers is not None)
        # The key goes under the word, since side by side they are cut in a wide font.
        self._confirm.setText(entry.confirm.label.replace("  ", "\n"))
        self._confirm.setEnabled(entry.confirm.press is not None)
        self._overrule.setVisible(entry.overrule is not None)
        self._cancel.setEnabled(entry.cancel.press is not None)

    def _place_overlays(self) -> None:
        rows, effects = (self._entry.suggestions, self._entry.effects) if self._entry else (None, ())
        listed = round(layouts.suggestions_height(rows) * self.team.zoom) if rows else 0
        told = min(TALLEST_EFFECTS, 16 + sum(20 + len(line) // 55 * 16 for line in effects))
        # The effects cover the row of dealings whole, rather than cut its buttons in half.
        foot = self.lanes.height() + round((layouts.DEALING + layouts.GAP) * self.team.zoom)
        heights = listed, max(told, foot - listed) if effects else 0
        bottom = self._pages.geometry().bottom() + 1
        for overlay, height in zip((self.suggestions, self.effects), heights, strict=True):
            bottom -= height
            if height:
                overlay.setGeometry(0, bottom, self.width(), height)
            overlay.setVisible(height > 0)


def _markup(line: Line) -> str:
    if line.tone in ("hint", "good", "bad"):
        return tinted(line.text, ink_of(line.tone))
    if line.tone == "struck":
        return f"<s>{escape(line.text)}</s>"
    return bold(line.text) if line.tone == "strong" else escape(line.text)


def _unused_words(entry: EntryPanel) -> str:
    """The typed line with the words that were not understood struck through, if there are any."""
    markup, at = "", 0
    for start, end in entry.unused:
        markup += f"{escape(entry.typed[at:start])}<s>{tinted(entry.typed[start:end], theme.CINNABAR)}</s>"
        at = end
    return f"{markup}{escape(entry.typed[at:])}<br>" if markup else ""
