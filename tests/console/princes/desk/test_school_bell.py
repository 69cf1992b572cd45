"""The bell and the lesson's strip, in the real window."""

from contextlib import closing

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from knyazya.princes.model import commands as c
from knyazya.princes.scenario.schema import YEAR
from knyazya.structs import replace
from knyazya_console.base.storage.acts import Strike
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.lesson.bell import clock_time
from knyazya_console.princes.projector.frame import Recalled
from knyazya_console.princes.roster.lesson import Lesson
from knyazya_console.princes.scenarios.lineup import set_up
from tests.support.trial import rus

MINUTE = 60


@pytest.fixture
def open_lesson(open_console):
    """Opens a paper game of 25 one-minute years, which just fits a single lesson, as the lesson starts."""

    def opened(plan="single", lessons=1, years=25, **more):
        return open_console(
            set_up(rus(), 4, years), lesson=Lesson(minutes=45, plan=plan, lessons=lessons), **more
        )

    return opened


@pytest.fixture
def master(open_lesson):
    return open_lesson()


def wait(master, seconds):
    """Lets time pass with the console looking at the bell, as its alarm makes it do."""
    while seconds > 0:
        master.wait(min(seconds, 10))
        master.window.conductor.refresh()
        seconds -= 10


def strip(master):
    return master.window.lesson_strip


def last_year(master):
    return master.game.scenario.year(master.host.state.ends_at)


def choose_bell(master, at):
    master.choose("bell", clock_time(at))


@pytest.mark.parametrize(("late", "mark"), [(0, 0), (200, 0), (250, 5), (420, 5)])
def test_with_no_question_asked_the_lesson_is_taken_to_begin_at_a_five_minute_mark(master, late, mark):
    rings = master.time.wall + (45 + mark) * MINUTE
    wait(master, late)
    master.click("next-step")
    wait(master, 6 * MINUTE)
    assert master.host.lesson.bell_at == rings and clock_time(rings) in strip(master).bell.text()
    assert not master.window.banners.shown


def test_a_late_start_is_told_before_the_briefing_which_then_names_the_new_year(master):
    assert not strip(master).other.isVisible()
    choose_bell(master, master.time.wall + 35 * MINUTE)
    assert strip(master).hint.text() == "Не успеваем: 12 мин уйдёт на финал и разбор."
    assert strip(master).other.text() == "Закончить в 1148 году"
    master.click("other-step")
    assert last_year(master) == 1148 and not strip(master).other.isVisible()
    master.click("next-step")
    assert "до 1148 года" in master.window.conductor.briefing.slides[0].caption
    master.press("Ctrl+Z")
    assert last_year(master) == 1157


def test_a_long_pause_brings_the_offer_up_at_once(master):
    master.press("F9")
    wait(master, MINUTE)
    master.click("pause")
    wait(master, 7 * MINUTE)
    assert not strip(master).other.isVisible()
    wait(master, 2.5 * MINUTE)
    assert (strip(master).other.text(), strip(master).next.text()) == (
        "Закончить в 1155 году",
        "Продолжить игру",
    )


def ignore_the_offer(master, until):
    """Starts 15 minutes into the lesson, and plays until that minute of it."""
    master.click("next-step")
    wait(master, 15 * MINUTE)
    master.press("F9")
    wait(master, (until - 15) * MINUTE)


def test_an_ignored_offer_is_carried_out_with_two_minutes_of_notice(master):
    ignore_the_offer(master, until=30.5)
    assert last_year(master) == 1157
    master.record(c.Note(text="заметка"))
    wait(master, 40)
    assert last_year(master) == 1150 and "1150" in strip(master).hint.text()
    master.press("Ctrl+Z")
    assert [record.command.do for record in master.records] == ["last_year"]
    wait(master, 110)
    assert master.game.over and master.window.conductor.bell.seconds_left() == 12 * MINUTE


@pytest.mark.parametrize("choice", ["Доиграть на следующем", "Без звонка"])
def test_the_years_that_were_cut_come_back_when_she_finds_more_time(master, choice):
    ignore_the_offer(master, until=31.5)
    master.choose("bell", choice)
    wait(master, 3 * MINUTE)
    assert last_year(master) == 1157 and master.host.clock.running


def test_a_cut_that_she_strikes_is_not_made_again(master):
    ignore_the_offer(master, until=31.5)
    master.game.enter(Strike(master.records[-1].id))
    wait(master, 3 * MINUTE)
    assert last_year(master) == 1157 and master.host.clock.running


def test_a_slip_in_the_bells_menu_can_be_put_right(master):
    rings = master.time.wall + 45 * MINUTE
    master.press("F9")
    wait(master, 55)
    choose_bell(master, rings - 35 * MINUTE)
    wait(master, 10)
    choose_bell(master, rings)
    assert not master.records and master.host.clock.running


def test_paused_into_the_last_twelve_minutes_the_button_goes_to_the_ending(master):
    master.press("F9")
    wait(master, 10 * MINUTE)
    master.press("F10")
    wait(master, 23 * MINUTE)
    assert strip(master).next.text() == "Перейти к финалу" and not master.game.over
    master.click("next-step")
    assert master.window.conductor.step.part == "ending"


def test_the_full_game_is_never_cut_unasked(open_lesson):
    master = open_lesson("full", lessons=1, years=105)
    master.press("F9")
    wait(master, 45 * MINUTE)
    assert (last_year(master), master.host.now(), master.host.clock.running) == (1237, 45 * YEAR, False)


def test_the_first_of_two_lessons_pauses_and_the_second_keeps_the_ending(open_lesson):
    master = open_lesson("double", lessons=2, years=67)
    master.click("next-step")
    wait(master, 8 * MINUTE)
    master.press("F9")
    wait(master, 33 * MINUTE)
    assert "Через 4 мин звонок" in strip(master).hint.text()
    wait(master, 14 * MINUTE)
    frame = master.window.projection.page.frame
    assert (master.host.now(), frame.mode, last_year(master)) == (37 * YEAR, "curtain", 1199)
    assert strip(master).next.text() == "Начать новый урок"
    master.click("next-step")
    assert isinstance(master.window.projection.page.frame.scene, Recalled)
    wait(master, 6 * MINUTE)
    master.click("next-step")
    wait(master, 27 * MINUTE)
    assert master.game.over and last_year(master) == 1196


def test_the_bell_outlasts_a_restart_and_the_next_week_is_the_next_lesson(open_lesson, tmp_path):
    path = tmp_path / "6 Б.knyazya"
    first = open_lesson("double", lessons=2, years=67, path=path)
    choose_bell(first, first.time.wall + 40 * MINUTE)
    first.press("F9")
    first.wait(30)
    shown = strip(first).bell.text()
    first.window.close()
    again = open_lesson(path=path)
    assert (strip(again).bell.text(), strip(again).next.text()) == (shown, "Продолжить игру")
    again.window.close()
    with closing(Host.open(path)) as host:
        host.change_lesson(bell_at=again.time.wall - 7 * 24 * 3600)
    later = open_lesson(path=path)
    later.click("next-step")
    assert (later.host.lesson.number, later.host.lesson.bell_at) == (2, later.time.wall + 45 * MINUTE)


def test_trying_the_slides_the_evening_before_costs_no_lesson_and_no_years(master):
    master.click("next-step")
    master.press("Esc")
    wait(master, 15 * MINUTE)
    master.click("other-step")
    assert last_year(master) == 1150
    master.time.jump(14 * 3600)
    wait(master, 10)
    master.click("next-step")
    assert (master.host.lesson.number, last_year(master)) == (1, 1157) and master.window.conductor.briefing


def test_waiting_for_the_class_raises_no_alarm(master):
    wait(master, 3 * MINUTE)
    assert not master.window.conductor.step.urgent


def test_on_paper_she_is_told_to_finish_the_battles_and_later_to_hurry(master):
    master.press("F9")
    master.record(c.DeclareAttack(by="chernigov", land="kiev"), "проба")
    wait(master, 25 * MINUTE)
    assert "Доиграйте" in strip(master).hint.text() and master.desk.isVisible()
    wait(master, 14 * MINUTE)
    assert "До звонка 6 мин" in strip(master).hint.text()


@pytest.mark.parametrize("hours", [6, -6])
def test_setting_the_laptops_clock_moves_neither_the_bell_nor_the_last_year(open_lesson, hours):
    master = open_lesson("double", lessons=2, years=67)
    clock = master.host.clock
    clock.source = replace(clock.source, through_sleep=clock.source.monotonic)
    master.press("F9")
    wait(master, MINUTE)
    master.time.wall += hours * 3600
    wait(master, 43 * MINUTE)
    assert master.host.clock.running and last_year(master) == 1199
    assert master.host.lesson.bell_at == master.time.wall + MINUTE
    wait(master, MINUTE)
    assert not master.host.clock.running


def test_the_alarm_rings_the_bell_of_a_paused_game(master, qtbot, monkeypatch):
    monkeypatch.setattr("knyazya_console.princes.desk.conductor.LOOK_SECONDS", 0.01)
    master.window.bells.alarms.cancel("lesson")
    master.press("F9")
    master.wait(30)
    master.press("F10")
    master.time.jump(45 * MINUTE)
    qtbot.waitUntil(lambda: strip(master).next.text() == "Начать новый урок")


def test_a_game_of_an_earlier_release_has_no_plan_so_its_bell_only_pauses(open_console):
    master = open_console(lesson=Lesson(minutes=40))
    master.press("F9")
    wait(master, 40 * MINUTE)
    assert (master.records, master.host.clock.running) == ([], False)


def test_the_strip_never_shows_more_than_three_buttons_and_start_does_not_become_pause(master):
    places = set()
    for _ in range(11):
        master.click("next-step")
        QApplication.processEvents()
        assert sum(button.isVisible() for button in strip(master).findChildren(QAbstractButton)) <= 3
        places.add(strip(master).next.geometry().getRect())
    master.click("next-step")
    assert master.host.clock.running and len(places) == 1
    assert not strip(master).pause.geometry().intersects(strip(master).next.geometry())


def test_she_is_no_longer_told_to_finish_the_battles_once_batu_is_on_the_screen(master):
    master.press("F9")
    master.record(c.DeclareAttack(by="chernigov", land="kiev"), "проба")
    wait(master, 25 * MINUTE)
    strip(master).next.click()
    assert "Доиграйте" not in strip(master).hint.text() and not master.desk.isVisible()
