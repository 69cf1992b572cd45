"""The plan being edited. Widgets call its methods, and redraw when it signals a change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from knyazya.game import Refused
from knyazya.structs import replace
from knyazya.terrain import editing
from knyazya.terrain.catalogue import Catalogue, CrossingKind
from knyazya.terrain.plan import Order, Piece, Plan
from knyazya_console.base.system.undo_stack import UndoStack
from knyazya_console.terrain.files import Units, rolled
from knyazya_console.terrain.wording import Wording

UNDO_STEPS = 200
# In hundredths of the river's length. Nearer to an end, a crossing would leave the table.
CROSSING_PLACES = range(10, 91)


class EditedPlan(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, wording: Wording, plan: Plan) -> None:
        super().__init__()
        self.wording = wording
        self.plan = plan
        self.picked: int | None = None
        self.steps = UndoStack(plan, self._show, UNDO_STEPS)

    @property
    def piece(self) -> Piece | None:
        return self.plan.piece(self.picked) if self.picked else None

    def pick(self, number: int | None) -> None:
        if number != self.picked:
            self.picked = number
            self.changed.emit()

    def use_units(self, units: Units) -> None:
        self.wording = replace(self.wording, units=units)
        self.changed.emit()

    def take(self, plan: Plan) -> None:
        if plan != self.plan:
            self.steps.push(plan)

    def roll(self, order: Order) -> None:
        if order != self.plan.order:
            self._attempt(lambda: rolled(order))

    def move_to(self, x: float, y: float) -> None:
        self.edit(partial(editing.moved, x=x, y=y))

    def turn(self, *, clockwise: bool) -> None:
        self.edit(partial(editing.turned, clockwise=clockwise))

    def reroll(self) -> None:
        self.edit(editing.rerolled)

    def switch(self, kind: str) -> None:
        self.edit(partial(editing.switched, kind=kind))

    def set_extra(self, wanted: bool) -> None:
        self.edit(partial(editing.with_extra, wanted=wanted))

    def set_crossing(self, index: int, kind: CrossingKind, along: float) -> None:
        self.edit(partial(editing.with_crossing, index=index, kind=kind, along=along))

    def resize(self, width: float, depth: float) -> None:
        self.edit(partial(editing.resized, width=width, depth=depth))

    def add(self, kind: str) -> None:
        count = len(self.plan.pieces)
        self._attempt(lambda: editing.added(self.wording.catalogue, self.plan, kind))
        if len(self.plan.pieces) > count:
            self.pick(count + 1)

    def remove(self) -> None:
        self.edit(editing.removed)

    def edit(self, edit: Callable[[Catalogue, Plan, int], Plan]) -> None:
        if number := self.picked:
            self._attempt(lambda: edit(self.wording.catalogue, self.plan, number))

    def _attempt(self, make: Callable[[], Plan]) -> None:
        try:
            self.take(make())
        except Refused as refused:
            # A control may already show the choice that was refused.
            self.changed.emit()
            self.refused.emit(self.wording.complaint(refused).said(self.wording.words))

    def _show(self, plan: Plan) -> None:
        old, self.plan = self.plan, plan
        if (plan.order, plan.squares, len(plan.pieces)) != (old.order, old.squares, len(old.pieces)):
            self.picked = None
        self.changed.emit()
