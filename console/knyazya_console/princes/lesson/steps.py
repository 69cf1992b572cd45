"""Decides what the lesson's strip says, and what its button does next."""

from math import ceil
from typing import Literal, NamedTuple

from knyazya.princes.scenario.schema import YEAR
from knyazya.structs import Struct
from knyazya_console.base.text.words import Words
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.lesson.bell import SchoolBell, clock_time
from knyazya_console.princes.lesson.forecast import Forecast
from knyazya_console.princes.roster.plans import councils_between, step_minutes

Part = Literal["briefing", "play", "ending", "debrief"]
Action = Literal[
    "begin",
    "next-slide",
    "previous-slide",
    "openings",
    "start",
    "shorten",
    "end-now",
    "slips",
    "ceremony",
    "history",
    "results",
]

WARNING_SECONDS = 5 * 60
# This many years before the end, the teacher is reminded to tell the class.
LAST_YEARS = 3


class Choice(NamedTuple):
    action: Action
    label: str


class LessonStep(Struct, frozen=True):
    """Where the lesson is. `main` is the next step, and `other` is shown beside it in a few cases."""

    part: Part
    hint: str
    main: Choice | None = None
    other: Choice | None = None
    urgent: bool = False


class ShownSlide(NamedTuple):
    """The slide on the projector: its number from 1, and how many there are."""

    number: int
    total: int


class Situation(Struct, frozen=True):
    """All that the next step depends on.

    `ceremony` is the stage of a council or of the ending, and `ceremony_label` names its next step.
    `openings` says that some team can still be given its suggested opening.
    """

    game: Snapshot
    forecast: Forecast
    bell: SchoolBell
    slide: ShownSlide | None
    openings: bool
    recapping: bool
    ceremony: str | None
    ceremony_label: str | None
    ceremony_covers_desk: bool
    history_unseen: bool
    is_practice: bool


def next_step(now: Situation, words: Words) -> LessonStep:
    return _Steps(now, words).next()


class _Steps:
    def __init__(self, now: Situation, words: Words) -> None:
        self._now, self._game, self._words = now, now.game, words
        self._left = now.bell.seconds_left() if now.bell.begun else None

    def next(self) -> LessonStep:
        now, game = self._now, self._game
        if now.slide:
            return self._during_slides(now.slide)
        if game.over:
            return self._after_play()
        if not now.bell.begun and game.lesson.minutes:
            return self._before_lesson()
        if now.ceremony:
            late = now.forecast.out_of_time
            return LessonStep(
                "play", self._hint("council-late" if late else "council"), self._go_on(), urgent=late
            )
        if now.is_practice:
            return LessonStep("play", self._hint("practice"))
        if not game.begun:
            if now.openings:
                return self._or_offer("briefing", "openings", self._choice("openings"))
            hint = "openings-taken" if game.state.has_ledger and game.records else "first-orders"
            return self._or_offer("briefing", hint, self._choice("start"))
        return self._during_play()

    def _during_slides(self, slide: ShownSlide) -> LessonStep:
        part: Part = "debrief" if self._game.over else "play" if self._game.begun else "briefing"
        hint = self._hint("slide", number=slide.number, count=slide.total)
        forward = self._words("briefing-next" if slide.number < slide.total else "briefing-close")
        back = Choice("previous-slide", self._words("briefing-previous")) if slide.number > 1 else None
        return LessonStep(part, hint, Choice("next-slide", forward), back)

    def _before_lesson(self) -> LessonStep:
        bell = self._now.bell.wall_time()
        # The guess is wrong if she begins some minutes late, so she is asked about the very time.
        hint = self._hint("before", time=clock_time(bell)) if bell else self._hint("ready")
        if not self._game.begun:
            # She may be getting ready during the break, when the bell that is guessed is too early.
            if self._now.bell.is_guessed:
                return LessonStep("briefing", hint, self._choice("begin"))
            return self._or_offer("briefing", "ready", self._choice("begin"))
        begin = Choice("begin", self._words("lesson-begin.later"))
        if self._now.bell.in_break:
            return LessonStep("play", self._hint("break"), begin, self._choice("slips"))
        return LessonStep("play", hint, begin)

    def _during_play(self) -> LessonStep:
        game, forecast = self._game, self._now.forecast
        resume = Choice("start", self._words("lesson-start.again")) if game.paused else None
        if resume and forecast.out_of_time:
            return LessonStep("play", self._hint("out-of-time"), self._choice("end-now"), resume, urgent=True)
        if self._left is not None and self._left <= WARNING_SECONDS and not forecast.out_of_time:
            return LessonStep("play", self._hint("bell-soon", minutes=self._minutes()), resume, urgent=True)
        if resume:
            return self._or_offer("play", "recap" if self._now.recapping else "paused", resume)
        if game.council_is_near:
            return LessonStep("play", self._hint("council-soon"), urgent=True)
        if game.state.ends_at - game.now > LAST_YEARS * YEAR:
            return self._or_offer("play", "playing", None)
        shortened = game.state.ends_at < game.state.scenario.years * YEAR
        return self._or_offer("play", "shortened" if shortened else "last-years", None)

    def _after_play(self) -> LessonStep:
        now = self._now
        if now.ceremony == "debrief":
            return LessonStep("debrief", self._hint("debrief"), self._go_on())
        if now.ceremony != "done":
            if self._left is not None and self._left <= 60 * step_minutes().debrief:
                hint = self._hint("ending-late", minutes=self._minutes())
                return LessonStep("ending", hint, self._go_on(), urgent=True)
            state = self._game.state
            unfinished = any(attack.stage(state.ends_at) != "waiting" for attack in state.attacks.values())
            can_finish = state.final_score is None and not now.ceremony_covers_desk
            name = "unfinished" if unfinished and can_finish else "ending"
            return LessonStep("ending", self._hint(name), self._go_on())
        if now.history_unseen:
            return LessonStep(
                "debrief", self._hint("history"), self._choice("history"), self._choice("results")
            )
        return LessonStep("debrief", self._hint("done"), self._choice("results"))

    def _or_offer(self, part: Part, hint: str, main: Choice | None) -> LessonStep:
        """Make a step. If the game will not fit, it says so instead of `hint` and offers an earlier year."""
        forecast, year = self._now.forecast, self._game.state.scenario.year
        last = str(year(self._game.state.ends_at))
        if not forecast.too_long:
            return LessonStep(part, self._hint(hint, year=last), main)
        offer = self._choice("shorten", year=str(year(forecast.ends_at)))
        told = self._no_time() if forecast.last_lesson else self._hint("too-long-later", year=last)
        return LessonStep(part, told, main, offer, urgent=True)

    def _no_time(self) -> str:
        """Say what else needs the minutes before the bell, since the play alone may seem to fit."""
        state, minutes = self._game.state, step_minutes()
        councils = len(councils_between(state.scenario, self._game.now + 1, state.ends_at))
        return self._hint("too-long", councils=councils, minutes=minutes.closing + councils * minutes.council)

    def _go_on(self) -> Choice | None:
        label = self._now.ceremony_label
        return Choice("ceremony", label) if label else None

    def _minutes(self) -> int:
        return ceil((self._left or 0) / 60)

    def _choice(self, action: Action, **values: object) -> Choice:
        return Choice(action, self._words(f"lesson-{action}", **values))

    def _hint(self, name: str, **values: object) -> str:
        return self._words(f"lesson-hint.{name}", **values)
