"""All that the projector shows at one instant. Nothing in it is secret."""

from typing import NamedTuple

from knyazya.princes.results.unity import UnityChange
from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.views.public import PublicView
from knyazya.princes.views.public_news import Happening
from knyazya.structs import Struct
from knyazya_console.princes.map.sheet import Holder
from knyazya_console.princes.map.style import Layer
from knyazya_console.princes.roster.lesson import ProjectorMode


class Asked(Struct, frozen=True):
    """A question for the class.

    `answer` is empty until it is shown; `by` is the team that gave it and won `prize`.
    """

    question: str
    answer: str = ""
    by: str | None = None
    prize: str = ""


class Sought(Struct, frozen=True):
    """A resource whose lands are lit on the map."""

    resource: str

    def lands(self, scenario: Scenario) -> tuple[str, ...]:
        return tuple(key for key, land in scenario.lands.items() if self.resource in land.resources)


class CloseUp(Struct, frozen=True):
    land: str


class Standings(Struct, frozen=True):
    scores: tuple[tuple[str, int], ...]


class Alliances(Struct, frozen=True):
    pairs: tuple[tuple[str, str], ...]


class Recalled(Struct, frozen=True):
    """One line of the recap, and the lands that it is about."""

    text: str
    by: str | None = None
    lands: tuple[str, ...] = ()
    solemn: bool = False


class UnityMoved(Struct, frozen=True):
    """A deed has changed unity, which was `before` until then."""

    change: UnityChange
    before: int


class UnityRule(Struct, frozen=True):
    """The sentence that explains unity."""


class BattleSoon(Struct, frozen=True):
    land: str
    invader: str
    owner: str | None


class CouncilSoon(Struct, frozen=True):
    """The call to the teams to go back to their seats."""


class FirstSteps(Struct, frozen=True):
    """The call to read the first steps on the sheets, or the word that every team's are `recorded`."""

    recorded: bool


class Address(Struct, frozen=True):
    """What the teams type into a browser to join the game."""

    text: str


Alert = UnityMoved | UnityRule | BattleSoon | CouncilSoon | FirstSteps
Scene = Happening | Alert | Asked | Sought | Standings | Alliances | Recalled | Address


class Spread(NamedTuple):
    """The animation of a capture: the new colour has covered `share` of the land that `former` owned."""

    land: str
    former: Holder
    share: float


class Frame(Struct, frozen=True):
    """What the projector shows at one instant.

    `scene` is shown in the strip under the map, and `entered` is the progress of its entrance, from 0 to 1.
    `bell` is the real seconds left near the end of the lesson. `turn` picks the page of a list that is too
    long for its panel. `countdowns` holds each invaded land with the real seconds left to its defender.
    `arrivals` are the states whose troops have just come.
    """

    view: PublicView
    mode: ProjectorMode = "map"
    paused: bool = False
    year_gone: float = 0
    game_gone: float = 0
    bell: int | None = None
    layer: Layer = "trade"
    turn: int = 0
    scene: Scene | None = None
    entered: float = 1
    spreads: tuple[Spread, ...] = ()
    close_up: str | None = None
    countdowns: tuple[tuple[str, int], ...] = ()
    arrivals: tuple[str, ...] = ()
    last_year: int | None = None
