"""Fits the terms of one order to what the rules offer. The cheapest ways to do so are its readings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import inf

from knyazya.princes.rules.choices import Choice
from knyazya_console.princes.parsing.draft import Draft
from knyazya_console.princes.parsing.fitting import MARGIN, NAMELESS, Fitting, any_legal
from knyazya_console.princes.parsing.frames import FRAMES, Frame
from knyazya_console.princes.parsing.lexicon import NAME_KINDS
from knyazya_console.princes.parsing.listing import Listing
from knyazya_console.princes.parsing.ranking import LazyChoices, Reading
from knyazya_console.princes.parsing.tagger import Term

MOST_NAMES = 8


def readings_of(listing: Listing, draft: Draft, terms: Sequence[Term]) -> list[Reading]:
    """Return the orders that the recognised words may mean.

    The best come first, with a `looseness` of 0.
    """
    if sum(not term.kinds.isdisjoint(NAME_KINDS) for term in terms) > MOST_NAMES:
        return []
    best: dict[object, Reading] = {}
    for reading in _fitted(listing, draft, terms):
        if (key := _meaning(reading)) not in best or reading.cost < best[key].cost:
            best[key] = reading
        elif (reading.cost, reading.key) == (best[key].cost, best[key].key):
            best[key].choices = LazyChoices(_each_once(best[key].choices, reading.choices))
    readings = sorted(best.values(), key=lambda reading: reading.cost)
    least = readings[0].cost if readings else 0
    for reading in readings:
        # «Новгород» is Новгород-Северский only if that one could give the order.
        outnamed = reading.namesake and not readings[0].namesake and not any_legal(reading.choices)
        reading.looseness = int(reading.cost >= least + MARGIN or outnamed)
    return [one for one in readings if one.looseness == 0 or (one.namesake and one.cost < least + NAMELESS)]


def _fitted(listing: Listing, draft: Draft, terms: Sequence[Term]) -> list[Reading]:
    """Try the words against every sentence pattern that can come near the best match found so far."""
    frames = _frames(draft.action_id, frozenset().union(*(term.labels for term in terms)))
    fittings = (Fitting(listing, frame, draft, terms) for frame in frames)
    by_cost = sorted(enumerate(fittings), key=lambda pair: pair[1].least_cost)
    found: dict[tuple[bool, int], list[Reading]] = {}
    best, has_namesake = inf, any(tag.partial for term in terms for tag in term.tags)
    for nameless in (False, True):
        # Trying every state is slow, and useless if a named one fits better than an unnamed one could.
        if nameless and (draft.by or best + MARGIN <= NAMELESS):
            break
        for place, fitting in by_cost:
            if fitting.least_cost + NAMELESS * nameless < best + (NAMELESS if has_namesake else MARGIN):
                actors = fitting.anybody() if nameless else fitting.actors()
                readings = list(fitting.readings(actors, best))
                found[nameless, place] = readings
                best = min([best, *(reading.cost for reading in readings)])
    return [reading for key in sorted(found) for reading in found[key]]


def _meaning(reading: Reading) -> object:
    """A key that is equal for readings that mean the same, as an alliance does whichever side makes it."""
    draft = reading.draft
    if partner := draft.picks.get("partner"):
        return draft.action_id, frozenset([draft.by, partner])
    return reading.key


def _each_once(first: Iterable[Choice], second: Iterable[Choice]) -> Iterator[Choice]:
    yield from dict.fromkeys([*first, *second])


@lru_cache
def _frames(action_id: str | None, labels: frozenset[str]) -> Sequence[Frame]:
    frames = [
        frame
        for frame in FRAMES
        if (action_id == frame.action_id or not (action_id or frame.if_asked))
        and not any(map(labels.isdisjoint, frame.needed))
    ]
    # An action that was chosen by its button needs no word for it.
    return [*frames, Frame(action_id, "", cost=MARGIN)] if action_id else frames
