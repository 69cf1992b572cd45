"""The `fight` command: the console plays a whole battle with the cards in the ledger."""

from collections import Counter
from collections.abc import Iterable, Sequence

from knyazya.game import Refusal, Refused
from knyazya.princes.model import commands as c
from knyazya.princes.model import events as e
from knyazya.princes.model.bookkeeping import apply
from knyazya.princes.model.ledger import require_ledger
from knyazya.princes.model.state import SIDES, Battle, Findings, State, other
from knyazya.princes.rules import war
from knyazya.princes.rules.armies import free_cards, pooled
from knyazya.princes.rules.tactics import MAX_HAND, Outcome, after_card, best_play, sound_card
from knyazya.princes.scenario.schema import Scenario
from knyazya.structs import replace

# The search visits every pair of hands that can be made from the two sides' cards. This limits their number.
MOST_POSITIONS = 20_000


def fight(state: State, order: c.Fight, now: int) -> Findings:
    require_ledger(state)
    battle = war.battle_on(state, order.land, now)
    hands = {side: pooled(free_cards(state, order.land, side)) for side in SIDES}
    sizes = {side: hands[side].total() for side in SIDES}
    outcome, retreated = _choose_cards(state.scenario, battle, hands), False
    if state.scenario.rules.retreat:
        outcome, retreated = _until_retreat(state.scenario, battle, outcome, sizes[other(outcome.winner)])
    yield from _battle_events(state, order.land, outcome, retreated, now)


def is_fought_out(command: c.Command, events: Iterable[e.Event]) -> bool:
    """Whether a record is a battle that the console played: a `fight`, or the acceptance of one."""
    if command.do == "accept":
        return any(isinstance(event, e.AttackDecided) and event.how == "battle" for event in events)
    return command.do == "fight"


def fight_again(state: State, events: Sequence[e.Event], now: int) -> Findings:
    """Repeat a battle with the same cards and winner after a correction, because the class has seen them."""
    [end] = (event for event in events if isinstance(event, e.AttackDecided))
    line = tuple((card.side, card.unit) for card in events if isinstance(card, e.CardPlayed))
    yield from _battle_events(state, end.land, Outcome(end.winner, line), end.retreated, now)


def _choose_cards(scenario: Scenario, battle: Battle, hands: dict[c.Side, Counter[str]]) -> Outcome:
    """Play by a rule of thumb until the hands are small enough to search, and perfectly from there."""
    line: list[tuple[c.Side, str]] = []
    while not _can_search(hands.values()):
        if not hands[due := battle.due]:
            return Outcome(other(due), tuple(line))
        unit = sound_card(scenario, battle, hands[due])
        line.append((due, unit))
        hands[due] -= Counter([unit])
        battle = after_card(scenario, battle, unit)
    rest = best_play(scenario, hands["invader"], hands["owner"], battle)
    return Outcome(rest.winner, (*line, *rest.line))


def _until_retreat(
    scenario: Scenario, battle: Battle, outcome: Outcome, in_hand: int
) -> tuple[Outcome, bool]:
    """Cut a battle short once half of the loser's cards have fallen, counting those laid by hand.

    Also say whether it has any left.
    """
    loser = other(outcome.winner)
    had = in_hand + sum(card.side == loser for card in battle.laid)
    fallen = sum(side == loser for side, _ in battle.lost)
    for laid, (_, unit) in enumerate(outcome.line):
        if 2 * fallen >= had:
            return Outcome(outcome.winner, outcome.line[:laid]), fallen < had
        clashes, battle = battle.on_field is not None, after_card(scenario, battle, unit)
        fallen += clashes and battle.lost[-1][0] == loser
    return outcome, had > fallen >= had / 2


def _can_search(hands: Iterable[Counter[str]]) -> bool:
    positions = 1
    for hand in hands:
        if hand.total() > MAX_HAND:
            return False
        for count in hand.values():
            positions *= count + 1
    return positions <= MOST_POSITIONS


def _battle_events(state: State, land: str, outcome: Outcome, retreated: bool, now: int) -> Findings:
    """Yield the events of a battle whose cards and winner are already chosen."""
    state, earlier = state.copy(), war.battle_on(state, land, now).lost
    for side, unit in outcome.line:
        if war.battle_on(state, land, now).due != side:
            raise Refused("battle_changed", land=land)
        for finding in war.play(state, c.PlayCard(land=land, unit=unit), now):
            yield finding
            if not isinstance(finding, Refusal):
                apply(state, finding)
    due = war.battle_on(state, land, now).due
    possible = {war.winner_when_out(state.scenario, due, both) for both in (False, True)}
    if outcome.winner not in possible and not state.scenario.rules.retreat:
        raise Refused("battle_changed", land=land)
    end = war.decided(state, land, outcome.winner, "battle")
    yield replace(end, retreated=retreated, lost_earlier=earlier)
