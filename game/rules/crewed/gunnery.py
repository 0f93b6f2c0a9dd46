"""Whether a gun can shoot, and at what."""

from math import sqrt
from typing import NamedTuple

from game.content.ordnance import Cannon
from game.content.ships import Kind, Mount
from game.rules.crewed.arcs import Arc, covers
from game.rules.crewed.components import Condition, Laying, Position, Room, Stores
from game.rules.crewed.events import Reason
from game.rules.crewed.orders import GunOrder, Moment
from game.table.geometry import bearing, distance, gap
from game.table.physics import Body, airspace
from game.table.state import State, unchanging

OVERHEAD = 0.5  # spaces between centres, within which a ship has no bearing to speak of


class Piece(NamedTuple):
    """A gun as the design has it."""

    cannon: Cannon
    mount: Mount

    @property
    def reach(self) -> int:
        """The greatest range at which a shot still does damage."""
        return self.cannon.damage - 1


@unchanging
def reach_of(state: State, gun: int, overcharge: bool) -> int:
    """Overcharged, a gun goes by the least that it could gain."""
    rows = state.setup.tables.overcharges.get(Kind.GUN, ()) if overcharge else ()
    return piece(state, gun).reach + min((row.gain for row in rows if row.gain), default=0)


@unchanging
def piece(state: State, gun: int) -> Piece:
    room = state.get(gun, Room)
    fitted = state.design(room.ship).compartments[room.index]
    assert fitted.gun and fitted.mount
    return Piece(state.setup.tables.guns[fitted.gun], fitted.mount)


def disabled(state: State, gun: int) -> Reason | None:
    condition = state.get(gun, Condition)
    if not condition.left:
        return Reason.WRECKED
    if condition.malfunction and condition.malfunction.jams:
        return Reason.JAMMED
    return Reason.NO_GUNNER if state.get(gun, Position).holder is None else None


def silence(state: State, gun: int, steam: int) -> Reason | None:
    """Why a gun cannot fire now, whatever the target, with this much steam to spare."""
    if reason := disabled(state, gun):
        return reason
    if not state.get(gun, Stores).left:
        return Reason.NO_SHELLS
    if state.get(gun, Laying).fired_in == state.round:
        return Reason.FIRED
    return Reason.NO_STEAM if steam < piece(state, gun).cannon.steam else None


def range_of(gap: float, verts: int) -> int:
    return max(1, int(sqrt(gap * gap + verts * verts) + 0.5))


def range_between(a: Body, b: Body) -> int:
    return range_of(gap(a.pose, a.hull, b.pose, b.hull), a.pose.altitude - b.pose.altitude)


class Line(NamedTuple):
    """A line of fire."""

    target: int
    range: int
    bearing: float
    overhead: bool
    obstacle: Reason | None

    def within(self, arc: Arc) -> bool:
        return self.overhead or covers(arc, self.bearing)


def line_of_fire(state: State, shooter: Body, target: Body) -> Line:
    here, there = shooter.pose, target.pose
    between, verts = gap(here, shooter.hull, there, target.hull), there.altitude - here.altitude
    spaces, obstacle = range_of(between, verts), None
    if spaces > 1 and abs(verts) > round(distance(here, there), 2):
        obstacle = Reason.TOO_STEEP
    elif airspace(state.setup.terrain).blocks(here, there):
        obstacle = Reason.BLOCKED
    return Line(
        target.ship,
        spaces,
        bearing(here, there.x, there.y),
        distance(here, there) <= OVERHEAD,
        obstacle,
    )


def engagement_range(order: GunOrder, reach: int, moment: Moment | None) -> int:
    """How near a target must be just now. `moment` is None outside the gun's own ship's turn."""
    if moment is order.when is not Moment.IN_RANGE:
        return reach
    if order.when is Moment.END and moment is not None:
        return 0
    return min(order.range, reach)


def choose_line(order: GunOrder, limit: int, lines: list[Line]) -> Line | Reason:
    """The nearest of these that the gun can fire along, or why the nearest will not do."""
    first_reason = None
    for line in sorted(lines, key=lambda line: line.range):
        if line.range > limit:
            break
        reason = line.obstacle if line.within(order.arc) else Reason.OUT_OF_ARC
        if reason is None:
            return line
        first_reason = first_reason or reason
    return first_reason or Reason.OUT_OF_RANGE


def quarry(order: GunOrder, enemies: list[int]) -> list[int]:
    """A gun whose target has left the battle takes any."""
    return [order.target] if order.target is not None and order.target in enemies else enemies
