"""Whether a gun can shoot, and at what."""

from math import sqrt
from typing import NamedTuple

from game.content.ordnance import Cannon, Quality
from game.content.ships import Mount
from game.content.tables import qualities
from game.rules.crewed.arcs import Arc, covers
from game.rules.crewed.banks import lost_in_cloud
from game.rules.crewed.components import Condition, Laying, Position, Room, Stores, Way
from game.rules.crewed.events import Reason
from game.rules.crewed.jobs import Spot
from game.rules.crewed.overcharging import overcharge_table
from game.rules.crewed.people import people_at
from game.rules.crewed.ships import body_of, grounded
from game.rules.crewed.smoke import through_smoke
from game.table.components import Pose
from game.table.geometry import bearing, distance, gap
from game.table.physics import Body, airspace
from game.table.state import State, unchanging

OVERHEAD = 0.5  # spaces between centres, within which a ship has no bearing to speak of


class Piece(NamedTuple):
    """A gun as the design has it."""

    cannon: Cannon
    mount: Mount
    quality: Quality  # with solid shot

    @property
    def reach(self) -> int:
        """The greatest range at which a shot still does damage."""
        return min(self.cannon.most_range or self.cannon.damage, self.cannon.damage - 1)


@unchanging
def reach_of(state: State, gun: int, overcharge: bool) -> int:
    """Overcharged, a gun goes by the least that it could gain."""
    rows = overcharge_table(state, gun) if overcharge else ()
    return piece(state, gun).reach + min((row.gain for row in rows if row.gain), default=0)


@unchanging
def piece(state: State, gun: int) -> Piece:
    room = state.get(gun, Room)
    fitted = state.design(room.ship).compartments[room.index]
    assert fitted.gun and fitted.mount
    cannon = state.setup.tables.guns[fitted.gun]
    return Piece(cannon, fitted.mount, qualities(state.setup.tables, cannon))


@unchanging
def loaded_with(state: State, gun: int, shell: str) -> Quality:
    return qualities(state.setup.tables, piece(state, gun).cannon, shell)


def hands_at(state: State, gun: int) -> int:
    """Those who took it up as her turn began, and are still on their feet there."""
    if (hands := state.get(gun, Laying).hands) <= 1:
        return 1
    room = state.get(gun, Room)
    there = people_at(state, Spot(room.ship, room.index))
    return min(hands, sum(bool(crew.health) and crew.ship == room.ship for _, crew in there))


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
    laying, cannon = state.get(gun, Laying), piece(state, gun).cannon
    if laying.fired_in == state.round:
        # A round's steam is paid with its first shot.
        return None if laying.shots else Reason.FIRED
    if laying.preparing or laying.loading:
        return Reason.PREPARING if laying.preparing else Reason.LOADING
    if cannon.crew > 1 and hands_at(state, gun) * 2 < cannon.crew:
        return Reason.SHORT_HANDED
    return Reason.NO_STEAM if steam < cannon.steam else None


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
    obstacle: Reason | None  # to direct fire
    ship: int
    muzzle: Pose
    mark: Pose
    smoky: bool
    touching: bool = False

    @property
    def aspect(self) -> float:
        """The shooter's bearing from the target."""
        return bearing(self.mark, self.muzzle.x, self.muzzle.y)

    def within(self, arc: Arc) -> bool:
        return self.overhead or covers(arc, self.bearing)


def line_of_fire(state: State, shooter: Body, target: Body) -> Line:
    here, there = shooter.pose, target.pose
    between, verts = gap(here, shooter.hull, there, target.hull), there.altitude - here.altitude
    spaces, obstacle = range_of(between, verts), None
    apart = distance(here, there)
    if state.hidden and (target.ship in state.hidden or shooter.ship in state.hidden):
        obstacle = Reason.UNSEEN
    elif state.setup.terrain.weather and lost_in_cloud(state, here, there, spaces):
        obstacle = Reason.CLOUD
    elif spaces > 1 and abs(verts) > round(apart, 2) and not state.get(shooter.ship, Way).rolled:
        obstacle = Reason.TOO_STEEP
    elif airspace(state.setup.terrain).blocks(here, there):
        obstacle = Reason.BLOCKED
    return Line(
        target.ship,
        spaces,
        bearing(here, there.x, there.y),
        apart <= OVERHEAD,
        obstacle,
        shooter.ship,
        here,
        there,
        through_smoke(state, here, there),
        spaces == 1 and between <= state.setup.tables.sky.touch,
    )


def spotter_for(state: State, line: Line) -> int | None:
    """A ship of her team that can see the target: herself, if she can."""
    air, team = airspace(state.setup.terrain), state.team(line.ship)
    eyes = {line.ship: line.muzzle}
    friends = (ship for ship in state.in_battle() if state.team(ship) == team)
    eyes |= {ship: state.get(ship, Pose) for ship in friends if ship != line.ship}
    mark = body_of(state, line.target)._replace(pose=line.mark)
    for ship, at in eyes.items() if line.target not in state.hidden else ():
        spaces = range_between(body_of(state, ship)._replace(pose=at), mark)
        if not air.blocks(at, line.mark) and not lost_in_cloud(state, at, line.mark, spaces):
            return ship
    return None


def obstacle_to(state: State, gun: Piece, line: Line) -> Reason | None:
    if line.range < gun.cannon.least_range:
        return Reason.TOO_CLOSE
    if gun.quality.melee and not line.touching:
        return line.obstacle or Reason.NOT_TOUCHING
    if not gun.quality.indirect:
        return line.obstacle
    if not grounded(state, line.target):
        return Reason.IN_FLIGHT
    return Reason.NO_SPOTTER if spotter_for(state, line) is None else None
