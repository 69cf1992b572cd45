"""The slips that remind each team of its position when the game continues in the next lesson."""

from collections import defaultdict
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF

from knyazya.princes.model.state import State
from knyazya.princes.results.scoring import task_progress
from knyazya.princes.rules.lanes import handful, ready_jobs
from knyazya.princes.scenario.schema import YEAR
from knyazya.princes.views.public import public_score
from knyazya.structs import replace
from knyazya_console.base.documents.blocks import Block, Paragraph, Table
from knyazya_console.base.documents.pages import MM, Paper
from knyazya_console.base.text.words import PlainError
from knyazya_console.princes.map import art
from knyazya_console.princes.papers.kit import typesetting as t
from knyazya_console.princes.papers.kit.context import Context, Page
from knyazya_console.princes.papers.kit.cutting import Grid, cut_pages

_SLIP = Grid(93, 132)


def slip_pages(kit: Context) -> list[Page]:
    if (state := kit.source.state) is None:
        raise PlainError("kit-no-game")
    slips = [partial(_slip, kit, state, by) for by in state.playing]
    return [replace(page, cuts=3) for page in cut_pages(slips, _SLIP, kit.words("kit-cut-pieces"))]


def _slip(kit: Context, state: State, by: str, paper: Paper, cell: QRectF) -> None:
    face, words = t.inset(cell, 5), kit.words
    art.paint_emblem(paper.painter, QRectF(face.left(), face.top(), 14 * MM, 14 * MM), kit.scenario, by, True)
    head = face.adjusted(17 * MM, 0, 0, 0)
    paper.text(t.band(head, 0, 9), kit.name("by", by), 17, align=t.MIDDLE_LEFT, serif=True, bold=True)
    year = words("kit-slip-year", year=kit.narrator.year(kit.source.now))
    paper.text(t.band(head, 9, 5), year, 10, align=t.MIDDLE_LEFT, italic=True)
    t.double_rule(paper, face, face.top() + 16 * MM)
    blocks = [
        block for part in (_holdings, _economy, _politics, _due, _progress) for block in part(kit, state, by)
    ]
    paper.blocks(face.adjusted(0, 20 * MM, 0, -9 * MM), blocks, t.style(10.5))
    if kit.edition != "ledger":
        paper.text(t.below(face, face.bottom() - 6 * MM), words("kit-slip-count"), 10, align=t.MIDDLE_LEFT)


def _holdings(kit: Context, state: State, by: str) -> list[Block]:
    if kit.edition != "ledger":
        return []
    army = {unit: count for unit, count in state.hands[by].items() if count}
    return [
        t.fact(kit.words("kit-state-purse"), kit.coins(state.purses[by])),
        t.fact(kit.words("kit-slip-army"), kit.army(army) or kit.words("kit-none")),
    ]


def _economy(kit: Context, state: State, by: str) -> list[Block]:
    words, now, held = kit.words, kit.source.now, state.resources_of(by)
    lands = []
    for land in state.lands_of(by):
        name, standing = kit.name("land", land), kit.common_names("building", state.standing(land, now))
        lands.append(f"{name} ({standing})" if standing else name)
    imports = (
        f"{kit.common_names('resource', [token.resource])} ({kit.name('land', token.land)})"
        for token in state.tokens
        if token.by == by
    )
    resources = (resource for resource in kit.scenario.resources if resource in held)
    return [
        t.fact(words("kit-slip-lands"), "; ".join(lands) or words("kit-none")),
        t.fact(words("kit-slip-resources"), kit.common_names("resource", resources)),
        t.fact(words("kit-slip-trade"), ", ".join(imports)),
        t.fact(
            words("kit-slip-ready"), kit.narrator.cards(handful(kit.scenario, ready_jobs(state, by, now)))
        ),
    ]


def _due(kit: Context, state: State, by: str) -> list[Block]:
    def year(ready: int) -> int:
        """Round a game time up to a year, so that the order is ready from the very start of that year."""
        return kit.scenario.year(ready + YEAR - 1)

    now = kit.source.now
    things: defaultdict[int, list[str]] = defaultdict(list)
    for land in state.lands_of(by):
        for building, ready in state.rising(land, now).items():
            things[year(ready)].append(f"{kit.name('building', building)} ({kit.name('land', land)})")
    unfinished = sorted(job for job in state.jobs[by] if job.ready > now)
    for when, jobs in groupby(unfinished, lambda job: year(job.ready)):
        things[when].append(kit.narrator.cards(handful(kit.scenario, jobs)))
    return _slip_table(
        kit.words("kit-slip-due"), [(str(when), ", ".join(things[when])) for when in sorted(things)]
    )


def _slip_table(title: str, rows: list[tuple[str, str]]) -> list[Block]:
    return [Paragraph("", title), Table((), rows, (17, 83), bold=[0])] if rows else []


def _politics(kit: Context, state: State, by: str) -> list[Block]:
    """List the state's attacks, allies and rank. Attacks on it are left out: the team must notice those."""
    words = kit.words
    attacked = [land for land, attack in state.attacks.items() if attack.by == by]
    blocks: list[Block] = [
        t.fact(words("kit-slip-attacks"), kit.names("land", attacked)),
        t.fact(words("kit-slip-allies"), kit.names("by", state.allies_of(by))),
    ]
    if state.grand_prince == by:
        blocks.append(Paragraph(words("kit-slip-prince")))
        blocks.append(t.fact(words("kit-slip-vassals"), kit.names("by", sorted(state.vassals))))
    elif by in state.vassals:
        blocks.append(Paragraph(words("kit-slip-rebel" if by in state.rebels else "kit-slip-vassal")))
    if kit.source.lesson.reveals.score:
        blocks.append(t.fact(words("kit-slip-score"), str(public_score(state, kit.source.now)[by])))
    return blocks


def _progress(kit: Context, state: State, by: str) -> list[Block]:
    rows = [
        (
            f"{min(task_progress(state, by, task, kit.source.now), task.count)} / {task.count}",
            kit.narrator.task(task),
        )
        for task in state.tasks_of(by)
    ]
    return _slip_table(kit.words("kit-slip-tasks"), rows)
