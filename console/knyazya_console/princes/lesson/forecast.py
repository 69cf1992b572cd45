"""Counts back from the bell to find how much of the game still fits."""

from knyazya.princes.scenario.schema import YEAR
from knyazya.structs import Struct
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.lesson.bell import SchoolBell
from knyazya_console.princes.roster.plans import (
    read_offer,
    seconds_in_later_lessons,
    step_minutes,
    years_that_fit,
)

# When the console must shorten the game by itself, it gives the class this many seconds of notice.
NOTICE_SECONDS = 120


class Forecast(Struct, frozen=True):
    """What the lessons of the plan leave for the game.

    `ends_at` is the game time of the latest end that fits, which is never before the next whole year.
    `out_of_time` says that the minutes kept for the ending have begun. `must_shorten` says that the game is
    too long and the last moment for cutting it has come.
    """

    ends_at: int
    too_long: bool = False
    last_lesson: bool = False
    out_of_time: bool = False
    must_shorten: bool = False


def forecast(game: Snapshot, bell: SchoolBell) -> Forecast:
    scenario, lesson, left = game.state.scenario, game.lesson, bell.seconds_left()
    if left is None or not lesson.lessons or game.over:
        return Forecast(scenario.years * YEAR)
    minutes, later = step_minutes(), max(0, lesson.lessons - bell.lesson_number)
    seconds = left - 60 * (minutes.pause if later else minutes.closing)
    if later:
        seconds = max(0, seconds) + seconds_in_later_lessons(later, lesson.minutes)
    if not bell.begun:
        seconds -= 60 * (minutes.recap if game.now else minutes.briefing + minutes.opening)
    # A council that falls on this very second is being held, or has been.
    years = years_that_fit(scenario, game.seconds_per_year, seconds, game.now + 1)
    ends_at = max(years, game.now // YEAR + 1) * YEAR
    too_long = ends_at < game.state.ends_at
    # A plan with no fixed number of lessons can take one more, and so can an ending that no longer fits.
    plan = read_offer().plans.get(lesson.plan)
    ends_today = not later and bool(plan and plan.lessons) and left >= 60 * minutes.ending
    return Forecast(
        ends_at,
        too_long,
        last_lesson=not later,
        out_of_time=ends_today and seconds <= 0,
        must_shorten=ends_today and too_long and game.seconds_until(ends_at) <= NOTICE_SECONDS,
    )
