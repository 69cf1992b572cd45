import time
from datetime import datetime, timedelta
from itertools import count

import pytest
from PySide6.QtCore import QObject

from knyazya_console.base.widgets.alarms import Alarms


@pytest.fixture
def alarms(qapp):
    owner = QObject()
    (alarms := Alarms(owner)).start()
    yield alarms
    alarms.stop()


@pytest.mark.parametrize("hours", [6, -6])
def test_a_set_wall_clock_neither_holds_an_alarm_back_nor_rings_one_early(alarms, qtbot, monkeypatch, hours):
    class SetClock(datetime):
        @classmethod
        def now(cls, zone=None):
            return datetime.now(zone) + timedelta(hours=hours)

    rung = []
    alarms.set("soon", 0.05, lambda: rung.append("soon"))
    alarms.set("late", 1800, lambda: rung.append("late"))
    for module in (
        "apscheduler.schedulers.base",
        *(f"knyazya_console.base.widgets.{it}" for it in ("alarms", "scheduler")),
    ):
        monkeypatch.setattr(f"{module}.datetime", SetClock)
    qtbot.waitUntil(lambda: bool(rung))
    alarms.set("after", 0.05, lambda: rung.append("after"))
    qtbot.waitUntil(lambda: "after" in rung)
    assert rung == ["soon", "after"]


def test_alarms_that_are_set_before_the_start_ring_after_it(qtbot):
    alarms, rung = Alarms(owner := QObject()), []
    for name, seconds in (("kept", 0), ("cancelled", 0), ("late", 1800)):
        alarms.set(name, seconds, lambda name=name: rung.append(name))
    alarms.cancel("cancelled")
    assert alarms.is_set("kept") and not alarms.is_set("cancelled")
    alarms.start()
    qtbot.waitUntil(lambda: bool(rung))
    assert rung == ["kept"] and alarms.is_set("late") and alarms.parent() is owner
    alarms.stop()


def test_alarms_that_are_over_a_second_late_still_ring_once_each(alarms, qtbot):
    rung = []
    for name in ("first", "first", "second", "cancelled"):
        alarms.set(name, 0, lambda name=name: rung.append(name))
    alarms.cancel("cancelled")
    time.sleep(1.1)
    qtbot.waitUntil(lambda: "second" in rung)
    assert rung == ["first", "second"]


def test_alarms_keep_their_order_if_the_program_is_held_up_while_it_hands_them_over(
    alarms, qtbot, monkeypatch
):
    rung = []
    for name in ("first", "second"):
        alarms.set(name, 0, lambda name=name: rung.append(name))
    delays = count(step=10)
    monkeypatch.setattr(
        "knyazya_console.base.widgets.alarms.monotonic", lambda: time.monotonic() + next(delays)
    )
    qtbot.waitUntil(lambda: len(rung) == 2)
    assert rung == ["first", "second"]
