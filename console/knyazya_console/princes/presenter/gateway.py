"""A presenter's one way to the running game. It alone reads the true position, and gives out only views."""

from collections.abc import Callable
from functools import partial
from secrets import token_hex

from knyazya.game import Refusal
from knyazya.princes.model.bookkeeping import apply
from knyazya.princes.model.commands import Command
from knyazya.princes.model.events import AttackDecided, AttackDeclared, DealMade, Event
from knyazya.princes.model.state import State
from knyazya.princes.rules.choices import Choice
from knyazya.princes.rules.game import GamePlan, GameRecord
from knyazya.princes.rules.offers import open_offers
from knyazya.princes.rules.steward import STEWARD
from knyazya.princes.rules.verbs import actor_of, verb_of
from knyazya.princes.views.public import next_public_change
from knyazya.princes.views.secrets import ANYONE, Viewer
from knyazya.princes.views.visible import VisibleState, visible_state
from knyazya.structs import Struct, replace
from knyazya_console.base.storage.acts import Act, Amend, Redo, Submit, Undo
from knyazya_console.base.storage.game_store import Duplicate
from knyazya_console.base.storage.journal import NotSaved
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.presenter import remarks
from knyazya_console.princes.presenter.attacks import attack_places
from knyazya_console.princes.presenter.battle_panel import known_ending
from knyazya_console.princes.presenter.handover import handover, times_named
from knyazya_console.princes.presenter.panels import Line
from knyazya_console.princes.presenter.stale_presses import battlefield, last_time_of, mark
from knyazya_console.princes.presenter.view import Seat, View, refusal_text
from knyazya_console.princes.story.narrator import Narrator

# The ending that a battle's last card brings about is a record whose id is the card's with this added.
ENDING = "-end"


class Outcome(Struct, frozen=True, eq=False):
    """How an act went, in words. A `secret` message must not stay up for the next team.

    `command` is set if the act was carried out, and `objection` if a master may overrule its refusal.
    `until` is the first game time that the `announcement` looks forward to.
    """

    message: Line
    secret: bool = False
    command: Command | None = None
    objection: Submit[Command] | Amend[Command] | None = None
    announcement: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    until: int | None = None

    def is_overtaken(self, view: View) -> bool:
        """Whether the announced time has come, or the announced attack is over sooner."""
        command = self.command
        is_over = command is not None and command.do == "attack" and command.land not in view.state.attacks
        return self.until is not None and (is_over or self.until <= view.now)


class Gateway:
    """A desk's access to the game.

    It holds one snapshot, so that all panels show the same moment, and renews it on `refresh` and on entries.

    `entered` is called with the plan of each act that is carried out, and `not_saved` if the disk fails.
    A sender that may repeat itself sets `entry_id`, and the next act then counts only once.
    Otherwise the act gets `next_id`, which is known ahead so that its record can be foreseen.
    With `tapped_at`, a button's command that has become too late on its way is recorded at that time.
    """

    def __init__(self, host: Host, narrator: Narrator, seat: Seat) -> None:
        self._host, self.narrator, self.seat = host, narrator, seat
        self.entered: Callable[[GamePlan], object] = lambda plan: None
        self.not_saved: Callable[[NotSaved], object] = lambda trouble: None
        self.entry_id: str | None = None
        self.next_id = token_hex(6)
        self.tapped_at: int | None = None
        self._states: dict[object, VisibleState] = {}
        self._snapshot = host.snapshot(seat.name)

    @property
    def revision(self) -> int:
        return self._snapshot.timeline.serial

    @property
    def now(self) -> int:
        return self._snapshot.now

    def refresh(self) -> None:
        revision, self._snapshot = self.revision, self._host.snapshot(self.seat.name)
        if revision != self.revision:
            self._states.clear()

    def view(self, viewer: Viewer, when: int | None = None, before: GameRecord | None = None) -> View:
        """The game now, or at an earlier time, or just before a record that is being amended."""
        timeline, at = self._snapshot.timeline, self.now if when is None else when
        before = before if before and at >= before.at else None
        if (key := (viewer, when, before and before.id)) not in self._states:
            past = timeline.state if when is None else timeline.state_at(at)
            self._states[key] = visible_state(timeline.state_before(before) if before else past, viewer)
        game = self._snapshot
        return View(self.narrator, self.seat, self._states[key], at, game.seconds_per_year, game.interrupted)

    def record(self, record_id: str) -> GameRecord | None:
        """Look up a record, for a master to correct."""
        records = () if self.seat.team else reversed(self._snapshot.records)
        return next((record for record in records if record.id == record_id), None)

    def reversible(self, action: str, viewer: Viewer) -> tuple[int, str] | None:
        """The serial and the name of what "undo" or "redo" would reverse."""
        step = self._snapshot.undo if action == "undo" else self._snapshot.redo
        if step is None or self.seat.team:
            return None
        return step.serial, remarks.act_name(self.narrator, step.action, step.subject, viewer)

    def enter(self, act: Act[Command], viewer: Viewer, seen: str | None = None) -> Outcome:
        """Carry an act out. `seen` is a digest of what the desk showed when its button was pressed."""
        words, before = self.narrator.words, self._host.state
        entry_id, self.entry_id, self.next_id = self.entry_id or self.next_id, None, token_hex(6)
        tapped_at, self.tapped_at = None if self.seat.team else self.tapped_at, None
        if isinstance(act, Submit):
            # The team that gives an order is at the desk.
            viewer = viewer if self.seat.team else viewer.joined_by(actor_of(act.command))
            if act.command.do == "collect" and seen and act.when is None:
                when = last_time_of(seen, before, act.command.by, now := self._host.now())
                act = replace(act, when=None if when == now else when)
            elif seen and tapped_at is not None and Choice(before, act.command, self.now).refusal:
                act = replace(act, when=min(tapped_at, self.now))
        objection = partial(self._objection, act, seen)
        try:
            if team := self.seat.team:
                plan = self._host.enter_as(team, entry_id, act, objection)
            else:
                plan = self._host.enter_once(entry_id, act, self.seat.name, objection)
        except NotSaved as trouble:
            self.not_saved(trouble)
            return Outcome(Line(trouble.said(words), "bad"))
        if isinstance(plan, Duplicate):
            return Outcome(Line(words("entry-made-before"), "good"))
        if isinstance(plan, Refusal):
            return self._refused(act, plan, viewer)
        ending = self._follow_up(plan)
        self.refresh()
        self.entered(plan)
        return self._report([plan, ending] if ending else [plan], before, viewer)

    def preview(self, act: Act[Command], viewer: Viewer) -> tuple[Line, tuple[str, ...]]:
        """A correction's sentence and effects. Those of a soft refusal are as if it were overruled."""
        narrator, plan = self.narrator, self._host.preview(act, self.seat.name)
        refusal = Line(refusal_text(narrator, plan, viewer), "bad") if isinstance(plan, Refusal) else None
        if isinstance(plan, Refusal) and plan.soft and isinstance(act, Submit | Amend):
            refusal = refusal if viewer.sees_refusal(plan) else None
            plan = self._host.preview(
                replace(act, force=remarks.usual_reason(narrator.words)), self.seat.name
            )
            if not isinstance(plan, Refusal):
                plan = replace(plan, subject=replace(plan.subject, waived=()))
        if isinstance(plan, Refusal):
            return refusal or Line(""), ()
        sentence = Line(
            narrator.record(plan.subject, viewer), "struck" if plan.entry.action == "strike" else ""
        )
        effects = remarks.consequences(narrator, plan, viewer) or [narrator.words("console-no-consequences")]
        return refusal or sentence, tuple(effects)

    def report_again(self, entry_id: str, viewer: Viewer) -> Outcome:
        """Describe, as things stand now, an entry that was accepted earlier and has been sent again."""
        narrator, record = self.narrator, self._host.history.find(entry_id)
        if record is None:
            struck = any(one.id == entry_id for one in self._snapshot.timeline.struck)
            made = Line(narrator.words("entry-made-before"), "good")
            return Outcome(Line(narrator.words("phone-struck-since"), "bad") if struck else made)
        viewer = viewer if self.seat.team else viewer.joined_by(actor_of(record.command))
        said = handover(narrator, viewer.events(record.command, record.events), self._snapshot.state.ends_at)
        return Outcome(Line(narrator.sentence(record, viewer), "good"), secret=True, announcement=tuple(said))

    def teams_to_call(self) -> set[str]:
        """The teams that have something to collect. A master is told this, but not what it is."""
        jobs = self._snapshot.state.jobs
        return {by for by in jobs if any(job.ready <= self.now for job in jobs[by])}

    def teams_with_orders(self) -> set[str | None]:
        """The teams that have given an order of their own."""
        commands = (record.command for record in self._snapshot.records if record.desk != STEWARD)
        return {
            actor_of(one)
            for one in commands
            if verb_of(one).group not in ("", "rulings") or one.do == "offer"
        }

    def teams_with_offers(self) -> list[str]:
        """The teams that have an offer to answer. A master is told this, but not the terms."""
        return list(dict.fromkeys(made.to for made in open_offers(self._snapshot.state, self.now)))

    def aims_given(self) -> dict[str, int]:
        """How many new aims each team has been given. A master is told this, but not what they are."""
        return {by: len(aims) for by, aims in self._snapshot.state.aims.items()}

    def next_change(self) -> int:
        """The game time at which the next building, order or year is done. What it is stays secret."""
        return next_public_change(self._snapshot.state, self.now)

    def first_places(self) -> dict[str, int]:
        return attack_places(self._snapshot.records)

    def declaration(self, land: str) -> str | None:
        """The id of the record that began the latest attack on a land."""
        found = self._latest(land, AttackDeclared)
        return found[0].id if found else None

    def battle_result(self, land: str, viewer: Viewer) -> tuple[str, View | None] | None:
        """How the latest attack on a land was decided. If the defender won, also its last position."""
        record, end = self._latest(land, AttackDecided, AttackDeclared) or (None, None)
        if not (record and isinstance(end, AttackDecided)):
            return None
        seen = viewer.events(record.command, record.events)
        told = " ".join(self.narrator.event(one) for one in seen if one is end or isinstance(one, DealMade))
        if end.winner == "invader":
            return told, None
        state = self._snapshot.timeline.state_before(record)
        for event in record.events[: record.events.index(end)]:
            apply(state, event)
        return told, replace(self.view(viewer), state=visible_state(state, viewer))

    def _latest(
        self, land: str, *kinds: type[AttackDecided | AttackDeclared]
    ) -> tuple[GameRecord, AttackDecided | AttackDeclared] | None:
        for record in reversed(self._snapshot.records):
            for event in reversed(record.events):
                if type(event) in kinds and isinstance(event, kinds) and event.land == land:
                    return record, event
        return None

    def _objection(self, act: Act[Command], seen: str | None) -> Refusal | None:
        """Return a reason to refuse an act before the rules see it, or None.

        This runs under the host's lock.
        """
        host, command = self._host, act.command if isinstance(act, Submit | Amend) else None
        if command and not self.seat.team and not self.seat.takes(command.do):
            return Refusal("other_desk")
        if isinstance(act, Undo) and seen:
            step = host.history.next_undo(self.seat.name)
            return None if step and str(step.serial) == seen else Refusal("moved_on")
        if not isinstance(act, Submit):
            return None
        if team := self.seat.team:
            self.refresh()
            if self.view(ANYONE.joined_by(team)).waits_for_clock(act.command):
                return Refusal("paused")
        when = host.now() if act.when is None else act.when
        if seen and seen != mark(host.state, act.command, when):
            return Refusal("moved_on")
        if act.command.do == "play" and act.when is None and not act.force:
            # A paper game's rules take any card, but a desk knows which ones a garrison holds.
            return Choice(host.state, act.command, when).refusal
        return None

    def _follow_up(self, plan: GamePlan) -> GamePlan | None:
        """End a battle whose last card was just laid. The two are undone and redone together."""
        host, desk, subject, action = self._host, self.seat.name, plan.subject, plan.entry.action
        act: Act[Command] | None = None
        if action == "record" and subject.command.do == "play" and host.history.records[-1] is subject:
            ending = known_ending(plan.state, subject.command.land, subject.at)
            act = Submit(ending) if ending else None
        elif action == "undo" and plan.reversed_action == "record" and (step := host.history.next_undo(desk)):
            act = Undo() if step.subject.id + ENDING == subject.id else None
        elif action == "redo" and (step := host.history.next_redo(desk)):
            act = Redo() if step.subject.id == subject.id + ENDING else None
        try:
            more = host.enter_once(plan.entry.id + ENDING, act, desk) if act else None
        except NotSaved as trouble:
            # The card itself is saved, and its table goes on to offer the ending.
            self.not_saved(trouble)
            return None
        return None if isinstance(more, Refusal | Duplicate) else more

    def _refused(self, act: Act[Command], refusal: Refusal, viewer: Viewer) -> Outcome:
        narrator = self.narrator
        self.refresh()
        if refusal.code in ("other_desk", "moved_on", "paused"):
            told = [narrator.words(f"entry-{refusal.code.replace('_', '-')}")]
            if refusal.code == "moved_on" and isinstance(act, Submit) and (land := battlefield(act.command)):
                there = (one for one in reversed(self._snapshot.records) if battlefield(one.command) == land)
                told += [narrator.sentence(latest, viewer)] if (latest := next(there, None)) else []
            return Outcome(Line(" ".join(told), "bad"))
        overrulable = refusal.soft and not self.seat.team and isinstance(act, Submit | Amend)
        return Outcome(
            Line(refusal_text(narrator, refusal, viewer), "bad"),
            secret=not ANYONE.sees_refusal(refusal),
            objection=act if overrulable and isinstance(act, Submit | Amend) else None,
        )

    def _report(self, plans: list[GamePlan], before: State, viewer: Viewer) -> Outcome:
        narrator, first = self.narrator, plans[0]
        command, action = first.subject.command, first.entry.action
        if command.do == "result" and not self.seat.team:
            # A ransom has just been named at this desk, whichever team is being served.
            viewer = viewer.joined_by(*(one.by for one in first.subject.events if isinstance(one, DealMade)))
        told, seen = remarks.clock_stays(narrator, first), list[Event]()
        if action == "record":
            for plan in plans:
                seen += viewer.events(plan.subject.command, plan.subject.events)
                told.append(narrator.sentence(plan.subject, viewer))
            told += remarks.warnings(narrator, before, seen)
        else:
            act = remarks.act_name(narrator, first.reversed_action or "record", first.subject, viewer)
            told.append(narrator.words(f"console-done-{action}", act=act))
        events = first.subject.events
        return Outcome(
            Line(" ".join(told), "good"),
            secret=viewer.events(command, events) != ANYONE.events(command, events),
            command=command,
            announcement=tuple(handover(narrator, seen, before.ends_at)),
            effects=tuple(line for plan in plans for line in remarks.consequences(narrator, plan, viewer)),
            until=min((time for time in times_named(events) if time > self.now), default=None),
        )
