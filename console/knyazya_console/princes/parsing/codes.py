"""The short codes, «ря н ку»: the first letters of a state, an action and its targets, in that order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from knyazya.princes.model.state import State
from knyazya.princes.rules.choices import Choice
from knyazya.princes.scenario.names import KINDS
from knyazya.structs import replace
from knyazya_console.princes.parsing.actions import ACTOR, Action, target_of
from knyazya_console.princes.parsing.draft import Draft
from knyazya_console.princes.parsing.ranking import LazyChoices, Reading
from knyazya_console.princes.parsing.vocabulary import Fragments, Rank, Vocabulary, matches

Ranks = tuple[Rank, ...]
Picks = Mapping[str, str]

# One letter before other words names an action, not a state: «н ку» attacks Kursk.
SHORTEST_STATE_FRAGMENT = 2
# Rulings are rare, and must not crowd the short forms of everyday entries.
SHORTEST_RULING_FRAGMENT = 4


def _reading(draft: Draft, ranks: Ranks, choices: Iterable[Choice] = ()) -> Reading:
    """Make one interpretation of a short code.

    An exact name counts as no surer than a first word, as «Новгород» shows.
    """
    return Reading(draft, choices, sum(ranks), ranks.count(Rank.LOOSE))


class Codes:
    def __init__(self, vocabulary: Vocabulary, state: State, now: int) -> None:
        self._vocabulary = vocabulary
        self._state = state
        self._now = now
        self._matches: dict[tuple[str, str, Fragments], dict[int, Rank]] = {}

    def read(self, draft: Draft, fragments: Fragments, numbers: Sequence[str]) -> list[Reading]:
        best: dict[object, Reading] = {}
        for reading in self._readings(replace(draft, typed=""), fragments, numbers):
            if reading.key not in best or reading.cost < best[reading.key].cost:
                best[reading.key] = reading
        return list(best.values())

    def match(self, slot: str, value: str, fragments: Fragments) -> dict[int, Rank]:
        if not fragments or fragments[0] not in self._vocabulary.beginnings(slot, value):
            return {}
        key = (slot, value, fragments)
        if key not in self._matches:
            term = self._vocabulary.term(slot, value)
            # One letter is too little for a unit's nickname: «з р» buys gold, and orders no «рыцарей».
            is_initial = KINDS.get(slot) == "units" and len("".join(fragments[:1])) == 1
            self._matches[key] = matches(term[:1] if is_initial else term, fragments)
        return self._matches[key]

    def _readings(self, draft: Draft, fragments: Fragments, numbers: Sequence[str]) -> Iterator[Reading]:
        if draft.action:
            if draft.action.needs_state and draft.by is None and fragments:
                for by, rest, ranks in self._actors(fragments):
                    yield from self._targets(replace(draft, by=by), rest, numbers, ranks)
            else:
                yield from self._targets(draft, fragments, numbers, ())
            return
        yield from self._actions(draft, fragments, numbers, (), None)
        for by, rest, ranks in self._actors(fragments):
            if rest:
                yield from self._actions(replace(draft, by=by), rest, numbers, ranks, by)
            else:
                yield _reading(replace(draft, by=by), ranks)

    def _actors(self, fragments: Fragments) -> Iterator[tuple[str, Fragments, Ranks]]:
        if not fragments or fragments[0] not in self._vocabulary.beginnings(ACTOR):
            return
        if len(fragments) == 1 or len(fragments[0]) >= SHORTEST_STATE_FRAGMENT:
            for by in self._state.playing:
                for used, rank in self.match(ACTOR, by, fragments).items():
                    yield by, fragments[used:], (rank,)

    def _actions(
        self, draft: Draft, fragments: Fragments, numbers: Sequence[str], ranks: Ranks, actor: str | None
    ) -> Iterator[Reading]:
        first_word = "".join(fragments[:1])
        is_short = len(first_word) < SHORTEST_RULING_FRAGMENT
        for action in self._vocabulary.actions_begun(first_word):
            if action.desk == "master" and is_short:
                continue
            if actor and not action.needs_state:
                continue
            spoken = self.match("action", action.id, fragments)
            begun = replace(draft, action_id=action.id)
            found = [
                reading
                for used, rank in spoken.items()
                for reading in self._targets(begun, fragments[used:], numbers, (*ranks, rank))
            ]
            if fragments and (draft.by or not action.needs_state) and self._implies(action, fragments):
                first = action.known_by if action.needs_state else None
                unspoken = self._targets(begun, fragments, numbers, ranks, first)
                found += [reading for reading in unspoken if action.known_by in reading.draft.picks]
            if action.id == "award" and numbers:
                fine = [f"-{number.lstrip('+-')}" for number in numbers]
                for used, rank in self.match("sign", "minus", fragments).items():
                    found += self._targets(begun, fragments[used:], fine, (*ranks, rank))
            yield from found

    def _implies(self, action: Action, fragments: Fragments) -> bool:
        """Whether the typed word beginnings may start with a target that needs no verb.

        It saves listing the choices.
        """
        if (slot := action.known_by) is None or slot not in KINDS:
            return slot is not None
        return fragments[0] in self._vocabulary.beginnings(slot)

    def _targets(
        self,
        draft: Draft,
        fragments: Fragments,
        numbers: Sequence[str],
        ranks: Ranks,
        first: str | None = None,
    ) -> list[Reading]:
        action = draft.action
        if action is None or len(numbers) > len(action.numbers):
            return []
        draft = draft.picking(**dict(zip(action.numbers, numbers, strict=False)))
        slots = [slot for slot in action.targets if slot not in draft.picks]
        if not all(self._may_name(slots, fragment) for fragment in fragments):
            return []
        if not fragments:
            return [_reading(draft, ranks, LazyChoices(self._candidates(action, draft)))]
        found: dict[tuple[tuple[tuple[str, str], ...], Ranks], list[Choice]] = {}
        ways: dict[tuple[str, ...], list[tuple[Picks, Ranks]]] = {}
        for choice in self._candidates(action, draft):
            values = tuple([target_of(choice, slot) for slot in slots])
            if values not in ways:
                ways[values] = list(
                    self._assignments(dict(zip(slots, values, strict=True)), fragments, first)
                )
            for picks, more in ways[values]:
                found.setdefault((tuple(picks.items()), more), []).append(choice)
        return [
            _reading(draft.picking(**dict(picks)), ranks + more, choices)
            for (picks, more), choices in found.items()
        ]

    def _may_name(self, slots: Sequence[str], fragment: str) -> bool:
        """Whether the typed line could be a short code at all. This quick test saves listing the choices."""
        return any(self._vocabulary.may_name(slot, fragment) for slot in slots)

    def _candidates(self, action: Action, draft: Draft) -> Iterator[Choice]:
        for by in self._state.playing if action.needs_state and draft.by is None else (draft.by,):
            for choice in action.choices(self._state, self._now, by):
                if not draft.picks or action.fits(choice, draft.picks):
                    yield choice

    def _assignments(
        self, values: Picks, fragments: Fragments, first: str | None
    ) -> Iterator[tuple[Picks, Ranks]]:
        """Yield the ways to match all the typed word beginnings to a command's fields, in any order."""
        if not fragments:
            yield {}, ()
            return
        for slot in [first] if first else values:
            for used, rank in self.match(slot, values[slot], fragments).items():
                others = {key: value for key, value in values.items() if key != slot}
                for picks, ranks in self._assignments(others, fragments[used:], None):
                    yield {slot: values[slot], **picks}, (rank, *ranks)
