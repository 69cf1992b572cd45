"""Divides the game, its briefing, its councils and its ending into lessons, minute by minute."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator

from knyazya.princes.scenario.schema import YEAR, Council, Scenario
from knyazya.structs import Struct, replace
from knyazya_console.princes.papers.lesson_pack.content import content
from knyazya_console.princes.roster.plans import councils_between, step_minutes

PLAY, COUNCIL, SPARE = "play", "council", "spare"


class Step(Struct, frozen=True):
    """A step of a lesson. Play has the `years` between which it runs, and a council has its `council`."""

    name: str
    seconds: float
    years: tuple[float, float] = (0, 0)
    council: Council | None = None


class Slot(Struct, frozen=True):
    """A step's place in a lesson, in whole minutes from the lesson's start."""

    step: Step
    start: int
    end: int


def game_lessons(scenario: Scenario, seconds_per_year: float, length: int) -> list[list[Slot]]:
    """Schedule a game in lessons of `length` minutes. The bell may interrupt play, but no other step."""
    minutes, queue = step_minutes(), deque(_play(scenario, seconds_per_year))
    lessons: list[list[Slot]] = []
    while True:
        steps = _fixed("recap") if lessons else _fixed("briefing", "opening")
        left = 60 * length - _seconds(steps)
        if _seconds(queue) <= left - 60 * minutes.closing:
            steps += [*queue, *_fixed("ending", "debrief")]
            return [*lessons, _slots([*steps, Step(SPARE, 60 * length - _seconds(steps))])]
        steps += _take(queue, left - 60 * (minutes.pause + minutes.spare))
        # What is left over in mid-game goes to putting the game away.
        lessons.append(_slots([*steps, Step("pause", 60 * length - _seconds(steps))]))


def closing_lesson(length: int, left_out: Collection[str]) -> list[Slot]:
    """Schedule the follow-up lesson after the game, without the steps named in `left_out`."""
    steps = [step for step in content().closing if step.name not in left_out]
    minutes = {step.name: step.least for step in steps}
    for _ in range(max(step.most for step in steps)):
        for step in steps:
            if minutes[step.name] < step.most and sum(minutes.values()) < length:
                minutes[step.name] += 1
    return _slots(Step(name, 60 * taken) for name, taken in minutes.items())


def _fixed(*names: str) -> list[Step]:
    return [Step(name, 60 * getattr(step_minutes(), name)) for name in names]


def _seconds(steps: Iterable[Step]) -> float:
    return sum(step.seconds for step in steps)


def _play(scenario: Scenario, seconds_per_year: float) -> Iterator[Step]:
    """Yield the stretches of play, with the councils between them."""
    year = scenario.first_year
    for council in (*councils_between(scenario, 0, scenario.years * YEAR), None):
        until = council.year if council else scenario.first_year + scenario.years
        if until > year:
            yield Step(PLAY, (until - year) * seconds_per_year, (year, until))
        if council:
            yield Step(COUNCIL, 60 * step_minutes().council, council=council)
        year = until


def _take(queue: deque[Step], room: float) -> list[Step]:
    """Take from the queue what fits into `room` seconds. A council may run on into the spare minute."""
    taken = []
    while queue and room > 0:
        step = queue[0]
        if step.council and step.seconds > room + 60 * step_minutes().spare:
            break
        queue.popleft()
        if not step.council and step.seconds > room:
            since, until = step.years
            at_the_bell = since + (until - since) * room / step.seconds
            queue.appendleft(Step(PLAY, step.seconds - room, (at_the_bell, until)))
            step = replace(step, seconds=room, years=(since, at_the_bell))
        taken.append(step)
        room -= step.seconds
    return taken


def _slots(steps: Iterable[Step]) -> list[Slot]:
    """Place steps one after another. One that rounds to no minutes at all is left out."""
    slots, seconds = [], 0.0
    for step in steps:
        start, end = (int(at / 60 + 0.5) for at in (seconds, seconds + step.seconds))
        if end > start:
            slots.append(Slot(step, start, end))
        seconds += step.seconds
    return slots
