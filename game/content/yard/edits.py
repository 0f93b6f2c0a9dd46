"""Changes to a design. Each gives a new one, whose figures have followed and whose trim is kept."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.deck_plan import deck_plan
from game.content.layout import layout_of
from game.content.ships import MOST_COMPARTMENTS, Build, Compartment, Design, Kind, Mount, Trade
from game.content.tables import standard_tables
from game.content.yard.figures import rated, trim_of
from game.content.yard.likeness import fitting_silhouette
from game.content.yard.table import Figure, shipbuilding

MOST_DECKS, MOST_COLUMNS, MOST_CREW = 10, 20, 8  # as a Compartment allows


class Refused(Exception):
    """An edit that cannot be made at all, and why."""


class Cell(NamedTuple):
    deck: int
    column: int


def cell_of(room: Compartment) -> Cell:
    return Cell(room.deck, room.column)


def room_in(design: Design, cell: Cell | None) -> int | None:
    return next((n for n, room in enumerate(design.compartments) if cell_of(room) == cell), None)


def blank_hull(build: Build) -> Design:
    pattern = shipbuilding().builds[build]
    unrated = Design(f"New {build}", 10, 1, 1, 1, pattern.armor, pattern.hull, build=build)
    design = rated(replace(unrated, class_=pattern.class_, carriage=pattern.carriage), {})
    return replace(design, silhouette=fitting_silhouette(design))


def from_stock(build: Build, kind: Kind) -> Compartment:
    """Like the one in her blank hull, if that has one."""
    for room in shipbuilding().builds[build].hull:
        if room.kind is kind:
            mount = room.mount and Mount.SIDE  # which is allowed anywhere
            return replace(room, mount=mount, stairs=False, hatch=None, open_deck=False)
    stock, mount = shipbuilding().stock[kind], Mount.SIDE if kind is Kind.GRAPPLE else None
    return Compartment(kind, 1, 1, stock.condition, None, stock.output, None, mount, stock.crew)


def altered(design: Design, **changes: Any) -> Design:
    return _dressed(design, rated(replace(design, **changes), trim_of(design)))


def trimmed(design: Design, figure: Figure, trim: int) -> Design:
    return _dressed(design, rated(design, trim_of(design) | {figure: trim}))


def _dressed(before: Design, after: Design) -> Design:
    """Her art follows too, unless the player has chosen other art than would fit her."""
    if before.silhouette is not fitting_silhouette(before):
        return after
    return replace(after, silhouette=fitting_silhouette(after))


def refitted(design: Design, index: int, **changes: Any) -> Design:
    rooms = list(design.compartments)
    rooms[index] = replace(rooms[index], **changes)
    return altered(design, compartments=tuple(rooms))


def rearmed(design: Design, index: int, gun: str) -> Design:
    """Loaders come and go with the gun that needs them."""
    room, guns = design.compartments[index], standard_tables().guns
    crew = list(room.crew)
    for _ in range(guns[room.gun or gun].crew - guns[gun].crew):
        if Trade.LOADER in crew:
            crew.remove(Trade.LOADER)
    crew += [Trade.LOADER] * (guns[gun].crew - len(crew)) * bool(crew)
    return refitted(design, index, gun=gun, crew=tuple(crew))


def manned(design: Design, index: int, trade: Trade) -> Design:
    if len(crew := design.compartments[index].crew) == MOST_CREW:
        raise Refused(f"A compartment berths {MOST_CREW} at most.")
    return refitted(design, index, crew=(*crew, trade))


def placed(design: Design, room: Compartment, cell: Cell) -> Design:
    """It takes over the ways into any that it replaces."""
    rooms, room = list(design.compartments), _at(room, cell)
    if (index := room_in(design, cell)) is not None:
        old = rooms.pop(index)
        room = replace(room, stairs=old.stairs, hatch=old.hatch, open_deck=old.open_deck)
    if len(rooms) == MOST_COMPARTMENTS:
        raise Refused(f"A ship has {MOST_COMPARTMENTS} compartments at most.")
    return _rebuilt(design, [*rooms, room], len(rooms))


def moved(design: Design, index: int, cell: Cell) -> Design:
    """It changes places with any that is there. Stairs and open decks then stay where they were."""
    rooms = list(design.compartments)
    if (other := room_in(design, cell)) is None:
        rooms[index] = _at(rooms[index], cell)
        return _rebuilt(design, rooms, index)
    for one, two in ((index, other), (other, index)):
        was = design.compartments[two]
        rooms[one] = replace(
            _at(rooms[one], cell_of(was)), stairs=was.stairs, open_deck=was.open_deck
        )
    return _rebuilt(design, rooms)


def removed(design: Design, index: int) -> Design:
    if len(design.compartments) == 1:
        raise Refused("That is all that is left of her.")
    return _rebuilt(design, (room for n, room in enumerate(design.compartments) if n != index))


def renumbered(cell: Cell, among: Iterable[Cell]) -> Cell:
    """Once the top deck and the aftmost column are 1 again."""
    top, aft = map(min, zip(cell, *among, strict=True))
    return Cell(cell.deck - top + 1, cell.column - aft + 1)


def _at(room: Compartment, cell: Cell) -> Compartment:
    return replace(room, deck=cell.deck, column=cell.column)


def _rebuilt(design: Design, parts: Iterable[Compartment], new: int | None = None) -> Design:
    """Numbers and orders them as a person would in a file, and does the obvious carpentry."""
    rooms = list(parts)
    was = {cell_of(room) for room in design.compartments}
    now = {cell_of(room) for room in rooms}
    for index, room in enumerate(rooms):
        above = Cell(room.deck - 1, room.column)
        if above in now and (above not in was or index == new):
            room = replace(room, open_deck=False)
        elif above not in now and (above in was or index == new) and not room.open_deck:
            room = replace(room, stairs=False)
        rooms[index] = _at(room, renumbered(cell_of(room), now))
    if any(room.deck > MOST_DECKS or room.column > MOST_COLUMNS for room in rooms):
        raise Refused(f"A ship has {MOST_DECKS} decks of {MOST_COLUMNS} compartments at most.")
    rebuilt = altered(design, compartments=tuple(sorted(rooms, key=cell_of)))
    if new is None or design.monster:
        return rebuilt
    return _with_a_way_in(rebuilt, rebuilt.compartments.index(rooms[new]))


def _with_a_way_in(design: Design, index: int) -> Design:
    bridges, (deck, column) = (
        layout_of(design).of_kind[Kind.BRIDGE],
        cell_of(design.compartments[index]),
    )
    cut_off = deck_plan(design).cut_off(bridges[0]) if bridges else []
    above, below = (room_in(design, Cell(deck + step, column)) for step in (-1, 1))
    for head, foot in ((above, index), (index, below)):
        if head is not None and foot is not None and (head in cut_off) != (foot in cut_off):
            return refitted(design, foot, stairs=True)
    return design
