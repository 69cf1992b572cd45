"""The entry points of the rules, and the checks that apply to every command."""

from knyazya.game import Codec, Decision, Record, Refusal, judge, objection
from knyazya.history import Plan
from knyazya.princes.model import bookkeeping
from knyazya.princes.model.commands import Command
from knyazya.princes.model.events import Event, ItemsHanded
from knyazya.princes.model.state import State
from knyazya.princes.rules import fighting, lanes, offers, steward
from knyazya.princes.rules.checks import checked
from knyazya.princes.rules.verbs import verb_of
from knyazya.princes.scenario.schema import Scenario
from knyazya.structs import replace
from knyazya.timeline import Timeline

Verdict = Decision[Event] | Refusal
GameRecord = Record[Command, Event]
GamePlan = Plan[State, Command, Event]
GameTimeline = Timeline[State, Command, Event]


def decide(state: State, command: Command, now: int) -> Verdict:
    """Work out what a command would do at `now`, without changing the state."""
    now = min(now, state.ends_at)
    return judge(checked(state, command, now, verb_of(command).rule(state, command, now)))


def decide_again(state: State, record: GameRecord) -> Verdict:
    """Decide a record again after an earlier one was corrected."""
    command, now = record.command, min(record.at, state.ends_at)
    by_steward = record.desk == steward.STEWARD
    if command.do == "fight":
        return judge(checked(state, command, now, fighting.fight_again(state, record.events, now)))
    if command.do == "accept":
        return judge(checked(state, command, now, offers.accept_again(state, command, record.events, now)))
    # Pupils hold what a master handed over. The steward only ever hands over what is ready.
    if isinstance(handed := record.events[0], ItemsHanded) and not by_steward:
        return judge(checked(state, command, now, lanes.collect_again(state, handed.by, handed.first, now)))
    if by_steward and (refusal := steward.no_longer_due(state, command, now)):
        return refusal
    verdict = decide(state, command, record.at)
    # A capture that is now too early is dropped, so back-dating the defender's arrival returns the land.
    if command.do == "register" and record.force is None and isinstance(verdict, Decision):
        return verdict.objections[0] if verdict.objections else verdict
    closes = command.do == "close_chronicle"
    if closes and isinstance(verdict, Decision) and verdict.events[-1] != record.events[-1]:
        return replace(verdict, notice=objection("score_changed"))
    return verdict


class Princes:
    """The `Rules` of Knyazya for one scenario."""

    codec: Codec[Command, Event] = Codec(Command, Event)
    copy = staticmethod(State.copy)
    decide = staticmethod(decide)
    decide_again = staticmethod(decide_again)
    apply = staticmethod(bookkeeping.apply)

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def start(self) -> State:
        return State.opening(self.scenario)
