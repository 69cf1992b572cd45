"""Decides what one desk shows and what a press or a typed line does there. Front ends only lay it out."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from knyazya.princes.model.commands import Command
from knyazya.princes.model.state import State
from knyazya.princes.rules.game import GameRecord
from knyazya.princes.scenario.schema import YEAR
from knyazya.princes.views.secrets import ANYONE, MASTERS, Viewer
from knyazya.princes.views.visible import visible_state
from knyazya.structs import replace
from knyazya_console.base.storage.acts import Act, Redo, Undo
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.parsing.actions import actions_in
from knyazya_console.princes.parsing.draft import Draft
from knyazya_console.princes.parsing.menus import Menus
from knyazya_console.princes.parsing.occasions import lands_offered
from knyazya_console.princes.presenter.actions_panel import (
    actions_key,
    all_actions,
    button_of,
    folded_actions,
    shown_actions,
)
from knyazya_console.princes.presenter.attacks import attack_card
from knyazya_console.princes.presenter.basket import Basket
from knyazya_console.princes.presenter.battle_panel import OpenBattle, battle_panel
from knyazya_console.princes.presenter.battles import Battles
from knyazya_console.princes.presenter.composer import Composer
from knyazya_console.princes.presenter.entry_panel import entry_panel
from knyazya_console.princes.presenter.examples import example_line
from knyazya_console.princes.presenter.gateway import Gateway
from knyazya_console.princes.presenter.notices import offer_cards, team_call
from knyazya_console.princes.presenter.openings import Openings
from knyazya_console.princes.presenter.panels import (
    AttackCard,
    BattlePanel,
    Button,
    EntryPanel,
    Group,
    Line,
    Panels,
    Press,
    Question,
    TeamPanel,
)
from knyazya_console.princes.presenter.question import question
from knyazya_console.princes.presenter.team_panel import BAR_STEP, team_button, team_key, team_panel
from knyazya_console.princes.presenter.view import Seat, View

T = TypeVar("T")


class Presenter:
    """One desk. Call `press` for what the user does, `refresh` when the game may have moved, then `panels`.

    It is not thread-safe. Presenters that are used one at a time may share their `menus`.
    The offers made to `teams_with_pages` are answered on those pages, so the desk does not call those teams.
    """

    def __init__(self, host: Host, menus: Menus, seat: Seat) -> None:
        narrator = menus.vocabulary.narrator
        self.gateway = Gateway(host, narrator, seat)
        self.composer = Composer(self.gateway, menus)
        self.basket = Basket(self.composer)
        self.openings = Openings(self.gateway, self.composer)
        self.teams_with_pages: set[str] = set()
        self._aims_told = self.gateway.aims_given()
        self._unfolded: Draft | None = None
        self.battles = Battles(self.gateway)
        self.example = example_line(narrator, self.gateway.view(ANYONE, 0).state)
        self.hidden = False
        self._attended: set[str] = set()
        self._models: dict[object, tuple[object, Any]] = {}
        self.battles.follow_game()

    @property
    def viewer(self) -> Viewer:
        """The viewer whose secrets may be shown: whoever stands at the desk."""
        return ANYONE if self.hidden else self.composer.viewer

    def refresh(self) -> None:
        """Catch up with the clock, and with what other desks have entered."""
        gateway = self.gateway
        before = gateway.revision, gateway.now
        gateway.refresh()
        if before != (gateway.revision, gateway.now):
            self.composer.renew()
            self.battles.follow_game()

    def calm_until(self) -> int:
        """Return the game time before which the clock changes no panel but the attacks' cards.

        It holds until the next press or record.
        """
        composer, gateway, now = self.composer, self.gateway, self.gateway.now
        is_busy = not composer.is_idle() or composer.when is not None or self.basket.waiting
        # The years on the buttons of orders move on in the second after a new year begins.
        if is_busy or self.battles.tables or gateway.teams_with_offers() or now % YEAR == 0:
            return now
        announced = [one.until for one in composer.made if one.until is not None]
        return min(gateway.next_change(), now - now % BAR_STEP + BAR_STEP, *announced)

    def press(self, press: Press, entry_id: str | None = None) -> None:
        """Do what a press asks. With an `entry_id`, a press that is sent again records nothing again."""
        composer, key, number = self.composer, press.key, press.number
        self.gateway.entry_id = entry_id
        seen = None if number is None else str(number)
        actions: dict[str, Callable[[], object]] = {
            "team": partial(composer.choose_state, key),
            "action": lambda: composer.choose_action(key, **press.picks),
            "ruling": partial(composer.choose_ruling, key),
            "land": partial(composer.choose_land, key),
            "row": partial(composer.point_at, number or 0, press.draft),
            "step": partial(composer.step, number or 0),
            "number": partial(composer.set_number, key, number or 0),
            "type": partial(composer.type, key),
            "when": partial(composer.back_date, number),
            "back": composer.step_back,
            "confirm": composer.confirm,
            "overrule": composer.overrule,
            "overrule_why": partial(composer.overrule, asking_why=True),
            "clear": composer.clear,
            "cancel": composer.cancel,
            "collect": composer.hand_over,
            "repeat": composer.repeat,
            "record": partial(self._record, press),
            "amend": partial(self._correct, composer.amend, key),
            "strike": partial(self._correct, composer.strike, key),
            "undo": partial(composer.enter, Undo(), seen),
            "redo": partial(composer.enter, Redo()),
            "explain": partial(composer.complain, key),
            "battle": partial(self._open_battle, press),
            "close_battle": partial(self.battles.close, key),
            "attend": partial(
                self._attended.add if number and not self.gateway.seat.team else self._attended.discard, key
            ),
            "hide": partial(setattr, self, "hidden", not self.hidden),
            "drop": composer.clear,
            "leave": composer.dismiss_team,
            "unfold": partial(setattr, self, "_unfolded", None if self._unfolded else composer.draft),
            "opening": partial(self.openings.record, key),
        }
        if not self.gateway.seat.has_basket:
            actions[press.do]()
        elif not self.basket.takes(press):
            actions[press.do]()
            self.basket.follow(press)
        if self._unfolded != composer.draft or press.do in ("team", "cancel", "clear"):
            self._unfolded = None
        self.battles.follow_game()
        self._attended.intersection_update(self.battles.tables)

    def enter(self, act: Act[Command]) -> None:
        """Carry out an act that comes from outside the panels, such as a reward in the debrief."""
        self.composer.enter(act)
        self.battles.follow_game()

    def which_attack(self, shortcut: str) -> Group:
        """Ask which attack a function key is meant for. At an idle desk the key obeys the entry's time."""
        return self.battles.which_attack(shortcut, self.composer.when if self.composer.is_idle() else None)

    def entry(self) -> EntryPanel:
        """Build only the panel of the unfinished entry, for a front end that shows it before the rest while
        someone is typing.
        """
        return entry_panel(self.composer, self.basket, self.example, hidden=self.hidden)

    def attacks(self) -> tuple[AttackCard, ...]:
        """Build only the attacks' cards, whose countdowns must run on while someone is typing."""
        now, hidden, places = self.gateway.view(self.viewer), self.hidden, self.battles.places
        return self._remembered(
            "attacks",
            (self.gateway.revision, now.now, hidden, now.seconds_per_year),
            lambda: tuple(attack_card(now, *placed, hidden=hidden) for placed in places.items()),
        )

    def panels(self) -> Panels:
        """All that the desk shows. A part that has not changed is the same object as the last time."""
        composer, hidden, viewer = self.composer, self.hidden, self.viewer
        now, then = self.gateway.view(viewer), composer.view()
        by, draft = None if hidden else composer.served, composer.draft
        moment, asking = (self.gateway.revision, now.now, hidden), composer.is_asking() and not hidden
        message, shown = composer.outcome.message, self._remembered
        if hidden and (message.tone == "good" or composer.outcome.secret):
            message = Line(now.narrator.words("console-entered") if message.tone == "good" else "", "good")
        actions, folded = self._actions(by) if by else ((), None)
        unfolded, asked = self._unfolded is not None, None
        if asking:
            ask = partial(question, then, draft, composer.menu, composer.current, unfolded=unfolded)
            asked = shown("question", (composer.menu, composer.current, unfolded), ask)
        lit = () if hidden or not (asking or draft.typed) else lands_offered(draft, then.state, then.now)
        return Panels(
            teams=shown("teams", (moment[0], hidden, by, self.gateway.teams_to_call()), self._teams),
            team=shown(("team", by), team_key(now, by), partial(self._team, now, by)) if by else None,
            actions=actions,
            chosen=f"row-{composer.current}" if asking else button_of(composer.pointed_draft),
            question=asked or folded,
            entry=self.entry(),
            message=message,
            notices=() if hidden else tuple(self._notices()),
            attacks=self.attacks(),
            battles=tuple(map(self._battle, self.battles.tables.values())),
            rulings=shown("rulings", None, self._rulings),
            undo=shown("undo", (moment[0], viewer), partial(self._reversal, "undo")),
            redo=shown("redo", (moment[0], viewer), partial(self._reversal, "redo")),
            lit_lands=shown(
                "lit", (moment, draft.by, draft.action_id, draft.picks, then.now, asking), lambda: tuple(lit)
            ),
            hidden=hidden,
        )

    def foresee(self, state: State) -> None:
        """Build ahead the team's panel and buttons for the position that the next entry should bring."""
        if by := self.composer.served:
            now = self.composer.view_before_basket()
            self._all_actions(replace(now, state=visible_state(state, now.state.viewer)), by)
            self._team(replace(self.gateway.view(self.viewer), state=visible_state(state, self.viewer)), by)

    def _team(self, view: View, by: str) -> TeamPanel:
        return self._remembered("latest team", team_key(view, by), partial(team_panel, view, by))

    def _all_actions(self, view: View, by: str) -> tuple[Group, ...]:
        key = by, view.state, actions_key(view, by)
        return self._remembered("latest actions", key, partial(all_actions, view, by))

    def _actions(self, by: str) -> tuple[tuple[Group, ...], Question | None]:
        """Return the buttons for what the team can do now, and the rest if it is unfolded.

        A button stays in place while orders are being collected.
        """
        before, after = self.composer.view_before_basket(), self.composer.view()
        key = before.state, actions_key(before, by)
        first = self._remembered(("actions", by), key, partial(self._all_actions, before, by))
        last = first
        if waiting := tuple(self.basket.waiting):
            last = self._remembered("basket", (key, waiting), partial(all_actions, after, by))
        opening = self._remembered(("opening", by), key, partial(self.openings.button_for, by))
        folded = folded_actions(before, first, last) if self._unfolded else None
        shown = partial(shown_actions, before, first, last, opening)
        return self._remembered("shown", (first, last, opening), shown), folded

    def _notices(self) -> Iterator[Button]:
        gateway, by = self.gateway, self.composer.served
        view, told = gateway.view(self.viewer), {by, *self.teams_with_pages}
        yield from offer_cards(view, by) if by else ()
        if not gateway.seat.team and gateway.seat.takes("accept"):
            yield from (team_call(view, "offers", to) for to in gateway.teams_with_offers() if to not in told)
        for team, orders in self.basket.unrecorded().items():
            if team != by:
                yield team_call(view, "unrecorded", team, count=len(orders))
        yield from filter(None, [self.openings.button_for_all()])
        # A team that has been given a new aim is called until it comes to the desk and is shown it.
        for team, count in gateway.aims_given().items() if gateway.seat.has_basket else ():
            if team == by:
                self._aims_told[team] = count
            elif count > self._aims_told.get(team, 0) and team not in told:
                yield team_call(view, "aim", team, "chosen")

    def _remembered(self, name: object, key: object, build: Callable[[], T]) -> T:
        """Build a model only if its `key` differs from the last time."""
        if name not in self._models or self._models[name][0] != key:
            self._models[name] = key, build()
        model: T = self._models[name][1]
        return model

    def _correct(self, begin: Callable[[GameRecord], None], record_id: str) -> None:
        if record := self.gateway.record(record_id):
            begin(record)

    def _record(self, press: Press) -> None:
        if press.command and press.command.do == "defend":
            self._meet_at_battle()
        if press.command and self.composer.enter_aside(press.command, press.force, press.seen):
            land = getattr(press.command, "land", "")
            if land in self.battles.tables:
                self.battles.open(land)

    def _open_battle(self, press: Press) -> None:
        """Open an attack's battle panel, unless the unfinished entry is asking which attack is meant: then
        the press answers it.
        """
        action = self.composer.draft.action
        if not press.picks and action and "land" in action.targets and not action.needs_state:
            self.composer.choose_land(press.key)
        else:
            self._meet_at_battle()
            self.battles.open(press.key, press.picks.get("page", "cards"), press.number or 0)

    def _meet_at_battle(self) -> None:
        """Deselect the team. With one teacher both sides stand at her desk, and would see its holdings."""
        if self.gateway.seat.has_basket and self.gateway.narrator.scenario.has_steward:
            self.composer.dismiss_team()

    def _teams(self) -> tuple[Button, ...]:
        seat, view = self.gateway.seat, self.gateway.view(self.viewer)
        waiting = self.gateway.teams_to_call() if seat.takes("collect") and not self.hidden else ()
        teams = () if seat.team else view.state.playing
        buttons = (team_button(view, by, by == self.composer.served, by in waiting) for by in teams)
        return tuple(sorted(buttons, key=lambda button: button.label))

    def _battle(self, table: OpenBattle) -> BattlePanel:
        """Build a battle's panel.

        Both hands are shown to a referee, and to a master whose pointer or keyboard is on it.
        """
        # The two teams read a ransom's page together, so it must not say what the payer lacks.
        refereed = (self.gateway.seat.referees or table.land in self._attended) and table.page != "ransom"
        view, objection = self.gateway.view(MASTERS if refereed else self.viewer), self.composer.objection
        refused, attack = objection.command if objection else None, view.state.attacks.get(table.land)
        stage = attack and (attack.stage(view.now), 0 if attack.battle else view.now)
        return self._remembered(
            ("battle", table.place),
            (table, self.gateway.revision, view.state.viewer, stage, refused, self.hidden),
            partial(battle_panel, view, table, self.battles.key_of(table.land), refused, hidden=self.hidden),
        )

    def _rulings(self) -> tuple[Button, ...]:
        label, scenario = self.composer.menus.vocabulary.action_label, self.gateway.narrator.scenario
        return tuple(
            Button(f"ruling-{action.id}", label(action), Press("ruling", action.id))
            for action in actions_in(scenario)
            if (action.group == "rulings" or action.desk == "master") and self.gateway.seat.takes(action.name)
        )

    def _reversal(self, action: str) -> Button:
        label = self.gateway.narrator.words(f"console-{action}")
        if (step := self.gateway.reversible(action, self.viewer)) is None:
            return Button(action, label, look="off")
        return Button(
            action, label, Press("undo" if action == "undo" else "redo", number=step[0]), tip=step[1]
        )
