"""Turns a draft into the rows that a desk shows: what is possible first, the rest with its reason."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from knyazya.princes.model.commands import MAX_TEXT, Command, Note
from knyazya.princes.model.state import State
from knyazya.princes.rules.verbs import acting_as, actor_of
from knyazya.princes.scenario.names import KINDS, named
from knyazya.structs import replace
from knyazya_console.base.text.words import Words
from knyazya_console.princes.parsing.actions import ACTOR, CHANGE, UNIT, action_of, value_of
from knyazya_console.princes.parsing.codes import Codes
from knyazya_console.princes.parsing.draft import FORCE, PRIVATE, Draft, Menu, Row, row_for
from knyazya_console.princes.parsing.frames import AUXILIARIES, VERBS
from knyazya_console.princes.parsing.lexicon import Fit
from knyazya_console.princes.parsing.numbers import has_unclear_number, read_number, with_signs
from knyazya_console.princes.parsing.occasions import land_menu, summons_menu
from knyazya_console.princes.parsing.ranking import Ranking, Reading
from knyazya_console.princes.parsing.vocabulary import Rank, Vocabulary, folded, matches, split_typed
from knyazya_console.princes.story.narrator import Narrator

if TYPE_CHECKING:
    from knyazya_console.princes.parsing.phrases import Phrases

# Stock answers, so that the mouse alone can make any entry.
_SIGNED = (*range(1, 11), *range(-1, -11, -1))
_STOCK_NUMBERS: dict[str, Sequence[int]] = {
    "points": _SIGNED,
    "amount": range(1, 31),
    "ransom": range(1, 31),
    "price": range(30),
    "coins": range(61),
    "cards": range(31),
}
# These words deny an order, so they are never read as the start of «независимость» or "note".
_NEVER_CODES = ("не", "not")


def pinned(command: Command) -> Draft:
    """Return an entry with every field of this command already picked, which would record it again."""
    action = action_of(command)
    free = command.model_dump() | ({CHANGE: value_of(command, CHANGE)} if CHANGE in action.numbers else {})
    picks = {slot: value_of(command, slot) for slot in action.targets}
    picks |= {slot: str(free[slot]) for slot in (*action.numbers, action.text) if slot}
    picks |= {slot: str(free[slot]) for slot in (UNIT, action.sum) if slot and free.get(slot)}
    return Draft(actor_of(command), action.id, picks)


def _misreads_a_number(typed: str, draft: Draft) -> bool:
    action = draft.action
    if action is None or draft.picks.keys().isdisjoint((*action.numbers, action.sum)):
        return False
    return has_unclear_number(
        typed.replace(draft.picks.get("reason", ""), ""), signed=action.name in ("award", "adjust")
    )


class Menus:
    def __init__(self, narrator: Narrator) -> None:
        self.vocabulary = Vocabulary(narrator)
        self._narrator = narrator
        self._ranking = Ranking(self.vocabulary)

    def menu(self, draft: Draft, state: State, now: int) -> Menu:
        if draft.action and (slot := draft.free_slot()):
            settled = self.settled(draft, state, now)
            if (first := next(iter(settled.choices), None)) and not settled.open_slots():
                return self._free_menu(draft, slot, first.command, state, now)
        if not draft.action and not draft.typed.strip() and not draft.base:
            if draft.by and "land" in draft.picks:
                return land_menu(self.vocabulary, draft.by, draft.picks["land"], state, now)
            return Menu("action" if draft.by else ACTOR)
        if draft.base and not draft.action:
            # One word is the right name for a wrong one; more may be a whole new entry.
            whole = self._read(draft, state, now) if len(draft.typed.split()) > 1 else None
            if whole and whole.chosen is not None and whole.rows[0].draft.action and draft.base.do != "note":
                return whole
            if mended := self._mending_menu(draft, draft.base, state, now):
                return mended
        menu = self._read(replace(draft, typed=with_signs(draft.typed)), state, now)
        if menu.rows and _misreads_a_number(draft.typed, menu.rows[0].draft):
            return Menu("number")
        if draft.action_id == "play" and "land" in draft.picks:
            menu = self._with_last_card(draft, menu, state, now)
        if draft.action and not draft.base and (fresh := self._next_request(draft, menu, state, now)):
            return fresh
        if {(row.draft.by, row.draft.action_id) for row in menu.rows} == {(state.grand_prince, "summon")}:
            answers = {row.draft.picks.get("answer") for row in menu.rows}
            return summons_menu(self.vocabulary, answers.pop() if len(answers) == 1 else None, state, now)
        return menu

    def settled(self, draft: Draft, state: State, now: int) -> Reading:
        """Interpret what an unfinished entry has already picked, ignoring what is being typed."""
        return Codes(self.vocabulary, state, now).read(draft, (), ())[0]

    def parts(self, draft: Draft) -> list[str]:
        """Describe in words what an unfinished entry has picked so far."""
        return self._ranking.parts(draft)

    def prepare(self) -> None:
        """Build the word lists that the first typed line would otherwise wait for. Any thread may call it."""
        for vocabulary in self._vocabularies():
            vocabulary.beginnings(ACTOR)
            vocabulary.actions_begun("")
        self._phrases.lexicon.guess("подготовка")

    @cached_property
    def _phrases(self) -> "Phrases":
        from knyazya_console.princes.parsing.phrases import Phrases

        return Phrases(self._narrator.scenario, self._ranking)

    @cached_property
    def _other_language(self) -> Vocabulary:
        language = self._narrator.words.language
        return Vocabulary(Narrator(self._narrator.scenario, Words("en" if language == "ru" else "ru")))

    def _vocabularies(self) -> Iterator[Vocabulary]:
        yield self.vocabulary
        yield self._other_language

    def _read(self, draft: Draft, state: State, now: int) -> Menu:
        """Read the line as short codes, unless it has whole words that make better sense as a phrase."""
        coded = self._coded(draft, state, now)
        words = folded(draft.typed)
        is_short = len(words) < 2 or min(map(len, words)) <= 2
        sure = coded.rows[0] if coded and coded.chosen == 0 else None
        is_ruling = sure and sure.draft.action and sure.draft.action.desk == "master"
        if coded and (is_short or is_ruling or (sure and sure.choice)):
            return coded
        if not coded and (note := self._note_menu(draft, state, now)):
            return note
        terms = self._phrases.terms(draft)
        if coded and any(term.fit != Fit.WHOLE or not term.tags for term in terms):
            return coded
        said = self._phrases.menu(draft, terms, state, now)
        return said if not coded or said.chosen == 0 else coded

    def _coded(self, draft: Draft, state: State, now: int) -> Menu | None:
        spellings, numbers = split_typed(draft.typed)
        if any(fragment in _NEVER_CODES for fragments in spellings[:1] for fragment in fragments):
            return None
        for vocabulary in self._vocabularies():
            codes = Codes(vocabulary, state, now)
            for fragments in spellings:
                if readings := codes.read(draft, fragments, numbers):
                    return self._ranking.menu(draft, readings, state, now)
        return None

    def _next_request(self, draft: Draft, answer: Menu, state: State, now: int) -> Menu | None:
        """Read the line as the next team's request, if that fits better than an answer to the question."""
        if len(folded(draft.typed)) < 2:
            return None
        anew = Draft(draft.by, typed=draft.typed)
        terms = self._phrases.terms(anew)
        has_verb = any(term.fit == Fit.WHOLE and term.kinds & VERBS - AUXILIARIES for term in terms)
        if answer.rows and not answer.unused and not has_verb:
            return None
        fresh = self._phrases.menu(anew, terms, state, now)
        if not (fresh.rows and (meant := fresh.rows[0].draft).action):
            return None
        # «Муромцы: закажем лучников» does not name Murom as the answer to «С кем?».
        is_anothers = fresh.chosen == 0 and meant.by != draft.by and meant.action is not draft.action
        return fresh if is_anothers or not answer.rows or len(fresh.unused) < len(answer.unused) else None

    def _with_last_card(self, draft: Draft, cards: Menu, state: State, now: int) -> Menu:
        """Add the ways to say "no cards left" to the list of cards that can be laid."""
        ends = self._read(
            replace(draft, action_id="out_of_cards", picks={"land": draft.picks["land"]}), state, now
        )
        rows = tuple(replace(row, label=self._ranking.label(row.draft, draft)) for row in ends.rows)
        if cards.rows and not cards.unused:
            return cards if ends.unused else replace(cards, rows=cards.rows + rows)
        return replace(ends, rows=rows) if rows and not ends.unused else cards

    def _note_menu(self, draft: Draft, state: State, now: int) -> Menu | None:
        """Read a line that has the word for a note and then the note's text."""
        word, _, text = draft.typed.strip().partition(" ")
        names_note = any(
            matches(vocabulary.term("action", "note"), fragments)
            for vocabulary in self._vocabularies()
            for fragments in split_typed(word)[0]
        )
        if not (names_note and text) or draft.action:
            return None
        begun = self._coded(replace(draft, typed=word), state, now)
        if begun and begun.chosen is not None and begun.rows[0].draft.action_id == "note":
            return self.menu(replace(begun.rows[0].draft, typed=text), state, now)
        return None

    def _free_menu(self, draft: Draft, slot: str, sample: Command, state: State, now: int) -> Menu:
        action, scenario = draft.action, state.scenario
        answers: Sequence[object]
        if action and slot in (*action.numbers, action.sum):
            typed = [number] if (number := read_number(draft.typed)) else self._spelled_number(draft)
            if draft.typed.strip() and not typed:
                return Menu("number")
            numbers = _SIGNED if action.name == "adjust" else _STOCK_NUMBERS.get(slot)
            answers = numbers or range(scenario.year(now), scenario.year(state.ends_at) + 1)
        else:
            typed = [draft.typed.strip()[:MAX_TEXT]] if draft.typed.strip() else []
            stock = "force" if slot == FORCE else slot
            if slot != FORCE and draft.action_id == "award":
                stock = "fine" if draft.picks["points"].startswith("-") else "award"
            answers = self._narrator.words(f"entry-stock-{stock}").splitlines()
        answers = typed or answers
        if sample.do == "note" and slot == "text":
            notes = [self._note_rows(draft.picking(text=str(text)), sample, state, now) for text in answers]
            # The stock sentences are meant for the class's chronicle.
            public = tuple(row for rows in notes for row in rows if row.draft.picks[PRIVATE] == "no")
            return Menu(slot, notes[0], 0) if typed else Menu(slot, public)
        rows = (
            row_for(str(text), draft.picking(**{slot: str(text)}), sample, state, now) for text in answers
        )
        # The clock cannot be moved back, so a second Enter must not be enough to move it.
        ready = slot in (FORCE, "reason") and draft.action_id != "move_clock"
        return Menu(slot, tuple(rows), 0 if typed or ready else None)

    def _note_rows(self, draft: Draft, sample: Note, state: State, now: int) -> tuple[Row, ...]:
        """Offer a text as a private note and as a public one. The kind of `sample` comes first."""
        rows = [
            row_for(
                self._narrator.words(label, text=draft.picks["text"]),
                draft.picking(**{PRIVATE: private}),
                sample,
                state,
                now,
            )
            for label, private in (("safety-note", "yes"), ("safety-note-public", "no"))
        ]
        return tuple(rows if sample.private else rows[::-1])

    def _spelled_number(self, draft: Draft) -> list[str]:
        """Read a number in words, as «три гривны». Any other word might change its sense."""
        terms = self._phrases.terms(draft) if draft.typed.strip() else []
        said = [term for term in terms if term.kinds.isdisjoint({"coins", "points", "troops"})]
        if any(map(str.isdigit, draft.typed)) or len(said) != 1 or said[0].fit != Fit.WHOLE:
            return []
        return [tag.value for tag in said[0].tags if tag.kind == "number"]

    def _mending_menu(self, draft: Draft, base: Command, state: State, now: int) -> Menu | None:
        """The ways to amend a record by replacing one of its names or numbers with the typed one."""
        whole, action = replace(pinned(base), base=base), action_of(base)
        spellings, numbers = split_typed(with_signs(draft.typed))
        if base.do != "note" and _misreads_a_number(draft.typed, whole):
            return Menu("number")
        whole = whole.picking(**dict(zip(action.numbers, numbers, strict=False)))
        codes = Codes(self.vocabulary, state, now)
        found: list[tuple[Rank, Command]] = []
        for fragments in spellings:
            if not fragments:
                found.append((Rank.EXACT, base))
            for slot, command in self._variants(base, state, now) if fragments and not found else ():
                if (
                    rank := codes.match(slot, value_of(command, slot), fragments).get(len(fragments))
                ) is not None:
                    found.append((rank, command))
        if action.text and draft.typed.strip() and (base.do == "note" or not found):
            found.clear()
            whole = replace(pinned(base), base=base).picking(**{action.text: draft.typed.strip()[:MAX_TEXT]})
            found.append((Rank.EXACT, base))
        if base.do == "note":
            return Menu("mending", self._note_rows(whole, base, state, now), 0)
        rows = []
        for _, command in sorted(found, key=lambda pair: pair[0]):
            targets = {slot: value_of(command, slot) for slot in action.targets}
            mended = replace(whole, by=actor_of(command)).picking(**targets)
            rows.append(row_for(self._ranking.label(mended, Draft()), mended, command, state, now))
        closest = [rank for rank, _ in found if rank < Rank.LOOSE] or found
        return Menu("mending", tuple(rows), 0 if len(closest) == 1 else None) if rows else None

    def _variants(self, base: Command, state: State, now: int) -> Iterator[tuple[str, Command]]:
        """Return the commands that differ from `base` in one field."""
        action = action_of(base)
        for by in state.playing if action.needs_state else ():
            if by != actor_of(base):
                yield ACTOR, acting_as(base, by)
        for slot in action.targets:
            if slot in KINDS:
                keys = (key for key in named(state.scenario, slot) if key != value_of(base, slot))
                yield from ((slot, base.model_copy(update={slot: key})) for key in keys)
                continue
            for choice in action.choices(state, now, actor_of(base)):
                differing = [
                    key for key in action.targets if value_of(choice.command, key) != value_of(base, key)
                ]
                if differing == [slot]:
                    yield slot, choice.command
