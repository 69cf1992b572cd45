"""The parts of a long sentence that may hold an order, when the whole of it does not."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from knyazya.structs import replace
from knyazya_console.princes.parsing.frames import AUXILIARIES, NEGATIONS, THINGS, VERBS
from knyazya_console.princes.parsing.tagger import SUBJECT, Term, kinds_of

MOST_CLAUSES = 6

_DEEDS = VERBS - AUXILIARIES - {"not", "battle"}
_BONDS = frozenset(["swear", "prince", "ally", "trade", "buy"])
_GOODS = THINGS | {"troops", "coins"}
_PLAIN_AND = re.compile(r" +(и|and) +(\w+ +)?", re.IGNORECASE)

Clause = list[Term]


class Gist(NamedTuple):
    """A part of a typed sentence that is read on its own.

    `own` are the words of the clauses kept, and `lent` the names that they take from the others.
    """

    own: list[Term]
    lent: list[Term]

    @property
    def terms(self) -> list[Term]:
        return sorted([*self.own, *self.lent], key=lambda term: term.span)


def denied_deeds(clauses: Sequence[Clause]) -> Iterator[list[Term]]:
    """Return the words for what the sentence says will not be done, without its «не»."""
    for clause in clauses:
        if "not" in (kinds := kinds_of(clause)) and kinds & _DEEDS:
            yield [term for term in clause if "not" not in term.kinds]


def gists(clauses: Sequence[Clause]) -> Iterator[Gist]:
    """Return the parts of a sentence to try reading: all the clauses that deny nothing, and then each of them
    alone, the last first.
    """
    terms = list(chain(*clauses))
    kept: list[Clause] = []
    for clause in clauses:
        if "not" not in kinds_of(clause):
            kept.append(clause)
        elif len(clause) == 1:
            # «Ой, нет!» takes back all that was said before it.
            kept.clear()
    kept = kept[-MOST_CLAUSES:]
    for own in [list(chain(*kept)), *(kept[::-1] if len(kept) > 1 else ())]:
        if len(own) < len(terms) and kinds_of(own) & (_DEEDS | _GOODS | {"lands"}):
            yield Gist(own, [replace(term, echo=True, joined=False) for term in _lent(terms, own)])


def clauses_of(typed: str, terms: Sequence[Term]) -> list[Clause]:
    clauses: list[Clause] = []
    for term in terms:
        if not clauses or _begins_clause(term, clauses[-1], typed):
            clauses.append([])
        clauses[-1].append(term)
    return clauses


def _begins_clause(term: Term, before: Clause, typed: str) -> bool:
    said, is_deed = kinds_of(before), bool(term.kinds & _DEEDS)
    if "not" not in said:
        return term.joined
    if term.joined:
        # «Не надо лучников и мечников» denies both.
        return is_deed or not _PLAIN_AND.fullmatch(typed, before[-1].span[1], term.span[0])
    # Commas are seldom typed: «войска нет три мечника», «не будем воевать сдаёмся».
    if "lack" in said and said & _GOODS:
        return term.kinds.isdisjoint({"lands", "states"})
    return is_deed and term.marker == SUBJECT and bool(said & _DEEDS)


def _lent(terms: Sequence[Term], own: Sequence[Term]) -> Iterator[Term]:
    """Return the names that the kept clauses borrow from the others: who speaks, and the land, thing or bond
    that a verb lacks.
    """
    said, others = kinds_of(own), [term for term in terms if term not in own]
    speaker = next((term for term in others if "states" in term.kinds), None)
    for term in others:
        is_place = "lands" in term.kinds and ("states" not in term.kinds or term.marker != SUBJECT)
        if (term is speaker and term.span < own[0].span) or (
            said & _DEEDS
            and (
                (is_place and "lands" not in said)
                or (term.kinds & THINGS and said.isdisjoint(THINGS))
                or (term.kinds & _BONDS and said & NEGATIONS)
            )
        ):
            yield term
