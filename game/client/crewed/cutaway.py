"""Where everything in a ship's cutaway goes, in design units from the corner of the page."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.client.board.camera import Point
from game.client.crewed.profile import has_profile
from game.client.widgets.canvas import Box
from game.content.deck_plan import Where
from game.content.layout import layout_of
from game.content.ships import Build, Design
from game.rules.crewed.components import Tether
from game.rules.crewed.jobs import Spot

ROOM_HEIGHT = 82
_ELBOW_ROOM = 17
_ONE_RANK = 4
_ROPE_LINKS = 6


class _Fit(NamedTuple):
    """The margins that her picture needs round her compartments, and how big those may be."""

    aft: int = 50
    fore: int = 52
    above: int = 84
    below: int = 16
    sky: float = 0.5  # the share of any spare height that goes above
    widest: int = 120
    narrowest: int = 84  # A narrower compartment is drawn smaller altogether.
    largest: float = 1


def _fit(design: Design, roomy: bool) -> _Fit:
    fit = _Fit() if roomy else _Fit(aft=36, fore=22)
    if design.monster and roomy:
        return _Fit(112, 148, 136, 66, widest=104, narrowest=104, largest=0.85)
    if has_profile(design.silhouette) and roomy:
        return _Fit(122, 94, 120, 80, widest=116, narrowest=116)
    if design.build is Build.SKYSHIP:
        return (_Fit(68, 100, narrowest=120) if roomy else fit)._replace(above=108, below=31, sky=1)
    return fit


class Cutaway:
    def __init__(self, design: Design, frame: Box) -> None:
        self.design, self.frame = design, frame
        left, top, width, height = frame
        columns, decks = layout_of(design).columns, [room.deck for room in design.compartments]
        self.roomy = width > 600  # Otherwise it shares the page with another ship.
        rows, fit = max(decks) - min(decks) + 1, _fit(design, self.roomy)
        across = (width - fit.aft - fit.fore) / len(columns)
        down = (height - fit.above - fit.below) / rows
        self.shrink = min(fit.largest, across / fit.narrowest, down / ROOM_HEIGHT)
        self.room_width = min(fit.widest, int(across / self.shrink + 1e-6))
        wide, high = self.room_width * self.shrink, ROOM_HEIGHT * self.shrink
        x = left + fit.aft + (across - wide) * len(columns) / 2
        y = top + fit.above + (down - high) * rows * fit.sky
        self.rooms: list[Box] = [
            (x + (room.column - columns[0]) * wide, y + (room.deck - min(decks)) * high, wide, high)
            for room in design.compartments
        ]

    def area(self, room: int, where: Where) -> Box:
        x, y, wide, high = self.rooms[room]
        if where is Where.DECK:
            return x, y - 42 * self.shrink, wide, 40 * self.shrink
        if where is Where.GROUND:
            left, top, width, height = self.frame
            return left + 44, top + height - 16, width - 88, 16
        return x, y, wide, high

    def foot(
        self, room: int, where: Where, place: int = 0, among: int = 1, foe: bool = False
    ) -> Point:
        """Where one of several there stands. Her own people keep forward, and foes aft."""
        x, y, wide, high = self.area(room, where)
        inset = (15 if where is Where.GROUND else 26) * self.shrink
        step = min(_ELBOW_ROOM * self.shrink, (wide - 1.6 * inset) / max(1, among - 1))
        across = x + 0.6 * inset + place * step if foe else x + wide - inset - place * step
        lift = {Where.INSIDE: 4, Where.PORT: 30, Where.STARBOARD: 18}.get(where, 1)
        # A crowd stands in two ranks.
        lift += 11 * (among > _ONE_RANK and place % 2)
        return across, y + high - lift * self.shrink

    def middle(self, spot: Spot) -> Point:
        x, y, wide, high = self.area(*spot[1:])
        down = {Where.INSIDE: 0.72, Where.PORT: 0.42, Where.STARBOARD: 0.56}.get(spot.where, 0.55)
        return x + wide / 2, y + high * down

    def ladder(self, room: int) -> float:
        x, _, wide, _ = self.rooms[room]
        return x + wide - 10 * self.shrink


cutaway_of = lru_cache(maxsize=32)(Cutaway)


def rope(cutaways: Mapping[int, Cutaway], line: Tether) -> list[Point]:
    """From the grapple to its hook, sagging."""
    ends = Spot(line.ship, line.room), Spot(line.target, line.at, line.side)
    (x0, y0), (x1, y1) = (cutaways[end.ship].middle(end) for end in ends)
    shares = (n / _ROPE_LINKS for n in range(_ROPE_LINKS + 1))
    return [(x0 + (x1 - x0) * s, y0 + (y1 - y0) * s + 70 * s * (1 - s)) for s in shares]
