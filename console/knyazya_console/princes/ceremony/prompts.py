"""What the teacher reads at each step of a council or of the ending. It has no Qt."""

from collections import Counter

from knyazya.princes.model.state import State
from knyazya.princes.results.scoring import podium
from knyazya.princes.scenario.schema import BATU
from knyazya.structs import Struct
from knyazya_console.princes.ceremony.ballot import Shield
from knyazya_console.princes.ceremony.flow import Flow, open_attacks
from knyazya_console.princes.ceremony.steps import DONE, TIME_UP, Step
from knyazya_console.princes.story.narrator import Narrator, signed


class Prompt(Struct, frozen=True):
    """The teacher's side of one step. A label that is empty or None means that there is no such button.

    `unfinished` says that the desk still has work to do before the ending: battles, or coins to count.
    """

    heading: str
    hint: str
    next_label: str | None
    back_label: str
    skip_label: str
    shields: tuple[Shield, ...]
    unfinished: bool


def prompt_for(flow: Flow, narrator: Narrator) -> Prompt | None:
    step, state, words = flow.step, flow.game.state, narrator.words
    if step is None:
        return None
    shields = flow.ballot.shields(state) if flow.ballot else ()
    hints = _unfinished(state, flow.game.now, narrator) if step == TIME_UP else []
    hint = " ".join(hints) or words(f"ceremony-hint.{step.kind}")
    if step.kind == "muster" and not state.scenario.rules.councils:
        hint = words("ceremony-hint.muster-of-allies")
    if step.kind == "result" and not state.has_ledger:
        hint += " " + words("ceremony-hint.paper")
    if step in (Step("podium", 1), DONE):
        hint += _other_scores(flow, narrator)
    corrects = step.kind == "result" or (step.kind == "muster" and BATU in state.councils)
    return Prompt(
        heading=narrator.council_title(step.council) if step.council else _name(step, narrator),
        hint=hint,
        next_label=words("ceremony-next.anyway") if hints else _next_label(flow, step, shields, narrator),
        back_label=words("ceremony-correct" if corrects else "app-back") if flow.can_go_back else "",
        skip_label=words("ceremony-skip") if flow.ballot and not flow.is_correcting else "",
        shields=tuple(sorted(shields, key=lambda shield: narrator.name("by", shield.by))),
        unfinished=bool(hints),
    )


def _other_scores(flow: Flow, narrator: Narrator) -> str:
    """List the points of the teams below the podium. The class is not shown them, but will ask."""
    standings = flow.story.figures.standings
    others = [row for row in standings if row not in podium(standings)]
    scores = ", ".join(f"{narrator.name('by', row.by)}\xa0{signed(row.total)}" for row in others)
    return "\n\n" + narrator.words("ceremony-hint.others", scores=scores) if others else ""


def _name(step: Step, narrator: Narrator) -> str:
    number = step.number + (step.kind != "podium")
    return narrator.words(f"ceremony-step.{step.kind}", number=number)


def _next_label(flow: Flow, step: Step, shields: tuple[Shield, ...], narrator: Narrator) -> str | None:
    words = narrator.words
    if step.kind == "answer":
        tally = Counter(shield.answer for shield in shields)
        variant = "record-all" if tally[None] else "record"
        return words(f"ceremony-next.{variant}", yes=tally["yes"], no=tally["no"])
    if step.kind in ("confer", "result"):
        return words(f"ceremony-next.{step.kind}")
    following = flow.following
    return following and words("debrief-forward", step=_lowered(_name(following, narrator)))


def _unfinished(state: State, now: int, narrator: Narrator) -> list[str]:
    """Say what would be left out of the score if the ending went on now."""
    if state.final_score is not None:
        return []
    scoring, attacks = state.scenario.scoring, open_attacks(state, now)
    counts_things = not state.has_ledger and (scoring.coins_per_point or scoring.card)
    uncounted = sum(by not in state.handed_in for by in state.playing) if counts_things else 0
    counts = {"attacks": attacks, "uncounted": uncounted}
    return [narrator.words(f"ceremony-hint.{what}", count=count) for what, count in counts.items() if count]


def _lowered(name: str) -> str:
    return name[:1].lower() + name[1:]
