"""Lists the commands that can be given now, and why the others cannot. Desks and bots hold no rule."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any, get_args

from knyazya.game import Decision, Refusal
from knyazya.princes.model import commands as c
from knyazya.princes.model.events import Event
from knyazya.princes.model.state import State
from knyazya.princes.model.times import format_time
from knyazya.princes.rules.diplomacy import may_call
from knyazya.princes.rules.game import Verdict, decide
from knyazya.princes.rules.lanes import recipe
from knyazya.princes.rules.verbs import VERB_TABLE, actor_of
from knyazya.princes.rules.war import battle_on, missing_card
from knyazya.princes.scenario.schema import COINS
from knyazya.princes.views.visible import VisibleState
from knyazya.structs import replace

# A placeholder for a text that the master has yet to write. Numbers and times get sample values too.
UNWRITTEN = "…"

# Validating a command is most of a choice's cost, so it waits until the command is known to be wanted.
_Unmade = partial[Any]

ENDINGS: tuple[tuple[c.Side, c.Ending], ...] = (
    ("invader", "battle"),
    ("owner", "battle"),
    ("invader", "yielded"),
    ("owner", "withdrew"),
    ("owner", "bought_off"),
)


class Choice:
    """A command with the rules' verdict on it. The verdict is worked out when it is first needed.

    `fields` has at least the fields that the command was given, and is quicker to read than the command.
    """

    def __init__(self, state: State, command: c.Command, now: int) -> None:
        self.command = command
        self._state = state
        self._now = now
        self.fields: Mapping[str, object] = vars(command)

    def in_position(self, state: State, now: int) -> "Choice":
        """Return the same command as a choice in another position, or at another time."""
        return Choice(state, self.command, now)

    @cached_property
    def verdict(self) -> Verdict:
        state, command = self._state, self.command
        if isinstance(state, VisibleState) and (unknown := _unknown_outcome(state, command, self._now)):
            return unknown
        verdict = decide(state, command, self._now)
        # A paper game takes any card, but a desk should not offer one that a garrison does not hold.
        if command.do == "play" and not state.has_ledger and isinstance(verdict, Decision):
            lacks = missing_card(state, command, battle_on(state, command.land, self._now).due)
            return Decision(verdict.events, (*verdict.objections, *lacks))
        return verdict

    @property
    def refusal(self) -> Refusal | None:
        """None if the command is legal."""
        if isinstance(self.verdict, Decision):
            return next(iter(self.verdict.objections), None)
        return self.verdict

    @property
    def events(self) -> tuple[Event, ...]:
        """The events that the command would bring about, if any soft refusal were overruled."""
        return self.verdict.events if isinstance(self.verdict, Decision) else ()


class ListedChoice(Choice):
    """A choice whose command is made only when it is needed. A list for all the states has thousands."""

    def __init__(self, state: State, make: _Unmade, now: int) -> None:
        self.fields, self._make, self._state, self._now = make.keywords, make, state, now

    def in_position(self, state: State, now: int) -> Choice:
        return ListedChoice(state, self._make, now)

    @cached_property
    def command(self) -> c.Command:  # type: ignore[override]
        command: c.Command = self._make()
        return command


def _unknown_outcome(state: VisibleState, command: c.Command, now: int) -> Verdict | None:
    """Return a verdict with no events for a command whose outcome depends on what the viewer cannot see."""
    if _is_about_fight(state, command):
        # A hidden hand looks endless, so a battle between two of them would never be played out.
        verdict = decide(replace(state, hands={by: {} for by in state.hands}), command, now)
        return Decision((), ()) if isinstance(verdict, Decision) else verdict
    is_about_orders = command.do in ("collect", "cancel_order", "move_order")
    return Decision((), ()) if is_about_orders and not state.viewer.sees(actor_of(command)) else None


def _is_about_fight(state: State, command: c.Command) -> bool:
    """Whether a command has the console play a battle, or offers that, or accepts such an offer."""
    if isinstance(command, c.AcceptOffer) and command.offer in state.offers:
        return state.offers[command.offer].command.do == "fight"
    return (command.command if isinstance(command, c.MakeOffer) else command).do == "fight"


def choices(state: State, verb: str, now: int, by: str | None = None) -> list[Choice]:
    """List the commands of one verb that are worth showing. A verb in `STATE_VERBS` needs its state, `by`."""
    return list(choices_with(state, verb, now, by, {}))


def choices_with(
    state: State, verb: str, now: int, by: str | None, fields: Mapping[str, object]
) -> Iterator[Choice]:
    """Yield only the choices whose commands have these values in these fields."""
    if VERB_TABLE[verb].needs_ledger and not state.has_ledger:
        return
    if verb in STATE_VERBS:
        commands = _OF_A_STATE[verb](state, by) if by else ()
    else:
        commands = _OF_THE_GAME[verb](state)
    wanted = fields.items()
    for make in commands:
        if not fields or wanted <= make.keywords.items():
            yield ListedChoice(state, make, now)


def _others(state: State, by: str) -> list[str]:
    return [realm for realm in state.playing if realm != by]


def _foreign(state: State, by: str) -> list[str]:
    return [land for land, owner in state.owners.items() if owner != by]


def _ordered(state: State, by: str) -> Iterable[str]:
    if isinstance(state, VisibleState) and not state.viewer.sees(by):
        return (*state.scenario.units, COINS)
    return dict.fromkeys(job.item for job in state.jobs[by])


def _works(state: State) -> list[tuple[str, str]]:
    return [(land, building) for land, works in state.works.items() for building in works]


def _deadline(
    kind: type[c.MoveAttack | c.MoveBuilding | c.MoveOrder | c.MoveClock], state: State, **of: str
) -> _Unmade:
    fields: dict[str, Any] = {"until": format_time(state.ends_at), "reason": UNWRITTEN, **of}
    return partial(kind, **fields)


def _calls(state: State, by: str) -> Iterable[_Unmade]:
    for land in state.attacks:
        if by in state.sides(land).values():
            for ally in state.playing:
                if may_call(state, by, ally):
                    yield partial(c.CallAlly, land=land, by=by, ally=ally, answer="join")
                    yield partial(c.CallAlly, land=land, by=by, ally=ally, answer="refuse")


def _deals(state: State, by: str) -> Iterable[_Unmade]:
    for to in _others(state, by):
        for what in get_args(c.Goods):
            for unit in state.scenario.units if what == "cards" and state.has_ledger else (None,):
                yield partial(c.MakeDeal, by=by, to=to, what=what, amount=1, unit=unit)


_OF_A_STATE: dict[str, Callable[[State, str], Iterable[_Unmade]]] = {
    "attack": lambda s, by: (partial(c.DeclareAttack, by=by, land=land) for land in _foreign(s, by)),
    "cede": lambda s, by: (
        partial(c.Cede, by=by, land=land, to=to) for land in s.lands_of(by) for to in _others(s, by)
    ),
    "build": lambda s, by: (
        partial(c.Build, by=by, land=land, building=name)
        for name in s.scenario.buildings
        for land in s.lands_of(by)
    ),
    "order": lambda s, by: (
        partial(c.Order, by=by, item=item)
        for item in (*s.scenario.units, COINS)
        if recipe(s.scenario, item).trainable
    ),
    "collect": lambda s, by: [partial(c.Collect, by=by)],
    "hire": lambda s, by: (partial(c.Hire, by=by, unit=unit) for unit in s.scenario.units),
    "trade": lambda s, by: (
        partial(c.Trade, by=by, land=land, resource=resource)
        for land in _foreign(s, by)
        for resource in s.scenario.lands[land].resources
    ),
    "untrade": lambda s, by: (
        partial(c.Untrade, by=by, land=t.land, resource=t.resource) for t in s.tokens if t.by == by
    ),
    "ally": lambda s, by: (partial(c.Ally, by=by, partner=partner) for partner in _others(s, by)),
    "break_alliance": lambda s, by: (
        partial(c.BreakAlliance, by=by, partner=partner) for partner in s.allies_of(by)
    ),
    "call_ally": _calls,
    "submit": lambda s, by: [partial(c.Submit, by=by)],
    "secede": lambda s, by: [partial(c.Secede, by=by)],
    "summon": lambda s, by: [
        partial(c.Summon, vassal=by, answer="obey"),
        partial(c.Summon, vassal=by, answer="refuse"),
    ],
    "deal": _deals,
    "adjust": lambda s, by: [
        partial(c.Adjust, by=by, coins=1, reason=UNWRITTEN),
        *(partial(c.Adjust, by=by, cards={unit: 1}, reason=UNWRITTEN) for unit in s.scenario.units),
    ],
    "award": lambda s, by: [partial(c.Award, to=by, points=1, reason=UNWRITTEN)],
    "cancel_order": lambda s, by: (
        partial(c.CancelOrder, by=by, item=item, reason=UNWRITTEN) for item in _ordered(s, by)
    ),
    "move_order": lambda s, by: (_deadline(c.MoveOrder, s, by=by, item=item) for item in _ordered(s, by)),
    "drop_state": lambda s, by: [partial(c.DropState, by=by, reason=UNWRITTEN)],
    "hand_in": lambda s, by: [] if s.has_ledger else [partial(c.HandIn, by=by)],
}

_OF_THE_GAME: dict[str, Callable[[State], Iterable[_Unmade]]] = {
    "defend": lambda s: (partial(c.Defend, land=land) for land in s.attacks),
    "play": lambda s: (
        partial(c.PlayCard, land=land, unit=unit) for land in s.attacks for unit in s.scenario.units
    ),
    "fight": lambda s: (partial(c.Fight, land=land) for land in s.attacks),
    "out_of_cards": lambda s: (
        partial(c.RunOutOfCards, land=land, both=both) for land in s.attacks for both in (False, True)
    ),
    "result": lambda s: (
        partial(c.EnterResult, land=land, winner=winner, how=how)
        for land in s.attacks
        for winner, how in ENDINGS
    ),
    "register": lambda s: (partial(c.Register, land=land) for land in s.attacks),
    "note": lambda s: [partial(c.Note, text=UNWRITTEN, private=True)],
    "set_owner": lambda s: (
        partial(c.SetOwner, land=land, to=to, reason=UNWRITTEN)
        for land, owner in s.owners.items()
        for to in (*s.playing, None)
        if to != owner
    ),
    "add_building": lambda s: (
        partial(c.AddBuilding, land=land, building=name, reason=UNWRITTEN)
        for land in s.owners
        for name in s.scenario.buildings
    ),
    "remove_building": lambda s: (
        partial(c.RemoveBuilding, land=land, building=name, reason=UNWRITTEN) for land, name in _works(s)
    ),
    "move_attack": lambda s: (_deadline(c.MoveAttack, s, land=land) for land in s.attacks),
    "move_building": lambda s: (
        _deadline(c.MoveBuilding, s, land=land, building=name) for land, name in _works(s)
    ),
    "move_clock": lambda s: [_deadline(c.MoveClock, s)],
    "end_game": lambda s: [partial(c.EndGame)],
    "close_chronicle": lambda s: [partial(c.CloseChronicle)],
}

STATE_VERBS = frozenset(name for name, verb in VERB_TABLE.items() if verb.actor)
