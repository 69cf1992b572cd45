"""Tells pupils from titles, totals, legends and signatures by comparing each row's shape with the others'.

A row gets points for each way in which it differs from the typical rows of its list. With two it is not
taken. With one it is taken only if it stands with the others and has a word that is plainly a name.
"""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import TypeVar

from knyazya.structs import Struct
from knyazya_console.princes.roster.columns import cells_with_names, find_header, first_name_in, without_label
from knyazya_console.princes.roster.names import (
    NUMBERING,
    SURNAME_ENDING,
    is_initials,
    is_known_name,
    letter_case,
    main_words,
)
from knyazya_console.princes.roster.sheet import Rows

T = TypeVar("T", bound=Hashable)

PLAINLY_ODD = 2
# The share of the typical rows that must agree on a trait for it to be expected of the others.
USUAL_SHARE = 0.6
# The share of neighbours in alphabetical order that makes a list sorted. Newcomers stand out of order.
SORTED_SHARE = 0.85
# A list of up to this many names may be in alphabetical order by chance.
SORTED_BY_CHANCE = 6
# Up to this many rows, set apart above or below the list, may be a title or a footer.
LONGEST_MARGIN = 3

# Endings of adjectives and plurals that are rare in surnames, as in «Древняя Русь» and «Участники игры».
_COMMON_WORD_ENDING = re.compile(r"(?i)...(яя|[еоыи]е|[ио]ки)$")


class _Shape(Struct, frozen=True):
    """The traits of one row, by which it is compared with the others.

    `layout` has the kind of each cell outside the name.
    """

    words: tuple[str, ...]
    case: str
    number: int | None
    layout: tuple[str, ...]
    labelled: bool
    has_particle: bool

    @property
    def has_initials(self) -> bool:
        return any(map(is_initials, self.words))

    @property
    def outline(self) -> tuple[str, bool]:
        return self.case, len(self.words) > 1

    def has_surname_at(self, place: int) -> bool:
        return bool(SURNAME_ENDING.search(self.words[place]))


def pupil_rows(rows: Rows, columns: Collection[int], hidden: Collection[int] = ()) -> frozenset[int]:
    """Return the indexes of the rows that hold pupils. A row that is in doubt is not among them."""
    start = find_header(rows).start
    shapes = {
        index: shape
        for index in range(start, len(rows))
        if index not in hidden and (shape := _shape_of(rows[index], columns))
    }
    if len(shapes) == 1 < len(rows) and not start:
        # With nothing to compare it with, a lone row of single words is more likely a row of headings.
        shapes = {
            at: shape for at, shape in shapes.items() if " " in "".join(cells_with_names(rows[at], columns))
        }
    if not shapes:
        return frozenset()
    counted = _in_sequence(shapes)
    typical = _Typical([shapes[index] for index in counted or shapes])
    points = {index: typical.plain_differences(shape) for index, shape in shapes.items()}
    alike = [
        index for index, shape in shapes.items() if not points[index] + typical.slight_differences(shape)
    ]
    margins = _margins([index for index in range(start, len(rows)) if index not in hidden], points)
    for index, shape in shapes.items():
        if index in counted:
            points[index] = max(0, points[index] - 1)
        elif index in margins or not (alike and alike[0] < index < alike[-1]):
            points[index] += typical.slight_differences(shape) + (index in margins)
    taken = [index for index in shapes if points[index] < PLAINLY_ODD]
    keys = [typical.sort_key(shapes[index]) for index in taken]
    # In a list that is written in groups, a gap does not set a row apart.
    body = [index for index in taken if index not in margins]
    in_groups = bool(body) and not all(map(any, rows[body[0] : body[-1]]))
    apart = {index for index in margins if shapes[index].number is None and not in_groups}
    if _is_sorted(keys[1:]):
        if keys[0] > keys[1] and taken[0] not in counted:
            points[taken[0]] += 1
            apart |= {taken[0]} if len(keys) > SORTED_BY_CHANCE else set()
        for at, index in enumerate(taken):
            # An unusual surname in its place in the alphabet is no reason for doubt.
            around = keys[max(0, at - 1) : at + 2]
            if (
                points[index] == 1
                and around == sorted(around)
                and typical.differs_only_in_ending(shapes[index])
            ):
                points[index] = 0
    return frozenset(
        index
        for index, shape in shapes.items()
        if not points[index] or (points[index] == 1 and index not in apart and typical.has_a_name(shape))
    )


class _Typical:
    """What the typical rows of a list have in common. A trait on which they do not agree is None."""

    def __init__(self, shapes: Sequence[_Shape]) -> None:
        outlines = Counter(shape.outline for shape in shapes if shape.case != "Aa aa")
        # In a tie, capitalised names of several words win.
        self._case, self._several_words = outline = max(
            outlines, key=lambda each: (outlines[each], each[1], each[0] == "Aa"), default=("Aa", True)
        )
        shapes = [shape for shape in shapes if shape.outline == outline]
        self._length = _usual(len(shape.words) for shape in shapes)
        self._spelled_out = len(shapes) > 4 and _usual(not shape.has_initials for shape in shapes)
        self._unlabelled = _usual(not shape.labelled for shape in shapes)
        self._numbered = _usual(shape.number is not None for shape in shapes)
        self._layout = [_usual(kinds) for kinds in zip(*(shape.layout for shape in shapes), strict=True)]
        self._surname_at = next(
            (at for at in (0, -1) if _usual(shape.has_surname_at(at) for shape in shapes)), None
        )

    def sort_key(self, shape: _Shape) -> str:
        return shape.words[self._surname_at or 0].casefold().replace("ё", "е")[:2]

    def has_a_name(self, shape: _Shape) -> bool:
        known = shape.has_particle or any(map(is_known_name, shape.words))
        return known or shape.has_surname_at(self._surname_at or 0)

    def differs_only_in_ending(self, shape: _Shape) -> bool:
        unusual = self._surname_at is not None and not shape.has_surname_at(self._surname_at)
        return unusual and self._length in (None, len(shape.words)) and self.slight_differences(shape) == 1

    def plain_differences(self, shape: _Shape) -> int:
        """Count the differences that make a row doubtful wherever it stands."""
        points = 2 * (self._several_words and len(shape.words) == 1)
        points += 2 * (shape.labelled and bool(self._unlabelled))
        if shape.case != self._case:
            # A surname followed by a small letter is more likely a slip of the hand than a phrase.
            points += 1 if shape.has_surname_at(self._surname_at or 0) else 2
        return points

    def slight_differences(self, shape: _Shape) -> int:
        """Count the differences that matter only at the ends of a list, where titles and signatures stand."""
        expected = [(usual, own) for usual, own in zip(self._layout, shape.layout, strict=False) if usual]
        other_cells = 2 * sum(usual != own for usual, own in expected) > len(expected)
        no_surname = self._surname_at is not None and not shape.has_surname_at(self._surname_at)
        other_length = self._length not in (None, len(shape.words))
        other_layout = other_cells or (bool(self._numbered) and shape.number is None)
        # A name from another language often has both an unusual ending and an unusual length.
        return (
            other_layout
            + (no_surname or other_length)
            + bool(_COMMON_WORD_ENDING.search(shape.words[self._surname_at or 0]))
            + (no_surname and len(shape.words) > 2 and shape.has_surname_at(1))
            + 2 * (shape.has_initials and bool(self._spelled_out))
        )


def _usual(values: Iterable[T]) -> T | None:
    counts = Counter(values)
    return next((value for value, count in counts.items() if count >= USUAL_SHARE * counts.total()), None)


def _shape_of(row: Sequence[str], columns: Collection[int]) -> _Shape | None:
    cells = [cell for cell in cells_with_names(row, columns) if cell]
    names = [first_name_in(cell) for cell in cells]
    if not names or not names[0]:
        return None
    # A whole name stands alone; a single word is a surname, which the next columns continue.
    name = names[0] if " " in names[0] else " ".join(filter(None, names[:3]))
    numbering = NUMBERING.match(next(filter(None, row)).lstrip("*"))
    layout = tuple(_kind(cell) for at, cell in enumerate(row) if at not in columns)
    labelled = without_label(cells[0]) != cells[0]
    words = tuple(main_words(name) or name.split())
    number = int(numbering[1]) if numbering else None
    return _Shape(words, letter_case(name), number, layout, labelled, len(words) < len(name.split()))


def _kind(cell: str) -> str:
    return "" if not cell else "words" if re.search(r"[^\W\d_]{3}", cell) else "signs"


def _in_sequence(shapes: dict[int, _Shape]) -> list[int]:
    """Return the rows whose numbers count upwards, if they are enough to be the list itself."""
    numbered = [(index, shape.number) for index, shape in shapes.items() if shape.number is not None]
    counted = {
        index
        for (above, number), (below, following) in pairwise(numbered)
        if 0 < following - number <= 2
        for index in (above, below)
    }
    return sorted(counted) if 3 * len(counted) >= len(shapes) else []


def _margins(indexes: Sequence[int], points: dict[int, int]) -> set[int]:
    """Return the few rows that a gap or a doubtful row sets apart from the body of the list."""
    runs = groupby(indexes, lambda index: points.get(index, PLAINLY_ODD) < PLAINLY_ODD)
    blocks = [list(run) for taken, run in runs if taken]
    body = [index for block in blocks if len(block) > LONGEST_MARGIN for index in block]
    margins = {index for block in blocks for index in block if body and not body[0] <= index <= body[-1]}
    return margins if len(margins) < len(body) else set()


def _is_sorted(keys: Sequence[str]) -> bool:
    in_order = sum(above <= below for above, below in pairwise(keys))
    return len(keys) > LONGEST_MARGIN and in_order >= SORTED_SHARE * (len(keys) - 1)
