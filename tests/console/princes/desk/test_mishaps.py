import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from knyazya.princes.model import commands as c
from knyazya.structs import replace
from knyazya_console.princes.host.deadlines import deadlines


def rung(master):
    lands = []
    master.window.bells.came_due.connect(lambda due: lands.extend(deadline.land for deadline in due))
    return lands


def answers(master, banner):
    return [button.text() for button in master.window.banners.shown[banner].findChildren(QAbstractButton)]


def test_a_program_blocked_across_two_deadlines_rings_both_once(master, qtbot):
    lands = rung(master)
    master.type("ря н ку\n")
    master.press("F9")
    master.wait(2)
    master.type("му н гор\n")
    master.wait(117.9)
    master.window.bells.ring()
    assert lands == []
    master.time.jump(5)
    qtbot.waitUntil(lambda: bool(lands))
    master.type("см лу\n")
    assert lands == ["kursk", "gorodets"] and master.host.clock.running


@pytest.mark.parametrize("hours", [6, -6])
def test_a_set_wall_clock_moves_no_year_deadline_or_record(master, hours):
    clock, lands = master.host.clock, rung(master)
    clock.source = replace(clock.source, through_sleep=clock.source.monotonic)
    master.press("F9")
    master.type("ря н ку\n")
    master.wait(70)
    master.time.wall += hours * 3600
    master.wait(1)
    master.type("му н гор\n")
    assert [(record.at, record.command.land) for record in master.records] == [
        (0, "kursk"),
        (71_000, "gorodets"),
    ]
    assert (master.window.lesson_strip.year.text(), clock.running, lands) == ("1133", True, [])
    assert deadlines(master.host.state, 71_000)[0].time == 120_000


@pytest.mark.parametrize(("answer", "now", "running"), [("away-0", 0, True), ("away-1", 480_000, False)])
def test_after_a_closed_lid_the_master_decides_whether_the_time_counts(master, answer, now, running):
    master.press("F9")
    master.time.wall += 480
    master.game.tick()
    assert not master.host.clock.running
    master.click(answer)
    assert (master.host.now(), master.host.clock.running) == (now, running)


def test_a_night_away_cannot_be_counted_for_it_would_end_the_game(master):
    master.press("F9")
    master.time.jump(20 * 3600)
    master.game.tick()
    assert answers(master, "away") == ["Не считать и продолжить"]


def test_undoing_an_attack_stops_its_countdown_and_not_the_clock(master):
    lands = rung(master)
    master.press("F9")
    master.type("ря н ку\n")
    master.wait(30)
    master.press("Ctrl+Z")
    assert (master.host.now(), master.host.clock.running, master.game.presenter.battles.places) == (
        30_000,
        True,
        {},
    )
    master.wait(120)
    master.window.bells.ring()
    assert lands == []


def test_undoing_the_capture_of_kiev_takes_back_the_title_and_not_the_time(master):
    master.press("F9")
    for command in (
        c.DeclareAttack(by="chernigov", land="kiev"),
        c.EnterResult(land="kiev", winner="invader"),
        c.Register(land="kiev"),
    ):
        assert master.record(command, "x")
    master.wait(30)
    assert master.host.snapshot().public_view().grand_prince == "chernigov"
    master.press("Ctrl+Z")
    assert (
        master.host.snapshot().public_view().grand_prince,
        list(master.game.presenter.battles.places),
    ) == (
        None,
        ["kiev"],
    )
    assert (master.host.now(), master.host.clock.running) == (30_000, True)


def test_undoing_the_closing_and_the_end_lets_the_game_go_on_from_the_same_second(master):
    master.press("F9")
    master.wait(30)
    assert master.record(c.EndGame(), "x") and master.record(c.CloseChronicle(), "x")
    master.wait(10)
    master.press("Ctrl+Z")
    assert (master.host.state.final_score, master.game.over, master.host.now()) == (None, True, 30_000)
    master.press("Ctrl+Z", "F9")
    master.wait(5)
    assert (master.game.over, master.host.now()) == (False, 35_000)


def test_an_error_during_undo_leaves_the_state_and_the_buttons_as_they_were(master, qtbot, monkeypatch):
    master.type("ря н ку\n")
    with monkeypatch.context() as patch, qtbot.captureExceptions() as errors:
        patch.setattr(master.host.history.rules, "copy", lambda state: 1 / 0)
        master.click("undo")
    assert (len(errors), list(master.host.state.attacks)) == (1, ["kursk"])
    master.click("undo")
    assert master.host.state.attacks == {}


def test_a_double_click_on_undo_undoes_one_record(master):
    master.type("ря н ку\nму н гор\n")
    undo = master.window.findChild(QAbstractButton, "undo")
    middle = undo.mapTo(master.window, undo.rect().center())
    QTest.mouseDClick(master.window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    assert len(master.records) == 1


def test_an_enter_that_is_still_held_from_the_last_step_makes_no_record(master):
    master.type("ря н ку")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", True)
    QApplication.sendEvent(master.desk.line, held)
    assert master.records == []
    master.press("Return")
    assert len(master.records) == 1


def test_typing_a_name_in_any_field_does_nothing_else(master):
    master.press("F9")
    master.type("ря н ку\n")
    typed_into = 0
    for tab in range(master.window.tabs.count()):
        master.window.tabs.setCurrentIndex(tab)
        for field in filter(QLineEdit.isVisible, master.window.findChildren(QLineEdit)):
            field.setFocus()
            field.selectAll()
            master.type("Великий Новгород")
            typed_into += field.text() == "Великий Новгород"
            assert (master.host.clock.running, master.host.history.serial) == (True, 1)
            assert master.window.tabs.currentIndex() == tab
    assert typed_into >= 3


@pytest.mark.parametrize("ruling", [c.MoveClock(until="8:00", reason="проба"), c.EndGame()])
def test_a_ruling_on_the_time_answers_the_question_about_a_closed_lid(master, ruling):
    master.press("F9")
    master.time.wall += 480
    master.game.tick()
    assert "away" in master.window.banners.shown
    master.record(ruling)
    assert "away" not in master.window.banners.shown
