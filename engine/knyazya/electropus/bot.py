"""The bot. It sees what the players see, the open cards included, and looks one round ahead."""

from collections.abc import Iterator

from knyazya.advice import Advice
from knyazya.electropus import moves
from knyazya.electropus.lookahead import is_safe, way_out
from knyazya.electropus.moves import Command, Event
from knyazya.electropus.odds import odds, odds_in
from knyazya.electropus.rules import Electropus, obstacle
from knyazya.electropus.setup import Setup
from knyazya.electropus.state import State
from knyazya.game import Refusal
from knyazya.structs import Struct

MAX_STEPS = 5000

# What it is worth, against one sure hit now, to stand where an electropus is about to be.
AMBUSH = 0.45


class Step(Struct, frozen=True):
    """A move of a bot's game. Later moves change `state` in place, so copy it to keep it."""

    command: Command
    events: tuple[Event, ...]
    state: State


def play(setup: Setup, max_steps: int = MAX_STEPS) -> Iterator[Step]:
    rules = Electropus(setup)
    state = rules.start()
    for _ in range(max_steps):
        command = advise(state).command
        decision = rules.decide(state, command)
        assert not isinstance(decision, Refusal), (command, decision)
        for event in decision.events:
            rules.apply(state, event)
        yield Step(command, decision.events, state)
        if state.outcome:
            return


def result(setup: Setup, max_steps: int = MAX_STEPS) -> dict[str, int | str]:
    *_, last = play(setup, max_steps)
    state = last.state
    return {
        "outcome": state.outcome or "unfinished",
        "turns": (state.round - 1) * setup.engineers + state.active + 1,
        "rounds": state.round,
        "battery": state.battery,
        "lives": sum(parasite.lives for parasite in state.parasites),
    }


def advise(state: State, *, may_concede: bool = True, may_spend: bool = True) -> Advice[Command]:
    """Choose the next move, at any point of a turn. Without `may_spend` it leaves the battery alone."""
    plan, why, room = _usual_plan(state, may_concede, may_spend)
    if why != "dead_end" and not is_safe(state, plan):
        rescue, prospect = way_out(state, may_spend=may_spend)
        # If this turn can do nothing about the defeat, hunting is still the best use of it.
        if prospect.survival or len(rescue) > 1 or why in ("carry", "put"):
            plan, room = rescue, state.here
            why = "survive" if prospect.survival == 1 else "last_chance"
    return Advice(plan[0], why, {"room": room})


def _usual_plan(state: State, may_concede: bool, may_spend: bool) -> tuple[list[Command], str, str]:
    """Plan a hunt for the monsters.

    Return the commands, the code of their reason, and the compartment that it names.
    """
    here, hub = state.here, state.setup.station.hub
    if state.carrying:
        if door := _door_for_a_charge(state):
            return [moves.Move(to=door), moves.Put()], "carry", here
        return [moves.Put()], "put", here
    landings = _landings(state)
    may_spend = may_spend and state.battery > 1
    if may_spend and (why := _need_for_recharge(state, landings)):
        return [moves.Recharge()], why, here
    if may_concede and _is_stalemate(state):
        return [moves.Concede()], "dead_end", here
    can_teleport = may_spend and here != hub and state.steps == state.setup.steps
    if (
        can_teleport
        and not state.live_neighbours(here)
        and (state.charges[hub] or state.live_neighbours(hub))
    ):
        return [moves.Teleport()], "cut_off", hub
    ambush = _ambush_values(state, landings)
    room, chance, plan = max(_options(state), key=lambda option: ambush[option[0]] + option[1])
    if chance:
        return plan, "carry" if isinstance(plan[0], moves.Take) else "attack", room
    return plan, "ambush" if room in landings else "wait" if room == here else "approach", room


def _options(state: State) -> Iterator[tuple[str, float, list[Command]]]:
    """Yield each way to finish the turn: its last compartment, its chance of a hit, and its commands."""
    here = state.here
    for room in (here, *state.in_reach()):
        walk: list[Command] = [] if room == here else [moves.Move(to=room)]
        if state.parasite_in(room) is not None and (chance := odds_in(state, room).chance):
            yield room, chance, [*walk, moves.Attack()]
        else:
            yield room, 0, [*walk, moves.EndTurn()]
    if state.charges[here] <= 1 or not (door := _door_for_a_charge(state)):
        return
    if chance := odds(state.charges[here] - 1, pair=state.mates_in(here) > 0).chance:
        errand: list[Command] = [moves.Take(), moves.Move(to=door), moves.Put(), moves.Move(to=here)]
        yield here, chance, [*errand, moves.Attack()]


def _door_for_a_charge(state: State) -> str | None:
    """Pick the neighbour with the fewest charges, if the engineer can carry one there and come back."""
    here = state.here
    if state.steps < 2 or state.parasite_in(here) is None or state.is_full(here):
        return None
    doors = [room for room in state.live_neighbours(here) if not state.is_full(room)]
    return min(doors, key=state.charges.__getitem__, default=None)


def _landings(state: State) -> list[str]:
    """List the compartments that electropuses will jump to at the end of this round."""
    return [
        parasite.deck[0]
        for number, parasite in enumerate(state.parasites)
        if parasite.lives and not parasite.resting and not obstacle(state, number)
    ]


def _ambush_values(state: State, landings: list[str]) -> dict[str, float]:
    values = dict.fromkeys(state.charges, 0.0)
    for parasite in state.parasites:
        if parasite.lives:
            target = parasite.deck[0] if parasite.deck[0] in landings or not parasite.room else parasite.room
            worth = AMBUSH / 2 if parasite.resting else AMBUSH
            for room, route in state.setup.station.routes(
                target, lambda room: state.charges[room] > 0
            ).items():
                within_a_turn = len(route) <= state.setup.steps
                nearness = 1 - 0.1 * len(route) if within_a_turn else 0.5 / len(route)
                values[room] = max(values[room], worth * nearness)
    return values


def _need_for_recharge(state: State, landings: list[str]) -> str | None:
    """Give a reason to recharge, if that saves two compartments or rejoins a station that has split."""
    doomed = {
        room for landing in landings for room in state.live_neighbours(landing) if state.charges[room] == 1
    }
    if state.recharged_in == state.round:
        return None
    if len(doomed) >= 2 and state.active == len(state.engineers) - 1:
        return "save"
    open_rooms = state.setup.station.routes(state.here, lambda room: state.charges[room] > 0)
    return "reopen" if state.setup.recharge_revives and len(open_rooms) * 2 < len(state.charges) else None


def _is_stalemate(state: State) -> bool:
    """Say whether the game is stuck: no recharge helps, nothing can be drained and no attack can hit."""
    live = [room for room, charges in state.charges.items() if charges]
    if state.battery > 1 and (state.setup.recharge_revives or state.charges[state.setup.station.hub]):
        return False
    visited = {
        room
        for parasite in state.parasites
        if parasite.lives
        for room in (parasite.room, *(card for card in parasite.deck if card in live))
        if room
    }
    within_reach = {
        room for start in state.engineers for room in state.setup.station.routes(start, live.__contains__)
    }
    can_hit = any(
        odds(state.charges[room], pair=state.engineers.count(room) > 1).chance
        for room in visited & within_reach
    )
    return not can_hit and not any(state.live_neighbours(room) for room in visited if room in live)
