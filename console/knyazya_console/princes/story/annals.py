"""Words a game's facts as the pupils' chronicle: wars, lands, oaths, councils and great buildings."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple, assert_never

from knyazya.princes.model.state import SIDES
from knyazya.princes.results import facts as f
from knyazya.princes.rules.councils import VOTES
from knyazya.princes.scenario.schema import Scenario
from knyazya.structs import Struct
from knyazya_console.princes.story.narrator import Narrator
from knyazya_console.princes.story.teller import Teller

# A scenario names the rulers of its first year only, and some of them were soon gone.
_RULERS_YEARS = 3


class Weight(IntEnum):
    """How important a line is, for choosing what a short retelling keeps."""

    SLIGHT = 0
    LAND = 1
    TURN = 2
    GREAT = 3


class Line(Struct, frozen=True):
    """A line of the chronicle about these `states`.

    `frame` is the index of its year among the game's yearly maps.
    """

    frame: int
    year: int
    text: str
    states: frozenset[str]
    weight: Weight


class _Broken(NamedTuple):
    """The breaking of an alliance, which is told apart from its making."""

    by: str
    partner: str


_Fact = f.War | f.Call | f.Transfer | f.Alliance | _Broken | f.Turn | f.Work | f.Sitting | f.Remark
_Told = tuple[list[str], list[str | None], Weight]


def is_landmark(scenario: Scenario, building: str) -> bool:
    """Whether a building is worth a line of its own: a citadel, or one that scores the most points."""
    kind = scenario.buildings[building]
    return kind.impregnable or 0 < kind.points == max(other.points for other in scenario.buildings.values())


def annals(facts: f.Facts, narrator: Narrator) -> list[Line]:
    scenario, annalist, lines = narrator.scenario, _Annalist(narrator), []
    for when, fact in sorted(_worth_telling(facts, scenario), key=lambda dated: dated[0]):
        sentences, states, weight = annalist.tell(fact)
        frame = when.year - scenario.first_year + 1
        lines.append(Line(frame, when.year, " ".join(sentences), frozenset(filter(None, states)), weight))
    return lines


def _worth_telling(facts: f.Facts, scenario: Scenario) -> Iterator[tuple[f.Moment, _Fact]]:
    """Yield the facts that get a line. A war that took a land is told with that land's transfer."""
    for war in facts.wars:
        if war.outcome in ("held", "withdrew", "bought_off"):
            yield war.until, war
        elif war.outcome != "taken" and (war.fought or any(call.joined for call in war.calls)):
            yield war.since, war
    for alliance in facts.alliances:
        yield alliance.since, alliance
        if alliance.breaker:
            yield alliance.until, _Broken(alliance.breaker, alliance.other(alliance.breaker))
    yield from ((call.when, call) for call in facts.calls if not call.joined)
    yield from ((transfer.when, transfer) for transfer in facts.transfers if transfer.how != "abandoned")
    yield from ((work.when, work) for work in facts.works if is_landmark(scenario, work.building))
    yield from ((turn.when, turn) for turn in facts.turns)
    yield from ((sitting.when, sitting) for sitting in facts.sittings)
    yield from ((remark.when, remark) for remark in facts.remarks)


class _Annalist:
    """Words the facts in their order, so that it can say "again" of what it has told before."""

    def __init__(self, narrator: Narrator) -> None:
        self._scenario, self._language = narrator.scenario, narrator.words.language
        self._say = Teller(narrator)
        self._told_before: set[object] = set()

    def tell(self, fact: _Fact) -> _Told:
        say = self._say
        match fact:
            case f.War():
                return self._war(fact)
            case f.Transfer():
                return self._transfer(fact)
            case f.Sitting():
                return self._council(fact)
            case f.Turn():
                message: str = fact.kind if fact.by else "no-prince"
                weight = {"crowned": Weight.GREAT, "sworn": Weight.TURN}.get(fact.kind, Weight.LAND)
                return [say(message, by=fact.by)], [fact.by, fact.prince], weight
            case f.Call():
                text = say("refused", by=fact.by, ally=fact.ally, land=fact.land)
                return [text], [fact.by, fact.ally], Weight.SLIGHT
            case f.Alliance():
                text = say(f"allied{self._again(fact.pair)}", by=fact.by, partner=fact.partner)
                return [text], [*fact.pair], Weight.SLIGHT
            case _Broken():
                return [say("parted", by=fact.by, partner=fact.partner)], [*fact], Weight.SLIGHT
            case f.Work():
                message = "built" if fact.by == fact.owner else "built-for-others"
                text = say(message, by=fact.by, land=fact.land, building=fact.building)
                return [text], [fact.by, fact.owner], Weight.TURN
            case f.Remark():
                if fact.to is None:
                    return [fact.text], [], Weight.GREAT
                return [say("praised", by=fact.to, reason=fact.text.rstrip("."))], [fact.to], Weight.LAND
            case _:
                assert_never(fact)

    def _again(self, deed: object) -> str:
        repeated = deed in self._told_before
        self._told_before.add(deed)
        return "-again" if repeated else ""

    def _transfer(self, transfer: f.Transfer) -> _Told:
        say, land, war = self._say, transfer.land, transfer.war
        weight = Weight.TURN if self._scenario.lands[land].capital else Weight.LAND
        sentences = [say(_transfer_message(transfer), land=land, by=transfer.to, former=transfer.former)]
        if war:
            is_early = transfer.when.year < self._scenario.first_year + _RULERS_YEARS
            if is_early and (ruler := say.ruler(war.invader)):
                sentences.append(say("ruled-by", by=war.invader, ruler=ruler))
            sentences += self._helpers(war, loser="owner")
        if transfer.was_last:
            sentences.append(say("landless", by=transfer.former))
        if transfer.was_last or land == self._scenario.throne:
            weight = Weight.GREAT
        return sentences, _sides(war) if war else [transfer.to, transfer.former], weight

    def _war(self, war: f.War) -> _Told:
        """Tell a war that took no land."""
        if war.outcome == "held" and war.fought:
            message = ("held" if war.owner else "held-free") + self._again((war.invader, war.land, war.owner))
        elif war.outcome == "bought_off" and war.owner:
            message = "bought-off"
        elif war.outcome in ("withdrew", "bought_off"):
            message = "withdrew"
        else:
            message = "failed" if war.outcome == "held" else "marched"
        text = self._say(message, by=war.invader, owner=war.owner, land=war.land)
        helpers = self._helpers(war, loser="invader" if war.outcome == "held" else None)
        return [text, *helpers], _sides(war), Weight.SLIGHT

    def _helpers(self, war: f.War, loser: str | None) -> Iterable[str]:
        for side, by in zip(SIDES, (war.invader, war.owner), strict=True):
            if helpers := war.helpers(side):
                yield self._say("helped-in-vain" if side == loser else "helped", by=by, ally=helpers)

    def _council(self, sitting: f.Sitting) -> _Told:
        council, language = sitting.council, self._language
        sentences = [self._say("council", title=council.title.said(language))]
        for vote, option in zip(VOTES, (council.yes, council.no), strict=True):
            if teams := sitting.teams(vote):
                sentences.append(self._say("council-chose", by=teams, answer=option.text.said(language)))
        return sentences, [*sitting.result.answers], Weight.LAND


def _transfer_message(transfer: f.Transfer) -> str:
    if transfer.war is None:
        return "abandoned" if not transfer.to else transfer.how if transfer.former else "granted"
    if transfer.former is None:
        return "took-free"
    if transfer.regained:
        return "took-back"
    return {True: "took-in-battle", False: "took-unopposed", None: "took"}[transfer.war.fought]


def _sides(war: f.War) -> list[str | None]:
    return [war.invader, war.owner, *war.helpers("invader"), *war.helpers("owner")]
