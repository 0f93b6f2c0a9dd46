"""Where people can stand on a ship as she was built, and the ways between those places."""

from collections import defaultdict
from enum import StrEnum
from functools import cached_property, lru_cache

from game.content.layout import Face, layout_of
from game.content.ships import Design


class Where(StrEnum):
    """Where someone is, with respect to a compartment."""

    INSIDE = "inside"
    DECK = "deck"  # on the open deck above it
    PORT = "port"  # scaling its side
    STARBOARD = "starboard"
    GROUND = "ground"
    GONE = "gone"


class Via(StrEnum):
    DOOR = "door"
    STAIRS = "stairs"
    HATCH = "hatch"
    SCALING = "scaling"
    # The rest come and go in battle.
    BREACH = "breach"
    UP_A_HOLE = "up a hole"
    DOWN_A_HOLE = "down a hole"
    GRAPPLE = "grapple"
    FALL = "fall"


SIDES = (Where.PORT, Where.STARBOARD)
Node = tuple[int, Where]  # a compartment's place in the design, and where about it
_AROUND = [(down, along) for down in (-1, 0, 1) for along in (-1, 0, 1) if down or along]


class DeckPlan:
    def __init__(self, design: Design) -> None:
        self._design = design
        self._at = {(room.deck, room.column): n for n, room in enumerate(design.compartments)}
        self.ways: defaultdict[Node, dict[Node, Via]] = defaultdict(dict)
        for index in range(len(design.compartments)):
            self._join_inside(index)
            self._join_hull(index)
            if design.compartments[index].open_deck:
                self._join_deck(index)

    @cached_property
    def indoors(self) -> list[dict[Node, tuple[Node, ...]]]:
        """From one compartment to each other that can be reached without going outside."""
        return [self._walks(index, (Where.INSIDE,)) for index in self._at.values()]

    def _join(self, one: Node, other: Node, via: Via) -> None:
        self.ways[one][other] = self.ways[other][one] = via

    def _join_inside(self, index: int) -> None:
        room, beside = self._design.compartments[index], layout_of(self._design).neighbours[index]
        if (ahead := beside[Face.FORE]) is not None:
            self._join((index, Where.INSIDE), (ahead, Where.INSIDE), Via.DOOR)
        if room.stairs:
            above = beside[Face.CEILING]
            head = (index, Where.DECK) if above is None else (above, Where.INSIDE)
            self._join((index, Where.INSIDE), head, Via.STAIRS)

    def _join_hull(self, index: int) -> None:
        room, beside = self._design.compartments[index], layout_of(self._design).neighbours[index]
        for side in SIDES:
            if room.hatch:
                self._join((index, Where.INSIDE), (index, side), Via.HATCH)
            for down, along in _AROUND:
                if (other := self._at.get((room.deck + down, room.column + along))) is not None:
                    self._join((index, side), (other, side), Via.SCALING)
        if None in (beside[Face.FORE], beside[Face.AFT]):
            self._join((index, Where.PORT), (index, Where.STARBOARD), Via.SCALING)

    def _join_deck(self, index: int) -> None:
        rooms, deck = self._design.compartments, (index, Where.DECK)
        level, column = rooms[index].deck - 1, rooms[index].column
        for along in (-1, 1):
            level_with, below = (self._at.get((level + d, column + along)) for d in (0, 1))
            if level_with is not None and rooms[level_with].hatch:
                self._join(deck, (level_with, Where.INSIDE), Via.HATCH)
            if below is not None and rooms[below].open_deck:
                self._join(deck, (below, Where.DECK), Via.DOOR)
        for down, along in _AROUND:
            if (other := self._at.get((level + down, column + along))) is not None:
                for side in SIDES:
                    self._join(deck, (other, side), Via.SCALING)

    def _walks(self, start: int, within: tuple[Where, ...]) -> dict[Node, tuple[Node, ...]]:
        frontier = [(start, Where.INSIDE)]
        found: dict[Node, tuple[Node, ...]] = {frontier[0]: ()}
        for node in frontier:
            for onward in self.ways[node]:
                if onward[1] in within and onward not in found:
                    found[onward] = (*found[node], onward)
                    frontier.append(onward)
        return found

    def cut_off(self, start: int) -> list[int]:
        """The compartments that nobody could walk to from this one, even over the open decks."""
        reached = self._walks(start, (Where.INSIDE, Where.DECK))
        return [index for index in self._at.values() if (index, Where.INSIDE) not in reached]


@lru_cache(maxsize=256)
def deck_plan(design: Design) -> DeckPlan:
    return DeckPlan(design)
