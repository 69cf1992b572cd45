from collections import defaultdict
from itertools import pairwise

import pytest

from knyazya.game import Refusal
from knyazya.history import History
from knyazya.princes.model.state import Attack
from knyazya.princes.rules.game import Princes
from knyazya.princes.views.public import Reveals, public_view
from knyazya.structs import replace
from tests.support.engine_game import EngineGame
from tests.support.random_games import Monkey
from tests.support.trial import rus, trial

STEPS = 260


@pytest.fixture(
    params=[(trial, 1), (trial, 2), (trial, 3), (rus, 4)], ids=lambda game: f"{game[0].__name__}-{game[1]}"
)
def monkey(request):
    scenario, seed = request.param
    return Monkey(EngineGame(scenario()), seed)


def test_a_refusal_changes_nothing(monkey):
    host, refusals = monkey.host, 0
    for _ in range(STEPS):
        before = host.state.copy(), list(host.history.records), host.history.serial
        if isinstance(monkey.step(), Refusal):
            refusals += 1
            assert (host.state, host.history.records, host.history.serial) == before
    assert refusals > 10


def test_opening_a_game_asks_no_rule(monkey, monkeypatch):
    for _ in range(80):
        monkey.step()
    rules = Princes(monkey.host.scenario)
    for rule in ("decide", "decide_again"):
        monkeypatch.delattr(Princes, rule)
    stored = map(rules.codec.write, monkey.host.entries)
    assert History(rules, rules.codec.read(stored)).state == monkey.host.state


def test_undo_then_redo_changes_nothing(monkey):
    host, undone = monkey.host, 0
    for _ in range(STEPS // 2):
        monkey.step()
        desk, before = monkey.random.choice(["console", "voivode"]), (host.state, list(host.history.records))
        if not isinstance(host.undo(desk), Refusal):
            undone += 1
            host.redo(desk)
        assert (host.state, host.history.records) == before
    assert undone > 50


def test_no_lane_trains_two_things_at_once(monkey):
    queued = 0
    for _ in range(STEPS):
        monkey.step()
        lanes = defaultdict(list)
        for by, jobs in monkey.host.state.jobs.items():
            for job in jobs:
                if job.ready > max(job.starts, monkey.host.now()):
                    lanes[by, job.lane].append((job.starts, job.ready))
        for spans in lanes.values():
            queued += len(spans) > 1
            assert all(first[1] <= second[0] for first, second in pairwise(sorted(spans)))
    assert queued


@pytest.mark.parametrize(
    "reveals", [Reveals(), Reveals(**dict.fromkeys(Reveals.model_fields, True) | {"calls": False})]
)
def test_secrets_never_change_the_public_view(monkey, reveals):
    host = monkey.host
    secret_verbs = {
        "order",
        "collect",
        "hire",
        "deal",
        "note",
        "defend",
        "play",
        "cancel_order",
        "move_order",
    }
    for _ in range(STEPS // 2):
        monkey.step(corrections=False)
        state, now, records = host.state, host.now(), host.history.records
        bare = replace(
            state,
            jobs={},
            garrisons={},
            # A countdown tells whether a defender is still awaited, and no more.
            attacks={
                land: Attack(it.by, it.due if it.stage(now) == "waiting" else None)
                for land, it in state.attacks.items()
            },
        )
        if reveals == Reveals():
            standing = {
                land: dict.fromkeys(state.standing(land, min(now, state.ends_at)), 0) for land in state.works
            }
            untimed = {land: Attack(attack.by, None) for land, attack in state.attacks.items()}
            bare = replace(bare, works=standing, attacks=untimed, alliances=(), awards={}, rebels=frozenset())
        open_records = [record for record in records if record.command.do not in secret_verbs]
        assert public_view(bare, now, reveals, open_records) == public_view(state, now, reveals, records)


def test_lists_of_records_that_were_handed_out_never_change(monkey):
    history, held = monkey.host.history, []
    for _ in range(STEPS // 2):
        held += [(records, list(records)) for records in (history.records, history.struck)]
        monkey.step()
    assert history.struck
    assert all(records == copy for records, copy in held)
