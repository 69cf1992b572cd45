from collections import Counter

import pytest

from knyazya.game import Refusal
from knyazya.princes.model import events as e
from knyazya.princes.model.ledger import debts, shortfall
from knyazya.princes.model.state import Card
from knyazya.princes.results.debrief import count_figures
from knyazya.princes.results.scoring import score_terms
from knyazya.princes.rules.armies import free_cards, is_spent
from knyazya.princes.rules.choices import choices
from knyazya.princes.views.public import Reveals, public_view
from knyazya.princes.views.secrets import ANYONE
from knyazya.structs import replace
from tests.support.engine_game import EngineGame, command
from tests.support.random_games import Monkey
from tests.support.trial import trial

EVERYTHING = Reveals(**dict.fromkeys(Reveals.model_fields, True))


def counting(**scoring):
    scoring = trial().scoring.model_copy(update={"coins_per_point": 2, "card": 3, **scoring})
    return trial().model_copy(update={"scoring": scoring})


@pytest.fixture
def game():
    return EngineGame(ledger=True)


@pytest.fixture
def battle(game):
    """Bulgaria's cavalry and hired archers against Ryazan's two archers and the church's militia."""
    game("hire", by="bulgaria", unit="archers")
    game("attack", by="bulgaria", land="murom")
    game("defend", land="murom")
    return game


@pytest.mark.parametrize(
    ("do", "fields", "payee"),
    [
        ("ally", {"by": "ryazan", "partner": "novgorod"}, "novgorod"),
        ("trade", {"by": "ryazan", "land": "kursk", "resource": "horses"}, "chernigov"),
        (
            "deal",
            {"by": "bulgaria", "to": "ryazan", "what": "cards", "unit": "cavalry", "amount": 1},
            "bulgaria",
        ),
    ],
)
def test_a_purchase_is_one_entry_whose_price_only_its_parties_see(game, do, fields, payee):
    before = game.state
    refusal = game.submit(command(do, price=12, **fields))
    assert (refusal.code, refusal.facts) == ("cannot_afford", {"by": "ryazan", "missing": 3})
    assert ANYONE.joined_by("ryazan").sees_refusal(refusal) and not ANYONE.sees_refusal(refusal)
    record = game(do, price=4, **fields).subject
    assert game.state.purses == before.purses | {"ryazan": 5, payee: before.purses[payee] + 4}
    assert record.events[-1] in ANYONE.joined_by(payee).events(record.command, record.events)
    assert record.events[-1] not in ANYONE.joined_by("polovtsy").events(record.command, record.events)
    game.undo()
    assert game.state == before


def test_a_paper_game_records_a_ransom_and_refuses_nothing_for_want_of_it():
    game = EngineGame()
    game("attack", by="bulgaria", land="murom")
    assert (
        game.refused("fight", land="murom") == game.refused("adjust", by="ryazan", reason="x") == "no_ledger"
    )
    paid = game("result", land="murom", winner="owner", how="bought_off", ransom=99).subject.events[-1]
    assert paid == e.DealMade(by="ryazan", to="bulgaria", what="ransom", amount=99)
    assert not game.state.purses


def test_a_ransom_needs_an_owner_who_buys_the_attack_off(game):
    game("attack", by="chernigov", land="kiev")
    assert game.refused("result", land="kiev", winner="owner", how="bought_off", ransom=1) == "neutral_land"
    assert game.refused("result", land="kiev", winner="owner", how="withdrew", ransom=1) == "bad_command"


def test_a_garrisons_missing_card_is_not_offered_but_a_paper_game_takes_it():
    game = EngineGame()
    game("attack", by="chernigov", land="kiev")
    assert free_cards(game.state, "kiev", "invader") is None and not is_spent(game.state, "kiev", "invader")
    game("play", land="kiev", unit="druzhina")
    offered = {choice.command.unit for choice in choices(game.state, "play", 0) if not choice.refusal}
    assert offered == {"heavy_infantry", "archers"}
    assert game("play", land="kiev", unit="cavalry").subject.waived == ()


def test_cards_are_taken_from_the_bonus_then_the_side_then_its_allies_in_order_of_joining(battle):
    for ally in ("novgorod", "chernigov"):
        battle.ally("ryazan", ally)
        battle("call_ally", land="murom", by="ryazan", ally=ally, answer="join")
    assert list(free_cards(battle.state, "murom", "owner")) == [None, "ryazan", "novgorod", "chernigov"]
    battle("play", land="murom", unit="archers")
    battle("play", land="murom", unit="druzhina", by="chernigov", force="надо")
    laid = battle.state.attacks["murom"].battle.laid
    assert laid == (Card("invader", "archers", "bulgaria"), Card("owner", "druzhina", "chernigov"))


def test_an_overruled_price_is_a_debt(game):
    assert [shortfall(game.state, "ryazan", price) for price in (9, 10)] == [0, 1]
    game("hire", by="ryazan", unit="cavalry", count=4, force="надо")
    assert debts(game.state, "ryazan") == {"coins": 3} and shortfall(game.state, "ryazan", 2) == 5


def test_one_undo_takes_back_a_fight(battle):
    before = battle.state
    battle("fight", land="murom")
    assert battle.state.hands != before.hands
    battle.undo()
    assert battle.state == before


def test_a_correction_leaves_a_fight_as_the_class_saw_it(battle):
    seen = battle("fight", land="murom", at="1:00", id="fight").subject.events
    battle("adjust", by="ryazan", cards={"druzhina": 5}, reason="x", when="0:30")
    battle("adjust", by="bulgaria", cards={"druzhina": 5}, reason="x", when="0:30")
    disarmed = battle("adjust", by="bulgaria", cards={"cavalry": -1, "archers": -1}, reason="x", when="0:30")
    assert [record.id for record, _ in disarmed.flagged] == ["fight"]
    assert battle.history.find("fight").events == seen


def test_a_fight_falls_when_the_moves_before_it_are_gone(battle):
    battle("play", land="murom", unit="archers", id="first")
    battle("fight", land="murom", id="fight")
    assert [(record.id, why.code) for record, why in battle.strike("first").fallen] == [
        ("fight", "battle_changed")
    ]


def test_hands_too_large_to_search_are_fought_to_the_last_card(battle):
    for by in ("ryazan", "bulgaria"):
        battle("adjust", by=by, cards=dict.fromkeys(trial().units, 3), reason="x")
    winner = battle("fight", land="murom").subject.events[-1].winner
    assert sum(battle.state.hands["ryazan" if winner == "invader" else "bulgaria"].values()) <= 1


def test_coins_and_cards_score_from_the_ledger():
    game = EngineGame(counting(from_start=True), ledger=True)
    assert sum(score_terms(game.state, "ryazan", 0).values()) == 0
    game("hire", by="ryazan", unit="cavalry")
    assert {"coins": 3, "cards": 9}.items() <= score_terms(game.state, "ryazan", 0).items()


def in_play(game):
    """Every coin and card that should exist, from what came from the masters, went to them, or fell."""
    stock = Counter()
    for realm in game.scenario.states.values():
        stock.update({**realm.army, "coins": realm.coins})
    for event in (event for record in game.history.records for event in record.events):
        if isinstance(event, e.BuildingBegun | e.UnitsHired):
            stock["coins"] -= event.price
        if isinstance(event, e.UnitsHired):
            stock[event.unit] += event.count
        if isinstance(event, e.ItemsHanded):
            stock.update(event.handed)
        if isinstance(event, e.LedgerAdjusted):
            stock.update({**event.cards, "coins": event.coins})
    for lost in count_figures(game.state, game.history.records, game.now()).losses.values():
        stock.subtract(lost)
    return stock


def cards_seen(record):
    return [(event.side, event.unit) for event in record.events if isinstance(event, e.CardPlayed)]


def test_in_random_games_all_is_accounted_for_and_nothing_of_it_is_public():
    assert sum(map(fights_in_a_checked_game, range(6))) > 5


def fights_in_a_checked_game(seed):
    game = EngineGame(counting(), ledger=True)
    monkey, fights = Monkey(game, seed), 0
    for step in range(200):
        plan = monkey.step()
        if isinstance(plan, Refusal):
            continue
        fights += plan.subject.command.do == "fight"
        for old, new in plan.revised:
            assert new.command.do != "fight" or cards_seen(new) == cards_seen(old)
        if step % 5:
            continue
        state, records = game.state, game.history.records
        held = Counter(coins=sum(state.purses.values()))
        for hand in state.hands.values():
            held.update(hand)
        assert held == in_play(game)
        if not any(record.waived or record.command.do == "adjust" for record in records):
            assert not any(debts(state, by) for by in state.purses)
        rich = replace(
            state, purses=dict.fromkeys(state.purses, 99), hands={by: {"druzhina": 9} for by in state.hands}
        )
        views = [public_view(each, game.now(), EVERYTHING, records) for each in (state, rich)]
        assert views[0] == views[1]
    return fights


def test_a_slip_cannot_give_a_state_thousands_of_cards():
    game = EngineGame(ledger=True)
    gift = {"by": "ryazan", "to": "novgorod", "what": "cards", "unit": "archers", "force": "надо"}
    assert game.refused("adjust", by="ryazan", cards={"archers": 30_000}, reason="x") == "too_many_cards"
    assert game.refused("deal", amount=30_000, **gift) == "too_many_cards"
    game("adjust", by="ryazan", cards={"archers": 500}, reason="x")
