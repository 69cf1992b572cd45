"""The records of a game, with corrections, undo and redo.

A change is made in two steps. Planning it changes nothing, and accepting the plan cannot fail. Between the
two, the caller saves the plan's entry to disk. A plan that is never accepted serves as a preview.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Generic

from knyazya.game import Action, C, Decision, E, Entry, Record, Refusal, Rules, S
from knyazya.structs import Struct, replace
from knyazya.timeline import Timeline, place, replay

MAX_ENTRIES = 50_000
# The state is kept this often, so that a correction need not replay the game from its start.
RECORDS_BETWEEN_CHECKPOINTS = 250


class Stamp(Struct, frozen=True):
    """An action's id, game time and desk. The id lets an action that is sent twice count only once."""

    id: str
    now: int
    desk: str


class UndoStep(Struct, Generic[C, E], frozen=True):
    """An entry that can be undone or redone. `action` and `subject` describe the original action."""

    serial: int
    action: Action
    subject: Record[C, E]
    added: tuple[Record[C, E], ...]
    removed: tuple[Record[C, E], ...]


# The usual entry only adds a record, so the record stands for its step and saves the memory of one.
_Stack = list[UndoStep[C, E] | Record[C, E]]


def _as_step(kept: UndoStep[C, E] | Record[C, E]) -> UndoStep[C, E]:
    return UndoStep(kept.serial, "record", kept, (kept,), ()) if isinstance(kept, Record) else kept


class Correction(Struct, Generic[C, E], frozen=True):
    """An entry that changed the past: when it was made, and the records that it added, removed or revised."""

    at: int
    serial: int
    records: tuple[Record[C, E], ...]


class Plan(Struct, Generic[S, C, E], frozen=True):
    """A change that is worked out but not yet made: its entry, the resulting state and its side effects.

    `revised` pairs the old and new versions of later records whose outcome changes. `flagged` records now
    break a soft rule but stay. `fallen` records are now refused and drop out.
    """

    entry: Entry[C, E]
    state: S
    subject: Record[C, E]
    replaced: Record[C, E] | None = None
    reversed_action: Action | None = None
    revised: tuple[tuple[Record[C, E], Record[C, E]], ...] = ()
    flagged: tuple[tuple[Record[C, E], Refusal], ...] = ()
    fallen: tuple[tuple[Record[C, E], Refusal], ...] = ()
    removed: tuple[Record[C, E], ...] = ()


class _Changes(Generic[C, E]):
    """Collects what happens to each record while a correction decides the later records again."""

    def __init__(self, coming: Iterable[Record[C, E]], leaving: Iterable[Record[C, E]]) -> None:
        self.coming = {record.id for record in coming}
        self.removed = {record.id: record for record in leaving}
        self.added: list[Record[C, E]] = []
        self.revised: list[tuple[Record[C, E], Record[C, E]]] = []
        self.flagged: list[tuple[Record[C, E], Refusal]] = []
        self.fallen: list[tuple[Record[C, E], Refusal]] = []

    def keep(self, old: Record[C, E], decision: Decision[E]) -> Record[C, E]:
        record, waived = old, tuple([refusal.code for refusal in decision.objections])
        if decision.events != old.events or waived != old.waived:
            record = replace(old, events=decision.events, waived=waived)
        if old.id in self.coming:
            self.added.append(record)
        elif record is not old:
            self.revised.append((old, record))
        return record

    def drop(self, old: Record[C, E], refusal: Refusal) -> None:
        self.fallen.append((old, refusal))
        if old.id not in self.coming:
            self.removed[old.id] = old

    def plan(self, stamp: Stamp, serial: int, action: Action, subject: Record[C, E], end: S) -> Plan[S, C, E]:
        rows = tuple(self.added), tuple(self.removed), tuple([record for _, record in self.revised])
        entry = Entry(stamp.id, stamp.now, serial, stamp.desk, action, subject.id, *rows)
        return Plan(
            entry,
            end,
            subject,
            revised=tuple(self.revised),
            flagged=tuple(self.flagged),
            fallen=tuple(self.fallen),
            removed=tuple(self.removed.values()),
        )


class History(Generic[S, C, E]):
    """The current records of a game, the state that they lead to, and the undo stack of each desk.

    `state`, `records` and `struck` are replaced and never changed in place, so a reference is a snapshot.
    """

    def __init__(self, rules: Rules[S, C, E], entries: Iterable[Entry[C, E]] = ()) -> None:
        self.rules = rules
        self.records: list[Record[C, E]] = []
        self.struck: list[Record[C, E]] = []
        self.corrections: list[Correction[C, E]] = []
        self.serial = 0
        self.latest = 0
        self._by_id: dict[str, Record[C, E]] = {}
        self._taken_out: dict[str, list[Record[C, E]]] = {}
        # The ids of entries, except those that are the id of a record.
        self._other_ids: set[str] = set()
        self._undo: defaultdict[str, _Stack[C, E]] = defaultdict(list)
        self._redo: defaultdict[str, _Stack[C, E]] = defaultdict(list)
        for entry in entries:
            self._enter(entry)
        self._list_records()
        self.state = rules.start()
        self._checkpoints = [(0, self.state)]
        for first in range(0, len(self.records), RECORDS_BETWEEN_CHECKPOINTS):
            stretch = self.records[first : first + RECORDS_BETWEEN_CHECKPOINTS]
            self.state = replay(rules, self.state, stretch)
            self._checkpoints.append((first + len(stretch), self.state))

    def has_seen(self, entry_id: str) -> bool:
        return entry_id in self._by_id or entry_id in self._taken_out or entry_id in self._other_ids

    def find(self, record_id: str) -> Record[C, E] | None:
        return self._by_id.get(record_id)

    def timeline(self) -> Timeline[S, C, E]:
        return Timeline(self.rules, self.records, self.struck, self.state, self.serial, self._checkpoints)

    def next_undo(self, desk: str) -> UndoStep[C, E] | None:
        return self._reversible(self._undo[desk])

    def next_redo(self, desk: str) -> UndoStep[C, E] | None:
        return self._reversible(self._redo[desk])

    def plan_record(
        self, command: C, stamp: Stamp, force: str | None = None, when: int | None = None
    ) -> Plan[S, C, E] | Refusal:
        if when is not None and not 0 <= when <= stamp.now:
            return Refusal("bad_time")
        at = stamp.now if when is None else when
        record: Record[C, E] = Record(stamp.id, at, self.serial + 1, stamp.desk, command, (), force)
        return self._plan(stamp, "record", record, fresh=record)

    def plan_strike(self, record_id: str, stamp: Stamp) -> Plan[S, C, E] | Refusal:
        if (record := self.find(record_id)) is None:
            return Refusal("no_such_record", {"record": record_id})
        return self._plan(stamp, "strike", record, leaving=[record])

    def plan_amend(
        self, record_id: str, command: C, stamp: Stamp, force: str | None = None, when: int | None = None
    ) -> Plan[S, C, E] | Refusal:
        if (old := self.find(record_id)) is None:
            return Refusal("no_such_record", {"record": record_id})
        new = replace(old, command=command, force=force)
        if when is not None and when != old.at:
            if not 0 <= when <= stamp.now:
                return Refusal("bad_time")
            new = replace(new, at=when, serial=self.serial + 1)
        plan = self._plan(stamp, "amend", new, leaving=[old], fresh=new)
        return plan if isinstance(plan, Refusal) else replace(plan, replaced=old)

    def plan_undo(self, stamp: Stamp, also: Sequence[Record[C, E]] = ()) -> Plan[S, C, E] | Refusal:
        """Plan to undo the desk's last entry. The records in `also` are taken out with it."""
        step = self.next_undo(stamp.desk)
        return self._plan_reversal(stamp, "undo", step and replace(step, added=(*step.added, *also)))

    def plan_redo(self, stamp: Stamp) -> Plan[S, C, E] | Refusal:
        return self._plan_reversal(stamp, "redo", self.next_redo(stamp.desk))

    def accept(self, plan: Plan[S, C, E]) -> None:
        """Make a planned change. No other plan may have been accepted since it was made."""
        entry = plan.entry
        self._enter(entry)
        if entry.action == "record" and self._is_past_the_end(place(plan.subject)):
            self.records = [*self.records, plan.subject]
        else:
            touched = map(place, (*entry.added, *entry.revised, *plan.removed))
            self._drop_checkpoints_past(min(touched, default=(0, 0)))
            self._list_records()
        self.state = plan.state
        if len(self.records) >= self._checkpoints[-1][0] + RECORDS_BETWEEN_CHECKPOINTS:
            self._checkpoints = [*self._checkpoints, (len(self.records), self.state)]

    def _list_records(self) -> None:
        self.records = sorted(self._by_id.values(), key=place)
        self.struck = [record for versions in self._taken_out.values() for record in versions]

    def _drop_checkpoints_past(self, key: tuple[int, int]) -> None:
        untouched = bisect_left(self.records, key, key=place)
        self._checkpoints = [checkpoint for checkpoint in self._checkpoints if checkpoint[0] <= untouched]

    def _plan_reversal(
        self, stamp: Stamp, action: Action, step: UndoStep[C, E] | None
    ) -> Plan[S, C, E] | Refusal:
        if step is None:
            return Refusal(f"nothing_to_{action}")
        leaving = [self._by_id[record.id] for record in step.added if self._is_current(record)]
        free = {record.id for record in leaving}
        returning = [record for record in step.removed if record.id in free or record.id not in self._by_id]
        plan = self._plan(stamp, action, step.subject, leaving, returning)
        if isinstance(plan, Refusal):
            return plan
        return replace(plan, entry=replace(plan.entry, reverses=step.serial), reversed_action=step.action)

    def _plan(
        self,
        stamp: Stamp,
        action: Action,
        subject: Record[C, E],
        leaving: Sequence[Record[C, E]] = (),
        returning: Sequence[Record[C, E]] = (),
        fresh: Record[C, E] | None = None,
    ) -> Plan[S, C, E] | Refusal:
        """Plan a change by deciding again every record from the first one that it touches."""
        if self.serial >= MAX_ENTRIES:
            return Refusal("game_full", {"limit": MAX_ENTRIES})
        coming = [*returning, fresh] if fresh else list(returning)
        state, later = self._rewind(min(map(place, [*leaving, *coming])))
        changes = _Changes(coming, leaving)
        staying = [record for record in later if record.id not in changes.removed]
        for old in sorted(staying + coming, key=place):
            verdict = self._decide_fresh(state, old) if old is fresh else self.rules.decide_again(state, old)
            if isinstance(verdict, Refusal):
                if old is fresh:
                    return verdict
                changes.drop(old, verdict)
                continue
            record = changes.keep(old, verdict)
            if old is fresh:
                subject = record
            elif record.waived and not old.waived:
                changes.flagged.append((record, verdict.objections[0]))
            elif verdict.notice:
                changes.flagged.append((record, verdict.notice))
            for event in record.events:
                state = self.rules.apply(state, event)
        return changes.plan(stamp, self.serial + 1, action, subject, state)

    def _rewind(self, to: tuple[int, int]) -> tuple[S, list[Record[C, E]]]:
        """Return a copy of the state before a point in the history, and the records from there on."""
        if self._is_past_the_end(to):
            return self.rules.copy(self.state), []
        first = bisect_left(self.records, to, key=place)
        return self.timeline().state_after(first), self.records[first:]

    def _is_past_the_end(self, key: tuple[int, int]) -> bool:
        return not self.records or place(self.records[-1]) < key

    def _decide_fresh(self, state: S, record: Record[C, E]) -> Decision[E] | Refusal:
        """Decide a new record. A soft refusal stops it unless the master has overruled that."""
        verdict = self.rules.decide(state, record.command, record.at)
        if isinstance(verdict, Decision) and verdict.objections and record.force is None:
            return verdict.objections[0]
        return verdict

    def _enter(self, entry: Entry[C, E]) -> None:
        self.serial, self.latest = entry.serial, entry.at
        undo, redo = self._undo[entry.desk], self._redo[entry.desk]
        if entry.action == "record" and not entry.removed and not entry.revised:
            [record] = entry.added
            if record.at == entry.at:
                self._by_id[record.id] = record
                undo.append(record)
                redo.clear()
                return
        removed = tuple(map(self._by_id.pop, entry.removed))
        for record in entry.added + entry.revised:
            self._by_id[record.id] = record
        self._track_removed(entry.added, removed)
        if entry.action != "record" or entry.added[0].at < entry.at:
            self.corrections.append(Correction(entry.at, entry.serial, entry.added + entry.revised + removed))
        self._other_ids.add(entry.id)
        if entry.reverses is None:
            subject = self._by_id.get(entry.subject) or removed[0]
            undo.append(UndoStep(entry.serial, entry.action, subject, entry.added, removed))
            redo.clear()
        else:
            source, target = (undo, redo) if entry.action == "undo" else (redo, undo)
            step = _as_step(source.pop(bisect_left(source, entry.reverses, key=attrgetter("serial"))))
            target.append(UndoStep(entry.serial, step.action, step.subject, entry.added, removed))

    def _track_removed(self, added: Sequence[Record[C, E]], removed: Sequence[Record[C, E]]) -> None:
        """Update the list of struck records.

        Only the records that the entry touched are examined, or a game with many undos would be slow to open.
        """
        for record in removed:
            self._taken_out.setdefault(record.id, []).append(record)
        for record_id in {record.id for record in (*added, *removed)} & self._taken_out.keys():
            self._taken_out[record_id] = [
                old for old in self._taken_out[record_id] if not self._is_current(old)
            ]

    def _is_current(self, record: Record[C, E]) -> bool:
        """Whether this version of a record is in the history now."""
        present = self._by_id.get(record.id)
        return (
            present is not None
            and place(present) == place(record)
            and (present.command, present.force) == (record.command, record.force)
        )

    def _reversible(self, steps: _Stack[C, E]) -> UndoStep[C, E] | None:
        """Find the latest step whose record has not since been corrected by another desk."""
        for step in map(_as_step, reversed(steps)):
            subject = step.subject.id
            if own := [record for record in step.added if record.id == subject]:
                if self._is_current(own[0]):
                    return step
            elif subject not in self._by_id and any(record.id == subject for record in step.removed):
                return step
        return None
