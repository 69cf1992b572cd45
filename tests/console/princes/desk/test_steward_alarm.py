from knyazya.princes.model.commands import DeclareAttack
from knyazya_console.princes.scenarios.lineup import set_up
from tests.support.trial import rus


def test_the_windows_alarm_runs_the_steward_at_a_deadline_that_rings_no_bell(open_console, qtbot):
    master = open_console(set_up(rus(), 7, 46, steward=True))
    master.window.ceremony.waits = False
    master.host.start()
    master.wait(299.9)
    master.window.bells.ring()
    assert master.records == []
    master.time.jump(2)
    qtbot.waitUntil(lambda: bool(master.records))
    assert [(record.at, record.command.do) for record in master.records] == [(300_000, "tribute")]


def test_the_desk_says_once_how_the_stewards_battle_ended(open_console):
    master = open_console(set_up(rus(), 7, 46, steward=True))
    master.host.start()
    assert master.record(DeclareAttack(by="smolensk", land="vitebsk"))
    while master.game.state.attacks:
        master.wait(5)
        master.window.bells.ring()
        master.game.catch_up()
    assert master.message.startswith("Смоляне выиграли битву за Витебск.")
    assert master.record(DeclareAttack(by="ryazan", land="kursk"))
    assert "Витебск" not in master.message
