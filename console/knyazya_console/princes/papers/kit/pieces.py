"""Tokens for the wall map, and table signs."""

from functools import partial

from PySide6.QtCore import QRectF, Qt

from knyazya.structs import replace
from knyazya_console.base.documents.pages import CENTRE, MM, Paper
from knyazya_console.princes.map import art
from knyazya_console.princes.papers.kit.context import Context, Draw, Page
from knyazya_console.princes.papers.kit.cutting import Grid, cut_pages
from knyazya_console.princes.papers.kit.supply import ownership_tokens
from knyazya_console.princes.papers.kit.typesetting import band, frame, inset, pen, rule

TOKEN = Grid(18, 18)
_SIGN = Grid(186, 132)


def token_pages(kit: Context) -> list[Page]:
    tokens: list[Draw] = []
    for by, realm in kit.scenario.states.items():
        tokens += [partial(_ownership, kit, by)] * ownership_tokens(kit.scenario)
        tokens += [partial(_trade, kit, by)] * realm.trade_tokens
    tokens += [partial(_grand_prince, kit)] * len(kit.scenario.lands)
    return cut_pages(tokens, TOKEN, kit.words("kit-cut-tokens"))


def sign_pages(kit: Context) -> list[Page]:
    words, signs = kit.words, []
    for by in kit.scenario.states:
        name, title = kit.name("by", by), kit.title("by", by)
        signs.append(partial(_sign, name, title if title != name else "", partial(_emblem, kit, by)))
    for master, picture in (("chronicler", "chronicle"), ("voivode", "unknown")):
        paint = partial(_picture, kit, picture)
        signs.append(partial(_sign, words(f"kit-sign-{master}"), words(f"kit-sign-{master}.hint"), paint))
    # A sign needs no trimming: one cut separates the two on a page.
    return [replace(page, cuts=1) for page in cut_pages(signs, _SIGN, words("kit-part-signs.use"))]


def _picture(kit: Context, name: str, paper: Paper, box: QRectF) -> None:
    art.paint_unit(paper.painter, box, kit.scenario, name)


def _emblem(kit: Context, by: str, paper: Paper, box: QRectF) -> None:
    art.paint_emblem(paper.painter, box, kit.scenario, by, grey=True)


def _caption(paper: Paper, cell: QRectF, text: str) -> QRectF:
    """Write a caption along the bottom of a token, and return the area above it."""
    face = inset(cell, 0.6)
    paper.text(face.adjusted(0, face.height() - 6 * MM, 0, 0), text, 7, align=CENTRE, bold=True)
    return face.adjusted(0, 0.4 * MM, 0, -6 * MM)


def _ownership(kit: Context, by: str, paper: Paper, cell: QRectF) -> None:
    _emblem(kit, by, paper, _caption(paper, cell, kit.name("by", by)))


def _trade(kit: Context, by: str, paper: Paper, cell: QRectF) -> None:
    """Draw a trade token, with a line on which the team pencils the resource."""
    art.paint_token(paper.painter, _caption(paper, cell, ""), kit.scenario, by, grey=True)
    rule(paper, inset(cell, 1.5), cell.bottom() - 1.8 * MM, pen(0.2))


def _grand_prince(kit: Context, paper: Paper, cell: QRectF) -> None:
    art.paint_icon(paper.painter, _caption(paper, cell, kit.words("kit-token-prince")), "crown", grey=True)


def _sign(name: str, hint: str, picture: Draw, paper: Paper, cell: QRectF) -> None:
    """Draw a table sign that is folded along its middle and can be read from both sides."""
    rule(paper, cell, cell.center().y(), pen(0.3, "#666", Qt.PenStyle.DotLine))
    paper.painter.translate(cell.center())
    face = inset(QRectF(-cell.width() / 2, 0, cell.width(), cell.height() / 2), 4)
    for _ in range(2):
        frame(paper, face, pen(0.8))
        frame(paper, inset(face, 1.3), pen(0.2))
        picture(paper, QRectF(face.left() + 6 * MM, face.top() + 6 * MM, 46 * MM, face.height() - 12 * MM))
        room = inset(face, 5).adjusted(50 * MM, 0, 0, 0)
        paper.text(band(room, 0, 36) if hint else room, name, 54, align=CENTRE, serif=True, bold=True)
        paper.text(band(room, 36, 12), hint, 17, align=CENTRE, serif=True, italic=True)
        paper.painter.rotate(180)
