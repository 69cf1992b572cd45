"""Cuts a phrase into terms, each with all that it may mean, and marked by its case or preposition."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from string import digits

from knyazya.structs import Struct, replace
from knyazya_console.base.text.keyboard_layouts import to_latin, to_russian
from knyazya_console.princes.parsing.draft import Span
from knyazya_console.princes.parsing.lexicon import MARKERS, NAME_KINDS, Fit, Guess, Lexicon, Tag
from knyazya_console.princes.parsing.vocabulary import MAX_TYPED

SUBJECT = "subject"

_TOKEN = re.compile(r"[0-9]+:[0-9]+|(?<!\S)[+−-][0-9]+|[0-9]+|[^\W\d_]+(?:['’][a-z]+)?|[,;.!:+&]")
# «2-х», «нападём-ка».
_IDLE_ENDING = re.compile(r"(?<=[0-9])-?(?:ух|ех|х|ти|ро|ое|их)\b|(?<=[а-яё])-(?:ка|то)\b")
_CASES = (
    (SUBJECT, re.compile(r"(ий|ый|ая|ое|[иы]е|цы|[ая]не|ичи|ры|[кя]ки|[a-z])$")),
    ("by", re.compile(r"([оеиы]м|ью|[ое]й|ми)$")),
    ("to", re.compile(r"([^и][ую]|[ая]м|[иье])$")),
)


class Term(Struct, frozen=True, dict=True):
    """A typed word or name with its possible meanings.

    `marker` gives its role: one of `MARKERS`, or `subject`, or `of` for the other cases.

    `joined` says that «и» or a stop comes before it. An `echo` is lent by another order of the line, or
    stands for the selected state: it may be left unused.
    """

    span: Span
    tags: frozenset[Tag]
    marker: str = SUBJECT
    fit: Fit = Fit.WHOLE
    joined: bool = False
    echo: bool = False

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(tag.kind for tag in self.tags)

    @cached_property
    def labels(self) -> frozenset[str]:
        """The labels by which a sentence pattern can ask for this word, such as `units`, `for:units` and
        `for`.
        """
        marked = (f"{self.marker}:{kind}" for kind in self.kinds)
        return self.kinds.union(marked, [self.marker] if self.tags else [])


def kinds_of(terms: Sequence[Term]) -> frozenset[str]:
    return frozenset().union(*(term.kinds for term in terms))


def terms_of(typed: str, lexicon: Lexicon, selected: str | None) -> list[Term]:
    """Split a line into words with their meanings, dropping filler words. An unknown word gets no tags."""
    text = "".join(letter.lower()[0] for letter in typed[:MAX_TYPED])
    text = _IDLE_ENDING.sub(lambda ending: " " * len(ending[0]), text)
    spellings = [list(_tokens(spelling)) for spelling in (text, to_russian(text), to_latin(text))]
    tokens = max(spellings, key=lambda words: sum(len(word) for word, _ in words if lexicon.knows(word)))
    terms = _resolve_us(_answered(_marked(_conceded(list(_tagged(tokens, lexicon)))), text), text, selected)
    if typed[MAX_TYPED:].strip():
        terms.append(Term((MAX_TYPED, len(typed)), frozenset()))
    return terms


def _tokens(text: str) -> Iterator[tuple[str, Span]]:
    for token in _TOKEN.finditer(text):
        yield re.sub("['’]", "", token[0]).replace("ё", "е").replace("−", "-"), token.span()


def _tagged(tokens: Sequence[tuple[str, Span]], lexicon: Lexicon) -> Iterator[Term]:
    guesses, at = [lexicon.guess(word) if word.isalpha() else Guess((), {}) for word, _ in tokens], 0
    while at < len(tokens):
        word, span = tokens[at]
        if word[-1] in digits:
            size, term = 1, Term(span, frozenset([Tag("number", word)]))
        elif not word[0].isalnum():
            size, term = 1, Term(span, frozenset([Tag("stop-mark" if word != ":" else "filler")]))
        else:
            size, fit, tags = _longest(guesses[at:], lexicon)
            marker = _case(guesses[at], lexicon) if any(tag.kind in NAME_KINDS for tag in tags) else SUBJECT
            term = Term((span[0], tokens[at + size - 1][1][1]), tags, marker, fit)
        yield term
        at += size


def _longest(guesses: Sequence[Guess], lexicon: Lexicon) -> tuple[int, Fit, frozenset[Tag]]:
    """Find the longest known phrase that begins here: «конные лучники» are not «лучники»."""
    found: dict[tuple[int, Fit], set[Tag]] = {}
    for word in guesses[0].fits:
        for pattern, listed in lexicon.terms.get(word, {}).items():
            fits = [
                guess.fits[part] for part, guess in zip(pattern, guesses, strict=False) if part in guess.fits
            ]
            if len(fits) == len(pattern):
                found.setdefault((len(pattern), max(fits)), set()).update(listed)
    if not found:
        return 1, Fit.WHOLE, frozenset()
    size, fit = max(found, key=lambda key: (key[0], -key[1]))
    tags = found[size, fit]
    whole = {tag.kind for tag in tags if not tag.partial}
    # «Конница» is never the heavy one, but «Новгород» may be short for Новгород-Северский.
    if fit != Fit.CUT and not whole.isdisjoint(NAME_KINDS):
        tags = {tag for tag in tags if not tag.partial or tag.kind in ("states", "lands")}
    if fit != Fit.WHOLE and (
        meant := {tag for tag in tags if tag.kind not in ("filler", "and", "let", *MARKERS)}
    ):
        tags = meant
    namesakes = whole if fit != Fit.CUT else set()
    return size, fit, frozenset(tag._replace(partial=tag.partial and tag.kind in namesakes) for tag in tags)


def _case(guess: Guess, lexicon: Lexicon) -> str:
    if not lexicon.nominatives.isdisjoint(guess.forms):
        return SUBJECT
    return next((case for case, ending in _CASES if any(map(ending.search, guess.forms))), "of")


def _conceded(terms: Sequence[Term]) -> Iterator[Term]:
    """Recognise giving a land up, as in «пусть они Москву берут», whatever stands between «пусть» and its
    verb.
    """
    letting = False
    for at, term in enumerate(terms):
        fetches = kinds_of(terms[at + 1 : at + 3]) & {"order", "units", "troops", "coins", "resources"}
        concedes = letting and "take" in term.kinds and not fetches
        yield replace(term, tags=frozenset([Tag("yield")])) if concedes else term
        is_between = term.kinds & {"filler", "lands"} and "states" not in term.kinds
        letting = "let" in term.kinds or (letting and bool(is_between))


def _marked(terms: Iterator[Term]) -> list[Term]:
    """Attach each preposition to the word that it governs, and drop the words that only join or fill."""
    kept: list[Term] = []
    marker, joined = None, False
    for term in terms:
        if preposition := next((kind for kind in MARKERS if kind in term.kinds), None):
            marker = preposition
        elif term.kinds & {"and", "stop-mark"}:
            marker, joined = None, True
        elif kept and not (joined or marker) and (number := _compound(kept[-1], term)):
            kept[-1] = number
        elif "filler" not in term.kinds or term.kinds & {"states", "lands"}:
            implied = "to" if "to-us" in term.kinds else "of" if "us" in term.kinds else term.marker
            kept.append(replace(term, marker=marker or implied, joined=joined))
            marker, joined = None, joined and "we" in term.kinds
    return kept


def _compound(tens: Term, ones: Term) -> Term | None:
    """Join the words of one number, such as «двадцать пять»."""
    numbers = [tag.value for term in (tens, ones) for tag in term.tags if tag.kind == "number"]
    spelled = ones.span[1] - ones.span[0] > 2 and len(tens.tags) == len(ones.tags) == 1
    if spelled and re.fullmatch("[2-9]0 [1-9]", " ".join(numbers)):
        total = Tag("number", numbers[0][0] + numbers[1])
        return replace(tens, span=(tens.span[0], ones.span[1]), tags=frozenset([total]))
    return None


def _answered(terms: list[Term], text: str) -> list[Term]:
    """Make the second speaker of a dialogue the one who helps or refuses: «Муром: помогите! Владимир: не
    пойдём».
    """
    speakers = [term for term in terms if "states" in term.kinds and text[term.span[1] :].startswith(":")]
    if len(speakers) != 2:
        return terms
    asker, answerer = speakers
    asked = any(term.span < answerer.span and term.kinds & {"call", "help"} for term in terms)
    answers = {"not", "refuse", "help"} if asked else {"not", "refuse"}
    if not any(term.span > answerer.span and term.kinds & answers for term in terms):
        return terms
    return [replace(term, marker="to") if term is asker else term for term in terms]


def _resolve_us(terms: list[Term], text: str, selected: str | None) -> list[Term]:
    """Replace «нас», as in «на нас напал Муром», with whoever speaks: the state named in the line or the
    selected one.
    """
    us = next((term for term in terms if term.kinds & {"us", "to-us"}), None)
    rest = [term for term in terms if not term.kinds & {"we", "us", "to-us"}]
    said = kinds_of(terms)
    parting = "break" in said or {"stop", "ally"} <= said
    if us is None or us.marker == "for" or (us.marker == "with" and not parting) or "we" in said:
        return rest
    named = [term for term in rest if "states" in term.kinds and term.marker == SUBJECT]
    speaker = None
    if named and (len(named) > 1 or text[named[0].span[1] :].startswith((":", ","))):
        speaker = named[0] if named[0].span < us.span else named[-1]
    # «Полочане нам больше не союзники» is the speaker's own decision.
    if parting and "to-us" in us.kinds and "break" not in said:
        return [replace(term, marker="with") if term in named and term != speaker else term for term in rest]
    if speaker:
        people = frozenset(tag for tag in speaker.tags if tag.kind == "states")
        return [replace(term, marker=us.marker, tags=people) if term is speaker else term for term in rest]
    if selected:
        rest.append(replace(us, tags=frozenset([Tag("states", selected)]), echo=us.marker != "on"))
    return sorted(rest, key=lambda term: term.span)
