"""Unity: one public number from 0 to 100, counted from the records.

Feuds and broken promises lower it, and peace, real help and the councils' choices raise it.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Literal

from knyazya.princes.model.events import Event
from knyazya.princes.scenario.schema import YEAR, Scenario, UnityRules
from knyazya.structs import Struct, replace

FULL_UNITY = 100
# The number of teams of Rus for which the scenario gives its numbers.
USUAL_TEAMS = 7

# The time of a record and its events.
Timed = tuple[int, Sequence[Event]]
Cause = Literal["feud", "broken_alliance", "refused_call", "help", "council", "peace"]


class UnityChange(Struct, frozen=True):
    """One step of unity. `change` is what the deed is worth, and `value` is unity afterwards.

    `by` did the deed, and `to` is the other state, where there is one. A feud also has its `land`.
    """

    at: int
    cause: Cause
    change: int
    value: int = 0
    by: str | None = None
    to: str | None = None
    land: str | None = None


class Unity(Struct, frozen=True):
    """Unity now, and every step by which it came there from `start`."""

    value: int
    start: int
    changes: tuple[UnityChange, ...]


def unity_rules(scenario: Scenario) -> UnityRules:
    """Return what each deed is worth in this game. A small class has few feuds, so each costs it more."""
    rules = scenario.unity
    teams = max(2, sum(realm.people == scenario.rus for realm in scenario.states.values()))
    deeds = rules.model_dump(exclude={"start", "peace_years"})
    scaled = {name: max(1, round(worth * USUAL_TEAMS / teams)) for name, worth in deeds.items() if worth}
    return rules.model_copy(update=scaled)


def is_feud(scenario: Scenario, by: str, land: str, owner: str | None) -> bool:
    """Whether an attack by `by` on `owner`'s land is a war of one prince of Rus against another.

    A land of Rus that no team holds has its own prince too, if the scenario gives such a feud a cost.
    """
    if owner is None and not scenario.unity.unplayed_feud:
        return False
    defender = scenario.states[owner] if owner else scenario.lands[land]
    return scenario.states[by].people == defender.people == scenario.rus


def count_unity(scenario: Scenario, past: Iterable[Timed], now: int) -> Unity:
    """Count unity at `now` from the records that led there."""
    tally = UnityTally(scenario)
    tally.add(past, now)
    return tally.unity(now)


class UnityTally:
    """A running count of unity, to which later records can be added without counting the earlier ones again.

    With `hide_allies`, the changes do not say who helped or failed an ally.
    """

    def __init__(self, scenario: Scenario, *, hide_allies: bool = False) -> None:
        self._scenario, self._rules, self._hide_allies = scenario, unity_rules(scenario), hide_allies
        self._changes: list[UnityChange] = []
        self._period = self._reward_at = self._rules.peace_years * YEAR
        # The first ally who really fought for each land under attack. On paper, joining is all that is known.
        self._helpers: dict[str, str] = {}
        self._owners: dict[str, str | None] = {}
        self._dropped: set[str] = set()

    def copy(self) -> "UnityTally":
        """Return a tally to which records can be added without changing this one."""
        other = copy(self)
        other._changes, other._helpers = self._changes.copy(), self._helpers.copy()
        other._owners, other._dropped = self._owners.copy(), self._dropped.copy()
        return other

    def add(self, past: Iterable[Timed], now: int) -> None:
        """Count the deeds in these records, with the rewards for the years of peace between them."""
        for deed in self._deeds(past):
            self._reward_at = self._reward_peace(self._changes, min(deed.at, now))
            is_hidden = self._hide_allies and deed.cause != "feud"
            self._append(self._changes, replace(deed, by=None, to=None) if is_hidden else deed)
            if deed.cause == "feud":
                self._reward_at = deed.at + -deed.at % YEAR + self._period

    def unity(self, now: int) -> Unity:
        changes = self._changes.copy()
        self._reward_peace(changes, now)
        return Unity(changes[-1].value if changes else self._rules.start, self._rules.start, tuple(changes))

    def _reward_peace(self, changes: list[UnityChange], until: int) -> int:
        """Append the rewards that are due by a time, and return when the next one is due."""
        due = self._reward_at
        while due <= until:
            self._append(changes, UnityChange(due, "peace", 1))
            due += self._period
        return due

    def _append(self, changes: list[UnityChange], step: UnityChange) -> None:
        before = changes[-1].value if changes else self._rules.start
        changes.append(replace(step, value=max(0, min(FULL_UNITY, before + step.change))))

    def _deeds(self, past: Iterable[Timed]) -> Iterator[UnityChange]:
        scenario, rules = self._scenario, self._rules
        helpers, owners, dropped = self._helpers, self._owners, self._dropped
        for at, event in ((at, event) for at, events in past for event in events):
            match event.event:
                case "attack_declared":
                    owners[event.land] = event.owner
                    helpers.pop(event.land, None)
                    if is_feud(scenario, event.by, event.land, event.owner):
                        cost = rules.feud if event.owner else rules.unplayed_feud
                        yield UnityChange(at, "feud", -cost, by=event.by, to=event.owner, land=event.land)
                case "state_dropped":
                    dropped.add(event.by)
                case "alliance_broken" if event.by not in dropped:
                    yield UnityChange(
                        at, "broken_alliance", -rules.broken_alliance, by=event.by, to=event.partner
                    )
                case "call_answered" if not event.joined:
                    yield UnityChange(at, "refused_call", -rules.refused_call, by=event.ally, to=event.by)
                case "call_answered" if event.side == "owner" and not scenario.rules.ledger:
                    helpers.setdefault(event.land, event.ally)
                case "card_played" if event.side == "owner" and event.holder not in (
                    None,
                    owners.get(event.land),
                ):
                    helpers.setdefault(event.land, str(event.holder))
                case "attack_decided" if event.how == "battle" and event.land in helpers:
                    yield UnityChange(at, "help", rules.help, by=helpers.pop(event.land), to=event.owner)
                case "council_settled" if event.unity:
                    yield UnityChange(at, "council", event.unity)
