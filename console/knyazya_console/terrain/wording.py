"""Puts a terrain plan into words, in inches or centimetres."""

from itertools import groupby
from math import ceil

from knyazya.game import Refused
from knyazya.structs import Struct
from knyazya.terrain.catalogue import TROOPS, Catalogue, Effect, Troops
from knyazya.terrain.editing import SHORTEST_SIDE
from knyazya.terrain.plan import WIDEST_RIVER, Note, Piece, Plan, Point
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.terrain.files import Units, is_as_rolled

PER_INCH: dict[Units, float] = {"in": 1, "cm": 2.54}
_EDITS = (
    "rerolled", "switched", "added", "removed", "moved", "turned", "resized",
    "extra-added", "extra-removed", "bridge", "ford",
)  # fmt: skip
_OPENS_A_LINE = ("world", "count", "rolled", *_EDITS)


def inches(length: float, units: Units) -> float:
    """Convert a length to inches. It is rounded, so that 60.96 cm is exactly 24 inches."""
    return round(length / PER_INCH[units], 6)


class Wording(Struct, frozen=True):
    words: Words
    catalogue: Catalogue
    units: Units = "in"

    def figure(self, length: float) -> str:
        """Write a length without its unit, rounded to a tenth of an inch or to a centimetre."""
        value = round(length * PER_INCH[self.units], 1 if self.units == "in" else None)
        return self.words("terrain-figure", value=value)

    def length(self, *sides: float) -> str:
        """Write one or two lengths with their unit: «6″», or «6 × 9″»."""
        return self.words(f"terrain-length-{self.units}", figure=" × ".join(map(self.figure, sides)))

    @property
    def least_side(self) -> str:
        """The shortest side of a table. It is rounded up, so that a table of this very size is accepted."""
        return self.length(ceil(self.catalogue.square * 10) / 10)

    def complaint(self, refused: Refused) -> PlainError:
        return PlainError(
            f"terrain-refused-{refused.refusal.code}",
            least=self.least_side,
            most=self.length(self.catalogue.longest_side),
            shortest=self.length(SHORTEST_SIDE),
            widest=self.length(WIDEST_RIVER),
            **refused.refusal.facts,
        )

    def heading(self, plan: Plan) -> str:
        heading = self.words(
            "terrain-heading",
            world=self.words(f"terrain-world-{plan.world}"),
            size=self.length(plan.order.width, plan.order.depth),
            seed=str(plan.order.seed),
        )
        return heading if is_as_rolled(plan) else self.words("terrain-heading-edited", heading=heading)

    def name(self, kind: str) -> str:
        return self.words(f"terrain-kind-{kind}")

    def note(self, kind: str) -> str:
        return self.words(f"terrain-kind-{kind}.note", reach=self.length(self.catalogue.kinds[kind].reach))

    def size(self, piece: Piece) -> str:
        match (kind := self.catalogue.kinds[piece.kind]).shape:
            case "weather":
                return self.words(f"terrain-edge-{piece.angle}" if kind.advancing else "terrain-size-weather")
            case "marker":
                return self.words("terrain-size-marker", size=self.length(kind.reach))
            case "round":
                return self.words("terrain-size-round", size=self.length(piece.width))
            case _:
                return self.length(*piece.measures)

    def details(self, piece: Piece) -> str:
        """Describe a piece's size and its parts."""
        parts = [self.size(piece)]
        parts += [self.words(f"terrain-crossing-{crossing.kind}") for crossing in piece.crossings]
        if len(piece.blocks) > 1:
            sizes = "; ".join(self.length(block.width, block.depth) for block in piece.blocks)
            parts.append(self.words("terrain-size-blocks", count=len(piece.blocks), sizes=sizes))
        if piece.extra and (extra := self.catalogue.kinds[piece.kind].extra):
            hidden = sum(crevasse.hidden for crevasse in piece.crevasses)
            facts = {"size": self.length(piece.wall), "hidden": hidden, "open": len(piece.crevasses) - hidden}
            parts.append(self.words(f"terrain-size-{extra}", **facts))
        return ", ".join(parts)

    def place(self, piece: Piece) -> str:
        if self.catalogue.kinds[piece.kind].shape == "weather":
            return ""
        return " → ".join(f"{self.figure(x)};\N{NO-BREAK SPACE}{self.figure(y)}" for x, y in piece.points)

    def _place_in_words(self, points: tuple[Point, ...]) -> str:
        """Say where a piece's centre, or each end of a river, lies."""
        spots = [self.words("terrain-spot", left=self.length(x), top=self.length(y)) for x, y in points]
        if len(spots) > 1:
            return self.words("terrain-spot.ends", start=spots[0], end=spots[-1])
        return self.words("terrain-spot.centre", spot="".join(spots))

    def is_large(self, piece: Piece) -> bool:
        return piece.is_large(self.catalogue.kinds[piece.kind])

    def effects(self, kind: str, troops: Troops, *, large: bool) -> str:
        effects = self.catalogue.kinds[kind].effects_on(troops, large=large) or ("none",)
        return ", ".join(self.words(f"terrain-effect-{effect}") for effect in effects)

    def summary(self, kind: str, *, large: bool) -> str:
        """List a kind's effects, naming the troops unless all are affected: «difficult; cover (infantry)»."""
        affected: dict[Effect, list[Troops]] = {}
        for troops in TROOPS:
            for effect in self.catalogue.kinds[kind].effects_on(troops, large=large):
                affected.setdefault(effect, []).append(troops)
        phrases = [self._effect_for(effect, troops) for effect, troops in affected.items()]
        return "; ".join(phrases) or self.words("terrain-effect-none")

    def _effect_for(self, effect: Effect, troops: list[Troops]) -> str:
        named = self.words(f"terrain-effect-{effect}")
        spared = set(TROOPS) - set(troops)
        if not spared:
            return named
        listed = ", ".join(self.words(f"terrain-troops-{each}") for each in troops)
        who = self.words("terrain-effect-but-vehicles") if spared == {"vehicles"} else listed
        return self.words("terrain-effect-for", effect=named, troops=who)

    def log(self, plan: Plan) -> list[str]:
        """Write a line for each roll, with what came of it, and for each edit by hand."""
        lines: list[str] = []
        for number, notes in groupby(plan.log, key=lambda note: note.piece):
            for index, note in enumerate(notes):
                if note.what in _OPENS_A_LINE:
                    lines.append(self._told(plan, note))
                    continue
                if index == 0:
                    lines.append(self.words("terrain-log-other", piece=number))
                lines[-1] += " " + self._told(plan, note)
        # A plan from an earlier release can hold edits that its log does not list.
        if not any(note.what in _EDITS for note in plan.log) and not is_as_rolled(plan):
            lines.append(self.words("terrain-log-unlisted"))
        return lines

    def _told(self, plan: Plan, note: Note) -> str:
        first, second, *_ = (*note.dice, 0, 0)
        if note.what == "turned" and not note.points:
            edge = self.words(f"terrain-edge-{note.bearing % 360 // 90 * 90}")
            return self.words("terrain-log-blizzard-turned", piece=note.piece, edge=edge)
        return self.words(
            f"terrain-log-{note.what}",
            world=self.words(f"terrain-world-{plan.world}"),
            square=note.square,
            piece=note.piece,
            first=first,
            second=second,
            total=first + second,
            kind=self.name(note.kind) if note.kind else "",
            distance=self.length(note.distance),
            bearing=note.bearing,
            place=self._place_in_words(note.points),
            size=self.length(*note.size),
            crossing=note.crossing,
        )
