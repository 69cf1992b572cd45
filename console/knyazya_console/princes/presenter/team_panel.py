"""What the team that is being served has: its purse, army, resources, tasks and orders."""

from collections.abc import Iterator

from knyazya.princes.model import commands as c
from knyazya.princes.model import events as e
from knyazya.princes.model.ledger import debts
from knyazya.princes.results.scoring import task_progress
from knyazya.princes.rules.economy import tokens_left
from knyazya.princes.rules.lanes import handful, queues, ready_jobs
from knyazya.princes.scenario.schema import COINS, SECOND, YEAR
from knyazya_console.princes.presenter.attacks import recording
from knyazya_console.princes.presenter.handover import counted
from knyazya_console.princes.presenter.panels import Button, Lane, Line, Picture, Press, TeamPanel
from knyazya_console.princes.presenter.view import View
from knyazya_console.princes.story.narrator import signed

# The lanes' bars are drawn to one scale, which covers at least this long.
SHORTEST_SPAN = 10 * YEAR
# Until something is finished only those bars move, and they are redrawn this often.
BAR_STEP = 5 * SECOND


def team_button(view: View, by: str, is_served: bool, has_ready: bool) -> Button:
    """Make the button that brings a team to the desk."""
    button, words = view.thing("by", by), view.narrator.words
    return button._replace(
        name=f"state-{by}",
        press=Press("team", by),
        look="chosen" if is_served else "card",
        tip=view.state.scenario.states[by].title(words.language),
        badge=words("desk-order-ready") if has_ready else "",
    )


def team_key(view: View, by: str) -> object:
    """Return a cache key that changes whenever `team_panel` must be built again."""
    state, now = view.state, view.now
    return by, now // BAR_STEP, view.unfinished_buildings(by), len(ready_jobs(state, by, now)), state


def team_panel(view: View, by: str) -> TeamPanel:
    narrator, words, state = view.narrator, view.narrator.words, view.state
    realm, held, aims = state.scenario.states[by], state.resources_of(by), state.tasks_of(by)
    done = [task_progress(state, by, task, view.now) >= task.count for task in aims]
    tasks = [f"{'✓' if met else '○'} {narrator.task(task)}." for met, task in zip(done, aims, strict=True)]
    tokens = words("desk-tokens", left=max(0, tokens_left(state, by)), all=realm.trade_tokens)
    status = [Line(words("desk-tasks", done=sum(done), all=len(done)), "hint"), Line(tokens, "hint")]
    if owed := debts(state, by):
        status.insert(0, Line(words("desk-debt", cards=counted(narrator, owed)), "bad"))
    # The latest task that is not done yet, so that a new aim is told as soon as the team comes.
    left = [place for place, met in enumerate(done) if not met]
    aim = Line(words("desk-aims-done"), "good")
    if left:
        is_new = left[-1] >= len(realm.tasks)
        task = narrator.task(aims[left[-1] if is_new else left[0]])
        aim = Line(words("desk-aim-new" if is_new else "desk-aim", task=task), "strong" if is_new else "")
    hand = state.hands.get(by, {})
    units = (unit for unit in state.scenario.units if unit in hand)
    return TeamPanel(
        by,
        narrator.name("by", by),
        tuple(state.lands_of(by)),
        narrator.cards({COINS: max(0, state.purses[by])}) if state.has_ledger else "",
        tuple(status),
        (*_standing(view, by), *tasks),
        aim,
        tuple(view.thing("resource", key) for key in state.scenario.resources if key in held),
        tuple(view.thing("unit", unit, "sign")._replace(badge=signed(hand[unit])) for unit in units),
        tuple(_lanes(view, by)),
        _hand_over(view, by) if view.seat.takes("collect") and not state.scenario.has_steward else None,
    )


def _standing(view: View, by: str) -> Iterator[str]:
    state, name, words = view.state, view.narrator.name, view.narrator.words
    if state.in_grand_principality(by):
        yield words("desk-fact-prince" if by == state.grand_prince else "desk-fact-vassal")
    for fact, kind, keys in (("lands", "land", state.lands_of(by)), ("allies", "by", state.allies_of(by))):
        if keys:
            yield words(f"desk-fact-{fact}", names=", ".join(name(kind, key) for key in keys))


def _hand_over(view: View, by: str) -> Button:
    narrator = view.narrator
    if ready := handful(view.state.scenario, ready_jobs(view.state, by, view.now)):
        label = narrator.words("desk-hand-over", cards=counted(narrator, ready))
        return recording(view, "do-collect", label, c.Collect(by=by), "go")
    return Button("do-collect", narrator.words("desk-nothing-ready"), Press("collect"), "off")


def _lanes(view: View, by: str) -> Iterator[Lane]:
    """List the places that are making troops or coins, and the unfinished buildings, the soonest first."""
    narrator, state, now, name = view.narrator, view.state, view.now, view.narrator.name
    busy = any(job.ready > now for job in state.jobs[by])
    lanes = [(lane, jobs) for lane, jobs in queues(state, by, now).items() if jobs] if busy else []
    lanes += [
        (e.Lane(land, building), [e.Job(ready, "", now, e.Lane(land, building))])
        for land in state.lands_of(by)
        for building, ready in state.rising(land, now).items()
    ]
    span = max([SHORTEST_SPAN, *(jobs[-1].ready - now for _, jobs in lanes)])
    for lane, jobs in sorted(lanes, key=lambda pair: pair[1][0].ready):
        spare, kind = (
            lane == e.SPARE_LANE,
            "building" if lane.source in state.scenario.buildings else "resource",
        )
        where = narrator.words("console-spare-lane") if spare else name("land", lane.land)
        names = [
            name("item", job.item) if job.item else f"{name(kind, lane.source)} ({where})" for job in jobs
        ]
        count = f" × {len(jobs)}" if len(jobs) > 1 and len(set(names)) == 1 else ""
        last = f" … {narrator.ready_year(jobs[-1].ready)}" if jobs[1:] else ""
        each = ", ".join(f"{what} {by_year(view, job.ready)}" for what, job in zip(names, jobs, strict=True))
        yield Lane(
            None if spare else Picture(kind, lane.source),
            # The year comes first, since a narrow bar loses the end of its text.
            f"{by_year(view, jobs[0].ready)}{last}: {', '.join(dict.fromkeys(names))}{count}",
            f"{where}: {each}",
            tuple(
                (round(max(0, job.starts - now) / span, 2), round((job.ready - now) / span, 2))
                for job in jobs
            ),
        )


def by_year(view: View, ready: int) -> str:
    return view.narrator.say("desk-too-late" if ready > view.state.ends_at else "desk-by-year", ready=ready)
