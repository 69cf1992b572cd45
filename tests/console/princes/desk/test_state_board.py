"""What the desk shows and offers to the state that has come to it."""

import pytest
from PySide6.QtWidgets import QApplication

from knyazya.princes.model import commands as c
from knyazya_console.princes.scenarios.lineup import set_up
from tests.support.trial import rus


def test_only_what_is_possible_is_shown_and_the_reasons_are_one_click_away(master):
    master.click("state-ryazan")
    assert "Лучники" in master.seen() and "Мечники\nнанять" in master.seen() and "Собор" not in master.seen()
    master.click("unfold")
    assert "Мечники\nНет кузницы." in master.seen() and "Собор\nНе хватает" in master.seen()
    master.click("back")
    assert master.board_with("order-archers")


def test_rare_actions_appear_when_they_can_apply(master):
    master.click("state-ryazan", "unfold")
    assert not master.board_with("do-break_alliance")
    master.type("со му\n")
    master.click("unfold")
    assert master.board_with("do-break_alliance")


def test_a_land_offers_what_can_be_done_there(master):
    master.click("state-ryazan")
    master.click_land("Курск")
    assert "Напасть" in master.seen() and not master.composer.may_confirm
    master.click_row("Напасть")
    master.click("confirm")
    assert master.last == c.DeclareAttack(by="ryazan", land="kursk")


@pytest.mark.parametrize("action", ["trade", "ally"])
def test_a_shield_at_the_top_always_says_who_is_at_the_desk(master, action):
    master.click("state-smolensk", f"do-{action}", "state-polotsk")
    assert (master.game.served, master.composer.is_idle()) == ("polotsk", True)


def test_a_summons_begins_from_the_grand_prince(master):
    master.host.submit(c.SetOwner(land="kiev", to="chernigov", reason="проба"))
    master.type("ту прис\n")
    master.click("state-chernigov", "do-summon")
    master.click_row("Туров · Отказ")
    assert master.game.served == "chernigov"
    master.click("confirm")
    assert (master.last, master.game.served) == (c.Summon(vassal="turov", answer="refuse"), "chernigov")


def test_a_state_sees_its_own_purse_what_it_lacks_and_what_it_owes(open_console):
    master = open_console(set_up(rus(), ledger=True))
    purse = master.game.state.purses["ryazan"]
    master.host.submit(c.Adjust(by="ryazan", coins=1 - purse, reason="проба"))
    master.host.submit(c.Adjust(by="murom", coins=700, cards={"archers": 37}, reason="проба"))
    master.click("state-murom")
    held = master.game.state.hands["murom"]["archers"]
    assert str(held) in master.desk.team.text().split() and "грив" in master.desk.team.text()
    master.click("state-ryazan", "hire-archers")
    assert str(held) not in master.desk.team.text().split() and "1 гривна" in master.desk.team.text()
    assert "не хватает 2 гривен" in master.desk.preview.text()
    master.click("overrule")
    assert "долг: 2 гривны" in master.desk.team.text()


def test_neither_a_tick_nor_a_record_shows_the_team_that_a_half_typed_name_may_mean(master, qtbot):
    master.host.start()
    master.wait(1)
    master.type("ту")
    master.wait(1)
    master.host.submit(c.Note(text="с другого стола"))
    master.game.catch_up()
    assert master.game.served and master.game.panels.team is None
    qtbot.waitUntil(lambda: master.game.panels.team is not None)


def test_a_building_that_is_still_rising_says_when_it_will_stand(master):
    for land in master.game.state.lands_of("murom")[1:]:
        master.host.submit(c.SetOwner(land=land, to="ryazan", reason="проба"))
    [land] = master.host.history.state.lands_of("murom")
    master.host.submit(c.Build(by="murom", land=land, building="wall"), force="проба")
    ready = master.host.history.state.works[land]["wall"]
    master.click("state-murom")
    assert f"к\xa0{master.game.narrator.year(ready)}: Крепостная стена" in master.desk.lanes.text()
    master.host.move_clock(ready)
    master.game.tick()
    master.click("unfold")
    assert "постройка «Крепостная стена» уже стоит" in master.seen() and not master.desk.lanes.text()


def test_lands_too_far_have_one_reason_and_can_still_be_allowed(master):
    master.click("state-ryazan", "do-attack")
    assert "Курск" in master.desk.question.text() and "Ладога" not in master.desk.question.text()
    master.click("unfold")
    assert master.desk.question.text().count("границы") == 1
    master.click_row("Ладога")
    master.click("overrule")
    assert master.last == c.DeclareAttack(by="ryazan", land="ladoga")


def test_a_click_on_the_militia_says_why_it_is_not_ordered(master):
    master.click("state-ryazan", "order-militia")
    assert "не обучают" in master.desk.preview.text() and not master.composer.may_confirm


def test_a_quiet_second_repaints_nothing_of_the_states_desk(master, monkeypatch):
    master.press("F9")
    master.wait(5)
    master.click("state-ryazan")
    QApplication.processEvents()
    asked = []
    monkeypatch.setattr(master.desk.actions_panel, "update", asked.append)
    master.wait(1)
    assert asked == []
    master.wait(60)
    assert asked


def test_a_ruling_asks_for_its_state_whoever_is_at_the_desk(master):
    master.click("state-ryazan")
    master.choose("rulings", "Очки")
    assert (master.composer.menu.asking, master.composer.draft.by) == ("by", None)
    master.click("state-galich")
    master.click_row("-3")
    assert "знание истории" not in [row.label for row in master.composer.menu.rows]
    master.click_row("шум на уроке")
    master.click("confirm")
    assert master.last == c.Award(to="galich", points=-3, reason="шум на уроке")


@pytest.mark.parametrize("points", [4, 9, -4, -7])
def test_any_award_or_fine_up_to_ten_has_its_button(master, points):
    master.choose("rulings", "Очки")
    master.click("state-galich")
    master.click_row(str(points))
    master.click("confirm")
    assert (master.last.to, master.last.points, master.keystrokes) == ("galich", points, 0)


def test_the_reason_beside_a_refused_land_starts_with_a_capital(master):
    master.click("state-novgorod", "build-fortress", "unfold")
    assert "Постройка «Крепость» уже стоит" in master.seen()


def test_coins_are_counted_in_batches(master):
    master.click("state-novgorod", "order-coins")
    assert "Партий:" in master.seen() and "Сколько:" not in master.seen()


def test_a_dealing_that_cannot_apply_says_why(master):
    master.click("state-ryazan", "idle-break_alliance")
    assert (master.message, master.composer.is_idle()) == ("У этой команды нет союзников.", True)


def test_a_unit_that_nobody_in_the_game_can_get_is_not_listed(open_console):
    peoples = rus().peoples | {"polovtsy": rus().peoples["polovtsy"].model_copy(update={"builds": ()})}
    without_shrines = set_up(rus().model_copy(update={"peoples": peoples}), frozenset({"ryazan", "murom"}))
    lands = {
        key: land.model_copy(update={"buildings": (), "garrison": {}})
        for key, land in without_shrines.lands.items()
    }
    master = open_console(without_shrines.model_copy(update={"lands": lands}))
    master.click("state-ryazan", "unfold")
    assert "Тяжёлая конница" in master.seen() and "Конные лучники" not in master.seen()
