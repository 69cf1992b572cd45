"""Decides what the projector shows at each instant, and when that will next change. It draws nothing."""

from copy import copy
from math import ceil, inf
from operator import attrgetter

from knyazya.princes.rules.verbs import actor_of
from knyazya.princes.scenario.schema import YEAR
from knyazya.princes.views.public import PublicView, public_arrivals, public_deadlines
from knyazya.princes.views.public_news import News, PublicBattle
from knyazya.structs import replace
from knyazya_console.princes.host.clock import TimeSource, real_seconds
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.map.sheet import Holder, former_holders
from knyazya_console.princes.map.style import Layer
from knyazya_console.princes.projector.alerts import Alerts
from knyazya_console.princes.projector.frame import (
    Address,
    Alliances,
    Asked,
    CloseUp,
    FirstSteps,
    Frame,
    Scene,
    Sought,
    Spread,
    Standings,
    UnityRule,
)
from knyazya_console.princes.projector.news_queue import NewsQueue
from knyazya_console.princes.projector.public_reader import PublicReader
from knyazya_console.princes.projector.recap import RecapStep
from knyazya_console.princes.projector.stage import entrance_seconds
from knyazya_console.princes.roster.lesson import LayerChoice, ProjectorMode

FRAME_SECONDS = 1 / 25
SPREAD_SECONDS = 1.5
LOOK_SECONDS = 15
TURN_SECONDS = 5
LAST_SECONDS = 5 * 60
MOST_SPREADS = 8
# The game's bar moves about a pixel at a time, so that it is not painted again every second.
BAR_STEPS = 200
# Resources are asked after more often than buildings.
_TURNS: dict[LayerChoice, tuple[Layer, ...]] = {
    "turns": ("trade", "trade", "more_trade", "buildings", "buildings"),
    "trade": ("trade", "more_trade"),
    "buildings": ("buildings",),
}


class Director:
    """Makes the projector's frames from snapshots of the game.

    After each frame, `wait` is the real seconds until it goes out of date even if the game does not change.
    """

    def __init__(self, game: Snapshot, time: TimeSource) -> None:
        self._time, self._reader = time, PublicReader(game)
        self._reading = self._reader.read(game)
        self._news = self._reading.news
        self._battle = _open_battle(game, self._news)
        self._queue = NewsQueue(game.state.scenario, self._news)
        self._alerts = Alerts(self._reading.view)
        self._is_covered = False
        self._owed: News | None = None
        self._look: tuple[Sought | CloseUp | Asked, float] | None = None
        self._recap: tuple[list[RecapStep], float] | None = None
        self._scene: tuple[Scene | None, float] = None, 0
        self._shown: PublicView | None = None
        self._spreading: dict[str, tuple[Holder, float]] = {}
        # The latest frame without its animation, and the times at which that goes out of date.
        self._still: Frame | None = None
        self._deadlines: list[float] = []
        self._is_moving = False
        self.asked: Asked | None = None
        self.address: str | None = None
        self.wait: float | None = None

    @property
    def recapping(self) -> bool:
        return self._recap is not None

    def look_at(self, subject: Sought | CloseUp | Asked | None) -> None:
        """Show a resource's lands, a land close up or a question's answer for a short while.

        None ends that.
        """
        self._look = (subject, self._time.monotonic() + LOOK_SECONDS) if subject else None

    def play_recap(self, steps: list[RecapStep] | None) -> None:
        """Start a recap, or stop it with None.

        It repeats until the clock starts, since pupils come in one by one.
        """
        self._recap = (steps, self._time.monotonic()) if steps else None
        self._shown = None

    def foresee(self, game: Snapshot) -> Frame:
        """Return the frame that a snapshot would give, and leave what is being shown as it is."""
        trial = copy(self)
        trial._alerts, trial._queue = self._alerts.copy(), self._queue.copy()
        return trial.frame(game)

    def frame(self, game: Snapshot) -> Frame:
        now, self._deadlines = self._time.monotonic(), []
        if self._recap and not game.paused:
            self.play_recap(None)
        if self._look and self._look[1] <= now:
            self._look = None
        self._alerts.advance(now)
        if not self._reading.holds_for(game):
            self._take(game, now)
        was_covered, self._is_covered = self._is_covered, self._is_in_council(game)
        if self._alerts.showing or was_covered or self._is_covered:
            self._queue.since = now
        self._queue.follow(self._news, game.now, game.seconds_per_year, now)
        if self._recap and not (self.asked or self._look):
            frame = self._recalled(*self._recap, now)
        else:
            frame = self._live(game, now)
        self._still = replace(frame, bell=self._bell(game, now))
        return self._animated(self._still, game, now)

    def next_frame(self, game: Snapshot) -> Frame:
        """Return the frame for when `wait` has passed and nothing else has happened.

        In the middle of an animation only its progress is worked out again.
        """
        now = self._time.monotonic()
        if self._still and self._is_moving and now < min(self._deadlines, default=inf):
            return self._animated(self._still, game, now)
        return self.frame(game)

    def _animated(self, still: Frame, game: Snapshot, now: float) -> Frame:
        frame = self._moving(still, game, now)
        self._is_moving = bool(frame.spreads) or frame.entered < 1
        deadlines = [*self._deadlines, now + FRAME_SECONDS] if self._is_moving else self._deadlines
        self.wait = max(0, min(deadlines) - now) if deadlines else None
        return frame

    def _is_in_council(self, game: Snapshot) -> bool:
        """Tell whether a council covers the map. The news waits, or the class would never see it."""
        last = game.records[-1] if game.records else None
        is_settled = last is not None and last.at == game.now and last.command.do == "council"
        return game.paused and (self._reading.view.council is not None or is_settled)

    def _take(self, game: Snapshot, now: float) -> None:
        """Take in the view and the news of a new snapshot.

        If battles are switched off during one, it skips to its winner, unless a correction has come
        meanwhile.
        """
        before, self._reading = self._reading.game, self._reader.read(game)
        self._news = self._reading.news
        self._alerts.follow_unity(self._reading.view.unity, now, name_teams=game.lesson.reveals.highlights)
        if game.begun and not before.begun:
            # The clock is often started at once after the first steps are recorded.
            if (steps := _first_steps(before)) and steps.recorded:
                self._alerts.add(steps, now)
            if self._reading.view.unity:
                self._alerts.add(UnityRule(), now)
        shown = before.lesson.reveals.battles or self._owed
        owed = self._queue.outcome if shown and not game.lesson.reveals.battles else None
        self._owed = owed if owed and game.records[: len(before.records)] == before.records else None
        if self._owed:
            self._news = sorted([*self._news, self._owed], key=attrgetter("at"))
        if game.lesson.reveals != before.lesson.reveals:
            self._queue.pass_over(self._news)
        self._battle = _open_battle(game, self._news)

    def _mode(self, game: Snapshot) -> ProjectorMode:
        """Choose the projector's page.

        The curtain is only for a break: during a pause within a lesson the teams plan with the map.
        """
        lesson = game.lesson
        has_rung = lesson.bell_at is not None and lesson.bell_at <= self._time.wall()
        is_break = game.paused and game.now > 0 and has_rung
        return "curtain" if is_break and lesson.curtain_on_pause else lesson.projector_mode

    def _live(self, game: Snapshot, now: float) -> Frame:
        view, look = self._reading.view, self._look[0] if self._look else None
        reveals = game.lesson.reveals
        deadlines = public_deadlines(game.state, game.now, reveals)
        countdowns = {land: round(game.seconds_until(due)) for land, due in deadlines.items()}
        if game.state.scenario.has_steward:
            self._alerts.follow_battles(view, countdowns, now)
        self._alerts.follow_council(now, is_near=game.council_is_near)
        self._deadlines += filter(None, (self._alerts.until, self._queue.until, self._look and self._look[1]))
        turn = int(real_seconds(game.now, game.seconds_per_year) // TURN_SECONDS)
        sought = look if isinstance(look, Sought) else None
        layers = _TURNS["trade" if sought else game.lesson.layer]
        answered = look if isinstance(look, Asked) else None
        mode = "map" if look and not answered else self._mode(game)
        news = self._alerts.showing or self._queue.showing or self._battle
        address = Address(self.address) if self.address else None
        told = (
            None
            if mode == "curtain"
            else news or address or _first_steps(game) or _standing_scene(view, turn)
        )
        return Frame(
            view,
            mode,
            game.paused,
            year_gone=game.now % YEAR / YEAR,
            game_gone=min(1, game.now * BAR_STEPS // max(1, game.state.ends_at) / BAR_STEPS),
            layer=layers[turn % len(layers)],
            turn=turn,
            scene=sought or self.asked or answered or told,
            close_up=look.land if isinstance(look, CloseUp) else None,
            countdowns=tuple(countdowns.items()),
            last_year=game.state.scenario.year(game.state.ends_at),
            arrivals=public_arrivals(game.records, game.now, reveals),
        )

    def _recalled(self, steps: list[RecapStep], began: float, now: float) -> Frame:
        left = (now - began) % sum(step.seconds for step in steps)
        for step in steps:
            if (left := left - step.seconds) < 0:
                break
        self._deadlines.append(now - left)
        if step is steps[0]:
            self._shown = None
        return Frame(step.view, layer="none", scene=step.scene)

    def _bell(self, game: Snapshot, now: float) -> int | None:
        if game.lesson.bell_at is None or (left := game.lesson.bell_at - self._time.wall()) <= 0:
            return None
        self._deadlines.append(now + left - min(LAST_SECONDS, ceil(left) - 1))
        return ceil(left) if left <= LAST_SECONDS else None

    def _moving(self, frame: Frame, game: Snapshot, now: float) -> Frame:
        """Add to a frame the progress of the scene's entrance and of the spread of new colours."""
        passed = former_holders(self._shown, frame.view) if self._shown else {}
        if len(passed) <= MOST_SPREADS and (game.lesson.reveals.ticker or self._recap):
            self._spreading = self._spreading | {land: (former, now) for land, former in passed.items()}
        self._spreading = {land: it for land, it in self._spreading.items() if now < it[1] + SPREAD_SECONDS}
        if frame.scene != self._scene[0]:
            # The first frame skips the entrance, so that a single frame is a complete picture.
            self._scene = frame.scene, now if self._shown else -inf
        self._shown = frame.view
        if not game.lesson.motion:
            return frame
        share = (now - self._scene[1]) / entrance_seconds(frame.scene) if frame.scene else 1
        entered = round(min(1, share), 3)
        spreads = tuple(
            Spread(land, former, (now - began) / SPREAD_SECONDS)
            for land, (former, began) in self._spreading.items()
        )
        return replace(frame, entered=entered, spreads=spreads)


def still_frame(game: Snapshot) -> Frame:
    """Return a frame of a stored game's map as the class would see it, with no curtain and no animation."""
    lesson = game.lesson.model_copy(update={"projector_mode": "map", "bell_at": None})
    running = replace(game, lesson=lesson, running=True)
    return Director(running, TimeSource()).frame(running)


def _first_steps(game: Snapshot) -> FirstSteps | None:
    """Return what to tell the teams before the clock starts, in a game whose sheets have first steps."""
    if game.begun or not game.state.scenario.has_steward:
        return None
    return FirstSteps({actor_of(record.command) for record in game.records}.issuperset(game.state.playing))


def _open_battle(game: Snapshot, news: list[News]) -> PublicBattle | None:
    """Return the battle in which a card was laid last, of those that are still being fought."""
    attacks = game.state.attacks if game.lesson.reveals.battles else {}
    fought = {land: attack.by for land, attack in attacks.items() if attack.battle and not attack.won}
    for told in reversed(news):
        if not fought:
            break
        battle = told.what
        if (
            isinstance(battle, PublicBattle)
            and fought.pop(battle.land, None) == battle.invader
            and not battle.winner
        ):
            return battle
    return None


def _standing_scene(view: PublicView, turn: int) -> Scene | None:
    """Choose what to show when there is no news: real events, the score and the alliances, in turn."""
    # The legends lie under the stage. In a year with no real event, None gives them a turn.
    scenes: list[Scene | None] = [*view.real_events] or [None]
    if view.score is not None:
        scenes.append(Standings(tuple(sorted(view.score.items(), key=lambda row: -row[1]))))
    if view.alliances:
        scenes.append(Alliances(view.alliances))
    return scenes[turn // 2 % len(scenes)]
