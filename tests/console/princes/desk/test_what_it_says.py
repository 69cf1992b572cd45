"""What the desk says before and after an entry."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from knyazya.princes.model import commands as c
from knyazya_console.princes.presenter.examples import example_line, examples
from knyazya_console.princes.scenarios.lineup import set_up
from tests.support.trial import rus


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("ря нан 2 луч\n", "Взять: 6 гривен\nВыдать: 2\xa0×\xa0лучники"),
        ("см лу\n", "Приходите к 1137 году"),
        ("Чернигов нападает на Киев\n", "К столу битвы: Киев"),
        ("Рязань платит Мурому 3 гривны\n", "Рязань → Муром: 3 гривны"),
        ("Рязань заключает союз с Муромом за 2 гривны\n", "Рязань → Муром: 2 гривны"),
        ("ря стен кол\n", "Взять: 2 гривны\nДостроят к 1138 году"),
    ],
)
def test_what_to_say_is_announced_until_the_next_team_comes(master, typed, said):
    master.press("F9")
    master.wait(20)
    master.type(typed)
    assert said in master.seen()
    master.click("state-murom")
    assert said not in master.seen()


def test_a_refused_entry_is_not_told_as_if_it_were_done(master):
    master.type("Рязань нападает на Ладогу")
    assert "Если разрешить:" in master.desk.preview.text().partition("Рязанцы напали")[0]
    master.press("Escape")
    master.type("Рязань нападает на Мещёру")
    assert "Рязанцы напали" in (told := master.desk.preview.text()) and "разрешить" not in told


def test_an_entry_that_cannot_be_allowed_shows_only_why(master):
    master.type("Рязань нанимает дружину")
    assert "нанять нельзя" in (told := master.desk.preview.text()) and "разрешить" not in told


def test_an_entry_that_is_undone_is_no_longer_announced(master):
    master.type("ря нан луч\n")
    master.press("Ctrl+Z")
    assert "Выдать:" not in master.seen()


def test_the_example_for_a_line_not_understood_is_this_games(open_console):
    master = open_console(set_up(rus(), teams=4))
    master.type("абырвалг")
    assert example_line(master.game.narrator, master.game.state) in master.desk.preview.text()


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_cribs_examples_are_this_games_and_can_be_typed(open_console, language):
    master = open_console(set_up(rus(), teams=4), language)
    game = master.game
    pairs = examples(master.composer.menus, game.state, 0)
    assert len(pairs) >= 3 and example_line(game.narrator, game.state) in master.desk.line.placeholderText()
    for code, phrase in pairs:
        made = []
        for typed in (code, phrase):
            master.type(f"{typed}\n")
            assert len(master.records) == 1, typed
            made.append(master.last)
            master.press("Ctrl+Z", "Esc")
        assert made[0] == made[1]


def test_a_refused_order_among_several_is_previewed_by_its_reason_alone(master):
    master.type("рязань заказывает лучников, нанимает дружину и чеканит гривны")
    told = master.desk.preview.text()
    assert "нанять нельзя" in told and "гривен" in told and "·" not in told


def test_the_line_stops_asking_what_has_been_answered(master):
    master.click("state-ryazan", "do-ally")
    assert master.desk.line.placeholderText() == "С кем?"
    master.click_row("Муром")
    assert master.desk.line.placeholderText() == ""


def test_the_trail_names_a_dealing_as_its_button_does(master):
    master.click("state-ryazan", "do-cede")
    assert master.composer.menus.parts(master.composer.draft) == ["Рязань", "Отдать землю"]


def test_a_long_battle_result_keeps_its_outcome_in_view(open_console):
    master = open_console(rus().model_copy(update={"rules": rus().rules.model_copy(update={"ledger": True})}))
    cards = dict.fromkeys(("spearmen", "archers", "swordsmen", "cavalry", "druzhina"), 2)
    gifts = [c.Adjust(by=by, cards=cards, reason="проба") for by in ("ryazan", "murom")]
    raid = c.DeclareAttack(by="ryazan", land="meshchera")
    for command in (*gifts, raid, c.Defend(land="meshchera"), c.Fight(land="meshchera")):
        assert master.record(command)
    line = master.window.messages.message
    assert "Потери нападавших" in line.toolTip() and "Потери нападавших" not in line.text()
    assert "Мещёр" in line.text()


def test_all_minutes_on_the_desk_are_real_ones(master):
    master.host.set_pace(40)
    master.press("F9")
    master.wait(80)
    master.type("ря н ку\n")
    assert "Игра до 1237 · ещё 68:40" in [it.text() for it in master.window.lesson_strip.findChildren(QLabel)]
    assert "[1:20]" in master.window.chronicle.list.item(0).text()
    master.press("Tab", *"0:40")
    assert master.desk.when.when == 60_000


def test_troops_with_several_sources_name_them_all(master):
    master.click("state-smolensk")
    master.click("unfold")
    assert master.desk.question.button("order-druzhina").note.endswith("Янтарь, Меха и Золото.")


@pytest.mark.parametrize(
    ("typed", "said", "seconds"),
    [("Рязань нападает на Дон\n", "битва через год", 60), ("ря стен кол\n", "Достроят к", 300)],
)
def test_an_announcement_goes_when_its_time_has_come(open_console, typed, said, seconds):
    master = open_console(set_up(rus(), 7, 46, steward=True))
    master.window.ceremony.waits = False
    master.press("F9")
    master.type(typed)
    master.wait(seconds - 1)
    assert said in master.desk.announcement.text()
    master.wait(1)
    assert master.game.panels.entry.announcement == ()


def test_a_battle_that_is_fought_early_is_no_longer_announced(open_console):
    master = open_console(set_up(rus(), 7, 46, steward=True))
    master.press("F9")
    master.type("Рязань нападает на Дон\n")
    master.host.submit(c.Fight(land="don"))
    master.wait(1)
    assert master.game.panels.entry.announcement == ()


def test_a_narrow_strip_names_only_the_present_part_of_the_lesson(master):
    def shown(width):
        master.window.resize(width, 700)
        QApplication.processEvents()
        labels = [it for it in master.window.lesson_strip.path.findChildren(QLabel) if it.isVisible()]
        assert all(it.width() >= it.sizeHint().width() for it in labels)
        return [it.text().split()[0] for it in labels if it.text() != "›"]

    master.press("F9")
    master.wait(1)
    assert shown(1024) == ["Игра"]
    assert shown(1366) == ["Вступление", "Игра", "Финал", "Разбор"]


def test_the_strip_closes_up_when_the_countdown_is_gone(master):
    (play,) = [it for it in master.window.lesson_strip.path.findChildren(QLabel) if "Игра" in it.text()]
    wide = play.width()
    master.press("F9")
    master.wait(105 * 60)
    assert play.text() == "Игра" and play.width() < wide / 2
