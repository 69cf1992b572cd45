"""Matches the words of one order to one sentence pattern, and prices each way of doing so."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import inf
from operator import itemgetter

from knyazya.princes.rules.choices import Choice
from knyazya.princes.scenario.names import KINDS
from knyazya.structs import replace
from knyazya_console.princes.parsing.actions import ACTIONS, ACTOR, COUNT, NOBODY, UNIT
from knyazya_console.princes.parsing.draft import Draft
from knyazya_console.princes.parsing.frames import AUXILIARIES, CUES, DUE, HOLDER, INVADER, NEGATIONS, Frame
from knyazya_console.princes.parsing.lexicon import Fit, Tag
from knyazya_console.princes.parsing.listing import CAPITAL, PRINCE, THRONE, Facets, Groups, Listing
from knyazya_console.princes.parsing.ranking import LazyChoices, Reading
from knyazya_console.princes.parsing.tagger import SUBJECT, Term, kinds_of

# Readings that differ by less are rivals, and the line does not pick between them.
MARGIN = 2
UNUSED = 12
OPEN_SLOT = 2
MISPLACED = 3
NAMELESS = 5

# What it costs a term to fill a slot, by its marker. A marker that is not listed cannot.
_DOER = {SUBJECT: 0, "from": 2, "by": 2, "of": 3, "to": 3, "with": 4, "in": 4, "for": 4}
_RECEIVER = _DOER | {"to": 0, "for": 0, "from": 1, "of": 1, "with": 2}
_OTHER_STATE = {SUBJECT: 1, "of": 0, "to": 0, "with": 0, "for": 1, "from": 1, "by": 1, "on": 2, "in": 3}
_SIDE = {SUBJECT: 2, "from": 0, "with": 0, "by": 0, "of": 2, "on": 2, "to": 2, "for": 2}
_PLACE = {SUBJECT: 0, "of": 0, "on": 0, "in": 0, "for": 0, "to": 0, "from": 2, "with": 2, "by": 3}

_CUES = frozenset(CUES)
_VERBS = _CUES - AUXILIARIES - {"troops", "coins", "battle"}
_SIDES = (HOLDER, INVADER, DUE)
# The kinds of word that every action has a slot for.
_ALWAYS_USABLE = frozenset(["states", "lands", CAPITAL, PRINCE, THRONE, *_SIDES])

Filling = Mapping[str, int]


class Fitting:
    """An attempt to match the words of one order to one sentence pattern."""

    def __init__(self, listing: Listing, frame: Frame, draft: Draft, terms: Sequence[Term]) -> None:
        self._listing, self._frame, self._draft, self._terms = listing, frame, draft, terms
        self._action = ACTIONS[frame.action_id]
        self._picks = {**frame.picks, **draft.picks}
        self._spent: set[int] = set()
        self._verb_at = next((at for at, term in enumerate(terms) if term.kinds & _VERBS), len(terms))
        self._subjects = [
            at
            for kinds in ({HOLDER, INVADER}, {"states"})
            for at, term in enumerate(terms)
            if term.marker == SUBJECT and term.kinds & kinds
        ]
        self._is_negated = any(term.kinds & NEGATIONS for term in terms)
        self._spend_free_slots()
        self._to_use = list(self._terms_to_use())
        # No reading can use a term that names nothing this action has a slot for.
        self._usable = _ALWAYS_USABLE.union(map(KINDS.get, self._action.targets))
        wasted = sum(bool(term.tags) and term.kinds.isdisjoint(self._usable) for term in self._unused({}, {}))
        self.least_cost = frame.cost + UNUSED * wasted

    def readings(self, actors: Iterator[tuple[str | None, bool]], best: float) -> Iterator[Reading]:
        """Yield the readings for these states, but for those too far behind the `best` cost to be shown."""
        acting, named = tuple(actors), self._named()
        picks = frozenset(self._picks.items())
        key = self._action.id, (acting, named, picks, self._frame.if_due, self._draft.by)
        for (by, said), listed in self._listing.grouped(key, partial(self._groups, acting, named)).items():
            tags = dict(said)
            priced = ((self._cost(by, tags, filling), filling) for filling in self._fillings(said, {}))
            cost, filling = min(priced, key=itemgetter(0), default=(inf, {}))
            if cost < best + NAMELESS:
                choices = LazyChoices(map(self._listing.renewed, listed))
                cost += 2 * MARGIN * (self._frame.if_legal and not any_legal(choices))
                best = min(best, cost)
                yield self._reading(by, tags, filling, choices, int(cost))

    def _named(self) -> frozenset[Tag]:
        """Return the words' meanings that can tell this action's commands apart."""
        kinds = self._usable.union(self._action.targets)
        tags = (tag for term in self._terms for tag in term.tags if tag.kind in kinds)
        return frozenset(Tag(tag.kind, tag.value) for tag in tags)

    def _groups(self, actors: Iterable[tuple[str | None, bool]], named: frozenset[Tag]) -> Groups:
        """Group these states' possible commands by who acts and by what the words name in them."""
        is_open = self._picks.keys().isdisjoint((*self._action.targets, UNIT))
        kinds = {tag.kind for tag in named}
        groups: Groups = {}
        speakers = {tag.value for tag in named if tag.kind == "states"} or {self._draft.by or NOBODY}
        # States that act unnamed share their groups, so each set of facets is looked at only once.
        found: dict[Facets, dict[int, list[Choice]]] = {}
        for by, unspoken in actors:
            actor: Facets = () if unspoken else ((ACTOR, Tag("states", by or NOBODY)),)
            subject, group_of = self._draft.by if unspoken else by, found.setdefault(actor, {})
            for choice, facets in self._listing.offers(self._action, by):
                if self._frame.if_due and not any(
                    slot == DUE and tag.value in speakers for slot, tag in facets
                ):
                    continue
                if is_open or self._action.fits(choice, self._picks):
                    if (group := group_of.get(id(facets))) is None:
                        said = tuple([facet for facet in facets if facet[1] in named or facet[0] in kinds])
                        group = group_of[id(facets)] = groups.setdefault((subject, actor + said), [])
                    group.append(choice)
        return groups

    def actors(self) -> Iterator[tuple[str | None, bool]]:
        """The states whose choices are tried, and whether each acts without being named."""
        playing, selected = self._listing.state.playing, self._draft.by
        if not self._action.needs_state:
            yield None, True
            return
        if not (selected and self._draft.action):
            named = dict.fromkeys(
                tag.value for term in self._terms for tag in sorted(term.tags) if tag.kind == "states"
            )
            yield from ((by, False) for by in named if by in playing)
        if selected:
            yield selected, True

    def anybody(self) -> Iterator[tuple[str | None, bool]]:
        is_named = self._frame.subject == ACTOR and any(at < self._verb_at for at in self._subjects)
        if self._action.needs_state and not is_named:
            yield from ((by, True) for by in self._listing.state.playing)

    def _spend_free_slots(self) -> None:
        """Put the typed numbers, and the unit of a deal, into the command's fields.

        The listed commands leave these open.
        """
        for at, term in enumerate(self._terms):
            values = [tag.value for tag in term.tags if tag.kind in ("number", "units")]
            if len(values) != 1:
                continue
            (value,), sold = values, self._picks.get("what") == "cards"
            slots = self._number_slots(at, sold) if "number" in term.kinds else [UNIT] * sold
            if slot := next((slot for slot in slots if slot not in self._picks), None):
                self._picks[slot] = f"-{value.lstrip('+-')}" if self._frame.subtracts else value
            if slot or value == "1":
                self._spent.add(at)

    def _number_slots(self, at: int, sold: bool) -> list[str]:
        """The command's fields that a typed number may fill.

        In «лучника за 3 гривны» it is a price and not a count.
        """
        action, after = self._action, kinds_of(self._terms[at + 1 : at + 2])
        is_money = "coins" in after or (self._terms[at].marker == "for" and not after & {"units", "troops"})
        counts_cards = sold or (COUNT in action.numbers and action.id != "mint")
        slots = [] if is_money and counts_cards else list(action.numbers)
        if self._picks.get("outcome") == "bought_off" or (is_money and not slots and action.id != "result"):
            slots += filter(None, [action.sum])
        return slots

    def _fillings(self, said: Facets, filling: Filling) -> Iterator[Filling]:
        """Yield every way to match the command's fields to the typed words, one word for each field."""
        if not said:
            yield filling
            return
        (slot, tag), rest = said[0], said[1:]
        for at, term in enumerate(self._terms):
            if at not in filling.values() and self._price(slot, tag, term) is not None:
                yield from self._fillings(rest, {**filling, slot: at})
        if slot != ACTOR:
            yield from self._fillings(rest, filling)

    def _price(self, slot: str, tag: Tag, term: Term) -> int | None:
        if tag not in term.tags and term.tags.isdisjoint((Tag(slot), Tag(tag.kind, tag.value, True))):
            return None
        if slot == self._frame.subject:
            prices = _RECEIVER if self._frame.receives else _DOER
        elif tag.kind == "states":
            prices = _SIDE if slot in _SIDES else _OTHER_STATE
        elif tag.kind == "lands":
            prices = _PLACE
        else:
            return int(term.echo)
        price = prices.get(term.marker)
        return None if price is None else price + _is_namesake(tag, term) + (term.echo and slot != ACTOR)

    def _cost(self, by: str | None, said: Mapping[str, Tag], filling: Filling) -> float:
        """How badly the words fit when they fill these fields. It is infinite if they cannot mean that."""
        terms, action = self._terms, self._action
        unused = self._unused(said, filling)
        if self._is_negated and any(term.kinds & _VERBS for term in unused):
            return inf
        # «Рязань отбилась» is not said of an invader.
        doer = self._verb_at - 1
        is_state = self._frame.subject in _SIDES and doer in self._subjects and "states" in terms[doer].kinds
        if is_state and any(filling.get(side) == doer for side in _SIDES if side != self._frame.subject):
            return inf
        if self._is_reversed(filling):
            return inf
        hinted = {"land"} if filling.keys() & {*_SIDES, CAPITAL} or self._frame.if_due else set()
        cost = self._frame.cost + self._order_of_words(filling)
        cost += sum(self._price(slot, said[slot], terms[at]) or 0 for slot, at in filling.items())
        cost += UNUSED * sum(bool(term.tags) for term in unused)
        cost += MISPLACED * sum(
            term.echo and at not in filling.values() and term.kinds.isdisjoint(self._frame.known & _CUES)
            for at, term in enumerate(terms)
        )
        cost += OPEN_SLOT * len(set(action.targets).difference(filling, self._picks, hinted))
        if action.needs_state and ACTOR not in filling:
            cost += 1 if by else NAMELESS
        return cost

    def _reading(
        self, by: str | None, said: Mapping[str, Tag], filling: Filling, choices: LazyChoices, cost: int
    ) -> Reading:
        terms, action = self._terms, self._action
        picks = {slot: said[slot].value for slot in action.targets if slot in filling} | self._picks
        return Reading(
            replace(self._draft, by=by, action_id=action.id, picks=picks, typed=""),
            choices,
            cost,
            namesake=any(_is_namesake(said[slot], terms[at]) for slot, at in filling.items()),
            unused=tuple(term.span for term in self._unused(said, filling)),
            forgiven=any(term.fit == Fit.SLIP for term in terms),
        )

    def _is_reversed(self, filling: Filling) -> bool:
        """Whether the giver and the receiver are the wrong way round for the words' cases and order."""
        if self._frame.subject != ACTOR or not {ACTOR, "to"} <= filling.keys():
            return False
        giver, taker = filling[ACTOR], filling["to"]
        return self._terms[giver].marker == "to" and taker in self._subjects and taker < self._verb_at < giver

    def _order_of_words(self, filling: Filling) -> int:
        """The cost of the word order. Where cases do not tell, the first state named is the one that acts."""
        subject = filling.get(self._frame.subject)
        if self._subjects and (first := self._subjects[0]) != subject and first in filling.values():
            is_side = "states" not in self._terms[first].kinds
            return MISPLACED if is_side or first < self._verb_at or subject in self._subjects else 0
        return int(subject is not None and subject > self._verb_at)

    def _unused(self, said: Mapping[str, Tag], filling: Filling) -> list[Term]:
        states = {said[slot] for slot in filling if said[slot].kind == "states"}
        if self._frame.if_asked and self._frame.subject == ACTOR:
            states.add(Tag("states", self._draft.by or NOBODY))
        return [
            term
            for at, term in self._to_use
            if at not in filling.values() and not (term.marker == SUBJECT and term.tags & states)
        ]

    def _terms_to_use(self) -> Iterator[tuple[int, Term]]:
        """Yield, with their places, the words that count as unused unless they fill a field."""
        joined = False
        for at, term in enumerate(self._terms):
            joined = joined or (term.joined and at > self._verb_at)
            if not (at in self._spent or term.echo or term.kinds & AUXILIARIES or self._is_known(at, joined)):
                yield at, term

    def _is_known(self, at: int, joined: bool) -> bool:
        """Whether a typed word may be ignored: the sentence pattern allows it, and no «и» has begun another
        order.
        """
        term, frame = self._terms[at], self._frame
        if term.kinds & frame.known & _CUES:
            return True
        if "number" in term.kinds:
            counted = at + 1 < len(self._terms) and "units" in self._terms[at + 1].kinds
            return counted and self._is_known(at + 1, joined)
        return not joined and not term.labels.isdisjoint(frame.allows.split())


def _is_namesake(tag: Tag, term: Term) -> bool:
    return tag not in term.tags and tag._replace(partial=True) in term.tags


def any_legal(choices: Iterable[Choice]) -> bool:
    return any(choice.refusal is None for choice in choices)
