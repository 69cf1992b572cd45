"""Map symbols. Each kind differs by its sign as well as its colour, so a plan prints in black and white."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from knyazya.structs import Struct
from knyazya.terrain.catalogue import World

GROUND: dict[World, str] = {
    "desert": "#f6e9c8",
    "farm": "#eaf0d0",
    "ice": "#f3f7fa",
    "death": "#e2e6c6",
    "sand": "#fbf0d2",
}

Figures = tuple[tuple[float, ...], ...]


class Look(Struct, frozen=True):
    """How a kind of terrain is drawn: its colours and the sign that is repeated over it.

    In `figures`, three numbers are a circle's x, y and radius, and more are a line's points, in inches.
    """

    fill: str
    ink: str
    figures: Figures = ()
    spacing: float = 1.7
    in_rows: bool = False
    # For signs in rows: the rows turn with the piece, but each sign stays the right way up.
    upright: bool = False
    dashed: bool = False
    contours: tuple[float, ...] = ()
    roofed: bool = False

    def sign(self) -> QPainterPath:
        path = QPainterPath()
        for figure in self.figures:
            if len(figure) == 3:
                x, y, radius = figure
                path.addEllipse(QPointF(x, y), radius, radius)
            else:
                path.addPolygon(QPolygonF(list(map(QPointF, figure[::2], figure[1::2]))))
        return path


_WAVE: Figures = ((-0.5, 0.1, -0.25, -0.1, 0, 0.1, 0.25, -0.1, 0.5, 0.1),)
_BUBBLES: Figures = ((-0.2, 0.1, 0.22), (0.25, -0.2, 0.1))
_TREE: Figures = ((0, -0.15, 0.38), (0, 0.23, 0, 0.6))
_CROSS: Figures = ((-0.25, -0.25, 0.25, 0.25), (-0.25, 0.25, 0.25, -0.25))
_FIR: Figures = ((0, -0.6, 0.4, 0.35, -0.4, 0.35, 0, -0.6), (0, 0.35, 0, 0.6))
_PALM: Figures = (
    (0, 0.6, 0, -0.2),
    (-0.55, 0, -0.3, -0.3, 0, -0.2, 0.3, -0.3, 0.55, 0),
    (-0.35, -0.55, 0, -0.2, 0.35, -0.55),
)
_TUFT: Figures = ((-0.5, 0.2, 0.5, 0.2), (0, 0.2, 0, -0.35), (-0.3, -0.2, -0.12, 0.2), (0.3, -0.2, 0.12, 0.2))
_CURL: Figures = ((-0.5, 0.4, -0.3, -0.2, 0.1, -0.4, 0.4, -0.1, 0.2, 0.2, -0.05, 0.1, 0.05, -0.1),)
_CACTUS: Figures = (
    (0, 0.55, 0, -0.55),
    (-0.35, -0.3, -0.35, 0.1, 0, 0.1),
    (0.35, -0.4, 0.35, -0.05, 0, -0.05),
)
_SCRAP: Figures = ((-0.25, 0.15, 0.2), (0.05, -0.45, 0.5, -0.3, 0.4, 0.05, -0.05, -0.1, 0.05, -0.45))
_FLAKE: Figures = ((-0.6, 0, 0.6, 0), (-0.3, -0.5, 0.3, 0.5), (-0.3, 0.5, 0.3, -0.5))
_GEM: Figures = ((0, -0.6, 0.3, 0, 0, 0.6, -0.3, 0, 0, -0.6, 0, 0.6),)

LOOKS = {
    "toxic": Look("#cfe06a", "#55661a", _CROSS, 1.4),
    "mud": Look("#cdb08a", "#6b4e2a", _BUBBLES, 1.5),
    "tar": Look("#8d8580", "#1f1a17", _BUBBLES, 1.3),
    "scrap": Look("#d8c3b2", "#6d4530", _SCRAP),
    "rocks": Look("#cfcac2", "#4f4a44", ((-0.55, 0.35, -0.15, -0.45, 0.1, 0, 0.25, -0.2, 0.55, 0.35),)),
    "dune": Look("#ecd08a", "#94702a", ((0, 0, 0.05),), 0.8, contours=(0.55,)),
    "crater": Look("#d9c7a6", "#5e4c33", contours=(0.82, 0.74)),
    "house": Look("#e0b49c", "#5a2f1f", roofed=True),
    "ruin": Look("#d6ccbc", "#4f4a44", _CROSS, 1.2, dashed=True),
    "works": Look("#bfc5ca", "#343c44", ((0, 0, 0.3),), 1.1, in_rows=True),
    "overgrown": Look("#b9c493", "#3d4a22", _CURL, 1.3),
    "water": Look("#8fbde0", "#24527a", _WAVE, 1.5),
    "shallows": Look("#c3dff0", "#3c6f96", ((-0.35, 0, 0.35, 0),), 1.2),
    "crops": Look(
        "#f0dc8c",
        "#8a6d1a",
        ((0, 0.35, 0, -0.35), (-0.2, -0.3, 0, 0, 0.2, -0.3)),
        1.1,
        in_rows=True,
        upright=True,
    ),
    "trees": Look("#a9cd8e", "#2f5a26", _TREE),
    "orchard": Look("#c0db9c", "#2f5a26", _TREE, 1.5, in_rows=True, upright=True),
    "hill": Look("#dcc99a", "#7a5c2a", contours=(0.74, 0.48)),
    "snow": Look("#ffffff", "#5f7f98", contours=(0.74, 0.48)),
    "storm": Look("#e3ebf3", "#6b8ba8", _FLAKE, 6),
    "sand": Look("#e6c57e", "#94702a", _WAVE, 1.5),
    "salt": Look("#fffdf6", "#8c8062", ((-0.4, 0.25, 0.1, -0.25), (0, 0.25, 0.3, -0.05)), 1.9),
    "dust": Look("#f0dfb4", "#a8843c", _CURL, 6),
    "masonry": Look("#c4bab0", "#403830", ((0, -0.3, 0, 0.3),), 0.8, in_rows=True),
    "pipe": Look("#bfc5ca", "#343c44", ((-0.6, 0, 0.6, 0),), 1.5, in_rows=True),
    "hedge": Look("#a9cd8e", "#2f5a26", ((0, 0, 0.25),), 0.8, in_rows=True),
    "mesh": Look("#f4f4f0", "#403830", _CROSS, 0.8, in_rows=True),
    "ice": Look("#d2e9f4", "#4a7d9c", ((-0.4, 0.25, 0.1, -0.25), (0, 0.25, 0.3, -0.05)), 1.9),
    "crevasse": Look("#47657e", "#16283a"),
    "hidden-crevasse": Look("#fbfdff", "#16283a", ((0, 0, 0.05),), 0.8, dashed=True),
    "firs": Look("#b3d0bd", "#1f4d3a", _FIR),
    "crystals": Look("#dcdcf5", "#4a4a8f", _GEM),
    "swamp": Look("#a9bfa6", "#2c4a3e", _TUFT),
    "vines": Look("#d3c08a", "#6a3a1f", _CURL, 1.4),
    "jungle": Look("#8fc184", "#1d4a22", _PALM),
    "cactus": Look("#b7cf7c", "#3c4f14", _CACTUS),
    "jaws": Look("#e5a3a0", "#8a1f1a", contours=(0.6,)),
    "cave": Look("#8d8580", "#1f1a17", contours=(0.7,)),
}
