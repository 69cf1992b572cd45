"""What is worked out ahead, or skipped in a calm second, never changes what the screens show."""

import pytest

from knyazya.princes.model.commands import DeclareAttack
from knyazya.princes.scenario.schema import SECOND, YEAR
from knyazya.princes.views.public import Reveals, public_view
from knyazya_console.princes.desk import desk_map
from knyazya_console.princes.host import snapshot
from knyazya_console.princes.host.rehearsal import Rehearsal
from knyazya_console.princes.presenter.panels import Press
from knyazya_console.princes.roster.lesson import Lesson
from knyazya_console.princes.roster.looks import PRESETS
from knyazya_console.princes.scenarios.lineup import set_up
from tests.benchmarks.driving import prepare, press_enter, settle
from tests.support.trial import rus

ATTACK = DeclareAttack(by="smolensk", land="vitebsk")


def lively_game(open_console, steward=True):
    master = open_console(set_up(rus(), teams=7, steward=steward), lesson=Lesson(reveals=PRESETS["lively"]))
    master.window.ceremony.waits = False
    master.window.conductor.start()
    return master


@pytest.mark.parametrize("steward", [True, False])
def test_every_second_of_a_game_shows_what_would_be_built_afresh(open_console, steward):
    master = lively_game(open_console, steward)
    game, bots, calm_seconds = master.game, Rehearsal(master.host, 3), 0
    for now in range(SECOND, 9 * YEAR, SECOND):
        while (wish := bots.next_wish(game.now)) and master.record(wish.command):
            bots.settle(wish)
            if wish.by != game.served:
                game.press(Press("team", wish.by))
        calm_seconds += now in game._calm
        master.wait(1)
        assert game.now == now == master.desk.when.now
        assert game.panels == game.presenter.panels()
        assert master.window.map._view.lands == public_view(game.state, now, Reveals(highlights=True)).lands
    assert calm_seconds > 100 and len(master.records) > 20


def test_enter_reads_nothing_again_that_was_foreseen(open_console, monkeypatch):
    master = lively_game(open_console)
    prepare(master.window, ATTACK)
    settle()
    assert not master.window.projection.page.frame.view.lands["vitebsk"].invader
    with monkeypatch.context() as patch:
        for module in (snapshot, desk_map):
            patch.setattr(module, "public_view", None)
        press_enter(master.desk.line)
    assert master.window.projection.page.frame.view.lands["vitebsk"].invader == "smolensk"


def test_an_order_that_was_foreseen_and_dropped_leaves_no_trace(open_console):
    master = lively_game(open_console)
    window = master.window
    prepare(window, ATTACK)
    settle()
    master.game.press(Press("cancel"))
    # This record gets the id, the place and the time that the foreseen one had.
    assert master.record(DeclareAttack(by="ryazan", land="kursk"))
    for view in (window.map._view, window.projection.page.frame.view):
        assert [land for land, shown in view.lands.items() if shown.invader] == ["kursk"]
    assert [change.by for change in view.unity.changes] == ["ryazan"]
    assert "Курск" in window.chronicle.list.item(0).text()
