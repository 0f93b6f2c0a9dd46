"""Movement points, and where they can take a ship."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import astuple

from game.content.warships import Advantage, Element
from game.rules.fleet.board import SIDES, board_of
from game.rules.fleet.components import Fatigue, Plight, Station
from game.rules.fleet.orders import Course, Effort, Move
from game.rules.fleet.ships import KEELS, hexes_of, length_of, rules_of, warship_of, worth
from game.table.events import IllegalOrder
from game.table.state import State

_TURNS = {Move.PORT: -1, Move.STARBOARD: 1}
_SLIPS = {Move.SLIP_PORT: -1, Move.SLIP_STARBOARD: 1}
_Place = tuple[int, int, int, int]  # a Station's fields, which are quicker to search as a tuple


def movement_points(state: State, ship: int, plight: Plight) -> dict[str, int]:
    """By what gives or takes them."""
    rules, warship = rules_of(state), warship_of(state, ship)
    parts = {
        f"Type {warship.type}": rules.type_of(warship).mp,
        "Fast": worth(state, ship, plight, Advantage.FAST),
        "Extra Effort": rules.extra_mp * (plight.effort is Effort.SPEED),
        "fatigue": rules.fatigue_mp * (plight.now.fatigue > Fatigue.FRESH),
        "frost": rules.chill * plight.now.suffers(Element.FROST),
    }
    return {name: points for name, points in parts.items() if points}


class Passage(NamedTuple):
    course: Course
    cost: int


class Helm:
    """One ship's movement, with every other where she now is, unless she is thought of `alone`."""

    def __init__(self, state: State, ship: int, plight: Plight, *, alone: bool = False) -> None:
        rules, self._board = rules_of(state), board_of(state)
        self.start, self._keel = state.get(ship, Station), KEELS[length_of(state, ship)]
        self.points = sum(movement_points(state, ship, plight).values())
        self.run = rules.run - worth(state, ship, plight, Advantage.NIMBLE)
        slip = rules.sideslip - worth(state, ship, plight, Advantage.SLIPPERY)
        self.costs = dict.fromkeys(Move, 1) | dict.fromkeys(_SLIPS, slip)
        self._most_run, self._fitting = rules.run, dict[tuple[int, int, int], bool]()
        self._taken = {
            at
            for other in state.in_battle()
            if other != ship and not alone
            for at in hexes_of(state.get(other, Station), length_of(state, other))
        }

    def _fits(self, q: int, r: int, facing: int) -> bool:
        if (fits := self._fitting.get((q, r, facing))) is None:
            dq, dr = SIDES[facing]
            hexes = [(q + dq * ahead, r + dr * ahead) for ahead in self._keel]
            fits = self._taken.isdisjoint(hexes) and all(map(self._board.is_open, hexes))
            self._fitting[q, r, facing] = fits
        return fits

    def _step(self, place: _Place, move: Move, last: Move | None) -> _Place | str:
        """Where it brings her, or why it cannot be made."""
        q, r, facing, run = place
        dq, dr = SIDES[facing]
        if move is Move.ADVANCE:
            q, r, run = q + dq, r + dr, min(self._most_run, run + 1)
        elif move in _TURNS:
            if run < self.run and self._fits(q + dq, r + dr, facing):
                return "She must advance further before she can turn."
            facing, run = (facing + _TURNS[move]) % 6, 0
        elif last is not Move.ADVANCE:
            return "A sideslip must come straight after an advance."
        else:
            dq, dr = SIDES[(facing + _SLIPS[move]) % 6]
            q, r = q + dq, r + dr
        if not self._fits(q, r, facing):
            return "A ship, a high hex or the map's edge is in the way."
        return q, r, facing, run

    def cost(self, course: Course) -> int:
        return sum(self.costs[move] for move in course)

    def follow(self, course: Course) -> list[Station]:
        """Her start, and her station after each move. Raises IllegalOrder."""
        if (cost := self.cost(course)) > self.points:
            raise IllegalOrder(f"That needs {cost} MP, and she has {self.points}.")
        places: list[_Place] = [astuple(self.start)]
        for move, last in zip(course, (None, *course), strict=False):
            if isinstance(place := self._step(places[-1], move, last), str):
                raise IllegalOrder(place)
            places.append(place)
        return [Station(*place) for place in places]

    def reach(self) -> dict[Station, Passage]:
        """Every hex and facing that she can end in, as ready to turn as she can be."""
        best: dict[tuple[int, int, int], tuple[_Place, Passage]] = {}
        for place, passage in self._search():
            if (known := best.get(place[:3])) is None or place[3] > known[0][3]:
                best[place[:3]] = place, passage
        return {Station(*place): passage for place, passage in best.values()}

    def _search(self) -> Iterator[tuple[_Place, Passage]]:
        """The cheapest first."""
        by_cost: list[list[tuple[_Place, Course]]] = [[] for _ in range(max(0, self.points) + 1)]
        by_cost[0].append((astuple(self.start), ()))
        seen = set[tuple[_Place, bool]]()
        for cost, found in enumerate(by_cost):
            for place, course in found:
                last = course[-1] if course else None
                if (key := (place, last is Move.ADVANCE)) in seen:
                    continue
                seen.add(key)
                yield place, Passage(course, cost)
                for move, price in self.costs.items():
                    if cost + price <= self.points and not isinstance(
                        to := self._step(place, move, last), str
                    ):
                        by_cost[cost + price].append((to, (*course, move)))
