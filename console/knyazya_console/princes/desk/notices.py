"""The two message lines of the masters' window: one for the last entry, and one for what has come due."""

from itertools import takewhile

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from knyazya.princes.rules.game import GamePlan
from knyazya.princes.rules.steward import STEWARD
from knyazya_console.base.widgets.fitted_text import OneLine
from knyazya_console.base.widgets.pages import Pages
from knyazya_console.base.widgets.plain import Role, label, set_role, tip
from knyazya_console.princes.host.deadlines import Deadline
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.live.registers import due_text


def _fits(line: QLabel) -> bool:
    room = line.contentsRect()
    needed = line.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap.value, line.text())
    return needed.height() < room.height() + line.fontMetrics().lineSpacing() / 2


class Notices(QObject):
    def __init__(self, game: LiveGame) -> None:
        super().__init__(game)
        self._game = game
        self.message, self.alert = label(role="hint", wrap=True), OneLine()
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.message_box = Pages(self.message)
        self.message_box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.message_box.setFixedHeight(2 * self.message.fontMetrics().lineSpacing())
        set_role(self.alert, "heading")
        self._tells_of_end = False
        self._seen_serial = game.timeline.serial
        game.said.connect(self._say)
        game.entered.connect(self._keep_outcome_in_view)
        game.viewer_changed.connect(self._forget)
        game.changed.connect(self._forget)
        game.changed.connect(self._tell_of_battles)

    def announce(self, due: list[Deadline]) -> None:
        if not self._game.hidden:
            game, self._tells_of_end = self._game, self._game.over
            texts = (f"{game.narrator.year(each.time)}: {due_text(game, each, 'rung')}" for each in due[::-1])
            self._write(self.alert, " ".join(dict.fromkeys(texts)))

    def _say(self, text: str, role: Role) -> None:
        self._write(self.message, text)
        set_role(self.message, role)

    def _tell_of_battles(self) -> None:
        """Say how the steward's battles have ended, since the teacher may have her back to the projector."""
        game, seen = self._game, self._seen_serial
        self._seen_serial = game.timeline.serial
        new = list(takewhile(lambda record: record.serial > seen, reversed(game.timeline.records)))
        events = (event for record in reversed(new) if record.desk == STEWARD for event in record.events)
        told = [game.narrator.event(event) for event in events if event.event == "attack_decided"]
        if told and not game.hidden:
            self._say(" ".join(told), "heading")

    def _keep_outcome_in_view(self, plan: GamePlan) -> None:
        """Drop sentences from the start of a battle's report until the last one, who won, is in view."""
        line = self.message
        if plan.entry.action == "record" and plan.subject.command.do in ("fight", "play", "result"):
            while ". " in line.text() and not _fits(line):
                line.setText(line.text().partition(". ")[2])

    def _forget(self) -> None:
        """Clear the alert when secrets are hidden, or when the ending that it tells of is taken back."""
        if self._game.hidden or (self._tells_of_end and not self._game.over):
            self._tells_of_end = False
            self._write(self.alert, "")

    def _write(self, line: QLabel, text: str) -> None:
        line.setText(text)
        line.setToolTip(tip(text))
