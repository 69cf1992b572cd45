"""The actions that the desks offer, and what each must be told."""

from collections.abc import Iterator, Mapping

from msgspec.structs import asdict

from knyazya.princes.model.commands import Adjust, Command, EnterResult, Order
from knyazya.princes.model.state import State
from knyazya.princes.rules.choices import Choice, choices
from knyazya.princes.rules.lanes import recipe
from knyazya.princes.rules.verbs import VERB_TABLE, Verb, actor_of
from knyazya.princes.scenario.schema import COINS, Scenario
from knyazya.structs import replace

ACTOR = "by"
COUNT = "count"
CHANGE = "change"
NOBODY = "nobody"
UNIT = "unit"


class Action(Verb, frozen=True, kw_only=True):
    """A kind of command as a desk offers it. Coins are ordered, and adjusted, apart from troops."""

    id: str

    @property
    def needs_state(self) -> bool:
        return self.actor is not None

    def fits(self, choice: Choice, picks: Mapping[str, str]) -> bool:
        """Whether one of this action's choices has the targets that were picked.

        Units are compared only in deals of a game with a ledger.
        """
        slots = (*self.targets, UNIT) if choice.fields.get(UNIT) else self.targets
        return all(target_of(choice, slot) == picks[slot] for slot in slots if slot in picks)

    def choices(self, state: State, now: int, by: str | None) -> list[Choice]:
        found = choices(state, self.name, now, by)
        if self.name in ("order", "adjust"):
            found = [choice for choice in found if action_of(choice.command) is self]
        if self.id == "order" and by:
            # Pupils ask for militia too, and are owed the reason.
            untrained = (unit for unit in state.scenario.units if not recipe(state.scenario, unit).trainable)
            found += [Choice(state, Order(by=by, item=unit), now) for unit in untrained]
        return found


def _actions() -> Iterator[Action]:
    for verb in VERB_TABLE.values():
        yield Action(**asdict(verb), id=verb.name)
        if verb.name == "hire":
            yield Action(**asdict(replace(VERB_TABLE["order"], targets=(), known_by=None)), id="mint")
        if verb.name == "adjust":
            yield Action(**asdict(replace(verb, targets=(UNIT,), numbers=(CHANGE,))), id="adjust_cards")


ACTIONS = {action.id: action for action in _actions()}


def actions_in(scenario: Scenario) -> list[Action]:
    if scenario.rules.ledger:
        return [action for action in ACTIONS.values() if action.name != "hand_in"]
    return [action for action in ACTIONS.values() if not action.needs_ledger]


def action_of(command: Command) -> Action:
    if command.do == "adjust" and command.cards:
        return ACTIONS["adjust_cards"]
    return ACTIONS["mint" if command.do == "order" and command.item == COINS else command.do]


def target_of(choice: Choice, slot: str) -> str:
    """Return `value_of` a choice's command, if possible without making the command."""
    plain = choice.fields.get(slot)
    return plain if type(plain) is str else value_of(choice.command, slot)


def value_of(command: Command, slot: str) -> str:
    """A target's value as a plain key: a scenario's id, or the end of an `entry-SLOT-…` message."""
    if slot == ACTOR:
        return actor_of(command) or NOBODY
    if type(plain := command.__dict__.get(slot)) is str:
        return plain
    if isinstance(command, EnterResult) and slot == "outcome":
        return command.winner if command.how in (None, "battle") else str(command.how)
    if isinstance(command, Adjust) and slot in (UNIT, CHANGE):
        unit, change = next(iter(command.cards.items()))
        return unit if slot == UNIT else str(change)
    value = getattr(command, slot)
    return NOBODY if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
