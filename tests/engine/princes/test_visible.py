from msgspec.structs import fields

from knyazya.princes.model import commands as c
from knyazya.princes.model.state import State
from knyazya.princes.rules.choices import Choice
from knyazya.princes.views.public import Reveals, UnityCounter, public_view
from knyazya.princes.views.secrets import ANYONE, MASTERS
from knyazya.princes.views.visible import PUBLIC_FIELDS, visible_state
from tests.support.engine_game import EngineGame
from tests.support.trial import rus

RYAZAN = ANYONE.joined_by("ryazan")
SECRET_FIELDS = {"attacks", "garrisons", "jobs", "handed_in", "purses", "hands", "aims", "votes", "offers"}


def test_every_field_of_the_position_is_listed_as_public_or_secret():
    assert {field.name for field in fields(State)} == {*PUBLIC_FIELDS, *SECRET_FIELDS}


def test_a_rivals_purse_hand_and_orders_leave_no_trace():
    game = EngineGame(rus(), ledger=True)
    before = game.state
    game("adjust", by="smolensk", coins=7, cards={"archers": 2}, reason="проба")
    game("order", by="smolensk", item="archers")
    assert visible_state(game.state, RYAZAN) == visible_state(before, RYAZAN)
    assert visible_state(game.state, MASTERS) != visible_state(before, MASTERS)


def test_a_fight_is_allowed_without_telling_who_would_win():
    game = EngineGame(rus(), ledger=True)
    game("attack", by="ryazan", land="kursk")
    assert Choice(visible_state(game.state, RYAZAN), c.Fight(land="kursk"), 0).refusal.code == "wrong_stage"
    game("defend", land="kursk")
    fight = Choice(visible_state(game.state, RYAZAN), c.Fight(land="kursk"), 0)
    assert (fight.refusal, fight.events) == (None, ())


def test_a_running_count_of_unity_agrees_with_a_fresh_one_after_entries_and_corrections():
    game, counter = EngineGame(rus(), ledger=True), UnityCounter()
    steps = (
        lambda: game("attack", by="ryazan", land="kursk", id="first", at="6:00"),
        lambda: game("attack", by="murom", land="gorodets", at="20:00"),
        lambda: game.strike("first"),
    )
    values = []
    for step in steps:
        step()
        records = game.history.records
        now = records[-1].at + 600_000
        running = public_view(game.state, now, Reveals(), records, counter).unity
        assert running == public_view(game.state, now, Reveals(), records).unity
        values.append(running.value)
    assert len(set(values)) == 3
