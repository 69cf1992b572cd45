"""What a kit is made from, and the parts that it can have."""

from typing import Literal, Self, get_args

from knyazya.princes.model.state import State
from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.scenario.tuning import with_steward
from knyazya.structs import Struct, field
from knyazya_console.princes.host.clock import FULL_PACE
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.roster.lesson import Edition, Lesson
from knyazya_console.princes.scenarios.lineup import with_rule

Part = Literal[
    "contents",
    "cribs",
    "states",
    "start",
    "signs",
    "rules",
    "prices",
    "beats",
    "cards",
    "coins",
    "tokens",
    "map",
    "wall",
    "desks",
    "slips",
]
PARTS: tuple[Part, ...] = get_args(Part)
BEFORE_THE_GAME: tuple[Part, ...] = tuple(part for part in PARTS if part != "slips")
# The edition that is quickest to prepare comes first.
# The teams' sheets hold the rules, the prices and who beats whom.
EDITIONS: dict[Edition, tuple[Part, ...]] = {
    "ledger": ("contents", "cribs", "states"),
    "cards": ("contents", "cribs", "states", "start", "cards", "coins"),
    "full": tuple(part for part in BEFORE_THE_GAME if part != "start"),
}


def in_edition(scenario: Scenario, edition: Edition) -> Scenario:
    """Return the scenario with the edition's rules: automatic bookkeeping for "no scissors", or else paper
    cards and coins.
    """
    if edition == "ledger":
        return with_steward(scenario)
    if scenario.has_steward:
        paper = {"steward": False, "retreat": False, "councils": False, "tribute_years": 0}
        scenario = scenario.model_copy(update={"rules": scenario.rules.model_copy(update=paper)})
    return with_rule(scenario, "ledger", False)


class KitSource(Struct, frozen=True):
    """The game that a kit is made for.

    `scenario` holds only the states that play. `state` and `now` are given for a game in progress.
    """

    scenario: Scenario
    atlas_json: str | None = None
    lesson: Lesson = field(default_factory=Lesson)
    state: State | None = None
    now: int = 0
    seconds_per_year: float = FULL_PACE

    @property
    def edition(self) -> Edition:
        """The edition to print. The ledger rule decides, since a script can set it and name no edition."""
        if self.scenario.rules.ledger:
            return "ledger"
        return "cards" if self.lesson.edition == "cards" else "full"

    @classmethod
    def of(cls, host: Host) -> Self:
        game = host.snapshot()
        return cls(host.scenario, game.atlas_json, game.lesson, game.state, game.now, game.seconds_per_year)
