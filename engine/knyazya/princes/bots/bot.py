"""What bots are made of: a temperament, a team with cards and coins, and the room that they all share."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from knyazya.dice import Dice
from knyazya.princes.model.commands import Command
from knyazya.princes.model.events import Event
from knyazya.princes.model.ledger import Transfer
from knyazya.princes.model.state import State
from knyazya.princes.results.scoring import task_progress
from knyazya.princes.rules.choices import Choice, choices_with
from knyazya.princes.rules.tactics import might
from knyazya.princes.scenario.schema import Task
from knyazya.structs import Struct, field


class Temperament(Struct, frozen=True):
    """How a bot likes to play.

    `builds`, `raids` and `talks` are the chances of doing each on a visit to the desk. The bot trains up to
    `army` cards, keeps up to `allies` allies, and attacks when it believes itself `caution` times as strong
    as the defence. `generous` is how much it cares for unity at a council, and its chance of fighting Batu.
    """

    name: str
    builds: float
    raids: float
    talks: float
    army: int
    allies: int
    caution: float
    generous: float


TEMPERAMENTS = (
    Temperament("builder", builds=0.28, raids=0.06, talks=0.08, army=9, allies=1, caution=1.2, generous=0.5),
    Temperament("raider", builds=0.08, raids=0.17, talks=0.08, army=13, allies=1, caution=0.9, generous=0.3),
    Temperament("diplomat", builds=0.14, raids=0.09, talks=0.2, army=9, allies=3, caution=1.1, generous=0.7),
)


class Team(Struct):
    """One bot's state, temperament, cards and coins. With a ledger, `hand` and `purse` are copies of it."""

    by: str
    temperament: Temperament
    hand: Counter[str]
    purse: int


class Wish(Struct, frozen=True):
    """A command that a bot wants entered, with the events that it expects.

    `transfers` are paper cards and coins that change hands without a record.
    """

    at: int
    by: str
    command: Command
    events: tuple[Event, ...]
    transfers: tuple[Transfer, ...] = ()


Wishes = Iterator[Wish]


class Room(Struct):
    """The game as the bots see it. `state` and `now` advance between one bot's command and the next.

    In a `peaceful` room no team attacks another, starts a feud or breaks an alliance.
    """

    state: State
    now: int
    teams: dict[str, Team]
    dice: Dice
    met_attacks: set[tuple[str, int | None]] = field(default_factory=set)
    peaceful: bool = False

    def offered(self, verb: str, by: str, **fields: object) -> Iterator[Choice]:
        """Yield the choices of a verb whose commands have these fields, whether legal or not."""
        return choices_with(self.state, verb, self.now, by, fields)

    def legal(self, verb: str, by: str, **fields: object) -> Choice | None:
        """Return the first legal choice of a verb that has these fields, or None."""
        return next((choice for choice in self.offered(verb, by, **fields) if not choice.refusal), None)

    def wish(self, by: str, choice: Choice | None, *transfers: Transfer, **numbers: int) -> Wishes:
        """Yield the command as a wish if it is legal. `numbers` replace its count, amount or price."""
        if choice and numbers:
            choice = Choice(self.state, choice.command.model_copy(update=numbers), self.now)
        if choice and not choice.refusal:
            yield Wish(self.now, by, choice.command, choice.events, transfers)

    def strength(self, cards: Mapping[str, int]) -> float:
        """Estimate the strength of some cards. Their number matters more than their kind."""
        scenario = self.state.scenario
        return sum(count * (1 + might(scenario, unit) / len(scenario.units)) for unit, count in cards.items())

    def open_tasks(self, by: str, kind: str) -> list[Task]:
        tasks = self.state.tasks_of(by)
        return [
            task
            for task in tasks
            if task.kind == kind and task_progress(self.state, by, task, self.state.ends_at) < task.count
        ]

    def task_worth(self, by: str, kind: str) -> Callable[[str], float]:
        """Return a function that gives the task points that one more land, building or ally is worth."""
        tasks = self.open_tasks(by, kind)
        return lambda thing: sum(
            task.points / task.count for task in tasks if not task.of or thing in task.of
        )

    def whim(self) -> float:
        """Return a random factor from 0.7 to 1.3, which makes a bot's estimates imperfect."""
        return 0.7 + 0.6 * self.dice.fraction()


Errand = Callable[[Room, Team], Wishes]
