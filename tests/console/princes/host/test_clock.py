import random
import time

import pytest

from knyazya.structs import replace
from knyazya_console.princes.host.clock import Clock, system_time
from tests.support.trial import FakeTime

END = 6_300_000
HOUR = 3600


def running(source):
    clock = Clock(source, 0, END)
    clock.start()
    return clock


def test_late_and_dropped_ticks_do_not_move_the_end():
    fake, chance = FakeTime(), random.Random(1)
    clock, passed = running(fake.source), 0
    while passed < 6285.5:
        fake.jump(step := chance.choice([0.2, 0.237, 0.9, 5, 14]))
        passed += step
        clock.now()
    fake.jump(6299.9 - passed)
    assert (clock.now(), clock.running) == (END - 100, True)
    fake.jump(0.2)
    assert (clock.now(), clock.running) == (END, False)


@pytest.mark.parametrize("hours", [6, -6])
def test_setting_the_wall_clock_changes_nothing(hours):
    fake = FakeTime()
    clock = running(replace(fake.source, through_sleep=lambda: fake.monotonic))
    fake.wall += hours * HOUR
    fake.jump(2)
    assert (clock.now(), clock.running, clock.away) == (2000, True, None)


def test_the_systems_own_clocks_tell_sleep_from_a_set_wall_clock():
    shift = 0
    clock = running(replace(system_time(), monotonic=lambda: 0, wall=lambda: time.time() + shift))
    shift = 6 * HOUR
    assert (clock.now(), clock.running) == (0, True)


@pytest.mark.parametrize("monotonic_runs_on", [True, False])
@pytest.mark.parametrize("counted", [True, False])
def test_sleep_pauses_the_game_and_counts_only_if_the_master_says_so(monotonic_runs_on, counted):
    fake = FakeTime()
    clock = running(replace(fake.source, wall=lambda: 0, through_sleep=lambda: fake.wall))
    fake.wall += 480
    fake.monotonic += 480 * monotonic_runs_on
    assert (clock.now(), clock.running, clock.away) == (0, False, 480)
    (clock.count_time_away if counted else clock.start)()
    assert (clock.now(), clock.away) == (480_000 * counted, None)
