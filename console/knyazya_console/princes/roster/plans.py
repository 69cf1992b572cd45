"""Works out how much of a game fits into lessons, for New game, the printed plan and the bell alike."""

from bisect import bisect_right
from functools import cache
from itertools import count
from math import ceil
from typing import Literal

from knyazya.game import Frozen
from knyazya.princes.scenario.schema import SECOND, YEAR, Council, Scenario
from knyazya.structs import Struct
from knyazya_data import shipped_toml

SLOWEST_YEAR = YEAR // SECOND


class StepMinutes(Frozen):
    """The minutes of each step of a lesson beside the play itself."""

    briefing: int
    opening: int
    council: int
    ending: int
    debrief: int
    pause: int
    recap: int
    spare: int

    @property
    def closing(self) -> int:
        """The minutes that the last lesson keeps for Batu, the winners and the debrief."""
        return self.ending + self.debrief


class LessonPlan(Frozen):
    """A way to fit a game into `lessons` lessons, or with None into as many as it needs.

    `fastest_year` is the shortest that a year may become, in seconds.
    """

    fastest_year: int
    lessons: int | None = None


class DeskLoad(Frozen):
    """The numbers from which the work at one desk is estimated."""

    entry_seconds: float
    most_busy: float
    entries_per_team_year: dict[Literal["steward", "paper"], float]


class Offer(Frozen):
    """The defaults and the choices that New game offers, from `lessons.toml`."""

    usual_pupils: int
    pupils_per_team: int
    fewest_teams: int
    most_teams: int
    lesson_minutes: tuple[int, ...]
    plans: dict[str, LessonPlan]
    minutes: StepMinutes
    desk: DeskLoad

    def teams_for(self, pupils: int) -> int:
        nearest = (pupils + self.pupils_per_team // 2) // self.pupils_per_team
        return max(self.fewest_teams, min(nearest, self.most_teams))


class Timing(Struct, frozen=True):
    """The length and the pace of a game. `councils` does not count Batu's."""

    years: int
    seconds_per_year: int
    lessons: int
    councils: int

    @property
    def minutes(self) -> int:
        """The minutes for which the clock runs."""
        return ceil(self.years * self.seconds_per_year / 60)


@cache
def read_offer() -> Offer:
    return Offer.model_validate(shipped_toml("lessons"))


def step_minutes() -> StepMinutes:
    return read_offer().minutes


def timing(scenario: Scenario, plan: str, lesson_minutes: int, pace: int | None = None) -> Timing:
    """Fit a scenario, with its rules already chosen, into a plan. `pace` fixes the seconds of a year."""
    chosen, whole = read_offer().plans[plan], scenario.years * YEAR
    lessons = chosen.lessons or lessons_needed(scenario, pace or SLOWEST_YEAR, lesson_minutes)
    seconds = seconds_for_play(lessons, lesson_minutes)
    paces = range(SLOWEST_YEAR, chosen.fastest_year, -1)
    pace = pace or next(
        (each for each in paces if seconds_to_play(scenario, each, whole) <= seconds), chosen.fastest_year
    )
    years = max(1, years_that_fit(scenario, pace, seconds))
    return Timing(years, pace, lessons, len(councils_between(scenario, 0, years * YEAR)))


def councils_between(scenario: Scenario, since: int, until: int) -> list[Council]:
    """List the councils held from the game time `since` until just before `until`, without Batu's."""
    held = sorted(scenario.councils if scenario.rules.councils else (), key=lambda council: council.year)
    return [council for council in held if since <= (council.year - scenario.first_year) * YEAR < until]


def seconds_to_play(scenario: Scenario, seconds_per_year: float, until: int, now: int = 0) -> float:
    """Return the real seconds from the game time `now` to `until`, with the councils on the way."""
    councils = len(councils_between(scenario, now, until))
    return max(0, until - now) * seconds_per_year / YEAR + councils * step_minutes().council * 60


def years_that_fit(scenario: Scenario, seconds_per_year: float, seconds: float, now: int = 0) -> int:
    """Return the length of the longest game, in years from its first, that ends within `seconds` of `now`."""
    return bisect_right(
        range(1, scenario.years + 1),
        max(0, seconds),
        key=lambda years: seconds_to_play(scenario, seconds_per_year, years * YEAR, now),
    )


def seconds_for_play(lessons: int, lesson_minutes: int) -> int:
    """Return the time that a whole plan leaves for play and councils."""
    steps = step_minutes()
    first = lesson_minutes - steps.briefing - steps.opening - steps.spare
    if lessons == 1:
        return 60 * (first - steps.closing)
    return 60 * (first - steps.pause) + seconds_in_later_lessons(lessons - 1, lesson_minutes)


def seconds_in_later_lessons(lessons: int, lesson_minutes: int) -> int:
    """Return the time for play and councils in one or more lessons that continue a game and then end it."""
    steps = step_minutes()
    each = lesson_minutes - steps.recap - steps.spare
    return 60 * (lessons * each - (lessons - 1) * steps.pause - steps.closing)


def lessons_needed(scenario: Scenario, seconds_per_year: float, lesson_minutes: int) -> int:
    """Count the lessons that hold the whole game at this pace."""
    seconds = seconds_to_play(scenario, seconds_per_year, scenario.years * YEAR)
    return next(lessons for lessons in count(1) if seconds_for_play(lessons, lesson_minutes) >= seconds)


def desk_busy(scenario: Scenario, teams: int, seconds_per_year: float) -> float:
    """Estimate the share of the time for which one desk is busy. Above 1 its queue only grows."""
    desk = read_offer().desk
    entries = teams * desk.entries_per_team_year["steward" if scenario.has_steward else "paper"]
    return entries * desk.entry_seconds / seconds_per_year
