import pytest

from knyazya.princes.model import commands as c
from knyazya.princes.scenario.schema import SECOND
from knyazya_console.base.storage.acts import Submit
from knyazya_console.base.text.words import Words
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.parsing.menus import Menus
from knyazya_console.princes.presenter import presenter as presenters
from knyazya_console.princes.presenter.panels import Press
from knyazya_console.princes.presenter.view import LAPTOP
from knyazya_console.princes.story.narrator import Narrator
from tests.support.trial import rus

ARCHERS = c.Order(by="ryazan", item="archers")
WALL = c.Build(by="ryazan", land="pronsk", building="wall")


def serving_ryazan(host):
    presenter = presenters.Presenter(host, Menus(Narrator(rus(), Words("ru"))), LAPTOP)
    presenter.press(Press("team", "ryazan"))
    return presenter


def test_an_order_and_a_building_leave_the_lanes_in_the_second_when_they_are_ready():
    host = Host.create(None, rus())
    # Neither is then ready at a moment when the bars are redrawn anyway.
    for second, command in ((2, ARCHERS), (3, WALL)):
        host.move_clock(second * SECOND)
        host.submit(command, force="надо")
    presenter = serving_ryazan(host)

    def lanes_at(time):
        host.move_clock(time)
        presenter.refresh()
        return len(presenter.panels().team.lanes)

    times = sorted([host.state.jobs["ryazan"][0].ready, host.state.works["pronsk"]["wall"]])
    assert [lanes_at(time) for time in sorted([*times, *(time - SECOND for time in times)])] == [2, 1, 1, 0]


def test_a_foreseen_panel_is_shown_only_after_the_entry_and_is_not_built_again(monkeypatch):
    presenter = serving_ryazan(host := Host.create(None, rus()))
    before = presenter.panels().team
    presenter.foresee(host.preview(Submit(ARCHERS)).state)
    assert presenter.panels().team == before
    with monkeypatch.context() as patched:
        patched.setattr(presenters, "team_panel", lambda *_: pytest.fail("it was built again"))
        presenter.enter(Submit(ARCHERS))
        after = presenter.panels().team
    assert before != after == serving_ryazan(host).panels().team
