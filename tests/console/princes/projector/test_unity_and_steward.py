from unittest.mock import patch

import pytest
from PySide6.QtCore import QSize

from knyazya.princes.model import commands as c
from knyazya.princes.model.events import LandPassed, TributePaid
from knyazya.princes.rules.councils import council_times
from knyazya.princes.rules.openings import suggested_openings
from knyazya.princes.scenario.schema import YEAR
from knyazya.princes.views.public import opening_view
from knyazya.princes.views.public_news import LaidCard, PublicBattle
from knyazya.structs import replace
from knyazya_console.base.drawing.painting import drawn
from knyazya_console.base.storage.acts import Undo
from knyazya_console.base.text.words import Words
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.map.geography import geography_of
from knyazya_console.princes.map.marks import Mark
from knyazya_console.princes.projector.director import Director
from knyazya_console.princes.projector.frame import (
    Address,
    BattleSoon,
    CouncilSoon,
    FirstSteps,
    Frame,
    UnityMoved,
    UnityRule,
)
from knyazya_console.princes.projector.map_page import MapPage
from knyazya_console.princes.projector.stage import Stage
from knyazya_console.princes.roster.looks import PRESETS
from knyazya_console.princes.scenarios.lineup import set_up
from knyazya_console.princes.story.narrator import Narrator
from tests.support.map_views import ATLAS
from tests.support.projector_show import Show
from tests.support.trial import FakeTime, rus

FEUD = c.DeclareAttack(by="vladimir", land="kolomna")
RU = Words("ru")


def started(preset="lively", **lesson):
    show = Show(set_up(rus(), 7, steward=True), PRESETS[preset], **lesson)
    show.opening_scenes = [scene for scene, _ in show.scenes(20)]
    return show


def written(show, scene):
    """The lines that the stage writes for a scene."""
    stage = Stage(Narrator(show.host.scenario, RU))
    with patch("knyazya_console.princes.projector.stage.write_line") as write:
        drawn(QSize(1016, 128), lambda painter, rect: stage.paint(painter, rect, scene, 1))
    return [call.args[2] for call in write.call_args_list]


def map_page(scenario):
    return MapPage(scenario, geography_of(scenario, ATLAS), RU, QSize(1024, 768))


def picture(page, frame):
    return drawn(page.pixels, lambda painter, _: page.paint(painter, frame))


@pytest.mark.parametrize(("preset", "teams"), [("lively", ("vladimir", "ryazan")), ("quiet", (None, None))])
def test_a_feud_is_announced_at_once_and_its_teams_are_named_only_on_a_lively_map(preset, teams):
    show = started(preset)
    before = show.after(0).view.unity.value
    scene = show.enter(FEUD).scene
    assert (scene.change.cause, scene.before, (scene.change.by, scene.change.to)) == ("feud", before, teams)
    assert scene.change.value == show.after(0).view.unity.value < before


def test_a_feud_with_a_prince_whom_nobody_plays_names_the_land():
    show = started()
    scene = show.enter(c.DeclareAttack(by="smolensk", land="vitebsk")).scene
    assert written(show, scene) == ["Усобица: Смоленск → Витебск", "Единство", "80 → 66"]


def test_the_rule_of_unity_is_told_at_the_start_and_after_its_first_fall_only():
    show = started("quiet")
    assert show.opening_scenes == [UnityRule()]
    show.enter(FEUD)
    assert [type(scene) for scene, _ in show.scenes(20)] == [UnityMoved, UnityRule]
    show.enter(c.DeclareAttack(by="novgorod", land="toropets"))
    assert [type(scene) for scene, _ in show.scenes(20)] == [UnityMoved]


def test_a_feud_that_is_undone_leaves_the_stage():
    show = started("quiet")
    show.enter(FEUD)
    show.host.enter(Undo())
    assert not isinstance(show.after(0).scene, UnityMoved)


def test_unity_has_a_panel_that_follows_its_value(qapp):
    view, page = opening_view(rus()), map_page(rus())
    high, low = Frame(view), Frame(replace(view, unity=replace(view.unity, value=12)))
    [changed] = page.change(high, low)
    assert picture(page, high).copy(changed) != picture(page, low).copy(changed)


def test_a_battle_is_announced_once_before_it_begins_and_its_retreat_is_told(qapp):
    show = started()
    show.enter(FEUD)
    scenes = [scene for scene, _ in show.scenes(120)]
    show.host.run_steward()
    scenes += [scene for scene, _ in show.scenes(30)]
    assert [it for it in scenes if isinstance(it, BattleSoon)] == [
        BattleSoon("kolomna", "vladimir", "ryazan")
    ]
    [end] = [it for it in scenes if isinstance(it, PublicBattle) and it.winner]
    assert "отступил" in written(show, end)[0]
    assert "отступил" not in written(show, end._replace(retreated=False))[0]


def test_a_battle_names_both_teams_and_ends_with_their_losses(qapp):
    show = started()
    cards = (
        LaidCard("invader", "archers", "invader", None),
        LaidCard("owner", "spearmen", "invader", "invader"),
    )
    battle = PublicBattle("kolomna", "vladimir", "ryazan", cards)
    assert {"Владимир", "Рязань"} <= set(written(show, battle))
    assert written(show, battle._replace(winner="invader"))[1:] == [
        "Потери нападавших: нет",
        "Потери защитников: копейщики −1",
    ]


def test_a_council_is_called_once_and_the_news_that_it_covers_is_told_afterwards():
    show = started()
    council, time = next(iter(council_times(show.host.state).items()))
    show.host.move_clock(time - YEAR)
    assert [scene for scene, _ in show.scenes(59)].count(CouncilSoon()) == 1
    show.host.move_clock(time)
    show.host.pause()
    show.enter(c.Cede(by="ryazan", land="kolomna", to="vladimir"))
    show.scenes(20)
    show.enter(c.AnswerCouncil(council=council, close=True))
    show.after(30)
    show.host.start()
    assert any(isinstance(scene, LandPassed) for scene, _ in show.scenes(20))


def test_tribute_is_announced():
    show = started()
    show.host.move_clock(5 * YEAR)
    assert any(isinstance(scene, TributePaid) for scene, _ in show.scenes(20))


def test_the_teams_are_told_to_read_their_first_steps_and_then_that_they_are_recorded():
    time, scenario = FakeTime(), set_up(rus(), 7, steward=True)
    host = Host.create(None, scenario, source=time.source)
    director = Director(host.snapshot(), time.source)
    for orders in suggested_openings(scenario).values():
        assert director.frame(host.snapshot()).scene == FirstSteps(recorded=False)
        host.submit(orders[0])
    assert director.frame(host.snapshot()).scene == FirstSteps(recorded=True)
    host.start()
    assert director.frame(host.snapshot()).scene == FirstSteps(recorded=True)
    time.run(host, 7)
    assert director.frame(host.snapshot()).scene == UnityRule()


def test_the_bar_over_the_last_year_shows_how_much_of_the_game_is_played():
    show = started()
    show.host.move_clock(show.host.state.ends_at // 4)
    assert show.after(0).game_gone == 0.25
    # One second is too little to see, so the bar stays as it is and need not be painted again.
    assert show.after(1).game_gone == 0.25


@pytest.mark.parametrize(("preset", "told"), [("lively", ("ryazan",)), ("quiet", ())])
def test_a_team_is_told_for_a_while_that_its_troops_have_come(preset, told):
    show = started(preset)
    show.host.submit(c.Order(by="ryazan", item="archers"), force="a test")
    [job] = show.host.state.jobs["ryazan"]
    assert show.after(0).arrivals == ()
    show.host.move_clock(job.ready)
    assert (show.after(1).arrivals, show.after(40).arrivals) == (told, ())


def test_the_curtain_falls_only_on_a_pause_after_the_bell():
    show = started()
    show.host.change_lesson(bell_at=show.time.wall + 60)
    show.host.pause()
    assert (show.after(0).mode, show.after(61).mode) == ("map", "curtain")


def test_the_joining_address_stays_until_it_is_taken_down():
    show = started("quiet")
    show.director.address = "192.168.1.5:8000"
    assert show.after(100).scene == Address("192.168.1.5:8000")
    show.director.address = None
    assert show.after(0).scene is None


def test_unplayed_states_keep_their_colours_emblems_and_names(qapp):
    scenario = set_up(rus(), 4, steward=True)
    view, page = opening_view(scenario), map_page(scenario)
    ground = picture(page, Frame(view, layer="none"))

    def wash(land):
        inside = page.sheet.plots[land].room.place(QSize(6, 6).toSizeF(), page.sheet.extents[land].center())
        return ground.pixelColor(inside.center().toPoint()).name()

    assert len({wash(land) for land in ("kiev", "polotsk", "bolgar", "novgorod")}) == 4
    marks = {mark for land, shown in view.lands.items() for mark, _ in page.sheet.marks(land, shown)}
    assert {Mark("unplayed", "polotsk"), Mark("state_name", "Половцы")} <= marks


@pytest.mark.parametrize("steward", [True, False])
def test_the_rule_of_unity_names_councils_only_in_a_game_that_has_them(qapp, steward):
    stage = Stage(Narrator(set_up(rus(), 7, steward=steward), RU))
    with patch("knyazya_console.princes.projector.stage.write_large") as write:
        drawn(QSize(1016, 128), lambda painter, rect: stage.paint(painter, rect, UnityRule(), 1))
    assert ("советах" in write.call_args.args[2]) == steward
