"""Which sections of two ships face each other, and at what range."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from game.content.warships import SECTIONS, Section
from game.rules.fleet.board import SIDES, board_of, hexes_between
from game.rules.fleet.components import Station
from game.rules.fleet.ships import KEELS, hexes_of, length_of
from game.table.state import State

_Q, _R = np.array(SIDES).T


class Hulls(NamedTuple):
    """Ships of one length. Each field is a number, or an array to ask of many at once."""

    q: Any
    r: Any
    facing: Any
    length: int

    @classmethod
    def at(cls, station: Station, length: int) -> Hulls:
        return cls(station.q, station.r, station.facing, length)

    def hexes(self) -> list[tuple[Any, Any]]:
        dq, dr = _Q[self.facing], _R[self.facing]
        return [(self.q + dq * ahead, self.r + dr * ahead) for ahead in KEELS[self.length]]

    def facing_hex(self, q: Any, r: Any) -> tuple[Any, ...]:
        """For each section, whether that hex lies beyond the line of its hexsides."""
        (dq, dr), q, r = (_Q[self.facing], _R[self.facing]), q - self.q, r - self.r
        half_hexes_ahead, starboard = q * (2 * dq + dr) + r * (dq + 2 * dr), r * dq - q * dr
        bow, *_, stern = KEELS[self.length]
        return (
            half_hexes_ahead > 2 * bow + 1,
            starboard < 0,
            starboard > 0,
            half_hexes_ahead < 2 * stern - 1,
        )


def _parts(length: int) -> list[slice]:
    """Which of her hexes each section has hexsides on."""
    return [slice(0, 1), slice(length), slice(length), slice(length - 1, length)]


def facings(own: Hulls, other: Hulls) -> tuple[Any, Any]:
    """The range, and by her section and then the other's, whether the two face each other."""
    ours, theirs = own.hexes(), other.hexes()
    outward = np.array([own.facing_hex(*at) for at in theirs])
    inward = np.array([other.facing_hex(*at) for at in ours])
    bears = np.array([outward[part].any(0) for part in _parts(other.length)]).swapaxes(0, 1)
    exposed = np.array([inward[part].any(0) for part in _parts(own.length)])
    return np.min([hexes_between(a, b) for a in ours for b in theirs], 0), bears & exposed


class Bearing(NamedTuple):
    range: int
    clear: bool  # of high hexes
    pairs: tuple[tuple[Section, Section], ...]  # hers, and the other's

    def exposed_to(self, section: Section) -> list[Section]:
        return [theirs for ours, theirs in self.pairs if ours is section and self.clear]


@lru_cache(maxsize=1 << 14)
def _relative(own: Hulls, other: Hulls) -> tuple[int, tuple[tuple[Section, Section], ...]]:
    spaces, faced = facings(own, other)
    return int(spaces), tuple((SECTIONS[a], SECTIONS[b]) for a, b in np.argwhere(faced).tolist())


def bearing_on(
    state: State, ship: int, station: Station, target: int, there: Station | None = None
) -> Bearing:
    """With the two at these stations."""
    there = there or state.get(target, Station)
    length, hers = length_of(state, ship), length_of(state, target)
    other = Hulls(there.q - station.q, there.r - station.r, there.facing, hers)
    spaces, pairs = _relative(Hulls(0, 0, station.facing, length), other)
    lines = ((a, b) for a in hexes_of(station, length) for b in hexes_of(there, hers))
    clear = any(board_of(state).in_sight(a, b) for a, b in lines if hexes_between(a, b) == spaces)
    return Bearing(spaces, clear, pairs)
