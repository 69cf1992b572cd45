"""Lays blocks out as horizontal strips, and divides the strips between pages.

Lengths are in page units, which are tenths of a millimetre. Qt's own rich text is not used, because it
splits a table's rows between pages and cannot keep a heading with its text.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, takewhile

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from knyazya.structs import Struct, field, replace
from knyazya_console.base.documents import blocks as b
from knyazya_console.base.drawing.theme import font

MM = 10
_COLUMN_SHARE = 0.48
# A taller header is not repeated, or it could leave a page no room for the rows.
_TALLEST_REPEATED_HEADER = 60 * MM


def points(size: float) -> int:
    """Convert a type size from points to page units."""
    return round(size * 25.4 / 72 * MM)


def page_font(size: float, *, serif: bool = False, bold: bool = False, italic: bool = False) -> QFont:
    """Return a font of `size` points. It is unhinted, so a text is equally wide on every device."""
    face = QFont(font(points(size), serif=serif, bold=bold, italic=italic))
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face


class Strip(Struct):
    """A paragraph or a table's row, laid out and ready to draw, with a `gap` under it.

    Each of `lines` is an area, a text layout and the number of a line in that layout. Each of `frames` is a
    rectangle and its fill. `header` is repeated above the strip when the strip begins a page.
    """

    height: float = 0
    gap: float = 0
    stays_with_next: bool = False
    header: "Strip | None" = None
    lines: list[tuple[QRectF, QTextLayout, int]] = field(default_factory=list)
    frames: list[tuple[QRectF, str]] = field(default_factory=list)

    def add(self, strips: Iterable["Strip"], x: float = 0, y: float = 0) -> "Strip":
        """Stack `strips` inside this one, starting at (x, y). It grows to hold them."""
        for strip in strips:
            self.lines += [(area.translated(x, y), text, number) for area, text, number in strip.lines]
            self.frames += [(area.translated(x, y), fill) for area, fill in strip.frames]
            self.height = max(self.height, y + strip.height)
            y += strip.height + strip.gap
        return self

    def split(self, height: float) -> tuple["Strip", "Strip"]:
        """Cut the strip between its lines into a part that is `height` high and the rest."""
        upper = Strip(height, lines=[line for line in self.lines if line[0].bottom() <= height])
        lower = [line for line in self.lines if line[0].bottom() > height]
        cut = min([height, *(area.top() for area, _, _ in lower)])
        rest = replace(self, height=self.height - cut, frames=[])
        rest.lines = [(area.translated(0, -cut), text, number) for area, text, number in lower]
        for area, fill in self.frames:
            if area.top() < height:
                upper.frames.append((area.adjusted(0, 0, 0, min(0, height - area.bottom())), fill))
            if area.bottom() > height:
                rest.frames.append((area.adjusted(0, -min(cut, area.top()), 0, -cut), fill))
        return upper, rest

    def draw(self, painter: QPainter, corner: QPointF) -> None:
        painter.save()
        painter.setPen(QPen(QColor("#444"), 1.6))
        for area, fill in self.frames:
            painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
            painter.drawRect(area.translated(corner))
        painter.setPen(QColor("black"))
        for area, text, number in self.lines:
            text.lineAt(number).draw(painter, corner + area.topLeft())
        painter.restore()


def stacked(strips: Iterable[Strip]) -> Strip:
    """Join strips into one, each under the one before."""
    return Strip().add(strips)


def lay_out(blocks: Iterable[b.Block], width: float, style: b.Style) -> list[Strip]:
    em = points(style.size)
    strips: list[Strip] = []
    for block in blocks:
        match block:
            case b.Paragraph() if any(block.runs()):
                strips.append(replace(_paragraph(block, width, style), gap=style.gap * em))
            case b.Heading():
                if strips:
                    strips[-1].gap = max(strips[-1].gap, 2 * style.gap * em)
                scale = style.title if block.title else style.heading
                heading = b.Paragraph(lead=block.text, introduces=True, scale=scale)
                strip = _paragraph(heading, width, replace(style, serif=True))
                strips.append(replace(strip, gap=style.gap * em * (1 if block.title else 0.6)))
            case b.Lines():
                strips += [_ruled_line(block.labels, width, style) for _ in range(block.count)]
            case b.Table() if block.header or block.rows:
                strips += _rows(block, width, style)
                strips[-1].gap = 2 * style.gap * em
            case b.Columns():
                left, right = (lay_out(it, width * _COLUMN_SHARE, style) for it in (block.left, block.right))
                strips.append(Strip(gap=2 * style.gap * em).add(left).add(right, width * (1 - _COLUMN_SHARE)))
    return strips


def fill_page(strips: Sequence[Strip], height: float) -> tuple[Strip, list[Strip]]:
    """Return as much of `strips` as fits a page of `height`, and what is left for the next page.

    A strip is split, or parted from one that it stays with, only if no page could hold it whole.
    """
    top = 0.0
    for place, strip in enumerate(strips):
        before, rest = list(strips[:place]), list(strips[place:])
        starts_group = bool(before) and not before[-1].stays_with_next
        group = rest[: 1 + len(list(takewhile(lambda it: it.stays_with_next, rest)))]
        needed = sum(it.height + it.gap for it in group) - group[-1].gap
        if not (starts_group and needed <= height < top + needed):
            if top + strip.height <= height:
                top += strip.height + strip.gap
                continue
            if top < height and (strip.height > height or (place == 1 and not starts_group)):
                upper, rest[0] = strip.split(height - top)
                before.append(upper)
        return stacked(before), [strip.header, *rest] if strip.header else rest
    return stacked(strips), []


def _paragraph(paragraph: b.Paragraph, width: float, style: b.Style) -> Strip:
    runs = paragraph.runs()
    face = page_font(style.size * paragraph.scale, serif=style.serif, italic=paragraph.italic)
    text, option, leads = QTextLayout("".join(runs), face), QTextOption(), []
    option.setUseDesignMetrics(True)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    text.setTextOption(option)
    # Qt counts a text's length in UTF-16 units.
    edges = list(accumulate((len(run.encode("utf-16-le")) // 2 for run in runs), initial=0))
    for start, end in zip(edges[::2], edges[1::2], strict=False):
        lead = QTextLayout.FormatRange()
        lead.start, lead.length = start, end - start
        lead.format.setFontWeight(QFont.Weight.Bold)
        leads.append(lead)
    text.setFormats(leads)
    text.setCacheEnabled(True)
    strip, pitch = Strip(stays_with_next=paragraph.introduces), QFontMetricsF(face).lineSpacing()
    text.beginLayout()
    while (line := text.createLine()).isValid():
        line.setLineWidth(width)
        strip.lines.append((QRectF(0, strip.height, width, pitch), text, line.lineNumber()))
        strip.height += pitch
    text.endLayout()
    return strip


def _ruled_line(labels: Sequence[str], width: float, style: b.Style) -> Strip:
    strip, share = Strip((b.LINE_HEIGHT - 1.5) * MM, 1.5 * MM), width / len(labels)
    for place, label in enumerate(labels):
        text = _paragraph(b.Paragraph(label), share, style)
        strip.add([text], place * share, max(0, strip.height - text.height))
    strip.frames.append((QRectF(0, strip.height, width, 0), ""))
    return strip


def _rows(table: b.Table, width: float, style: b.Style) -> Iterator[Strip]:
    above, beside = style.padding * points(style.size), 0.3 * points(style.size)
    style = replace(style, size=style.size * style.cell)
    widths, header = _column_widths(table, width, style, 2 * beside), None
    lefts = list(accumulate(widths[:-1], initial=0.0))
    for number, cells in enumerate(table.cells()):
        row, is_header = Strip(0, 0, table.stays_with_next(number), header), table.is_header(number)
        for cell, left, across in zip(cells, lefts, widths, strict=True):
            row.add((_paragraph(text, across - 2 * beside, style) for text in cell), left + beside, above)
        row.height = max(row.height + above, 0 if is_header else table.room * MM)
        areas = (QRectF(left, 0, across, row.height) for left, across in zip(lefts, widths, strict=True))
        row.frames = [(area, b.SHADE if is_header else "") for area in areas]
        if is_header and row.height < _TALLEST_REPEATED_HEADER:
            header = row
        yield row


def _column_widths(table: b.Table, width: float, style: b.Style, padding: float) -> list[float]:
    """Divide `width` by the table's shares, but widen a column that is too narrow for its longest word."""
    metrics = [QFontMetricsF(page_font(style.size, serif=style.serif, bold=bold)) for bold in (True, False)]

    def longest_word(column: Iterable[Sequence[b.Paragraph]]) -> float:
        runs = (run for cell in column for text in cell for run in enumerate(text.runs()))
        words = {(place % 2, word) for place, run in runs for word in re.split(r" |(?<=-)", run)}
        return max((metrics[plain].horizontalAdvance(word) for plain, word in words), default=0)

    wanted = [width * share / sum(table.shares) for share in table.shares]
    least = [longest_word(column) + padding + 1 for column in zip(*table.cells(), strict=True)]
    if sum(least) >= width:
        return wanted
    spare = [max(0, share - needed) for share, needed in zip(wanted, least, strict=True)]
    kept = (width - sum(least)) / sum(spare)
    return [needed + extra * kept for needed, extra in zip(least, spare, strict=True)]
