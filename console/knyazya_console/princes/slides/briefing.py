"""The content of the briefing and of the history slides. Every number comes from this game's rules."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple

from knyazya.princes.results.unity import is_feud, unity_rules
from knyazya.princes.scenario.schema import Scenario, SlideIcon
from knyazya.structs import Struct, replace
from knyazya_console.base.text.line_breaks import whole_name
from knyazya_console.base.text.words import Words
from knyazya_console.princes.roster.lesson import Lesson
from knyazya_console.princes.scenarios.history_slides import slides_of
from knyazya_console.princes.story.narrator import Narrator
from knyazya_console.princes.story.stakes import batu_warning, feud_rule, score_terms, unity_rule

Layout = Literal["points", "map", "teams", "attack", "defence", "battle"]

# The slide of the score names only these. The teams' sheets have the rest.
MAIN_TERMS = ("land", "building", "task", "title")
ICONS: dict[SlideIcon, str] = {
    "book": "book-open-variant",
    "crown": "crown",
    "family": "family-tree",
    "castle": "castle",
    "boat": "sail-boat",
    "grain": "barley",
    "swords": "sword-cross",
    "horse": "horse-variant",
    "church": "church",
    "map": "map",
    "question": "help-circle",
}


class Picture(NamedTuple):
    """A small picture: a glyph of the icon font, one of the game's drawings, or a number."""

    kind: Literal["glyph", "icon", "unit", "emblem", "invader", "figure"]
    name: str


class Point(Struct, frozen=True):
    lead: str
    text: str = ""
    pictures: tuple[Picture, ...] = ()


class PracticeAttack(NamedTuple):
    """The attack that two teams act out in the briefing. Nothing of it is recorded."""

    invader: str
    land: str
    owner: str


class BriefingSlide(Struct, frozen=True):
    """One slide. `caption` stands at its foot, and `prompt` tells the teacher what to do meanwhile."""

    title: str
    points: tuple[Point, ...] = ()
    caption: str = ""
    prompt: str = ""
    layout: Layout = "points"
    attack: PracticeAttack | None = None


def slides(scenario: Scenario, lesson: Lesson, words: Words, seconds_per_year: float) -> list[BriefingSlide]:
    """Make the six slides of the briefing, and after them the three pictures of a practice attack."""
    texts = _Texts(scenario, words, seconds_per_year)
    return [
        texts.slide("map", layout="map"),
        texts.slide("teams", *_teams(scenario, lesson, words), layout="teams"),
        texts.peace(),
        texts.war(),
        texts.score(),
        *texts.batu(),
        *texts.practice(),
    ]


def history_slides(scenario: Scenario, words: Words) -> Iterator[BriefingSlide]:
    language = words.language
    for slide in slides_of(scenario):
        points = (
            Point(
                point.lead.said(language),
                point.text.said(language) if point.text else "",
                _glyph(ICONS[point.icon]),
            )
            for point in slide.points
        )
        yield BriefingSlide(slide.title.said(language), tuple(points), prompt=words("briefing-history"))


def score_lines(scenario: Scenario, words: Words) -> dict[str, tuple[str, str]]:
    """Return each source of points with its value and its description, such as "+10" and "for each land"."""
    throne, coins = scenario.lands[scenario.throne].title(words.language), scenario.scoring.coins_per_point
    return {
        term: (figure, words(f"briefing-score-{term}", throne=throne, coins=coins))
        for term, figure in score_terms(scenario).items()
    }


def practice_attack(scenario: Scenario) -> PracticeAttack | None:
    """Choose an attack that one team could make on another: if possible a feud, and not for a capital."""
    lands = scenario.lands
    attacks = (
        PracticeAttack(invader, key, land.owner)
        for key, land in lands.items()
        if land.owner and not any(scenario.buildings[name].impregnable for name in land.buildings)
        for near in land.neighbours
        if (invader := lands[near].owner) and invader != land.owner
    )

    def rank(attack: PracticeAttack) -> tuple[bool, bool]:
        return not is_feud(scenario, attack.invader, attack.land, attack.owner), lands[attack.land].capital

    return min(attacks, key=rank, default=None)


def _teams(scenario: Scenario, lesson: Lesson, words: Words) -> Iterator[Point]:
    narrator = Narrator(scenario, words)
    for by, realm in scenario.states.items():
        pupils = ", ".join(whole_name(pupil.name) for pupil in lesson.teams.get(by, ()))
        ruler = realm.ruler.said(words.language) if realm.ruler else ""
        yield Point(narrator.name("by", by), pupils or ruler, (Picture("emblem", by),))


def _glyph(name: str) -> tuple[Picture, ...]:
    return (Picture("glyph", name),)


class _Texts:
    """Words the slides for one game: the steward's, one with a ledger alone, or one on paper."""

    def __init__(self, scenario: Scenario, words: Words, seconds_per_year: float) -> None:
        self._scenario, self._words, rules = scenario, words, scenario.rules
        self._narrator, self._attack = Narrator(scenario, words), practice_attack(scenario)
        builds = [scenario.peoples[realm.people].builds for realm in scenario.states.values()]
        self._buildable = [name for name in scenario.buildings if any(name in each for each in builds)]
        self._has_batu = bool(batu_warning(scenario, words, "batu-warning"))
        self._values: dict[str, object] = {
            "game": "steward" if scenario.has_steward else "ledger" if rules.ledger else "paper",
            "first": str(scenario.first_year),
            "last": str(scenario.first_year + scenario.years),
            "pace": round(seconds_per_year),
            "seconds": round(rules.attack_wait * seconds_per_year),
            "tribute": rules.tribute_years if scenario.has_steward else 0,
            "retreat": rules.retreat,
            "councils": rules.councils and bool(scenario.councils),
            "from_start": scenario.scoring.from_start,
            "throne": scenario.lands[scenario.throne].title(words.language),
        }

    def slide(self, name: str, *points: Point, layout: Layout = "points", **facts: object) -> BriefingSlide:
        title, caption, prompt = (
            self._say(f"briefing-{name}{part}", **facts) for part in ("", ".caption", ".prompt")
        )
        attack = self._attack if layout in ("attack", "defence", "battle") else None
        return BriefingSlide(title, points, caption, prompt, layout, attack)

    def peace(self) -> BriefingSlide:
        scenario = self._scenario
        buildings = sorted(self._buildable, key=lambda name: -scenario.buildings[name].points)
        return self.slide(
            "peace",
            self._point("build", *(Picture("icon", name) for name in buildings[:2])),
            self._point("train", *self._units()[:1]),
            self._point("trade", *(Picture("icon", name) for name in islice(scenario.resources, 2))),
        )

    def war(self) -> BriefingSlide:
        shields = [Picture("emblem", by) for by in islice(self._scenario.states, 2)]
        invader = self._attack.invader if self._attack else shields[0].name
        attack = self._point("attack", Picture("invader", invader))
        if self._has_batu:
            attack = replace(attack, text=f"{attack.text} {feud_rule(self._scenario, self._words)}")
        return self.slide(
            "war",
            attack,
            self._point("battle", *self._units()[-1:]),
            self._point("ally", *shields),
        )

    def practice(self) -> Iterator[BriefingSlide]:
        if attack := self._attack:
            scenario, name = self._scenario, self._narrator.name
            costs_unity = self._has_batu and is_feud(scenario, attack.invader, attack.land, attack.owner)
            facts: dict[str, object] = {
                "land": attack.land,
                "attacker": name("by", attack.invader),
                "defender": name("by", attack.owner),
                "feud": unity_rules(scenario).feud if costs_unity else 0,
            }
            shield, token = Picture("emblem", attack.invader), Picture("invader", attack.invader)
            order = self._point("try-attack-order", shield, **facts)
            yield self.slide("try-attack", order, layout="attack", **facts)
            choices = self._point("try-defence-choices", token, **facts)
            yield self.slide("try-defence", choices, layout="defence", **facts)
            yield self.slide("try-battle", layout="battle", **facts)

    def score(self) -> BriefingSlide:
        lines = score_lines(self._scenario, self._words)
        terms = dict.fromkeys(chain((term for term in MAIN_TERMS if term in lines), lines))
        points = (Point(lines[term][1], pictures=(Picture("figure", lines[term][0]),)) for term in terms)
        return self.slide("score", *islice(points, len(MAIN_TERMS)))

    def batu(self) -> Iterator[BriefingSlide]:
        def warning(message_id: str) -> str:
            return batu_warning(self._scenario, self._words, message_id)

        if self._has_batu:
            unity = unity_rule(self._scenario, self._words)
            points = (
                Point(self._say("briefing-unity"), unity, _glyph("handshake")),
                Point(warning("briefing-batu"), warning("briefing-batu.text"), _glyph("horse-variant")),
                Point(self._say("briefing-together"), warning("batu-rule"), _glyph("scale-balance")),
            )
            caption, prompt = warning("briefing-unity.caption"), self._say("briefing-unity.prompt")
            yield BriefingSlide(warning("batu-warning"), points, caption, prompt)

    def _units(self) -> list[Picture]:
        units = self._scenario.units
        return [Picture("unit", name) for name in units if units[name].building in self._buildable]

    def _point(self, name: str, *pictures: Picture, **facts: object) -> Point:
        return Point(
            self._say(f"briefing-{name}", **facts), self._say(f"briefing-{name}.text", **facts), pictures
        )

    def _say(self, message_id: str, **facts: object) -> str:
        return self._narrator.say(message_id, **self._values, **facts)
