"""How a design's compartments fit together. Rooms are numbered in the design's order."""

from enum import StrEnum
from functools import lru_cache

from game.content.errors import Flaw
from game.content.ships import Design, Kind, Mount, Trade
from game.content.tables import Tables
from game.content.toml import matching


class Face(StrEnum):
    FORE = "fore"
    AFT = "aft"
    CEILING = "ceiling"
    FLOOR = "floor"
    PORT = "port"
    STARBOARD = "starboard"


# The faces that can have a neighbour behind them, as steps of (deck, column).
_STEPS = {Face.FORE: (0, 1), Face.AFT: (0, -1), Face.CEILING: (-1, 0), Face.FLOOR: (1, 0)}
OPPOSITE = {
    Face.FORE: Face.AFT,
    Face.AFT: Face.FORE,
    Face.CEILING: Face.FLOOR,
    Face.FLOOR: Face.CEILING,
}

# Whether a bulkhead is an outer one, and its place among the outer or the inner ones.
Bulkhead = tuple[bool, int]


class Layout:
    def __init__(self, design: Design) -> None:
        rooms = design.compartments
        at = {(room.deck, room.column): index for index, room in enumerate(rooms)}
        # From the top down, and each deck from aft.
        self.decks = tuple(
            tuple(at[place] for place in sorted(at) if place[0] == deck)
            for deck in sorted({room.deck for room in rooms})
        )
        labels = {
            index: f"C{c}D{d}"
            for d, deck in enumerate(self.decks, 1)
            for c, index in enumerate(deck, 1)
        }
        self.labels = tuple(labels[index] for index in range(len(rooms)))
        self.neighbours = tuple(
            {face: at.get((room.deck + d, room.column + c)) for face, (d, c) in _STEPS.items()}
            for room in rooms
        )
        self.of_kind = {
            kind: tuple(index for index, room in enumerate(rooms) if room.kind is kind)
            for kind in Kind
        }
        self.columns = range(min(c for _, c in at), max(c for _, c in at) + 1)
        self.bulkheads: list[dict[Face, Bulkhead]] = []
        self.outer_armor: list[int] = []
        self.inner_armor: list[int] = []
        for index in range(len(rooms)):
            self.bulkheads.append({face: self._bulkhead(design, index, face) for face in Face})

    def _bulkhead(self, design: Design, room: int, face: Face) -> Bulkhead:
        neighbour = self.neighbours[room].get(face)
        if neighbour is None:
            keel = face is Face.FLOOR and room in self.decks[-1]
            self.outer_armor.append(design.armor.keel if keel else design.armor.outer)
            return True, len(self.outer_armor) - 1
        if neighbour < room:
            return self.bulkheads[neighbour][OPPOSITE[face]]
        self.inner_armor.append(design.armor.inner)
        return False, len(self.inner_armor) - 1

    def deck_of(self, room: int) -> tuple[int, ...]:
        return next(deck for deck in self.decks if room in deck)


@lru_cache(maxsize=256)
def layout_of(design: Design) -> Layout:
    return Layout(design)


def check_design(design: Design, tables: Tables) -> None:
    """Raises a Flaw if the ship could not be built or flown."""
    taken: set[tuple[int, int]] = set()
    for number, room in enumerate(design.compartments, 1):
        if (room.deck, room.column) in taken:
            raise Flaw(
                f"compartments #{number}",
                f"deck {room.deck}, column {room.column} is already taken. Move one of the two.",
            )
        taken.add((room.deck, room.column))
    layout = layout_of(design)
    for index in range(len(design.compartments)):
        _check_compartment(design, index, tables)
    if design.beam > design.length:
        raise Flaw("beam", "a ship cannot be wider than it is long.")
    bridges = layout.of_kind[Kind.BRIDGE]
    if len(bridges) != 1:
        raise Flaw("compartments", f"a ship needs exactly one bridge, not {len(bridges)}.")
    if Trade.PILOT not in design.compartments[bridges[0]].crew:
        raise Flaw(f"compartments #{bridges[0] + 1}, crew", 'the bridge needs a "pilot".')
    for kind in (Kind.ENGINE, Kind.FURNACE):
        if design.output(kind) < design.weight:
            raise Flaw(
                "weight",
                f"{design.weight} is more than the {kind} output of {design.output(kind)}, "
                f"so the ship cannot fly. Lighten it or add {kind} output.",
            )


def _check_compartment(design: Design, index: int, tables: Tables) -> None:
    room, place = design.compartments[index], f"compartments #{index + 1}"
    if bool(room.output) != (room.kind in (Kind.ENGINE, Kind.FURNACE, Kind.TANK)):
        raise Flaw(place, 'engines, furnaces and tanks need an "output", and nothing else has one.')
    if room.kind is not Kind.GUN:
        if room.gun or room.mount:
            raise Flaw(place, 'only kind = "gun" has a "gun" and a "mount".')
        return
    if not room.gun or not room.mount:
        raise Flaw(place, 'a gun compartment needs both a "gun" and a "mount".')
    matching(room.gun, tables.guns, f"{place}, gun", "gun")
    deck = layout_of(design).deck_of(index)
    if room.mount is Mount.FORWARD and index != deck[-1]:
        raise Flaw(place, "a forward gun must be the foremost compartment on its deck.")
    if room.mount is Mount.REAR and index != deck[0]:
        raise Flaw(place, "a rear gun must be the aftmost compartment on its deck.")
