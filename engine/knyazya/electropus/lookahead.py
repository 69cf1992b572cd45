"""Tries the rest of a turn against the rules, to find a way out of a defeat that the open cards announce."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from knyazya.electropus import moves
from knyazya.electropus.moves import Command
from knyazya.electropus.odds import odds_in
from knyazya.electropus.rules import Electropus, forecast
from knyazya.electropus.setup import MAX_BATTERY
from knyazya.electropus.state import State, apply
from knyazya.electropus.station import MAX_CORRIDORS
from knyazya.game import Decision
from knyazya.structs import replace

# The search spends at most this many divisions in one turn.
_MOST_RECHARGES = 3


class Prospect(NamedTuple):
    """A rating of the position at the end of a turn, with the most important measure first."""

    survival: float
    # The divisions left after the electropuses' jumps if no attack hits. It can be negative.
    divisions: int
    hit: float


def is_safe(state: State, plan: Iterable[Command]) -> bool:
    """Say whether the station survives the round after `plan`, whether its attack hits or misses."""
    attacks = False
    for command in plan:
        attacks = isinstance(command, moves.Attack)
        if not isinstance(command, moves.Attack | moves.EndTurn | moves.Teleport):
            state = _after(state, command) or state
        elif isinstance(command, moves.Teleport):
            state = replace(state, battery=state.battery - 1)
    if state.battery > MAX_CORRIDORS * len(state.parasites) and not state.setup.eats_own:
        return True
    return _prospect(state, {}, attacks=attacks).survival == 1


def way_out(state: State, *, may_spend: bool) -> tuple[list[Command], Prospect]:
    """Find the rest of the turn that gives the station its best chance to survive the round."""
    known: _Forecasts = {}
    options: list[tuple[list[Command], Prospect]] = []
    for plan, after in _positions(state, may_spend=may_spend):
        options.append(([*plan, moves.EndTurn()], _prospect(after, known, attacks=False)))
        if after.parasite_in(after.here) is not None and odds_in(after, after.here).chance:
            options.append(([*plan, moves.Attack()], _prospect(after, known, attacks=True)))
    return max(options, key=lambda option: option[1])


_Forecasts = dict[tuple[object, ...], int]


def _positions(start: State, *, may_spend: bool) -> Iterator[tuple[list[Command], State]]:
    """Yield each position with empty hands that the turn can reach, those with the fewest commands first."""
    # A station that is safe as it stands needs neither a charge moved nor the battery spent.
    repairs: list[Command] = [] if is_safe(start, []) else [moves.Take(), moves.Recharge()]
    least_battery = start.battery - _MOST_RECHARGES * may_spend
    queue = deque[tuple[list[Command], State]]([([], start)])
    seen = {_key(start)}
    while queue:
        plan, state = queue.popleft()
        if not state.carrying:
            yield plan, state
        for command in (moves.Put(), *repairs, *(moves.Move(to=room) for room in state.in_reach())):
            after = _after(state, command)
            if after and not after.outcome and after.battery >= least_battery and _key(after) not in seen:
                seen.add(_key(after))
                queue.append(([*plan, command], after))


def _key(state: State) -> tuple[object, ...]:
    return state.here, state.steps, state.battery, state.carrying, *state.charges.values()


def _after(state: State, command: Command) -> State | None:
    verdict = Electropus(state.setup).decide(state, command)
    if not isinstance(verdict, Decision):
        return None
    after = state.copy()
    for event in verdict.events:
        apply(after, event)
    return after


def _prospect(state: State, known: _Forecasts, *, attacks: bool) -> Prospect:
    divisions = _divisions_left(state, known)
    if not attacks or (target := state.parasite_in(state.here)) is None:
        return Prospect(divisions > 0, divisions, 0)
    chance = odds_in(state, state.here).chance
    hit = apply(state.copy(), moves.Hit(parasite=target, lives=state.parasites[target].lives - 1))
    if_hit, if_missed = _divisions_left(hit, known) > 0, divisions > 0
    survival = if_hit if if_hit == if_missed else chance if if_hit else 1 - chance
    return Prospect(survival, divisions, chance)


def _divisions_left(state: State, known: _Forecasts) -> int:
    """Count the battery's divisions left after the monsters jump.

    Running out of charges counts as having none.
    """
    key = state.battery, *state.charges.values(), *(parasite.room for parasite in state.parasites)
    if key not in known:
        # With a full battery the forecast does not stop at the defeat, so it tells how bad that is.
        coming = forecast(replace(state, battery=MAX_BATTERY))
        left = state.battery - sum(isinstance(event, moves.ShutDown) for event in coming)
        known[key] = min(left, 0) if any(isinstance(event, moves.Ended) for event in coming) else left
    return known[key]
