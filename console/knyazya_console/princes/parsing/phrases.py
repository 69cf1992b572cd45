"""Reads a line in people's own words: one order, or several in a row."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from knyazya.princes.model.state import State
from knyazya.princes.scenario.schema import Scenario
from knyazya.structs import replace
from knyazya_console.princes.parsing.clauses import clauses_of, denied_deeds, gists
from knyazya_console.princes.parsing.draft import Draft, Menu, Row
from knyazya_console.princes.parsing.frames import AUXILIARIES, NEGATIONS, THINGS, VERBS
from knyazya_console.princes.parsing.lexicon import Fit, Lexicon
from knyazya_console.princes.parsing.listing import Listing
from knyazya_console.princes.parsing.matcher import readings_of
from knyazya_console.princes.parsing.ranking import Ranking, Reading
from knyazya_console.princes.parsing.tagger import SUBJECT, Term, kinds_of, terms_of

MOST_ORDERS = 4
MOST_RIVALS = 2


class Phrases:
    def __init__(self, scenario: Scenario, ranking: Ranking) -> None:
        self._scenario, self._ranking = scenario, ranking
        self._listing: Listing | None = None
        self._first_orders: dict[object, Menu] = {}

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self._scenario)

    def terms(self, draft: Draft) -> list[Term]:
        return terms_of(draft.typed, self.lexicon, draft.by)

    def menu(self, draft: Draft, terms: Sequence[Term], state: State, now: int) -> Menu:
        terms, reason = _without_reason(draft.typed, terms)
        most = 1 if draft.base else MOST_ORDERS
        if not (self._listing and self._listing.state is state and self._listing.now == now):
            self._listing = Listing(state, now, self._listing)
            self._first_orders.clear()
        menu = self._orders(draft, terms, self._listing, most, reason)
        # «Войска нет! Три отряда мечников»: the denial alone reads as an empty hand.
        if menu.rows and "not" in kinds_of(terms) and not _is_all_read(menu, terms):
            offered = self._gist(draft, terms, self._listing, most)
            if offered and (menu.rows[0].refusal or len(offered.unused) <= len(menu.unused)):
                return offered
        if menu.rows or not terms:
            return menu
        known = [term for term in terms if term.tags]
        unused = tuple(term.span for term in terms if not term.tags)
        if len(known) == 1 and not draft.action:
            named = {tag.value for tag in known[0].tags if tag.kind == "states"}
            states = [by for by in state.playing if by in named]
            if readings := [Reading(Draft(by, base=draft.base), [], unused=unused) for by in states]:
                return self._ranking.menu(draft, readings, state, now)
        if offered := self._gist(draft, terms, self._listing, most):
            return offered
        # Beside an unknown word, «уйти» or «хватит» may be part of an order that was not understood.
        denials = NEGATIONS if all(term.tags and term.fit != Fit.SLIP for term in terms) else {"not"}
        if any(term.kinds & denials and term.fit == Fit.WHOLE for term in terms):
            menu = Menu("negated")
        return replace(menu, unused=unused)

    def _gist(self, draft: Draft, terms: Sequence[Term], listing: Listing, most: int) -> Menu | None:
        """Read a sentence without some of its clauses, as in «Драться за Псков не хотим, сдаёмся».

        Since words were dropped, the result is only offered.
        """
        clauses = clauses_of(draft.typed, terms)
        denied = [
            reading.draft for deed in denied_deeds(clauses) for reading in readings_of(listing, draft, deed)
        ]
        offers = []
        for gist in gists(clauses):
            menu = self._orders(draft, gist.terms, listing, most)
            if rows := tuple(row for row in menu.rows if not _is_among(row.draft, denied)):
                struck = {term.span for term in terms} - {term.span for term in gist.terms}
                unused = tuple(sorted({*struck, *menu.unused}))
                offer = Menu("which", rows, unused=unused, forgiven=menu.forgiven)
                if _is_all_read(menu, gist.own) and not rows[0].refusal:
                    return offer
                offers.append(offer)
        return offers[0] if offers else None

    def _orders(
        self, draft: Draft, terms: Sequence[Term], listing: Listing, most: int, reason: str = ""
    ) -> Menu:
        whole = self._one(draft, terms, listing, reason)
        if most > 1 and not _is_all_read(whole, terms):
            for first, rest in _cuts(terms):
                if several := self._several(draft, first, rest, listing, most):
                    return several
        return whole

    def _one(self, draft: Draft, terms: Sequence[Term], listing: Listing, reason: str = "") -> Menu:
        readings = readings_of(listing, draft, terms)
        for reading in readings:
            if reason and reading.draft.action_id == "award":
                reading.draft = reading.draft.picking(reason=reason)
        if not readings:
            return Menu("unknown")
        menu = self._ranking.menu(draft, readings, listing.state, listing.now)
        # «На нас напал Смоленск» does not say where, even if the rules leave it one land to attack.
        aimless = menu.asking == "land" and readings[0].draft.action_id == "attack" and len(menu.rows) > 1
        return replace(menu, chosen=None) if aimless or _only_says_what_they_have(menu, terms) else menu

    def _several(
        self, draft: Draft, first: list[Term], rest: list[Term], listing: Listing, most: int
    ) -> Menu | None:
        # The first order stays as it is while the next one is typed.
        key = listing, repr(replace(draft, typed="")), tuple(first)
        if (head := self._first_orders.get(key)) is None:
            head = self._first_orders[key] = self._one(draft, first, listing)
        if not (_is_all_read(head, first) and head.rows[0].choice and head.asking != "by"):
            return None
        if not (head.asking == "which" or any(term.joined for term in rest)):
            return None
        rows: list[Row] = []
        tails = []
        for row in head.rows[: 1 if head.chosen == 0 else MOST_RIVALS]:
            if row.choice is None:
                continue
            tail = self._orders(Draft(row.draft.by), rest, listing.after(row.choice), most - 1)
            # «Железо у полочан, в Минске»: to name the same place again is no second order.
            is_place = kinds_of([term for term in rest if not term.echo]).isdisjoint(VERBS | THINGS)
            if is_place and row.draft.picks.get("land") in {
                way.draft.picks.get("land", "") for way in tail.rows[:1]
            }:
                continue
            if _is_all_read(tail, rest):
                tails.append(tail)
                ways = tail.rows[: 1 if tail.chosen == 0 else None]
                rows += [replace(row, label=f"{row.label}; {way.label}", then=way.orders) for way in ways]
        if not rows:
            return None
        sure = head.chosen == 0 and tails[0].chosen == 0
        return Menu(
            "which",
            tuple(rows),
            0 if sure else None,
            unused=tuple(sorted({*head.unused, *tails[0].unused})),
            forgiven=head.forgiven or tails[0].forgiven,
        )


def _is_among(draft: Draft, deeds: Sequence[Draft]) -> bool:
    return any(
        deed.action_id == draft.action_id and deed.picks.items() <= draft.picks.items() for deed in deeds
    )


def _only_says_what_they_have(menu: Menu, terms: Sequence[Term]) -> bool:
    """Whether the sentence only says what a team has.

    «А у нас дружина» is more likely a card laid out of turn than an order.
    """
    is_order = bool(menu.rows) and menu.rows[0].draft.action_id == "order"
    return is_order and not kinds_of(terms) & VERBS and any("from:states" in term.labels for term in terms)


def _is_all_read(menu: Menu, terms: Sequence[Term]) -> bool:
    """Whether every known word was used.

    A word that is one typing slip away from a verb counts as unknown.
    """
    left = (term for term in terms if term.tags and term.span in menu.unused)
    return bool(menu.rows) and all(term.fit == Fit.SLIP and term.kinds <= VERBS for term in left)


def _without_reason(typed: str, terms: Sequence[Term]) -> tuple[Sequence[Term], str]:
    """Split off the reason for an award of points, which follows «за» or a comma and is in the master's own
    words.
    """
    for at, term in enumerate(terms):
        said = kinds_of(terms[:at])
        # A remark's word may be a slip away from a verb: «ответили», «отметили».
        is_free = all(
            not after.tags or (after.fit == Fit.SLIP and after.kinds <= VERBS) for after in terms[at:]
        )
        is_remark = term.joined and is_free and "," in typed[: term.span[0]]
        if (term.marker == "for" or is_remark) and said & {"points", "fine"} and {"number", "states"} <= said:
            return terms[:at], typed[terms[at - 1].span[1] :].strip(" ,«»")
    return terms, ""


def _cuts(terms: Sequence[Term]) -> Iterator[tuple[list[Term], list[Term]]]:
    """Yield the ways to cut a line into two orders, first at «и».

    Each part borrows the words that it lacks from the other.
    """
    starts = [
        at
        for at, term in enumerate(terms)
        if at
        and (term.joined or (term.marker == SUBJECT and term.kinds & {"number", "states", *THINGS, *VERBS}))
    ]
    # Without «и», «2 лучника 3 мечника» and «3 лучника рязань 2 мечника» must not be cut inside an order.
    for at in sorted(starts, key=lambda at: not terms[at].joined):
        first, rest = list(terms[:at]), list(terms[at:])
        # Borrowed words alone are no order: the line was cut here before.
        if all(term.echo for term in first):
            continue
        if not rest[0].joined and ("number" in first[-1].kinds or any(term.joined for term in rest[:2])):
            continue
        if any(term.kinds & NEGATIONS for term in rest[:1]) and not rest[0].joined:
            continue
        yield [*first, *_lent_back(first, rest)], [*_lent_on(first, rest), *rest]


def _lent_on(first: Sequence[Term], rest: Sequence[Term]) -> Iterator[Term]:
    """Return the words that the second order borrows from the first: «нанимает лучников и мечников», «стену в
    Пронске и в Коломне».
    """
    own = kinds_of(rest)
    if own.isdisjoint(VERBS - AUXILIARIES):
        for term in first:
            is_place = term.marker in ("in", "from") and own.isdisjoint({"lands", "capital"})
            is_thing = term.kinds & THINGS and own.isdisjoint(THINGS)
            if term.kinds & VERBS - AUXILIARIES or is_place or is_thing:
                yield replace(term, echo=True, joined=False)


def _lent_back(first: Sequence[Term], rest: Sequence[Term]) -> Iterator[Term]:
    """Return the words that the first order borrows from the second: «стену и кузницу в Пронске», «два
    лучника и мечника для Рязани».
    """
    own, shares_verb = kinds_of(first), kinds_of(rest).isdisjoint(VERBS)
    placed = any(term.marker in ("in", "from") for term in first)
    for term in rest:
        if term.marker in ("in", "from"):
            lent = shares_verb and not placed
        else:
            lent = "states" in term.kinds and "states" not in own and term is rest[-1] and shares_verb
        if lent:
            yield replace(term, echo=True, joined=False)
