"""How a design's compartments fit together. Rooms are numbered in the design's order."""

from enum import StrEnum
from functools import lru_cache

from game.content.ships import Design, Kind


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
