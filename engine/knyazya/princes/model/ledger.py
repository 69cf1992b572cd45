"""The ledger: the coins and cards of each state, in games where the console keeps them."""

from collections import Counter
from collections.abc import Mapping

from knyazya.game import Refused, objection
from knyazya.princes.model import commands as c
from knyazya.princes.model import events as e
from knyazya.princes.model.state import Findings, State
from knyazya.princes.scenario.schema import COINS
from knyazya.structs import Struct

# The most cards that one ruling or deal may move. More is a typing slip, and would make a battle very slow.
MOST_CARDS_MOVED = 500


class Transfer(Struct, frozen=True):
    """A change in the coins or cards of one state. A negative `change` is a loss."""

    by: str
    item: str
    change: int


def shortfall(state: State, by: str, price: int) -> int:
    """Return how many coins a state lacks for a price. With paper coins that is always 0."""
    return max(0, price - state.purses[by]) if state.has_ledger and price > 0 else 0


def card_count(hand: Mapping[str, int]) -> int:
    """Count the cards in a hand, ignoring debts (negative counts)."""
    return sum(max(0, count) for count in hand.values())


def free_hand(state: State, by: str) -> Counter[str]:
    """Return the cards that a state can lay or give away: all but those now on a battlefield."""
    hand = Counter(state.hands.get(by))
    for attack in state.attacks.values():
        battle = attack.battle
        if battle and battle.on_field and battle.holder == by and not attack.won:
            hand[battle.on_field[1]] -= 1
    return +hand


def debts(state: State, by: str) -> dict[str, int]:
    """Return the cards and coins that a state owes after an overruling or a correction."""
    held = {**state.hands.get(by, {}), COINS: state.purses.get(by, 0)}
    return {item: -count for item, count in held.items() if count < 0}


def paying(state: State, by: str, price: int) -> Findings:
    """Yield a refusal that the master can overrule if the state cannot afford the price."""
    if missing := shortfall(state, by, price):
        yield objection("cannot_afford", by=by, missing=missing)


def payment(state: State, deal: e.DealMade) -> Findings:
    """Yield a payment, preceded by a refusal that the master can overrule if the payer cannot afford it."""
    yield from paying(state, deal.by, deal.amount)
    yield deal


def require_ledger(state: State) -> None:
    if not state.has_ledger:
        raise Refused("no_ledger")


def check_cards_moved(count: int) -> None:
    if count > MOST_CARDS_MOVED:
        raise Refused("too_many_cards", limit=MOST_CARDS_MOVED)


def adjust(state: State, order: c.Adjust, now: int) -> Findings:
    for unit in order.cards:
        if unit not in state.scenario.units:
            raise Refused("unknown_name", kind="units", name=unit)
    require_ledger(state)
    check_cards_moved(card_count(order.cards))
    cards = {unit: change for unit, change in order.cards.items() if change}
    yield e.LedgerAdjusted(by=order.by, coins=order.coins, cards=cards)


def transfers(event: e.Event) -> list[Transfer]:
    """List the coins and cards that an event gives to states or takes from them."""
    match event.event:
        case "card_played":
            return [Transfer(event.loser, event.beaten, -1)] if event.loser and event.beaten else []
        case "items_handed":
            return [Transfer(event.by, item, count) for item, count in event.handed.items()]
        case "building_begun":
            return [Transfer(event.by, COINS, -event.price)]
        case "units_hired":
            return [Transfer(event.by, COINS, -event.price), Transfer(event.by, event.unit, event.count)]
        case "deal_made" if event.what == "cards":
            cards = _passed(event.by, event.to, event.unit, event.amount) if event.unit else []
            return cards + _passed(event.to, event.by, COINS, event.price)
        case "deal_made":
            return _passed(event.by, event.to, COINS, event.amount)
        case "token_placed" if event.price:
            return [Transfer(event.by, COINS, -event.price)]
        case "tribute_paid":
            return [Transfer(by, COINS, coins) for by, coins in event.coins.items()]
        case "council_applied":
            effect = event.effect
            return [Transfer(event.by, *moved) for moved in (effect.cards | {COINS: effect.coins}).items()]
        case "ledger_adjusted":
            return [Transfer(event.by, *moved) for moved in (event.cards | {COINS: event.coins}).items()]
    return []


def _passed(by: str, to: str, item: str, count: int) -> list[Transfer]:
    return [Transfer(by, item, -count), Transfer(to, item, count)]
