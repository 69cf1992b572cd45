"""Every word that a phrase may hold, in both languages, with what it may mean.

`phrase.ftl` lists them. `стен*` takes a noun's or an adjective's endings and `стро~` a verb's, `сда~ся` is
reflexive, and `_` joins the words of one term. The endings make more forms than the language has, which
does no harm. Names come from the scenario, and are declined in the same way.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from knyazya.princes.scenario.fields import Named
from knyazya.princes.scenario.schema import Realm, Scenario
from knyazya_console.base.text.words import LANGUAGES, Language, Words
from knyazya_console.princes.parsing.frames import CUES
from knyazya_console.princes.parsing.vocabulary import folded

NAME_KINDS = ("states", "lands", "units", "buildings", "resources")
MARKERS = ("on", "in", "from", "with", "to", "for", "by")
_SMALL_WORDS = (
    "filler",
    "and",
    "we",
    "us",
    "to-us",
    "capital",
    "invader",
    "holder",
    "doubt",
    "let",
    "take",
    "lack",
)

_NAME_ENDING = re.compile(r"(?<=...)(ий|ый|ая|ое|ые|ие|ия|[аяыиоеьй]|(?<!s)s|e)$")
_FLEETING_VOWEL = re.compile(r"(?<=..)[ео]([цк])$")

Pattern = tuple[str, ...]


class Fit(IntEnum):
    WHOLE = 0
    CUT = 1
    SLIP = 2


class Tag(NamedTuple):
    """One meaning of a typed word.

    `kind` is a cue, a small word, `number`, or a table of the scenario with `value` as its key.

    A `partial` tag stands for a name by one of its words.
    """

    kind: str
    value: str = ""
    partial: bool = False


class Guess(NamedTuple):
    """The forms that a typed word may be, and the listed words that have those forms."""

    forms: tuple[str, ...]
    fits: dict[str, Fit]


class _Word(NamedTuple):
    listed: str
    endings: frozenset[str]


class Lexicon:
    def __init__(self, scenario: Scenario) -> None:
        self.terms: dict[str, dict[Pattern, tuple[Tag, ...]]] = defaultdict(dict)
        self.nominatives: set[str] = set()
        self._name_words: set[str] = set()
        for language in LANGUAGES:
            for pattern, tag in _listed(language):
                self._add(pattern, tag)
            for kind in NAME_KINDS:
                for key, name in getattr(scenario, kind).items():
                    self._add_name(Tag(kind, key), name, language)
            # A state that no team plays can still be bought from and attacked.
            for key, name in scenario.unplayed.items():
                self._add_name(Tag("states", key), name, language)
        # The words have some hundred thousand forms, so a form is made only when a typed word is near it.
        self._by_stem: dict[str, list[_Word]] = {}
        for word in sorted({word for terms in self.terms.values() for pattern in terms for word in pattern}):
            stem, endings = _split(word)
            self._by_stem.setdefault(stem, []).append(_Word(word, endings))
        self._stems = sorted(self._by_stem)
        self._longest_stem = max(map(len, self._stems))
        self.guess = lru_cache(maxsize=2000)(self._guess)
        # Each letter that is added to an unknown word asks about all its shorter beginnings again.
        self.knows = lru_cache(maxsize=200)(self._knows)
        self._stems_near = lru_cache(maxsize=200)(
            lambda beginning, slips: _near(beginning, self._stems, slips)
        )

    def _knows(self, typed: str) -> bool:
        return bool(self._words_of(typed) or (len(typed) > 1 and next(self._completions(typed), None)))

    def _add(self, pattern: Pattern, tag: Tag) -> None:
        # Thousands of small sets would take five times the memory.
        terms = self.terms[pattern[0]]
        if tag not in (tags := terms.get(pattern, ())):
            terms[pattern] = (*tags, tag)

    def _add_name(self, tag: Tag, name: Named, language: Language) -> None:
        called, patterns = folded(name.called(language)), []
        folk = [name.folk] if isinstance(name, Realm) and name.folk else []
        titles = [name.title(language), *name.aliases, *(people.title(language) for people in folk)]
        for words in filter(None, (called, *map(folded, titles))):
            self.nominatives.add(words[0])
            declined = tuple(f"{_NAME_ENDING.sub('', word)}*" for word in words)
            patterns += [words, declined, (_FLEETING_VOWEL.sub(r"\1", words[0]) + "*", *declined[1:])]
            if len(words) == 2 and tag.kind not in ("states", "lands"):
                patterns.append(declined[::-1])
        for named in (name, *folk):
            patterns += [folded(form)[case == "where" :] for case, form in named.cases.items()]
        patterns += _synonyms(language).get(called, ())
        if len(called) == 1 and tag.kind in ("states", "lands"):
            stem = re.sub("[сц]к$|[аяыоеa]$", "", called[0])
            endings = Words(language)("phrase-endings-folk").split()
            patterns += [(root + end,) for root in {stem, stem.removesuffix("ь")} for end in endings]
        for pattern in filter(None, patterns):
            self._add(pattern, tag)
            self._name_words.update(pattern)
        for word in called if len(called) > 1 else ():
            declined_word = f"{_NAME_ENDING.sub('', word)}*"
            self._add((declined_word,), tag._replace(partial=True))

    def _guess(self, typed: str) -> Guess:
        if words := self._words_of(typed):
            return Guess((typed,), dict.fromkeys(words, Fit.WHOLE))
        begun = list(self._completions(typed)) if len(typed) > 1 else []
        found = begun or [(word, [form]) for form, word in self._nearest(typed)]
        # Two letters begin too many verbs to mean one.
        words = [word for word, _ in found if len(typed) > 2 or word in self._name_words]
        forms = tuple(chain.from_iterable(forms for _, forms in found))
        return Guess(forms, dict.fromkeys(words, Fit.CUT if begun else Fit.SLIP))

    def _words_of(self, form: str) -> list[str]:
        """Return the listed words that have this form."""
        return [
            word.listed
            for stem in self._stems_of(form)
            for word in self._by_stem[stem]
            if form[len(stem) :] in word.endings
        ]

    def _stems_of(self, typed: str) -> Iterator[str]:
        beginnings = (typed[:length] for length in range(len(typed) + 1))
        return filter(self._by_stem.__contains__, beginnings)

    def _forms(self, stems: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Yield every form of these stems, with its listed word."""
        for stem in stems:
            for listed, endings in self._by_stem[stem]:
                yield from [(stem + ending, listed) for ending in endings]

    def _completions(self, typed: str) -> Iterator[tuple[str, list[str]]]:
        """Yield each listed word that may begin with these letters, with its forms that do."""
        longer = self._stems[bisect_right(self._stems, typed) : bisect_right(self._stems, typed + "\uffff")]
        for stem in (*self._stems_of(typed), *longer):
            rest = typed[len(stem) :]
            for listed, endings in self._by_stem[stem]:
                if forms := [stem + ending for ending in endings if not rest or ending.startswith(rest)]:
                    yield listed, forms

    def _nearest(self, typed: str) -> list[tuple[str, str]]:
        """Return the forms that a misspelt word may be, each with its listed word.

        No slip is forgiven in a word of up to four letters, one up to eight, and two beyond.
        """
        if len(typed) <= 4:
            return []
        slips = 1 if len(typed) <= 8 else 2
        # The stem of a near form is as near to some beginning of the typed word.
        beginnings = (typed[:length] for length in range(min(len(typed), self._longest_stem + slips) + 1))
        stems = {stem for beginning in beginnings for stem, _, _ in self._stems_near(beginning, slips)}
        forms = [
            found
            for found in self._forms(stems)
            if abs(len(found[0]) - len(typed)) <= slips and found[0].isascii() == typed.isascii()
        ]
        near = _near(typed, [form for form, _ in forms], slips)
        return sorted(forms[index] for _, count, index in near if count == near[0][1])


def _near(typed: str, words: list[str], slips: int) -> list[tuple[str, int, int]]:
    """Return the words within so many slips, the nearest first, each with its slips and its index."""
    from rapidfuzz import distance, process  # Here, so that starting the console does not wait.

    return process.extract(typed, words, scorer=distance.OSA.distance, score_cutoff=slips, limit=None)


def _patterns(listed: str) -> list[Pattern]:
    return [tuple(term.split("_")) for term in listed.split()]


def _listed(language: Language) -> Iterator[tuple[Pattern, Tag]]:
    words = Words(language)
    for kind in (*_SMALL_WORDS, *MARKERS, *CUES):
        yield from ((pattern, Tag(kind)) for pattern in _patterns(words(f"phrase-{kind}")))
    for line in words("phrase-numerals").splitlines():
        number, _, numerals = line.partition(" ")
        yield from ((pattern, Tag("number", number)) for pattern in _patterns(numerals))


@cache
def _synonyms(language: Language) -> dict[Pattern, list[Pattern]]:
    """Map the names of things to other words for them.

    They go by a thing's name and not by its id, so they serve any scenario that has such a thing.
    """
    lines = (line.partition(":") for line in Words(language)("phrase-synonyms").splitlines())
    return {folded(name): _patterns(others) for name, _, others in lines}


def _split(word: str) -> tuple[str, frozenset[str]]:
    """Return a listed word's stem and the endings that it takes."""
    stem, mark, reflexive = word.partition("~" if "~" in word else "*")
    return stem, _endings("en" if stem.isascii() else "ru", mark, bool(reflexive))


@cache
def _endings(language: Language, mark: str, reflexive: bool) -> frozenset[str]:
    if not mark:
        return frozenset([""])
    endings = Words(language)(f"phrase-endings-{'noun' if mark == '*' else 'verb'}").split()
    if (language, mark) != ("ru", "~"):
        endings.append("")
    if reflexive:
        return frozenset(end + ("сь" if mark == "~" and end[-1] in "аеиоую" else "ся") for end in endings)
    return frozenset(endings)
