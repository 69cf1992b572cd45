"""The game being prepared: every choice made so far, and the scenario and lesson that follow from them."""

from contextlib import suppress
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, Signal

from knyazya.princes.scenario.schema import Scenario
from knyazya.structs import Struct
from knyazya_console.base.system.settings import Settings
from knyazya_console.base.text.words import PlainError
from knyazya_console.princes.papers.kit.source import EDITIONS, KitSource, in_edition
from knyazya_console.princes.preparation.seating import Seating
from knyazya_console.princes.roster.class_list import ClassList
from knyazya_console.princes.roster.lesson import Edition, Lesson, Pupil
from knyazya_console.princes.roster.looks import usual_look
from knyazya_console.princes.roster.plans import Offer, Timing, desk_busy, timing
from knyazya_console.princes.scenarios.lineup import lineup, set_up, with_rule


def last_edition() -> Edition:
    """Return the edition that was last printed or played, or at first the quickest to prepare."""
    last = Settings().get("edition", "")
    return next((edition for edition in EDITIONS if edition == last), next(iter(EDITIONS)))


class ClassState(Struct, frozen=True):
    """The part of a setup that undo and redo act on."""

    class_list: ClassList
    teams: dict[str, tuple[Pupil, ...]]
    playing: frozenset[str]
    teams_are_chosen: bool


class GameSetup(QObject):
    """The choices made on the New game screen.

    `base` is the scenario with all its states and years, and with the house rules. `path` is its file, or
    None for the shipped scenario.
    """

    changed = Signal()

    def __init__(self, scenario: Scenario, offer: Offer, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.offer = offer
        self.edition = last_edition()
        self.base = in_edition(scenario, self.edition)
        self.path: Path | None = None
        self.copied_from: Path | None = None
        self.title = ""
        self.pupils = offer.usual_pupils
        self.plan = next(iter(offer.plans))
        self.lesson_minutes = offer.lesson_minutes[0]
        self.class_list = ClassList()
        self.seating = Seating()
        self._choices = usual_look()
        self._scenario_of: object = None
        self._copied_pace: dict[str, int] = {}
        self._teams_are_chosen = False
        self._play(self._suggested())

    @property
    def fewest_teams(self) -> int:
        return min(self.offer.fewest_teams, len(self.base.states))

    def timing(self, plan: str | None = None) -> Timing:
        plan = plan or self.plan
        return timing(self.base, plan, self.lesson_minutes, self._copied_pace.get(plan))

    def overloads_one_desk(self, teams: int) -> bool:
        return desk_busy(self.base, teams, self.timing().seconds_per_year) > self.offer.desk.most_busy

    def scenario(self) -> Scenario:
        """Return the scenario that will be played. Several cards ask for it at each change, so it is kept."""
        if (choices := (self.base, self.playing, self.timing().years)) != self._scenario_of:
            self._scenario_of, self._scenario = choices, set_up(*choices)
        return self._scenario

    def lesson(self) -> Lesson:
        chosen = Lesson(
            title=self.title,
            edition=self.edition,
            minutes=self.lesson_minutes,
            plan=self.plan,
            lessons=self.timing().lessons,
            teams=self.seating.pupils(),
        )
        return self._choices.model_copy(
            update={name: getattr(chosen, name) for name in chosen.model_fields_set}
        )

    def copy_game(self, game: Path, whole: Scenario, played: Scenario, choices: Lesson, pace: float) -> None:
        """Copy a stored game's set-up and pace. A game that stored no plan gets the one nearest in length."""
        self.edition = KitSource(played, lesson=choices).edition
        self.base, self.path, self.copied_from = in_edition(whole, self.edition), None, game
        self._choices, self._copied_pace = choices, {}
        if choices.minutes in self.offer.lesson_minutes:
            self.lesson_minutes = choices.minutes
        nearest = min(
            self.offer.plans, key=lambda plan: abs(60 * self.timing(plan).minutes - played.years * pace)
        )
        self.plan = choices.plan if choices.plan in self.offer.plans else nearest
        self._copied_pace = {self.plan: max(1, round(pace))}
        self._teams_are_chosen = True
        self._play(frozenset(played.states))

    def set_title(self, title: str) -> None:
        self.title = title.strip()
        self.changed.emit()

    def set_pupils(self, pupils: int) -> None:
        """Set the size of the class. The number of teams follows it until the teacher chooses them."""
        self.pupils = pupils
        self._play(self.playing if self._teams_are_chosen else self._suggested())

    def set_teams(self, teams: int) -> None:
        self._teams_are_chosen = True
        self._play(lineup(self.base, teams))

    def toggle_state(self, by: str) -> bool:
        """Add or remove a state. Return False, and change nothing, if too few teams would be left."""
        playing = self.playing ^ {by}
        allowed = len(playing) >= self.fewest_teams
        self._teams_are_chosen |= allowed
        self._play(playing if allowed else self.playing)
        return allowed

    def set_edition(self, edition: Edition) -> None:
        self.edition, self.base = edition, in_edition(self.base, edition)
        self.changed.emit()

    def remember_edition(self) -> None:
        Settings().put("edition", self.edition)

    def set_plan(self, plan: str) -> None:
        self.plan = plan
        self.changed.emit()

    def set_lesson_minutes(self, minutes: int) -> None:
        self.lesson_minutes = minutes
        self.changed.emit()

    def set_rule(self, rule: str, value: int | bool) -> None:
        self.base = with_rule(self.base, rule, value)
        self.changed.emit()

    def set_scenario(self, scenario: Scenario, path: Path | None) -> None:
        same_states = scenario.states.keys() == self.base.states.keys()
        self.base, self.path, self.copied_from = in_edition(scenario, self.edition), path, None
        self._teams_are_chosen &= same_states
        self._play(self.playing if self._teams_are_chosen else self._suggested())

    def set_class_list(self, class_list: ClassList) -> None:
        """Seat the list's pupils. A list past the limits is kept for correction, and changes no team."""
        self.class_list = class_list
        with suppress(PlainError):
            if (names := class_list.names()) != self.seating.names():
                self.pupils = len(names) or self.offer.usual_pupils
                self._seat_states(self.playing if self._teams_are_chosen else self._suggested())
                self.seating.set_names(names)
        self.changed.emit()

    def class_state(self) -> ClassState:
        return ClassState(self.class_list, self.seating.pupils(), self.playing, self._teams_are_chosen)

    def restore_class(self, state: ClassState) -> None:
        """Go back to an earlier class. If the scenario lacks its states, its pupils are dealt anew."""
        self.class_list, self.seating = state.class_list, Seating(Lesson(teams=state.teams))
        self.pupils = len(self.seating.register) or self.offer.usual_pupils
        fits = state.playing <= self.base.states.keys()
        self._teams_are_chosen = state.teams_are_chosen and fits
        self._seat_states(state.playing if fits else self._suggested(), fill_new=not fits)
        self.changed.emit()

    def shuffle(self, random: Random) -> None:
        self.seating.shuffle(random)
        self.keep_teams()

    def keep_teams(self) -> None:
        """Stop adding teams as the list grows, because that would move pupils whom the teacher has seated."""
        self._teams_are_chosen = True
        self.changed.emit()

    def _suggested(self) -> frozenset[str]:
        return lineup(self.base, min(self.offer.teams_for(self.pupils), len(self.base.states)))

    def _play(self, playing: frozenset[str]) -> None:
        self._seat_states(playing)
        self.changed.emit()

    def _seat_states(self, playing: frozenset[str], *, fill_new: bool = True) -> None:
        self.playing = playing
        self.seating.set_states([by for by in self.base.states if by in playing], fill_new=fill_new)
