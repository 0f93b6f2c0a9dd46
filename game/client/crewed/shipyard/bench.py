"""What the player has picked out and picked up, and the edits that come of it."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.client.scenes.shipyard.editor import Yard
from game.content.layout import Face
from game.content.ships import Compartment, Design
from game.content.yard import edits
from game.content.yard.edits import Cell, Refused, cell_of, room_in


class Page(StrEnum):
    COMPARTMENT = "Compartment"
    SHIP = "Ship"
    TRIM = "Trim"
    HITS = "Hit table"


class NewRoom(NamedTuple):
    room: Compartment


class Lifted(NamedTuple):
    """A compartment on its way from one place to another."""

    number: int


class Stores(NamedTuple):
    """A hand or a fitting, which goes into a compartment."""

    name: str
    picture: str
    put: Callable[[Design, int], Design]


Load = NewRoom | Lifted | Stores


class Bench:
    def __init__(self, yard: Yard) -> None:
        self._yard = yard
        self.cursor: Cell | None = None
        self.page, self.hit_from = Page.COMPARTMENT, Face.PORT
        self._load: tuple[Load, Design] | None = None

    @property
    def design(self) -> Design:
        return self._yard.board.design

    @property
    def chosen(self) -> int | None:
        return room_in(self.design, self.cursor)

    @property
    def load(self) -> Load | None:
        """It is put down if the design changes meanwhile, as by an undo."""
        return self._load[0] if self._load and self._load[1] is self.design else None

    def carry(self, load: Load | None) -> None:
        self._load = None if load is None else (load, self.design)

    def turn_to(self, page: Page, hit_from: Face = Face.PORT) -> None:
        self.page, self.hit_from = page, hit_from

    def choose(self, cell: Cell) -> None:
        self.cursor = cell
        if self.chosen is not None:
            self.page = Page.COMPARTMENT

    def edit(self, change: Callable[..., Design], *details: Any, **changes: Any) -> bool:
        try:
            self._yard.board.change(change(self.design, *details, **changes))
        except Refused as why:
            self._yard.refuse(str(why))
            return False
        return True

    def alter(self, **changes: Any) -> None:
        self.edit(edits.altered, **changes)

    def alter_part(self, part: str, **changes: Any) -> None:
        self.alter(**{part: replace(getattr(self.design, part), **changes)})

    def refit(self, **changes: Any) -> None:
        self.edit(edits.refitted, self.chosen, **changes)

    def press(self, cell: Cell) -> None:
        if (load := self.load) is None:
            self.choose(cell)
            return
        self.carry(None)
        cells = [cell_of(room) for room in self.design.compartments]
        if isinstance(load, Lifted) and cell not in cells:
            del cells[load.number]
        there = [room for room in self.design.compartments if cell_of(room) == cell]
        if self.edit(dropped, load, cell):
            if there and isinstance(load, NewRoom):
                self._yard.say(f"It replaces the {there[0].title.lower()}. Undo brings that back.")
            self.choose(cell if isinstance(load, Stores) else edits.renumbered(cell, cells))

    def remove(self, number: int) -> None:
        self.carry(None)
        if self.edit(edits.removed, number):
            self.cursor = None


def dropped(design: Design, load: Load, cell: Cell) -> Design:
    if isinstance(load, NewRoom):
        return edits.placed(design, load.room, cell)
    if isinstance(load, Lifted):
        return edits.moved(design, load.number, cell)
    if (number := room_in(design, cell)) is None:
        raise Refused("That must go in a compartment.")
    return load.put(design, number)
