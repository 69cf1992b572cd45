"""A scenario: the map, the pieces and every number of a game. Its times are game minutes."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field, StrictBool

from knyazya.princes.scenario.fields import (
    Amount,
    Cards,
    Colour,
    Degrees,
    Id,
    Latitude,
    Name,
    Named,
    Outline,
    Part,
    Percent,
    Picture,
    Points,
    Positive,
    Shift,
    Text,
    Unchecked,
    short_for,
)

SECOND = 1000
YEAR = 60 * SECOND
COINS = "coins"
# The id of the last council, which is built in.
BATU = "batu"

SlideIcon = Literal[
    "book", "crown", "family", "castle", "boat", "grain", "swords", "horse", "church", "map", "question"
]
Resource = Annotated[Named, short_for("name")]


class HouseRules(Part):
    attack_wait: Amount
    attacks_per_state: Amount
    refusal_penalty: Amount
    survivor_counts: StrictBool
    trade_needs_border: StrictBool
    throne_citadel: StrictBool = True
    ledger: StrictBool = False
    batu: StrictBool = False
    steward: StrictBool = False
    retreat: StrictBool = False
    tribute_years: Amount = 0
    councils: StrictBool = False


class StewardGame(Part):
    """The numbers of a game with a steward, in which the console does the masters' routine work.

    Such a game is set up with tribute every `tribute_years`. An unplayed state sells a resource for
    `trade_price`, and a new aim is worth `aim_points`.
    """

    tribute_years: Amount = 5
    trade_price: Amount = 2
    aim_points: Amount = 5


class UnityRules(Part):
    """What moves unity, which begins at `start` and grows by 1 after every `peace_years` with no feud.

    The other numbers are for a game of seven teams of Rus. With more teams each deed counts for less.
    `unplayed_feud` is for an attack on a land of Rus that no team holds. If it is 0, that is not a feud.
    """

    start: Percent = 100
    peace_years: Positive = 3
    feud: Percent = 6
    unplayed_feud: Percent = 0
    broken_alliance: Percent = 3
    refused_call: Percent = 2
    help: Percent = 2


class Horde(Part):
    """The numbers of the battle with Batu.

    A state's strength is `land` for each land and `card` for each card. Batu's is `per_land` for each land
    that a team holds, and `per_army` for each team if armies are known. Riding costs `ride_price` points.
    Where no council is held, a team rides if it has been bound to the first land's owner for `bond_years`.
    """

    bond_years: Amount
    land: Positive
    card: Amount
    per_land: Positive
    per_army: Amount
    ride_price: Amount = 5


class Scoring(Part):
    land: Points
    throne: Points
    title: Points
    vassal: Points
    from_start: StrictBool
    coins_per_point: Amount = 0
    card: Amount = 0


class People(Named):
    builds: tuple[Id, ...]
    also_builds_as: Id | None = None
    may_be_grand_prince: StrictBool = True
    steppe: StrictBool = False


class Building(Named):
    needs: tuple[Id, ...] = ()
    minutes: Amount
    price: Amount
    points: Points = 0
    defenders: Cards = Field(default_factory=dict)
    delay: Amount = 0
    capital_only: StrictBool = False
    impregnable: StrictBool = False


class Unit(Named):
    beats: tuple[Id, ...] = ()
    building: Id | None = None
    sources: tuple[Id, ...] = ()
    needs: tuple[Id, ...] = ()
    minutes: Positive = 1
    hire_price: Amount | None = None
    note: Text | None = None
    picture: Picture | None = None

    @property
    def trainable(self) -> bool:
        return bool(self.building or self.sources)


class Minting(Part):
    building: Id
    minutes: Positive
    coins: Positive


class Task(Part):
    """A goal that scores while the state has `count` of the things in `of` (of any, if `of` is empty).

    `text` replaces the wording that would be generated.
    """

    kind: Literal["lands", "resources", "buildings", "allies"]
    of: tuple[Id, ...] = ()
    count: Positive = 1
    points: Points
    text: Text | None = None
    unchecked: Unchecked = ()


class Roles(Part):
    """The titles of a team's pupils: the leader, the commander, and each of the others."""

    ruler: Text
    voivode: Text
    prince: Text


class Realm(Named):
    """A state that a team rules, such as Ryazan. (The class `State` is the state of the game.)

    `folk` names its people in mid-sentence: «рязанцы», "the men of Ryazan".
    """

    people: Id
    trade_tokens: Amount
    coins: Amount = 0
    army: Cards = Field(default_factory=dict)
    short: Name | None = None
    short_en: Name | None = None
    colour: Colour | None = None
    emblem: Id | None = None
    ruler_title: Text | None = None
    ruler: Text | None = None
    history: Text | None = None
    tasks: tuple[Task, ...] = ()
    folk: Named | None = None
    roles: Roles | None = None
    picture: Picture | None = None

    def called(self, language: str) -> str:
        english = (self.short_en or self.en) if language == "en" else None
        return english or self.short or self.name


class Unplayed(Named):
    """A state that no team plays, kept so that the map can show its name and colour on its `lands`."""

    lands: tuple[Id, ...]
    colour: Colour | None = None
    emblem: Id | None = None


class Land(Named):
    people: Id
    at: tuple[Degrees, Latitude]
    owner: Id | None = None
    capital: StrictBool = False
    resources: tuple[Id, ...] = ()
    trade_slots: Amount = 0
    buildings: tuple[Id, ...] = ()
    garrison: Cards = Field(default_factory=dict)
    neighbours: tuple[Id, ...] = ()
    outline: Outline | None = None


class Scan(Part):
    """A picture of a paper map drawn under the lands. `at` is its centre, and `width` is in kilometres."""

    picture: Picture
    at: tuple[Degrees, Latitude]
    width: Annotated[int, Field(strict=True, ge=1, le=10_000)]
    shown: StrictBool = False


class Neutrals(Part):
    """The garrisons left in the lands of a state that nobody plays."""

    garrison: Cards = Field(default_factory=dict)
    capital_garrison: Cards = Field(default_factory=dict)


class ShortGame(Part):
    """Easier tasks for games of `years` or fewer: `buildings` maps a slow building to a quicker one."""

    years: Positive
    buildings: dict[Id, Id] = Field(default_factory=dict)


class Tuning(Part):
    """A balance correction for one set of states: the points added to each task of each state.

    `years` is the length of game that it was fitted to. It only chooses between tunings that otherwise tie.
    """

    short: StrictBool = False
    ledger: StrictBool = False
    steward: StrictBool = False
    years: Positive | None = None
    task_points: dict[Id, Points]


class RealEvent(Part):
    year: Amount
    text: Text
    land: Id | None = None
    approximate: StrictBool = False


class Question(Part):
    """A history question that the class can answer from `year` on.

    If it names a `state`, the answer is on that state's sheet.
    """

    text: Text
    answer: Text
    year: Amount = 0
    state: Id | None = None


class Effect(Part):
    """What an answer to a council gives to a team, or with a minus takes from it."""

    coins: Shift = 0
    cards: dict[Id, Shift] = Field(default_factory=dict)
    points: Shift = 0


@cache
def _no_effect() -> Effect:
    return Effect()


class CouncilOption(Effect):
    """One answer to a council. A team that gives it gets its effect, and its `majority` or `minority` one.

    It has the majority if more than half of the teams that answered gave it, and then `outcome` is told.
    `unity` is the change if every team gives it. Fewer teams change unity by their share of that.
    """

    text: Text
    unity: Shift = 0
    majority: Effect = Field(default_factory=_no_effect)
    minority: Effect = Field(default_factory=_no_effect)
    outcome: Text | None = None


class Council(Part):
    """A question that every team answers with yes or no in `year`. `history` tells what really happened."""

    id: Id
    year: Amount
    title: Text
    text: Text
    yes: CouncilOption
    no: CouncilOption
    history: Text
    land: Id | None = None


class SlidePoint(Part):
    lead: Text
    text: Text | None = None
    icon: SlideIcon = "book"


class HistorySlide(Part):
    title: Text
    points: tuple[SlidePoint, ...]


class Scenario(Part):
    format: Literal[1]
    name: Name
    en: Name | None = None
    unchecked: Unchecked = ()
    first_year: Amount
    years: Positive
    throne: Id
    atlas: Id | None = None
    rules: HouseRules
    scoring: Scoring
    neutrals: Neutrals = Field(default_factory=Neutrals)
    presets: tuple[tuple[Id, ...], ...] = ()
    resources: dict[Id, Resource]
    peoples: dict[Id, People]
    buildings: dict[Id, Building]
    units: dict[Id, Unit]
    minting: Minting
    states: dict[Id, Realm]
    lands: dict[Id, Land]
    events: tuple[RealEvent, ...] = ()
    questions: tuple[Question, ...] = ()
    # None means the default slides, and an empty list means no slides.
    slides: tuple[HistorySlide, ...] | None = None
    scan: Scan | None = None
    horde: Horde | None = None
    short_game: ShortGame | None = None
    tunings: tuple[Tuning, ...] = ()
    steward_game: StewardGame = Field(default_factory=StewardGame)
    unity: UnityRules = Field(default_factory=UnityRules)
    councils: tuple[Council, ...] = ()
    unplayed: dict[Id, Unplayed] = Field(default_factory=dict)

    @property
    def has_steward(self) -> bool:
        return self.rules.steward and self.rules.ledger

    @property
    def rus(self) -> str:
        """The people whose unity the game is about: that of the throne's land."""
        return self.lands[self.throne].people

    def title(self, language: str) -> str:
        return self.en if language == "en" and self.en else self.name

    def year(self, time: int) -> int:
        return self.first_year + time // YEAR

    def abandoned_garrison(self, land: str) -> dict[str, int]:
        spec = self.lands[land]
        return spec.garrison or (self.neutrals.capital_garrison if spec.capital else self.neutrals.garrison)
