from itertools import cycle

import pytest

from knyazya.princes.model import commands as c
from knyazya.princes.model import events as e
from knyazya.princes.scenario.schema import YEAR
from knyazya.princes.views.public import Reveals
from knyazya.princes.views.public_news import Consecrated, Withstood
from knyazya_console.base.storage.acts import Undo
from knyazya_console.base.text.words import Words
from knyazya_console.princes.host.rehearsal import Rehearsal
from knyazya_console.princes.projector.director import LOOK_SECONDS, Director
from knyazya_console.princes.projector.frame import Sought
from knyazya_console.princes.projector.news_queue import LONGEST_LAG
from knyazya_console.princes.projector.recap import recap
from knyazya_console.princes.roster.looks import PRESETS
from knyazya_console.princes.scenarios.lineup import set_up, with_rule
from knyazya_console.princes.story.narrator import Narrator
from tests.support.projector_show import Show
from tests.support.trial import rus, trial

ATTACK = c.DeclareAttack(by="ryazan", land="kursk")
GIFT = c.Cede(by="chernigov", land="kursk", to="ryazan")


def uneventful():
    return trial().model_copy(update={"events": ()})


def with_armies(cards):
    show = Show(with_rule(uneventful(), "ledger", True))
    for by in ("ryazan", "chernigov"):
        show.enter(c.Adjust(by=by, cards={"militia": cards}, reason="проба"))
    show.enter(ATTACK, c.Defend(land="kursk"))
    return show


def test_a_countdown_is_the_desks_at_any_pace():
    show = Show(trial())
    show.host.set_pace(30)
    show.enter(ATTACK)
    left = dict(show.after(15).countdowns)["kursk"]
    assert (left, show.host.snapshot().countdown(show.host.state.attacks["kursk"].due)) == (45, "0:45")


@pytest.mark.parametrize("ending", [c.Defend(land="kursk"), c.EnterResult(land="kursk", winner="invader")])
def test_a_countdown_stops_when_nobody_is_awaited(ending):
    show = Show(trial())
    assert show.enter(ATTACK).countdowns == (("kursk", 120),)
    assert show.enter(ending).countdowns == ()


def test_the_view_is_kept_between_ticks_and_is_never_out_of_date():
    show = Show(trial())
    show.enter(
        c.Order(by="chernigov", item="spearmen"), c.Build(by="novgorod", land="ladoga", building="forge")
    )
    show.after(7)
    show.enter(c.Order(by="chernigov", item="archers"))
    views = []
    for _ in range(1200):
        views.append(show.after(1).view)
        assert views[-1] == show.host.snapshot().public_view()
    assert views[-1].calls == ("chernigov",) and len(set(map(id, views))) < 30


def test_the_last_minutes_are_counted_down_even_in_a_pause():
    show = Show(uneventful())
    show.host.change_lesson(bell_at=show.time.wall + 400)
    show.host.pause()
    assert (show.after(0).bell, show.director.wait) == (None, 100)
    assert (show.after(280).bell, show.director.wait) == (120, 1)
    assert (show.after(120).bell, show.director.wait) == (None, None)


def test_the_year_shows_how_much_has_gone_and_the_layers_take_turns():
    show = Show(trial())
    assert show.after(45).year_gone == 0.75
    assert {show.after(5).layer for _ in range(5)} == {"trade", "more_trade", "buildings"}
    show.host.change_lesson(layer="buildings")
    assert {show.after(5).layer for _ in range(5)} == {"buildings"}
    show.director.look_at(Sought("gold"))
    assert show.after(1).scene == Sought("gold") and "trade" in show.after(0).layer
    assert show.after(LOOK_SECONDS).layer == "buildings"


def test_a_team_is_called_from_the_moment_its_order_is_ready_until_it_collects():
    show = Show(trial())
    assert show.enter(c.Order(by="chernigov", item="spearmen")).view.calls == ()
    show.host.move_clock(show.host.state.jobs["chernigov"][0].ready)
    assert show.after(0).view.calls == ("chernigov",)
    assert show.enter(c.Collect(by="chernigov")).view.calls == ()


def test_a_conquest_spreads_briefly_and_then_nothing_wakes_the_projector():
    show = Show(uneventful())
    show.enter(GIFT)
    frame = show.after(0.3)
    assert [spread[:2] for spread in frame.spreads] == [("kursk", "chernigov")]
    assert frame.entered < 1 and show.director.wait < 0.05
    assert (show.after(1.3).spreads, show.after(0).scene.land) == ((), "kursk")
    assert (show.after(3).scene, show.director.wait) == (None, None)


def test_with_motion_off_news_is_told_but_nothing_moves():
    show = Show(uneventful(), motion=False)
    frame = show.enter(GIFT)
    assert (frame.scene.land, frame.spreads, frame.entered, show.director.wait) == ("kursk", (), 1, 4)


def test_a_quiet_projector_tells_nothing():
    show = Show(rus(), PRESETS["quiet"])
    show.after(10)
    frame = show.enter(c.Cede(by="seversk", land="kursk", to="ryazan"))
    assert (frame.scene, frame.spreads, show.director.wait) == (None, (), None)


def test_news_that_is_taken_back_leaves_the_stage():
    show = Show(uneventful())
    show.enter(GIFT)
    show.host.enter(Undo())
    assert show.after(0).scene is None


def test_a_card_shows_when_it_is_laid_and_stays_until_the_next():
    show = with_armies(2)
    assert show.after(0).scene is None
    assert show.enter(c.PlayCard(land="kursk", unit="militia")).scene.table() == ({"invader": "militia"}, [])
    assert len(show.after(20).scene.cards) == 1
    assert show.enter(c.PlayCard(land="kursk", unit="militia")).scene.table()[1] == [("owner", "militia")]


def test_a_fought_out_battle_is_replayed_card_by_card_and_then_its_winner_is_told():
    show = with_armies(2)
    show.enter(c.Fight(land="kursk"))
    *cards, end = show.host.history.records[-1].events
    told = show.scenes(LONGEST_LAG + 1)
    assert [len(scene.cards) for scene, _ in told] == [*range(1, len(cards) + 1), len(cards)]
    assert told[-1][0].winner == end.winner
    assert min(stay for _, stay in told) >= 1.5


def test_a_long_battle_loses_its_first_cards_and_not_its_pace():
    show = with_armies(25)
    show.enter(c.Fight(land="kursk"))
    told = show.scenes(LONGEST_LAG + 1)
    assert told[-1][0].winner and len(told[0][0].cards) > 1
    assert min(stay for _, stay in told) >= 1.5
    assert show.after(0).scene is None


def test_a_flood_of_news_never_falls_behind_and_never_drowns_the_throne():
    show, hands = Show(uneventful()), cycle([("chernigov", "ryazan"), ("ryazan", "chernigov")])
    show.enter(c.SetOwner(land="kiev", to="novgorod", reason="проба"))
    for number, (by, to) in zip(range(40), hands, strict=False):
        show.host.move_clock(number * 1000)
        show.enter(c.Cede(by=by, land="kursk", to=to))
        if number == 9:
            show.enter(c.Cede(by="novgorod", land="kiev", to="ryazan"))
    told = [scene for scene, _ in show.scenes(LONGEST_LAG + 0.2)]
    assert any(isinstance(scene, e.LandPassed) and scene.land == "kiev" for scene in told)
    assert show.after(0).scene is None


def test_how_an_attack_failed_is_not_told():
    for how in ("battle", "bought_off", "withdrew"):
        ended = Show(uneventful()).enter(ATTACK, c.EnterResult(land="kursk", winner="owner", how=how))
        assert ended.scene == Withstood("kursk", "chernigov")


def test_history_comes_in_its_year_and_a_cathedral_when_it_is_finished():
    show = Show(rus())
    assert show.after(50).scene.year == 1132
    assert show.after(20).scene is None
    built = show.host.submit(c.Build(by="vladimir", land="vladimir", building="cathedral"), force="проба")
    assert show.after(0).scene is None
    show.host.move_clock(built.subject.events[0].ready)
    assert Consecrated("vladimir", "cathedral") in [scene for scene, _ in show.scenes(12)]


def test_the_recap_takes_a_minute_shows_only_owners_and_ends_with_the_throne():
    show = Show(rus())
    Rehearsal(show.host, 1).play_until(40 * YEAR)
    show.host.pause()
    game, narrator = show.host.snapshot(), Narrator(rus(), Words("ru"))
    steps = recap(game, narrator)
    assert 30 <= sum(step.seconds for step in steps) <= 60.001 and min(step.seconds for step in steps) >= 4
    assert {land: shown.owner for land, shown in steps[-1].view.lands.items()} == game.state.owners
    assert (steps[-1].scene.by, steps[-1].scene.lands) == (game.state.owners["kiev"], ("kiev",))
    assert all(
        step.scene.by in {step.view.lands[land].owner for land in step.scene.lands} for step in steps[1:]
    )
    assert not any(it.invader or it.buildings for step in steps for it in step.view.lands.values())
    show.director.play_recap(steps)
    assert (show.after(1).view.year, show.after(0).mode) == (1132, "map")
    show.host.start()
    assert show.after(0).view.year == 1172 and not show.director.recapping


def cut_off_in_a_replay(reveals=PRESETS["quiet"]):
    show = with_armies(4)
    show.enter(c.Fight(land="kursk"))
    assert len(show.after(2).scene.cards) == 2
    show.host.change_lesson(reveals=reveals)
    return show


@pytest.mark.parametrize("reveals", [PRESETS["quiet"], Reveals(ticker=True)], ids=["quiet", "news"])
def test_a_replay_that_is_switched_off_skips_to_its_winner_and_tells_nothing_more(reveals):
    show = cut_off_in_a_replay(reveals)
    [(scene, stay)] = show.scenes(LONGEST_LAG)
    assert (scene.land, scene.winner) == ("kursk", show.host.history.records[-1].events[-1].winner)
    assert stay == pytest.approx(7, abs=0.11)


def test_the_winner_of_a_replay_that_was_switched_off_can_be_taken_back():
    show = cut_off_in_a_replay()
    assert show.after(1).scene.winner
    show.host.enter(Undo())
    assert show.after(0).scene is None


def test_a_switch_back_to_lively_does_not_tell_the_battle_again():
    show = cut_off_in_a_replay()
    show.after(0)
    show.after(1)
    show.host.change_lesson(reveals=PRESETS["lively"])
    assert [bool(scene.winner) for scene, _ in show.scenes(LONGEST_LAG)] == [True]


def test_a_battle_that_ends_after_the_switch_to_quiet_is_seen_on_the_map_alone():
    show = with_armies(4)
    assert show.enter(c.PlayCard(land="kursk", unit="militia")).scene.cards
    show.host.change_lesson(reveals=PRESETS["quiet"])
    assert show.after(0).scene is None
    frame = show.enter(c.EnterResult(land="kursk", winner="owner"))
    assert (frame.view.lands["kursk"].invader, show.scenes(LONGEST_LAG)) == (None, [])


def test_neither_foresight_nor_the_short_way_to_the_next_frame_changes_a_frame():
    scenario = set_up(rus(), 7, steward=True)
    show = Show(scenario)
    host, bots, moving = show.host, Rehearsal(show.host, 5), 0
    quick, plain = (Director(host.snapshot(), show.time.source) for _ in range(2))
    while wish := bots.next_wish(12 * YEAR):
        host.move_clock(wish.at)
        for command in (ATTACK, wish.command):
            if foreseen := host.foresee(command, "next"):
                quick.foresee(foreseen)
        bots.grant(wish)
        game = host.snapshot()
        assert quick.frame(game) == plain.frame(game)
        for _ in range(6):
            show.time.jump(0.3)
            frame = quick.next_frame(game)
            assert (frame, quick.wait) == (plain.frame(game), plain.wait)
            moving += frame.entered < 1
    assert moving > 5
