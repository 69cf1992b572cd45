"""A presenter at the far end of a network, where a press or its answer can be lost or come late."""

from collections import deque
from itertools import islice

from knyazya.structs import Struct, replace
from knyazya_console.base.storage.acts import Undo
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.parsing.menus import Menus
from knyazya_console.princes.presenter.gateway import Outcome
from knyazya_console.princes.presenter.panels import Button, Line, Panels, Press
from knyazya_console.princes.presenter.presenter import Presenter
from knyazya_console.princes.presenter.view import Seat

RECENT_ENTRIES = 3
KEPT_IDS = 200
_RECORDING = ("record", "confirm", "overrule", "collect", "repeat", "undo", "redo", "opening")
_CONFIRMED = {"confirmed": "yes"}
_NOT_CONFIRMED = Press("cancel", "confirmation")


class Confirmation(Struct, frozen=True):
    """Asks once before a press that is hard to take back."""

    lines: tuple[str, ...]
    yes: Button
    no: Button


class RemoteDesk:
    """A desk in a browser. Each press has an id, so the page can ask what became of it."""

    def __init__(self, host: Host, menus: Menus, seat: Seat) -> None:
        self._host = host
        self.presenter = Presenter(host, menus, seat)
        self.narrator = menus.vocabulary.narrator
        self.confirmation: Confirmation | None = None
        # A press with one of these ids was handled or withdrawn, and does nothing if it comes again.
        self._closed: deque[str] = deque(maxlen=KEPT_IDS)

    @property
    def wants_text(self) -> bool:
        """Whether the entry in hand is asking for a number or a text that can be typed."""
        composer = self.presenter.composer
        return composer.menu.asking == composer.draft.free_slot()

    def panels(self) -> Panels:
        return self.presenter.panels()

    def refresh(self) -> None:
        """Catch up with the game. If that leaves a question with no answers, drop it and say why."""
        composer = self.presenter.composer
        had_answers = bool(composer.menu.rows)
        self.presenter.refresh()
        if had_answers and not composer.menu.rows and not composer.is_idle():
            composer.clear()
            self._say("phone-gone")

    def may_record(self, press: Press) -> bool:
        return press.do in _RECORDING and not self._needs_confirmation(press)

    def press(self, press: Press | None, entry_id: str, tapped_at: int | None = None) -> None:
        """Handle a press once. It is None if the desk no longer knows the button.

        `tapped_at` is the game time of a press that did not get through at once.
        """
        if self.tell_fate(entry_id) or entry_id in self._closed:
            return
        self._closed.append(entry_id)
        self.confirmation = None
        self.presenter.composer.outcome = Outcome(Line(""))
        if press is None:
            self._say("entry-moved-on")
        elif self._needs_confirmation(press):
            words = self.narrator.words
            yes = Button("yes", words("phone-yes"), replace(press, picks=_CONFIRMED), "main")
            no = Button("no", words("phone-no"), _NOT_CONFIRMED)
            self.confirmation = Confirmation(self._explain(press), yes, no)
        elif press != _NOT_CONFIRMED:
            self.presenter.gateway.tapped_at = tapped_at
            self._handle(press, entry_id)

    def tell_fate(self, entry_id: str) -> bool:
        """Say what became of an entry whose answer was lost. Return False if it never arrived."""
        if not self._host.has_seen(entry_id):
            return False
        composer = self.presenter.composer
        outcome = self.presenter.gateway.report_again(entry_id, composer.viewer)
        composer.outcome, composer.made = outcome, [outcome] if outcome.announcement else []
        return True

    def withdraw(self, entry_id: str) -> None:
        """Make sure that an entry still on its way is not recorded. If it is too late for that, say so."""
        if not self.tell_fate(entry_id):
            self._closed.append(entry_id)
            self._say("phone-dropped")

    def recent_entries(self) -> tuple[str, ...]:
        """This seat's last records, the latest first, from whichever page they were sent."""
        desk, viewer = self.presenter.gateway.seat.name, self.presenter.viewer
        own = (record for record in reversed(self._host.history.records) if record.desk == desk)
        return tuple(
            f"{self.narrator.date(record.at)} {self.narrator.sentence(record, viewer)}"
            for record in islice(own, RECENT_ENTRIES)
        )

    def _handle(self, press: Press, entry_id: str) -> None:
        self.presenter.press(press, entry_id)

    def _needs_confirmation(self, press: Press) -> bool:
        return press.picks != _CONFIRMED and self._is_risky(press)

    def _is_risky(self, press: Press) -> bool:
        return press.do == "undo"

    def _explain(self, press: Press) -> tuple[str, ...]:
        """The sentences that tell what a risky press would do."""
        effects = self.presenter.gateway.preview(Undo(), self.presenter.viewer)[1]
        return self.narrator.words("phone-undo-what", act=self.presenter.panels().undo.tip), *effects

    def _say(self, message_id: str) -> None:
        self.presenter.composer.complain(self.narrator.words(message_id))
