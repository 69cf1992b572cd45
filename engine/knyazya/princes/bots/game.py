"""Plays a whole game of bots quickly, with no history and no clock, and sums up its result."""

from collections import Counter
from collections.abc import Sequence

from knyazya.game import Decision
from knyazya.princes.bots.classroom import BotClass
from knyazya.princes.bots.queue import Pace
from knyazya.princes.model.bookkeeping import apply
from knyazya.princes.model.commands import Command, Vote
from knyazya.princes.model.events import ItemsOrdered, LandPassed
from knyazya.princes.model.ledger import card_count, transfers
from knyazya.princes.model.state import State
from knyazya.princes.results.batu import Onslaught, onslaught
from knyazya.princes.results.scoring import standings, task_progress
from knyazya.princes.results.unity import FULL_UNITY, Timed, count_unity
from knyazya.princes.rules.game import decide
from knyazya.princes.rules.steward import Steward
from knyazya.princes.scenario.schema import COINS, Scenario
from knyazya.structs import Struct


class Result(Struct, frozen=True):
    """The figures of a bot game. A peak is the most that all the teams together held at one time.

    `held_if_one_stays` is the share of the teams that could each stay at home without Batu winning, if all
    the others rode. `armyless` is the share of the teams' time with no card, and needs a ledger. `councils`
    has each team's answers. `busy` and `wait_p90` are those of the desk's queue, if it was measured.
    """

    temperaments: dict[str, str]
    scores: dict[str, int]
    winners: list[str]
    throne_rulers: list[str]
    commands: dict[str, int]
    refused: int
    trained: dict[str, int]
    peak_cards: dict[str, int]
    peak_coins: int
    held_batu: bool | None
    unity: int | None
    held_if_all_rode: bool | None
    tasks_done: dict[str, list[bool]]
    feuds: int
    held_if_one_stays: float | None
    armyless: float | None
    councils: dict[str, dict[str, Vote]]
    busy: float | None
    wait_p90: float | None


def play_game(
    scenario: Scenario, seed: int, *, peaceful: bool = False, allied: bool = False, pace: Pace | None = None
) -> Result:
    """Play one game to its end.

    Only bots act, so each command's events are applied without deciding again.
    """
    state, now = State.opening(scenario), 0
    bots = BotClass(state, now, seed, peaceful=peaceful, allied=allied, pace=pace)
    steward = Steward()
    made: list[Command] = []
    past: list[Timed] = []
    while True:
        duty = steward.next_duty(state, now, {})
        until = duty.at - 1 if duty else state.ends_at
        wish = bots.next_wish(state, now, until) if until >= now else None
        if wish:
            now, command, events = wish.at, wish.command, wish.events
        elif duty and isinstance(decision := decide(state, duty.command, duty.at), Decision):
            now, command, events = duty.at, duty.command, decision.events
        else:
            break
        # A visit that is under way may still be reading the old state.
        state = state.copy()
        for event in events:
            apply(state, event)
        if wish:
            bots.settle(wish, events)
            made.append(command)
        past.append((now, events))
    return result_of(state, state.ends_at, made, bots, 0, past)


def result_of(
    state: State, now: int, made: Sequence[Command], bots: BotClass, refused: int, past: Sequence[Timed]
) -> Result:
    """Sum a game up. `made` holds the commands of the teams, and `past` every record, the steward's too."""
    batu = onslaught(state, past, now)
    scenario, table = state.scenario, standings(state, now)
    trained: Counter[str] = Counter()
    rulers = [scenario.lands[scenario.throne].owner]
    for event in (event for _, events in past for event in events):
        if isinstance(event, ItemsOrdered) and event.item != COINS:
            trained[event.item] += len(event.jobs)
        elif isinstance(event, LandPassed) and event.land == scenario.throne:
            rulers.append(event.to)
    return Result(
        temperaments={by: team.temperament.name for by, team in bots.teams.items()},
        scores={row.by: row.total for row in table},
        winners=[row.by for row in table if row.place == 1],
        throne_rulers=[ruler for ruler in rulers if ruler],
        commands=dict(Counter(command.do for command in made)),
        refused=refused,
        trained=dict(trained),
        peak_cards=dict(bots.peak_cards),
        peak_coins=bots.peak_coins,
        held_batu=batu.held if batu else None,
        unity=batu.unity if batu else None,
        held_if_all_rode=batu.if_all_rode >= batu.horde if batu else None,
        tasks_done={
            by: [task_progress(state, by, task, now) >= task.count for task in scenario.states[by].tasks]
            for by in state.playing
        },
        feuds=sum(step.cause == "feud" for step in count_unity(scenario, past, now).changes),
        held_if_one_stays=_held_if_one_stays(batu) if batu else None,
        armyless=_armyless(scenario, past, now) if state.has_ledger and now else None,
        councils={council: dict(settled.answers) for council, settled in state.councils.items()},
        busy=bots.queue.busy if bots.queue else None,
        wait_p90=bots.queue.wait_p90 if bots.queue else None,
    )


def _held_if_one_stays(batu: Onslaught) -> float | None:
    # The first force is that of the team which is struck, and it cannot stay away.
    hosts = [(batu.united - force.strength) * batu.unity // FULL_UNITY for force in batu.forces[1:]]
    return round(sum(host >= batu.horde for host in hosts) / len(hosts), 3) if hosts else None


def _armyless(scenario: Scenario, past: Sequence[Timed], now: int) -> float:
    cards = {by: card_count(realm.army) for by, realm in scenario.states.items()}
    without, since = 0, 0
    for at, events in (*past, (now, ())):
        without += (at - since) * sum(count <= 0 for count in cards.values())
        since = at
        for moved in (moved for event in events for moved in transfers(event)):
            if moved.item != COINS:
                cards[moved.by] += moved.change
    return round(without / (now * len(cards)), 4)
