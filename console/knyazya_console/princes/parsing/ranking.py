"""Orders the readings of a line as rows, the possible ones first, and decides if Enter may take the first."""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import islice, tee

from knyazya.game import Refusal
from knyazya.princes.model.state import State
from knyazya.princes.rules.choices import Choice
from knyazya.princes.scenario.names import KINDS
from knyazya.structs import Struct, replace
from knyazya_console.princes.parsing.actions import ACTOR, COUNT, UNIT, target_of
from knyazya_console.princes.parsing.draft import Draft, Menu, Row, Span, row_for
from knyazya_console.princes.parsing.vocabulary import Vocabulary, folded

WRONG_SITE = ("not_capital", "throne_stays_open")


class LazyChoices:
    """A list of possible commands that are made only as they are read.

    A verb with no state yet has thousands.
    """

    def __init__(self, choices: Iterable[Choice]) -> None:
        (self._from_the_start,) = tee(choices, 1)

    def __iter__(self) -> Iterator[Choice]:
        return copy(self._from_the_start)


class Reading(Struct):
    """One interpretation of a typed line.

    `draft` has what the words named; `choices` are the commands that agree with it.

    The readings of the least `looseness` are rivals, and `cost` only orders them. A `namesake` took a whole
    name for the beginning of a longer one.
    """

    draft: Draft
    choices: Iterable[Choice]
    cost: int = 0
    looseness: int = 0
    namesake: bool = False
    unused: tuple[Span, ...] = ()
    forgiven: bool = False

    @property
    def key(self) -> object:
        return self.draft.by, self.draft.action_id, frozenset(self.draft.picks.items())

    def open_slots(self) -> list[str]:
        action = self.draft.action
        if action is None:
            return []
        actor = [ACTOR] if action.needs_state and self.draft.by is None else []
        slots = [slot for slot in action.targets if slot not in self.draft.picks]
        # A ledger must be told which cards a deal hands over.
        if (
            not slots
            and action.id == "deal"
            and len({choice.fields.get(UNIT) for choice in self.choices}) > 1
        ):
            slots.append(UNIT)
        return actor + slots


class Ranking:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def parts(self, draft: Draft, since: Draft | None = None) -> list[str]:
        """Describe in words what an entry has picked so far; with `since`, only what it adds to that."""
        since, action, label = since or Draft(), draft.action, self._vocabulary.label
        parts = []
        if draft.by and draft.by != since.by and (action is None or action.needs_state):
            parts.append(label(ACTOR, draft.by))
        if action is None:
            return parts
        if action is not since.action:
            parts.append(self._vocabulary.action_label(action))
        for slot in (*action.targets, *action.numbers):
            if (value := draft.picks.get(slot)) is not None and value != since.picks.get(slot):
                is_target = slot in action.targets
                parts.append(label(slot, value) if is_target else f"× {value}" if slot == COUNT else value)
        if UNIT in draft.picks and UNIT not in (*action.targets, *since.picks):
            parts.append(label(UNIT, draft.picks[UNIT]))
        if action.sum in draft.picks and action.sum not in since.picks:
            parts.append(self._vocabulary.narrator.words("entry-for-sum", sum=draft.picks[action.sum or ""]))
        return parts

    def label(self, draft: Draft, since: Draft) -> str:
        return " · ".join(self.parts(draft, since) or self.parts(draft)).replace(" · ×", " ×")

    def _are_namesakes(self, rivals: list[Reading]) -> bool:
        """Whether rival interpretations differ by names that begin alike, as Новгород and Новгород-Северский
        do.
        """
        picks = {pick for reading in rivals for pick in reading.draft.picks.items() if pick[0] in KINDS}
        first_words = {(slot, folded(self._vocabulary.label(slot, value))[:1]) for slot, value in picks}
        return len(first_words) < len(picks)

    def menu(self, draft: Draft, readings: list[Reading], state: State, now: int) -> Menu:
        closest = min(reading.looseness for reading in readings)
        rivals = [reading for reading in readings if reading.looseness == closest]
        asking, doubtful, settled = "which", _doubtful(rivals) or self._are_namesakes(rivals), None
        # Legality does not say which word a slip was meant to be.
        doubtful = doubtful or (len(rivals) > 1 and rivals[0].forgiven)
        if len(rivals) == 1 and (slots := rivals[0].open_slots()):
            asking, doubtful, settled = slots[0], slots[0] == ACTOR, rivals[0].draft
            readings = [
                *self._in_order(_split(rivals[0], slots[0]), slots[0]),
                *(other for other in readings if other is not rivals[0]),
            ]
        pairs = [(reading, self._row(draft, reading, state, now)) for reading in readings]
        pairs.sort(key=lambda pair: (pair[0].looseness, _gravity(pair[1].refusal), pair[0].cost))
        if not pairs:
            return Menu("nothing")
        best = [_gravity(row.refusal) for reading, row in pairs if reading.looseness == closest]
        first, rows = pairs[0][0], tuple(row for _, row in pairs)
        if first.unused:
            # Some words were not understood, so show only the possible answers and not the many refused.
            if settled and not rows[0].refusal:
                rows = tuple(row for row in rows if not row.refusal)
            return Menu("which", rows, unused=first.unused, forgiven=first.forgiven)
        sure = not doubtful and best.count(min(best, default=0)) == 1
        return Menu(asking, rows, 0 if sure else None, settled, forgiven=first.forgiven)

    def _in_order(self, readings: list[Reading], slot: str) -> list[Reading]:
        """Sort the suggestions by name if they are states, as they are at the top of the desk."""
        if KINDS.get(slot) != "states":
            return readings
        label = self._vocabulary.label
        return sorted(readings, key=lambda one: label(slot, target_of(next(iter(one.choices)), slot)))

    def _row(self, since: Draft, reading: Reading, state: State, now: int) -> Row:
        draft, slots = reading.draft, reading.open_slots()
        if ACTOR in slots:
            # Whether it can be done depends on who asks, so the rules are not asked yet.
            return Row(self.label(draft, since), draft)
        # Two legal choices tell as much as all of them.
        legal = list(islice((choice for choice in reading.choices if choice.refusal is None), 2))
        left = legal or list(reading.choices)
        # A slot that has one possible value left needs no asking, but an answer is the team's to give.
        if draft.action and len(left) == 1 and "answer" not in slots:
            draft = draft.picking(**{slot: target_of(left[0], slot) for slot in slots})
            return row_for(self.label(draft, since), draft, left[0].command, state, now)
        refusals = [] if legal else [choice.refusal for choice in left]
        example = legal[0] if legal and slots == ["land"] and draft.action_id == "build" else None
        return Row(self.label(draft, since), draft, None, min(refusals, key=_gravity, default=None), example)


def _gravity(refusal: Refusal | None) -> int:
    """Rank a refusal by how far it is from a yes.

    A wrong site comes last, since it says least about the building.
    """
    return 0 if refusal is None else 3 if refusal.code in WRONG_SITE else 1 if refusal.soft else 2


def _doubtful(rivals: list[Reading]) -> bool:
    """Whether rival interpretations differ in who acts or in the action.

    Legality may choose only between targets.
    """
    drafts = [reading.draft for reading in rivals]
    meanings = {(it.by if not it.action or it.action.needs_state else None, it.action_id) for it in drafts}
    return len(meanings) > 1


def _split(reading: Reading, slot: str) -> list[Reading]:
    groups: dict[str, list[Choice]] = {}
    for choice in reading.choices:
        groups.setdefault(target_of(choice, slot), []).append(choice)
    draft = reading.draft
    return [
        replace(
            reading,
            draft=replace(draft, by=value) if slot == ACTOR else draft.picking(**{slot: value}),
            choices=group,
        )
        for value, group in groups.items()
    ]
