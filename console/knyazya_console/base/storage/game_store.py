"""The one door into any game: plan, commit, accept, tell the views."""

import sys
from collections.abc import Callable
from secrets import token_hex
from threading import RLock
from typing import Generic

from knyazya.game import C, E, Refusal, Rules, S
from knyazya.history import History, Plan, Stamp
from knyazya.structs import Struct
from knyazya_console.base.storage.acts import Act, Amend, Redo, Strike, Submit, Undo
from knyazya_console.base.storage.journal import Journal
from knyazya_console.base.system.garbage_collection import collection_paused
from knyazya_console.base.text.words import PlainError

CONSOLE = "console"


class Duplicate(Struct, frozen=True):
    """The answer to an action whose id was accepted before, so that it is not recorded twice."""


class GameStore(Generic[S, C, E]):
    """Runs a game and stores each change in its journal.

    Any thread may call it; listeners run on that thread.

    Every entry answers with its `Plan`, once that is on disk, or with a `Refusal`; `NotSaved` is raised,
    and nothing changes, if the disk fails. `replayed` is the journal's history, if it is known already.
    """

    def __init__(
        self, rules: Rules[S, C, E], journal: Journal, replayed: History[S, C, E] | None = None
    ) -> None:
        self.journal = journal
        self._lock = RLock()
        self.listeners: list[Callable[[Plan[S, C, E]], object]] = []
        self.history = replayed or _replay(rules, journal)

    @property
    def state(self) -> S:
        return self.history.state

    def compact(self) -> None:
        """Make an opened game take less memory. The launch does not wait for it: any thread may do it."""
        self.journal.pack()
        self.history.rules.codec.share_names(self.history.records)

    def now(self) -> int:
        """Return the game time. A game with no clock stays at 0."""
        return 0

    def submit(
        self, command: C, desk: str = CONSOLE, force: str | None = None, when: int | None = None
    ) -> Plan[S, C, E] | Refusal:
        return self.enter(Submit(command, force, when), desk)

    def strike(self, record_id: str, desk: str = CONSOLE) -> Plan[S, C, E] | Refusal:
        return self.enter(Strike(record_id), desk)

    def amend(
        self,
        record_id: str,
        command: C,
        desk: str = CONSOLE,
        force: str | None = None,
        when: int | None = None,
    ) -> Plan[S, C, E] | Refusal:
        return self.enter(Amend(record_id, command, force, when), desk)

    def undo(self, desk: str = CONSOLE) -> Plan[S, C, E] | Refusal:
        return self.enter(Undo(), desk)

    def redo(self, desk: str = CONSOLE) -> Plan[S, C, E] | Refusal:
        return self.enter(Redo(), desk)

    def preview(self, act: Act[C], desk: str = CONSOLE) -> Plan[S, C, E] | Refusal:
        """Return what `enter` would do now, without changing anything."""
        with self._lock:
            return self._plan(act, token_hex(6), desk)

    def enter(self, act: Act[C], desk: str = CONSOLE) -> Plan[S, C, E] | Refusal:
        with self._lock:
            return self._carry_out(self.preview(act, desk))

    def enter_once(
        self, entry_id: str, act: Act[C], desk: str, objection: Callable[[], Refusal | None] = lambda: None
    ) -> Plan[S, C, E] | Refusal | Duplicate:
        """Enter an action unless its id was accepted before, for senders that may repeat themselves.

        No other entry comes between the check by `objection` and this one.
        """
        with self._lock:
            if self.has_seen(entry_id):
                return Duplicate()
            return objection() or self._carry_out(self._plan(act, entry_id, desk))

    def has_seen(self, entry_id: str) -> bool:
        with self._lock:
            return self.history.has_seen(entry_id)

    def _plan(self, act: Act[C], entry_id: str, desk: str) -> Plan[S, C, E] | Refusal:
        history, stamp = self.history, Stamp(entry_id, self.now(), desk)
        match act:
            case Submit():
                return history.plan_record(act.command, stamp, act.force, act.when)
            case Strike():
                return history.plan_strike(act.record_id, stamp)
            case Amend():
                return history.plan_amend(act.record_id, act.command, stamp, act.force, act.when)
        return history.plan_undo(stamp) if isinstance(act, Undo) else history.plan_redo(stamp)

    def _save(self, plan: Plan[S, C, E], body: str) -> None:
        self.journal.append(body)

    def _follow(self, plan: Plan[S, C, E]) -> None:
        """React to an accepted entry before the listeners hear of it."""

    def _carry_out(self, plan: Plan[S, C, E] | Refusal) -> Plan[S, C, E] | Refusal:
        if isinstance(plan, Refusal):
            return plan
        self._save(plan, self.history.rules.codec.write(plan.entry))
        self.history.accept(plan)
        for listener in (self._follow, *self.listeners):
            try:
                listener(plan)
            except Exception as error:
                # The entry stands, so its sender must hear that, and so must the other views.
                sys.excepthook(type(error), error, error.__traceback__)
        return plan


def _replay(rules: Rules[S, C, E], journal: Journal) -> History[S, C, E]:
    try:
        with collection_paused():
            return History(rules, rules.codec.read(journal.entries()))
    except (ValueError, LookupError, RecursionError) as error:
        raise PlainError("file-damaged", path=str(journal.path)) from error
