"""The entry in hand at one desk: how it grows from a state, an action and its targets, and is recorded."""

from collections.abc import Iterable

from knyazya.princes.model.commands import MAX_AMOUNT, MAX_COUNT, Collect, Command
from knyazya.princes.rules.game import GameRecord
from knyazya.princes.rules.verbs import acting_as, actor_of, verb_of
from knyazya.structs import replace
from knyazya_console.base.storage.acts import Act, Amend, Redo, Strike, Submit, Undo
from knyazya_console.princes.parsing.actions import ACTIONS, ACTOR, COUNT, Action
from knyazya_console.princes.parsing.draft import FORCE, Draft, Row
from knyazya_console.princes.parsing.menus import pinned
from knyazya_console.princes.presenter.draft_reader import DraftReader
from knyazya_console.princes.presenter.gateway import Outcome
from knyazya_console.princes.presenter.panels import Line
from knyazya_console.princes.presenter.remarks import usual_reason
from knyazya_console.princes.presenter.view import LAPTOP

_REPEATED = ("order", "hire")


class Composer(DraftReader):
    """The steps that a user can take with an unfinished entry: choosing, typing, correcting and recording."""

    # The last order of a state that was recorded here, for "once more".
    _last: Command | None = None

    @property
    def may_repeat(self) -> bool:
        last = self._last
        return bool(self.made and last and last == self.made[-1].command and last.do in _REPEATED)

    @property
    def may_confirm(self) -> bool:
        row = self.row
        is_allowed = row and (not row.choice or not row.refusal or FORCE in row.draft.picks)
        return bool(self.striking or is_allowed)

    @property
    def may_overrule(self) -> bool:
        row = self.row
        is_soft = row and row.refusal and row.refusal.soft and FORCE not in row.draft.picks
        return bool(self.objection or is_soft) and not self._gateway.seat.team

    def back_date(self, when: int | None) -> None:
        self.when = when
        self.renew()

    def type(self, text: str) -> None:
        self.striking = None
        self._set(replace(self.draft, typed=text, picks=self.draft.picks if self.draft.action else {}))

    def choose_state(self, by: str) -> None:
        """Say which team is at the desk. This never picks a partner or a target."""
        draft = self.draft
        if draft.base and not draft.action:
            self._type_name(ACTOR, by)
        elif self.menu.asking == ACTOR and draft.action:
            self._go_on(replace(draft, by=by, typed=""))
        else:
            self._set(Draft(by, base=draft.base))

    def choose_action(self, action_id: str, **picks: str) -> None:
        """Begin an action for the team at the desk, even if it was only named in the typed line."""
        self._begin(self.served or self.draft.by, action_id, picks)

    def choose_ruling(self, action_id: str) -> None:
        """Begin a master's ruling.

        It asks for its state, since it is seldom about the team that is at the desk.
        """
        self._begin(None if ACTIONS[action_id].needs_state else self.draft.by, action_id, {})

    def choose_land(self, land: str) -> None:
        """Take a land as the action's target if it wants one, or else offer what can be done there."""
        draft, action = self.draft, self.draft.action
        if draft.base and not action:
            self._type_name("land", land)
        elif action and "land" in action.targets and (self.is_asking() or draft.typed):
            self._aim_at(land, action)
        elif by := self.served or self.view().state.owners[land]:
            self.striking = None
            self._set(Draft(by, picks={"land": land}, base=draft.base))

    def point_at(self, index: int, draft: Draft | None) -> None:
        """Choose the suggestion that was shown at this position for this entry.

        If it is unfinished, go on to its next question.
        """
        found = [at for at, row in enumerate(self.menu.rows) if row.draft == draft]
        if not found:
            self.complain(self._words("entry-moved-on"))
            return
        row = self.menu.rows[index if index in found else found[0]]
        if row.choice:
            self._read(row, anew=False)
        else:
            self._take(row)

    def step(self, by: int) -> None:
        if rows := self.menu.rows:
            index = by + (-1 if self.current is None else self.current)
            self._read(rows[max(0, min(len(rows) - 1, index))], anew=False)

    def step_back(self) -> None:
        draft = replace(self.draft, typed="") if self.draft.typed else self.draft.step_back()
        # The team's panel already lists the buildings, so that question is skipped.
        self._set(draft.step_back() if self.draft.picks and draft == Draft(draft.by, "build") else draft)

    def set_number(self, slot: str, number: int) -> None:
        most = MAX_COUNT if slot == COUNT else MAX_AMOUNT
        self._set(self.pointed_draft.picking(**{slot: str(min(most, number))}))

    def amend(self, record: GameRecord) -> None:
        if record.command.do not in ACTIONS:
            self.complain(self._words("desk-strike-only"))
            return
        self.amending, self.striking, self.when = record, None, record.at
        self._set(Draft(self.draft.by, base=record.command))

    def strike(self, record: GameRecord) -> None:
        self.amending, self.striking, self.when = None, record, None
        self._set(Draft(actor_of(record.command) if verb_of(record.command).secret else self.draft.by))

    def clear(self) -> None:
        self._finish(Draft(self.draft.by))

    def cancel(self) -> None:
        """Drop the unfinished entry, or if there is none, deselect the team."""
        self._finish(Draft(None if self.is_idle() and self.when is None else self.draft.by))

    def dismiss_team(self) -> None:
        """Deselect the team, unless an entry is unfinished."""
        if self.is_idle() and self.when is None:
            self._set(Draft())

    def hand_over(self) -> None:
        if by := self._state_in_hand():
            self.enter_aside(Collect(by=by))
        elif not self.draft.typed:
            self.choose_action("collect")

    def repeat(self) -> None:
        """Make the last entry of a state again, for the state that is typed or selected."""
        if self._last is None:
            self.complain(self._words("console-nothing-to-repeat"))
        elif by := self._state_in_hand() or (None if self.draft.typed else actor_of(self._last)):
            if self.row and not self.row.draft.action:
                self._set(Draft(by))
            self.enter_aside(acting_as(self._last, by))

    def enter(self, act: Act[Command], seen: str | None = None) -> bool:
        """Carry out an act, and leave the unfinished entry as it is. Return whether it was carried out."""
        done = self._carry_out(act, seen)
        self.renew()
        return done

    def record_each(self, commands: Iterable[Command]) -> list[Outcome]:
        """Record commands one after another, and return the outcomes of those that were not refused."""
        return [self.outcome for command in commands if self._carry_out(Submit(command))]

    def _carry_out(self, act: Act[Command], seen: str | None = None) -> bool:
        """Send an act to the game and keep its outcome. Every entry of every desk comes through here."""
        outcome = self.outcome = self._gateway.enter(act, self.viewer, seen)
        land = getattr(outcome.command, "land", None)
        # What was announced is out of date after an undo, or once the same land's battle has moved on.
        if isinstance(act, Undo | Redo) or any(
            land and land == getattr(one.command, "land", None) for one in self.made
        ):
            self.made = []
        self.effects, self.objection = outcome.effects, outcome.objection
        return outcome.command is not None

    def enter_aside(self, command: Command, force: str | None = None, seen: str | None = None) -> bool:
        """Make an entry without disturbing the half-typed one. At an idle desk, `when` applies to it."""
        row = self.row
        is_typed = row and (not row.draft.action or (row.choice and row.choice.command == command))
        if command.do == "collect" and row and is_typed and not (row.then or self.amending):
            self._set(Draft(command.by))
        idle, at_table = self.is_idle(), command.do == "play" and seen is not None
        when = self.when if idle else None
        done = self.enter(Submit(command, force, when), seen if when is None else None)
        # A card that is laid at a table leaves up what the team at the desk is being told.
        if idle and done and (not at_table or self.outcome.announcement):
            self._finish(self.draft, self.outcome)
        elif self.objection and self._gateway.seat == LAPTOP:
            told = f"{self.outcome.message.text} {self._words('console-f8')}"
            self.outcome = replace(self.outcome, message=Line(told, "bad"))
        return done

    def overrule(self, *, asking_why: bool = False) -> None:
        """Record, against the rules' objection, the last refused act or else the chosen suggestion."""
        row, act, reason = self.row, self.objection, usual_reason(self._words)
        if not self.may_overrule:
            return
        if act and not (row and row.choice and row.choice.command == act.command):
            if asking_why and self.is_idle():
                self._set(replace(pinned(act.command), asks_force=True))
            else:
                self.enter_aside(act.command, reason)
        elif row and asking_why and not row.then:
            self._set(replace(row.draft, asks_force=True))
        elif row:
            self._take(replace(row, draft=row.draft.picking(**{FORCE: reason})))

    def confirm(self) -> None:
        if self.striking:
            if self.enter(Strike(self.striking.id)):
                self._finish(Draft(self.draft.by), self.outcome)
        elif self.row:
            self._take(self.row)
        elif self.menu.settled and self.draft.typed:
            self._go_on(self.menu.settled)
        elif self.menu.rows:
            self.complain(self._words("console-choose-a-row"))

    def _take(self, row: Row) -> None:
        if row.choice is None:
            if row.refusal and row.refusal.code == "bad_command":
                self.complain(self.view().refusal(row.refusal))
            else:
                self._go_on(row.draft)
        elif self.lacks_sum(row):
            self.ask_for_sum(row)
        else:
            self._record(row)

    def ask_for_sum(self, row: Row) -> None:
        """Ask for a suggestion's price or ransom, unless it has one."""
        if row.draft.action and row.draft.action.sum not in row.draft.picks:
            self._go_on(replace(row.draft, asks_sum=True))

    def correction(self) -> Act[Command] | None:
        """The act that confirming would carry out, if it changes the past."""
        if self.striking:
            return Strike(self.striking.id)
        if (row := self.row) and row.choice and (self.amending or self.when is not None):
            return self._act(row.choice.command, row.draft.picks.get(FORCE))
        return None

    def preview_correction(self) -> tuple[Line, tuple[str, ...]] | None:
        act = self.correction()
        return self._gateway.preview(act, replace(self.viewer, reads_notes=True)) if act else None

    def renew(self) -> None:
        """Read the draft again after the game or `when` has changed. The row that was chosen stays chosen."""
        view = self._gateway.view(self.viewer)
        playing, self.made = view.state.playing, [one for one in self.made if not one.is_overtaken(view)]
        if self.draft.by and self.draft.by not in playing and not (self.amending or self.striking):
            self._set(Draft())
        elif self._has_outlived_battle():
            self._set(Draft(self.draft.by, typed=self.draft.typed), *self.made)
        elif not self.is_idle():
            self._read(self.row)

    def _has_outlived_battle(self) -> bool:
        """Whether the line is waiting for the next card of a battle that has ended."""
        draft = self.draft
        if draft.action_id != "play" or "land" not in draft.picks or self.amending:
            return False
        attack = self.view().state.attacks.get(draft.picks["land"])
        return not (attack and attack.battle and not attack.won)

    def _begin(self, by: str | None, action_id: str, picks: dict[str, str]) -> None:
        self.striking = None
        self._go_on(Draft(by, action_id, picks, base=self.draft.base))

    def lacks_sum(self, row: Row) -> bool:
        """Whether a ransom or a price for troops was left out, and so was probably forgotten."""
        draft, state = row.draft, self.view().state
        if not draft.action or draft.action.sum in draft.picks or row.then or self.amending:
            return False
        if draft.picks.get("outcome") == "bought_off":
            return state.owners[draft.picks["land"]] is not None
        return state.has_ledger and draft.action_id == "deal" and draft.picks["what"] == "cards"

    def _record(self, row: Row) -> None:
        """Record all the orders of a suggestion that the rules allow.

        The first one refused stays on the desk.
        """
        made: list[Outcome] = []
        left: list[Row] = []
        caller = self.served if self.menu.asking == "vassal" else None
        for order in row.orders:
            command = order.choice.command if order.choice else None
            if command and self._carry_out(self._act(command, order.draft.picks.get(FORCE))):
                made.append(self.outcome)
                self._last = command if actor_of(command) and not self.amending else self._last
            elif made:
                left.append(order)
            else:
                self.renew()
                return
        if left:
            # What is recorded leaves the line, so that another Enter cannot record it twice.
            self._set(left[0].draft)
            orders = "; ".join(" · ".join(self.menus.parts(order.draft)) for order in left)
            self.complain(self._words("entry-not-recorded", orders=orders))
            return
        last = row.orders[-1].draft
        by = caller or last.by or self.draft.by
        by = by if by in self._gateway.view(self.viewer).state.playing else None
        duelling = last.action_id == "play" and not self.amending
        self._finish(Draft(by, "play", {"land": last.picks["land"]}) if duelling else Draft(by), *made)
        if duelling:
            self.renew()

    def _act(self, command: Command, force: str | None) -> Act[Command]:
        if (old := self.amending) is None:
            return Submit(command, force, self.when)
        force = force or (old.force if command == old.command else None)
        return Amend(old.id, command, force, self._gateway.now if self.when is None else self.when)

    def _state_in_hand(self) -> str | None:
        """The state that is typed, or else selected. It is None if the typing could mean two states."""
        states = {row.draft.by for row in ([self.row] if self.row else self.menu.rows)} or {self.draft.by}
        if len(states) > 1:
            self.complain(self._words("console-choose-a-row"))
            return None
        return states.pop()

    def _aim_at(self, land: str, action: Action) -> None:
        """Make a land the action's target. If it cannot be one, say why and leave the draft as it is."""
        aimed, view = self.draft.picking(land=land), self.view()
        offered = action.choices(view.state, view.now, aimed.by)
        if any(action.fits(one, aimed.picks) for one in offered) or (action.needs_state and not aimed.by):
            self._go_on(aimed)
        elif like := next((one.command for one in offered if action.fits(one, self.draft.picks)), None):
            self.complain(view.refusal(view.choice(like.model_copy(update={"land": land})).refusal))

    def _finish(self, draft: Draft, *made: Outcome) -> None:
        self.amending = self.striking = self.when = None
        self._set(draft, *made)

    def _type_name(self, slot: str, key: str) -> None:
        self.type(self._gateway.narrator.name(slot, key))
        for index, option in enumerate(self.menu.rows):
            if {**option.draft.picks, ACTOR: option.draft.by}.get(slot) == key:
                self.point_at(index, option.draft)
                return
