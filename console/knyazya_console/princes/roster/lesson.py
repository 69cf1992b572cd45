"""What a game file stores about the class and the lesson. The rules of the game never read it."""

from datetime import date
from itertools import count
from typing import Literal, Self

from pydantic import Field, field_validator

from knyazya.game import Frozen
from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.views.public import Reveals

LONGEST_TITLE = 40

PupilRole = Literal["ruler", "voivode", "prince", "treasurer", "lookout"]
Edition = Literal["ledger", "cards", "full"]
ProjectorMode = Literal["map", "clock", "curtain"]
LayerChoice = Literal["turns", "trade", "buildings"]


class Pupil(Frozen):
    """A pupil in a team. `name` is what the class sees, and `full_name` is for the teacher alone.

    `id` tells namesakes apart and is never given twice in a game. `absent` has the days of missed lessons.
    `left_team` is set for a pupil who was removed, so that he can return to his seat.
    """

    name: str
    role: PupilRole
    id: int = 0
    full_name: str = ""
    absent: tuple[date, ...] = ()
    left_team: str = ""


class Lesson(Frozen):
    """The class, its teams, and the teacher's choices for the projector and the papers.

    `minutes` is a lesson's length from bell to bell; with 0 no bell is rung. `plan` names the plan in
    `lessons.toml`, and `lessons` is how many lessons it takes. Older games have neither. `number` counts the
    lessons that have begun.

    `bell_at` is the wall time of the bell that was set last. `former` keeps the pupils who were removed, so
    that one who returns gets back his id, his attendance and his seat. `asked` holds the
    Russian text of each question that this class has had; older games hold its index in the scenario.
    """

    title: str = ""
    minutes: int = 0
    plan: str = ""
    lessons: int = 0
    number: int = 0
    bell_at: float | None = None
    teams: dict[str, tuple[Pupil, ...]] = Field(default_factory=dict)
    former: tuple[Pupil, ...] = ()
    reveals: Reveals = Field(default_factory=Reveals)
    projector_mode: ProjectorMode = "map"
    curtain_on_pause: bool = True
    edition: Edition = "full"
    layer: LayerChoice = "turns"
    motion: bool = True
    asked: tuple[int | str, ...] = ()

    @field_validator("teams")
    @classmethod
    def _enrolled(cls, teams: dict[str, tuple[Pupil, ...]]) -> dict[str, tuple[Pupil, ...]]:
        """Give an id to each pupil who has none, and take any remark out of the names that the class sees.

        Both are needed for games that were stored by earlier releases.
        """
        if not teams:
            return teams
        from knyazya_console.princes.roster.names import public_names

        ids = count(1 + max((pupil.id for team in teams.values() for pupil in team), default=0))

        pupils = [pupil for team in teams.values() for pupil in team]
        full_names = [pupil.full_name or pupil.name for pupil in pupils]
        shown = iter(public_names([pupil.name for pupil in pupils], full_names))

        def enrolled(pupil: Pupil) -> Pupil:
            entry = {
                "id": pupil.id or next(ids),
                "name": next(shown),
                "full_name": pupil.full_name or pupil.name,
            }
            return pupil.model_copy(update=entry)

        return {by: tuple(map(enrolled, team)) for by, team in teams.items()}

    @property
    def register(self) -> tuple[Pupil, ...]:
        """All pupils in the order of the class list, followed by those who were added later."""
        pupils = (pupil for team in self.teams.values() for pupil in team)
        return tuple(sorted(pupils, key=lambda pupil: pupil.id))

    @property
    def team_of(self) -> dict[int, str]:
        """The state that each pupil plays, by the pupil's id."""
        return {pupil.id: by for by, team in self.teams.items() for pupil in team}

    def for_another_class(self) -> Self:
        """Return a copy that keeps the teacher's choices and nothing about this class."""
        own = {"title", "number", "bell_at", "teams", "former", "asked"}
        return self.model_validate(self.model_dump(exclude=own))

    def title_with(self, scenario: Scenario, language: str) -> str:
        """Return the game's title, or the scenario's if the game was given none."""
        return self.title or scenario.title(language)
