"""Finding names from fragments of them, typed in either keyboard layout."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache

from knyazya.princes.rules.choices import ENDINGS
from knyazya.princes.scenario.names import KINDS, named
from knyazya.princes.scenario.schema import COINS
from knyazya_console.base.text.keyboard_layouts import to_latin, to_russian
from knyazya_console.princes.parsing.actions import ACTOR, NOBODY, Action, actions_in
from knyazya_console.princes.story.narrator import Narrator

MAX_TYPED = 200

Fragments = tuple[str, ...]
Term = tuple[Fragments, ...]

_TOKEN = re.compile(r"[0-9]+:[0-9]+|(?<!\S)[+−-][0-9]+|[0-9]+|[^\s0-9-]+")
_NUMBER = re.compile(r"[+−-]?[0-9]")
# These actions are labelled as their buttons are. Their short codes come from other words, to stay distinct.
_NAMED_BY_BUTTON = ("trade", "untrade", "cede", "submit", "secede")
# The values of a slot that are in no table of the scenario.
_UNLISTED: dict[str, Sequence[str]] = {
    "to": [NOBODY],
    "item": [COINS],
    "outcome": [winner if how == "battle" else how for winner, how in ENDINGS],
}


class Rank(IntEnum):
    """How well typed letters match a name: all of it, from its first word, or only from a later word."""

    EXACT = 0
    FIRST_WORD = 1
    LOOSE = 2


def folded(text: str) -> Fragments:
    return tuple(re.findall(r"[^\W\d_]+", text.lower().replace("ё", "е")))


def split_typed(text: str) -> tuple[list[Fragments], list[str]]:
    """Split a line into its words, both as typed and as the other keyboard layout would give them, and its
    numbers.
    """
    tokens = _TOKEN.findall(text[:MAX_TYPED].lower())
    letters = " ".join(token for token in tokens if not _NUMBER.match(token))
    spellings = dict.fromkeys(
        folded(spelling) for spelling in (letters, to_russian(letters), to_latin(letters))
    )
    numbers = [token.replace("−", "-") for token in tokens if _NUMBER.match(token)]
    return [spelling for spelling in spellings if spelling or not letters], numbers


def matches(term: Term, fragments: Sequence[str]) -> dict[int, Rank]:
    """For each count of leading typed words that can stand for this name, tell how well they match it."""
    found: dict[int, Rank] = {}
    for name in term if fragments else ():
        for start, first in enumerate(name):
            if not first.startswith(fragments[0]):
                continue
            loose = start > 0
            for used, (word, fragment) in enumerate(zip(name[start:], fragments, strict=False), 1):
                if not word.startswith(fragment):
                    break
                exact = name == tuple(fragments[:used])
                rank = Rank.EXACT if exact else Rank.LOOSE if loose else Rank.FIRST_WORD
                found[used] = min(rank, found.get(used, rank))
    return found


class Vocabulary:
    """All that can be named at a desk, in the narrator's language."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self._terms: dict[tuple[str, str], Term] = {}
        self.beginnings = cache(self._beginnings)
        self.actions_begun = lru_cache(self._actions_begun)

    def may_name(self, slot: str, fragment: str) -> bool:
        """Whether a word may begin a name in a slot. It may if the slot's values are not known in advance."""
        return (slot not in KINDS and slot not in _UNLISTED) or fragment in self.beginnings(slot)

    def action_label(self, action: Action) -> str:
        if action.id in _NAMED_BY_BUTTON:
            return self.narrator.words(f"desk-do-{action.id}")
        return self.label("action", action.id)

    def label(self, slot: str, value: str) -> str:
        if slot not in KINDS:
            return self.narrator.words(_message_id(slot, value))
        return self.narrator.name(slot, None if self._is_nobody(slot, value) else value)

    def term(self, slot: str, value: str) -> Term:
        if (slot, value) not in self._terms:
            self._terms[slot, value] = tuple(dict.fromkeys(map(folded, self._names(slot, value))))
        return self._terms[slot, value]

    def _beginnings(self, slot: str, value: str | None = None) -> frozenset[str]:
        """Return every prefix of a word in a value's names.

        With no value, do so for all values of that field.
        """
        listed = named(self.narrator.scenario, slot) if slot in KINDS else ()
        values = [value] if value else [*listed, *_UNLISTED.get(slot, ())]
        words = {word for each in values for name in self.term(slot, each) for word in name}
        return frozenset(word[:length] for word in words for length in range(1, len(word) + 1))

    def _actions_begun(self, fragment: str) -> Sequence[Action]:
        """List the actions whose short code may begin with this word: as the verb, a target or a fine."""
        return [
            action
            for action in actions_in(self.narrator.scenario)
            if fragment in self.beginnings("action", action.id)
            or (action.known_by and any(self.may_name(slot, fragment) for slot in action.targets))
            or (action.id == "award" and fragment in self.beginnings("sign", "minus"))
        ]

    def _is_nobody(self, slot: str, value: str) -> bool:
        return value == NOBODY and value not in named(self.narrator.scenario, slot)

    def _names(self, slot: str, value: str) -> Iterator[str]:
        words = self.narrator.words
        if slot not in KINDS:
            yield from words(f"{_message_id(slot, value)}.words").split(",")
            if slot == "action":
                yield self.label(slot, value)
            return
        yield self.label(slot, value)
        if name := named(self.narrator.scenario, slot).get(value):
            yield name.title(words.language)
            if words.language == "ru":
                yield from name.aliases
            # «Мурому платит Рязань»: a state in another case is not the one that acts.
            if words.language == "ru" and slot != ACTOR:
                yield from (
                    form.partition(" ")[2] if case == "where" else form for case, form in name.cases.items()
                )


def _message_id(slot: str, value: str) -> str:
    return f"entry-{slot}-{value}".replace("_", "-")
