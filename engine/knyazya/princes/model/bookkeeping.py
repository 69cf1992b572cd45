"""Applies events to a state. No rule is checked here."""

from collections.abc import Iterable
from typing import assert_never

from knyazya.princes.model import events as e
from knyazya.princes.model.ledger import Transfer, transfers
from knyazya.princes.model.state import Answer, Attack, Battle, State, pair
from knyazya.princes.scenario.schema import COINS
from knyazya.structs import replace


def apply(state: State, event: e.Event) -> State:
    """Change the state in place as the event says, and return it."""
    if state.purses:
        for moved in transfers(event):
            _update_ledger(state, moved)
    # The cases are tried in turn, so the commonest events come first.
    match event.event:
        case "card_played":
            attack = state.attacks[event.land]
            battle = (attack.battle or Battle({})).after(event.unit, event.clash == event.side, event.holder)
            state.attacks[event.land] = Attack(
                attack.by, attack.due, battle, attack.won, attack.answers, event.fight_at
            )
        case "items_ordered":
            state.jobs[event.by] = tuple(sorted(state.jobs[event.by] + event.jobs))
        case "items_handed" | "items_lost":
            state.jobs[event.by] = _without(state.jobs[event.by], event.jobs)
        case "call_answered":
            attack = state.attacks[event.land]
            answers = (*attack.answers, Answer(event.ally, event.side, event.joined))
            state.attacks[event.land] = replace(attack, answers=answers, fight_at=event.fight_at)
            state.penalties[event.ally] = state.penalties.get(event.ally, 0) + event.penalty
        case "units_hired" | "deal_made" | "ledger_adjusted" | "noted" | "clock_moved":
            pass
        case "building_begun" | "building_set":
            works = state.works[event.land] = {**state.works[event.land]}
            works.pop(event.building, None)
            if event.ready is not None:
                works[event.building] = event.ready
        case "attack_declared":
            state.attacks[event.land] = Attack(event.by, event.due)
        case "battle_begun":
            state.attacks[event.land] = replace(
                state.attacks[event.land], battle=Battle(event.bonus), fight_at=event.fight_at
            )
        case "attack_decided" if event.winner == "invader":
            state.attacks[event.land] = replace(state.attacks[event.land], won=True)
        case "attack_decided" | "attack_dropped":
            del state.attacks[event.land]
        case "land_passed":
            state.owners[event.land] = event.to
            state.attacks.pop(event.land, None)
            if event.garrison is not None:
                state.garrisons[event.land] = event.garrison
        case "council_answered":
            state.votes[event.council] = {**state.votes.get(event.council, {}), event.by: event.answer}
        case "council_settled":
            state.votes.pop(event.council, None)
            state.councils[event.council] = event
        case "council_applied":
            state.council_points[event.by] = state.council_points.get(event.by, 0) + event.effect.points
        case "token_placed":
            state.tokens += (e.Token(event.by, event.land, event.resource),)
        case "token_removed":
            gone = (event.by, event.land, event.resource)
            state.tokens = tuple(token for token in state.tokens if token != gone)
        case "alliance_made":
            state.alliances += (pair(event.by, event.partner),)
        case "alliance_broken":
            ended = pair(event.by, event.partner)
            state.alliances = tuple(alliance for alliance in state.alliances if alliance != ended)
        case "throne_passed":
            state.grand_prince, state.vassals = event.prince, frozenset(event.vassals)
            state.rebels = frozenset()
        case "vassal_sworn":
            state.vassals |= {event.by}
        case "vassal_seceded":
            state.vassals -= {event.by}
            state.rebels -= {event.by}
        case "summons_answered":
            state.rebels = state.rebels - {event.vassal} if event.obeyed else state.rebels | {event.vassal}
        case "points_awarded":
            state.awards[event.to] = state.awards.get(event.to, 0) + event.points
        case "order_cancelled" | "order_moved":
            state.jobs[event.by] = event.queue
        case "attack_moved":
            state.attacks[event.land] = replace(state.attacks[event.land], due=event.due)
        case "state_dropped":
            state.playing = tuple(realm for realm in state.playing if realm != event.by)
            state.jobs[event.by] = ()
            for land, attack in state.attacks.items():
                answers = tuple(answer for answer in attack.answers if answer.ally != event.by)
                state.attacks[land] = replace(attack, answers=answers)
        case "handed_in":
            state.handed_in[event.by] = (event.coins, event.cards)
        case "game_ended" | "end_moved":
            state.ends_at = event.at
        case "chronicle_closed":
            state.final_score = event.score
        case "tribute_paid":
            state.tributes |= {event.number}
        case "aim_given":
            state.aims[event.by] = (*state.aims.get(event.by, ()), event.task)
        case "offer_made":
            state.offers = {key: offer for key, offer in state.offers.items() if offer.due > event.at}
            state.offers[event.offer] = event
        case "offer_answered":
            del state.offers[event.offer]
        case _:
            assert_never(event)
    return state


def _update_ledger(state: State, moved: Transfer) -> None:
    if moved.item == COINS:
        state.purses[moved.by] += moved.change
        return
    hand = state.hands[moved.by] = {**state.hands[moved.by]}
    if count := hand.get(moved.item, 0) + moved.change:
        hand[moved.item] = count
    else:
        hand.pop(moved.item, None)


def _without(queue: Iterable[e.Job], gone: Iterable[e.Job]) -> tuple[e.Job, ...]:
    left = list(queue)
    for job in gone:
        left.remove(job)
    return tuple(left)
