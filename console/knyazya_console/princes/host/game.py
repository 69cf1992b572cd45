"""A running game of Knyazya: its records, its clock and its lesson."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Self

from knyazya.game import Frozen, Refusal
from knyazya.history import Stamp
from knyazya.princes.model.commands import Command
from knyazya.princes.model.events import ClockMoved, Event
from knyazya.princes.model.state import State
from knyazya.princes.rules.clock_moves import puts_clock_back, undoes_a_move
from knyazya.princes.rules.game import GamePlan, GameRecord, Princes
from knyazya.princes.rules.seats import seat_refusal, team_command
from knyazya.princes.rules.steward import STEWARD, TEAM, Steward
from knyazya.princes.scenario.schema import SECOND, Scenario
from knyazya.structs import replace
from knyazya_console.base.storage.acts import Act, Submit
from knyazya_console.base.storage.game_store import CONSOLE, Duplicate, GameStore
from knyazya_console.base.storage.journal import Journal, NotSaved
from knyazya_console.base.text.words import PlainError
from knyazya_console.princes.host.clock import FULL_PACE, Clock, TimeSource, real_seconds, system_time
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.roster.lesson import Lesson

KIND = "princes"


class SavedClock(Frozen):
    """The clock as stored in the game file.

    `running_at` is the wall time of the save if the clock was running. Finding it set means a crash.
    """

    time: int = 0
    seconds_per_year: float = FULL_PACE
    running_at: float | None = None


class Host(GameStore[State, Command, Event]):
    """An open game. Every desk, script and bot enters its commands here.

    `clock_listeners` are called after a start, a pause, a new pace, a jump of the clock or a changed lesson.
    `sheets_raised` is set while the class shows its answers at a council. The teams' pages then take none.
    `between_lessons` is set while a game that has begun waits for its next lesson. They then take nothing.
    """

    def __init__(
        self, journal: Journal, source: TimeSource | None = None, earlier: "Host | None" = None
    ) -> None:
        if journal.kind != KIND:
            raise PlainError("file-other-game", path=str(journal.path))
        try:
            self.scenario = Scenario.model_validate_json(journal.get("scenario") or "")
            self.lesson = Lesson.model_validate_json(journal.get("lesson") or "")
            self._saved = SavedClock.model_validate_json(journal.get("clock") or "")
        except ValueError as error:
            raise PlainError("file-damaged", path=str(journal.path)) from error
        replayed = earlier.history if earlier and earlier._holds_the_game_of(journal) else None
        super().__init__(Princes(self.scenario), journal, replayed)
        self.atlas_json = journal.get("atlas") or None
        self._steward = Steward()
        self.sheets_raised = self.between_lessons = False
        self.clock_listeners: list[Callable[[], object]] = []
        moved_to = min(_clock_moved_to(self.history.records), self.state.ends_at)
        time = max(self._saved.time, self.history.latest, moved_to)
        self.clock = Clock(source or system_time(), time, self.state.ends_at, self._saved.seconds_per_year)
        if self._saved.running_at is not None and time < self.state.ends_at:
            self.clock.away = max(0.0, self.clock.source.wall() - self._saved.running_at)
        if self._saved.running_at is not None:
            self.run_steward()

    @classmethod
    def create(
        cls,
        path: Path | None,
        scenario: Scenario,
        lesson: Lesson | None = None,
        seconds_per_year: float = FULL_PACE,
        source: TimeSource | None = None,
    ) -> Self:
        """Create a game in a new file, or only in memory if `path` is None."""
        from knyazya_console.princes.scenarios.atlas_file import atlas_of

        facts = {
            "scenario": scenario.model_dump_json(exclude_defaults=True),
            "atlas": atlas_of(scenario) or "",
            "lesson": (lesson or Lesson()).model_dump_json(),
            "clock": SavedClock(seconds_per_year=seconds_per_year).model_dump_json(),
        }
        return cls(Journal.create(path, KIND, facts), source)

    @classmethod
    def open(
        cls,
        path: Path,
        *,
        writable: bool = True,
        source: TimeSource | None = None,
        earlier: "Host | None" = None,
    ) -> Self:
        """Open a game file. If `earlier` holds the same records, its history is taken over, not replayed."""
        journal = Journal.open(path, writable=writable)
        try:
            return cls(journal, source, earlier)
        except BaseException:
            journal.close()
            raise

    def _holds_the_game_of(self, journal: Journal) -> bool:
        own = self.journal
        return own.get("scenario") == journal.get("scenario") and journal.share_entries(own)

    def now(self) -> int:
        """Return the game time rounded down to a second, so that any time that is shown can be typed back."""
        with self._lock:
            return self.clock.now() // SECOND * SECOND

    def snapshot(self, desk: str = CONSOLE) -> Snapshot:
        with self._lock:
            history, clock, now = self.history, self.clock, self.now()
            return Snapshot(
                history.timeline(),
                now,
                clock.running,
                clock.seconds_per_year,
                clock.away,
                self.lesson,
                self.atlas_json,
                history.next_undo(desk),
                history.next_redo(desk),
            )

    def foresee(self, command: Command, entry_id: str) -> Snapshot | None:
        """Return the game as this command would leave it, or None if it would be refused.

        Nothing is entered. The steps of undo and redo are still the present ones.
        """
        with self._lock:
            game, plan = self.snapshot(), self._plan(Submit(command), entry_id, CONSOLE)
        if isinstance(plan, Refusal):
            return None
        records = [*game.records, plan.subject]
        timeline = replace(game.timeline, records=records, state=plan.state, serial=plan.entry.serial)
        return replace(game, timeline=timeline)

    def seconds_until(self, time: int) -> float:
        """Return the exact number of real seconds until a game time, for setting an alarm."""
        with self._lock:
            return real_seconds(time - self.clock.now(), self.clock.seconds_per_year)

    def start(self) -> None:
        self._change_clock(self.clock.start)

    def pause(self) -> None:
        self._change_clock(self.clock.pause)

    def set_pace(self, seconds_per_year: float) -> None:
        self._change_clock(lambda: self.clock.set_pace(seconds_per_year))

    def count_time_away(self) -> None:
        self._change_clock(self.clock.count_time_away)

    def move_clock(self, time: int) -> None:
        """Move the clock forward, for scripts and bots. The next entry or `save_clock` saves the time."""
        with self._lock:
            self.clock.move_to(time)
            self.run_steward()

    def run_steward(self) -> None:
        """Enter every automatic record (the steward's work) that has fallen due, each stamped with its own
        time.

        Call it whenever the clock may have passed `steward_due`; calling it again does no harm. What is due
        follows from the saved records alone, so a crash loses and doubles nothing. If the disk fails, the
        journal's `trouble` says so, and the rest waits for the next call.
        """
        with self._lock, suppress(NotSaved):
            while (duty := self._steward.next_duty_in(self.history)) and duty.at <= self.now():
                plan = self.history.plan_record(duty.command, Stamp(token_hex(6), duty.at, STEWARD))
                if isinstance(self._carry_out(plan), Refusal):
                    return

    def steward_due(self) -> int | None:
        """Return the game time of the next automatic record, or None if there is none to make."""
        with self._lock:
            duty = self._steward.next_duty_in(self.history)
            return duty.at if duty else None

    def enter(self, act: Act[Command], desk: str = CONSOLE) -> GamePlan | Refusal:
        with self._steward_up_to_date():
            return super().enter(act, desk)

    def enter_once(
        self,
        entry_id: str,
        act: Act[Command],
        desk: str,
        objection: Callable[[], Refusal | None] = lambda: None,
    ) -> GamePlan | Refusal | Duplicate:
        with self._steward_up_to_date():
            return super().enter_once(entry_id, act, desk, objection)

    def enter_as(
        self,
        by: str,
        entry_id: str,
        act: Act[Command],
        objection: Callable[[], Refusal | None] = lambda: None,
    ) -> GamePlan | Refusal | Duplicate:
        """Enter an action that a team gives by itself. Scripts and the teams' pages have no other way in.

        A command that needs another team's consent is recorded as an offer with the id `entry_id`.
        """
        with self._steward_up_to_date():
            if self.has_seen(entry_id):
                return Duplicate()
            return objection() or self._carry_out(self._plan_as(by, entry_id, act))

    def _plan_as(self, by: str, entry_id: str, act: Act[Command]) -> GamePlan | Refusal:
        if not isinstance(act, Submit) or act.force is not None or act.when is not None:
            return seat_refusal(self.state, by) or Refusal("not_yours")
        command = team_command(self.state, by, act.command, self.now(), entry_id)
        return command if isinstance(command, Refusal) else self._plan(Submit(command), entry_id, TEAM)

    @contextmanager
    def _steward_up_to_date(self) -> Iterator[None]:
        """Make the automatic records that are due before an entry, so that it is judged in the true position,
        and again after it.
        """
        with self._lock:
            self.run_steward()
            yield
            self.run_steward()

    def change_lesson(self, **changes: object) -> None:
        with self._lock:
            self.lesson = self.lesson.model_copy(update=changes)
            self._tell_clock_listeners()
            self.journal.put("lesson", self.lesson.model_dump_json())

    def save_clock(self) -> None:
        with self._lock:
            self._stage_clock(self.clock.now())
            self.journal.flush()

    def save_clock_soon(self) -> None:
        """Save the clock in the background. A failure shows in the journal's `trouble`."""
        with self._lock:
            self._stage_clock(self.clock.now())
            if self.clock.running:
                self.journal.note_clock_soon()
            else:
                self.journal.flush_soon()

    def close(self) -> None:
        """Pause, save the clock and close the file. To close a read-only game, close its journal instead."""
        with self._lock:
            try:
                self.clock.pause()
                self.save_clock()
            finally:
                self.journal.close()

    def _stage_clock(self, time: int) -> None:
        """Queue the clock for the next write, unless the file would already reopen at this time."""
        clock = self.clock
        running_at = clock.source.wall() if clock.running else None
        saved = SavedClock(time=time, seconds_per_year=clock.seconds_per_year, running_at=running_at)
        if saved != self._saved.model_copy(update={"time": max(self._saved.time, self.history.latest)}):
            self.journal.stage("clock", saved.model_dump_json())
            self._saved = saved

    def _plan(self, act: Act[Command], entry_id: str, desk: str) -> GamePlan | Refusal:
        """Plan an action. Undoing a move of the clock turns it back, unless a desk has recorded more."""
        plan = super()._plan(act, entry_id, desk)
        if isinstance(plan, Refusal) or not undoes_a_move(plan):
            return plan
        rows = self.journal.entries((plan.entry.reverses or 1) - 1)
        move, *since = self.history.rules.codec.read(rows)
        # Another desk could bring back a record of its own that would then lie in the future.
        if any(entry.desk not in (desk, STEWARD) for entry in since):
            return plan
        ahead = [record for record in self.history.records if record.at > move.at]
        if any(record.desk != STEWARD for record in ahead):
            return plan
        # What the steward did in the skipped years is taken back too, and will be done again in its time.
        return self.history.plan_undo(Stamp(entry_id, move.at, desk), also=ahead)

    def _carry_out(self, plan: GamePlan | Refusal) -> GamePlan | Refusal:
        if not isinstance(plan, Refusal) and puts_clock_back(plan):
            # In the entry's own transaction: a crash between the two would leave the clock ahead for good.
            self._saved = self._saved.model_copy(update={"time": plan.entry.at})
            self.journal.stage("clock", self._saved.model_dump_json())
        return super()._carry_out(plan)

    def _save(self, plan: GamePlan, body: str) -> None:
        """Commit an entry, unless the steward made it while the clock runs.

        Such an entry is committed with the next one, a pause or the closing, so that the screens do not stop
        for the disk. If a crash loses it, the steward makes it again when the game is opened.
        """
        if plan.entry.desk == STEWARD and self._saved.running_at is not None:
            self.journal.stage_entry(body)
        else:
            super()._save(plan, body)

    def _change_clock(self, change: Callable[[], None]) -> None:
        with self._lock:
            change()
            self.run_steward()
            self._tell_clock_listeners()
            self.save_clock_soon()

    def _tell_clock_listeners(self) -> None:
        for listener in tuple(self.clock_listeners):
            listener()

    def _follow(self, plan: GamePlan) -> None:
        self.clock.limit = plan.state.ends_at
        if _clock_moved_to(plan.entry.added) or plan.entry.at >= self.clock.limit:
            # The master has said what time it is, so the time away must not be counted on top of that.
            self.clock.away = None
        if puts_clock_back(plan):
            self.clock.put_back(plan.entry.at)
            self._tell_clock_listeners()
        elif moved_to := _clock_moved_to(plan.entry.added):
            # The record is on disk, and the clock follows it when the game is opened.
            self.clock.move_to(moved_to)
            self._tell_clock_listeners()
            self.save_clock_soon()


def build_schemas() -> None:
    """Build the validators that opening a game needs. Otherwise pydantic builds each at its first use."""
    for model in (Scenario, Lesson, SavedClock):
        model.model_rebuild()


def _clock_moved_to(records: Iterable[GameRecord]) -> int:
    moves = [event.until for record in records for event in record.events if type(event) is ClockMoved]
    return max(moves, default=0)
