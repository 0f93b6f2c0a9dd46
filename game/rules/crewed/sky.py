"""Where a maneuver takes a ship and her tows, and what it runs into."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.content.ships import Carriage
from game.content.terrain import CEILING
from game.rules.crewed.banks import holds, solid_to
from game.rules.crewed.components import Tethers
from game.rules.crewed.flight import AHEAD, CLIMBS, DIRECTIONS, EIGHTHS
from game.rules.crewed.gunnery import range_between
from game.rules.crewed.orders import Maneuver
from game.rules.crewed.ships import (
    body_of,
    hampered,
    hulks,
    hull_of,
    landed,
    monsters,
    motive_power,
)
from game.rules.crewed.wind import downwind
from game.table.components import TABLE, Pose
from game.table.geometry import STEPS, bearing, carried, distance, shifted
from game.table.physics import Body, Contact, airspace
from game.table.state import State

_FENDERS = 0.4  # spaces between two hulls that lie alongside


class Leg(NamedTuple):
    """How far one maneuver gets."""

    end: Pose
    spaces: int = 0  # completed
    contact: Contact | None = None
    vertical: bool = False  # the contact was from above or below
    in_cloud: bool = False  # solid cloud has stopped her


class Sky:
    """What one ship can run into, with every other ship where it now is."""

    def __init__(self, state: State, ship: int, ignoring: Sequence[int] = ()) -> None:
        self._state, self._terrain = state, state.setup.terrain
        self._carriage = state.design(ship).carriage
        self.air = airspace(state.setup.terrain)
        self.hull = hull_of(state.design(ship))
        # A monster may share a ship's space.
        beasts = monsters(state)
        self.others: list[Body] = [
            body_of(state, other)
            for other in (() if ship in beasts else state.in_battle())
            if other != ship
            and other not in ignoring
            and other not in beasts
            and other not in state.hidden
        ]
        self._solid = solid_to(state, ship)
        self._legs: dict[tuple[Pose, Maneuver], Leg] = {}

    def fly(self, pose: Pose, maneuver: Maneuver) -> Leg:
        """Courses that are tried in turn mostly begin alike, and a contact is slow to find."""
        if (leg := self._legs.get((pose, maneuver))) is None:
            leg = self._fly(pose, maneuver)
            if self._solid and self._runs_into_cloud(pose, leg.end):
                leg = Leg(pose, in_cloud=True)
            self._legs[pose, maneuver] = leg
        return leg

    def _runs_into_cloud(self, start: Pose, end: Pose) -> bool:
        return any(holds(bank, end) and not holds(bank, start) for bank in self._solid)

    def drift(self, pose: Pose, east: float, south: float) -> Pose:
        """She goes with the wind only if nothing is in the way."""
        end = shifted(pose, east, south)
        return end if self._is_clear(end) and not self._runs_into_cloud(pose, end) else pose

    def _fly(self, pose: Pose, maneuver: Maneuver) -> Leg:
        if self._carriage:
            return self._trundle(pose, maneuver, self._carriage)
        if maneuver is Maneuver.COME_ALONGSIDE:
            return Leg(self._berth(pose) or pose)
        if maneuver in EIGHTHS:
            return self._turn(pose, EIGHTHS[maneuver])
        spaces = 0
        if maneuver in DIRECTIONS:
            dx, dy = STEPS[(pose.heading + DIRECTIONS[maneuver]) % 8]
            end = Pose(pose.x + dx, pose.y + dy, pose.heading, pose.altitude)
            if contact := self.air.sweep(pose, end, self.hull, self.others):
                return Leg(contact.pose, 0, contact)
            pose, spaces = end, 1
        if maneuver not in CLIMBS:
            return Leg(pose, spaces)
        end = Pose(pose.x, pose.y, pose.heading, pose.altitude + CLIMBS[maneuver])
        if not self.air.clears(end, self.hull, 0):
            return Leg(pose, spaces, Contact(pose, None, pose.x, pose.y), vertical=True)
        for contact in self.air.touching(end, self.hull, self.others):
            return Leg(pose, spaces, contact._replace(pose=pose), vertical=True)
        return Leg(end, spaces)

    def _turn(self, pose: Pose, eighths: int) -> Leg:
        for _ in range(abs(eighths)):
            end = Pose(
                pose.x, pose.y, (pose.heading + (1 if eighths > 0 else -1)) % 8, pose.altitude
            )
            if contact := self.air.sweep(pose, end, self.hull, self.others):
                return Leg(pose, 0, contact)
            pose = end
        return Leg(pose)

    def _is_clear(self, pose: Pose) -> bool:
        return (
            self._terrain.contains(pose.x, pose.y)
            and self.air.clears(pose, self.hull, 0)
            and not self.air.touching(pose, self.hull, self.others)
        )

    def _trundle(self, pose: Pose, maneuver: Maneuver, carriage: Carriage) -> Leg:
        """A gun team follows the ground, and stops short of water, cliffs and hulls."""
        spaces, (dx, dy) = int(maneuver is Maneuver.FORWARD), STEPS[pose.heading]
        heading = (pose.heading + EIGHTHS.get(maneuver, 0)) % 8
        end = Pose(pose.x + dx * spaces, pose.y + dy * spaces, heading, pose.altitude)
        end = replace(end, altitude=self.air.ground_under(end, self.hull))
        slope = self._state.setup.tables.ordnance.haulage[carriage.mount].slope
        ground = self._terrain.elevation(end.x, end.y)
        gentle = max(end.altitude, pose.altitude) - min(ground, pose.altitude) <= slope
        return Leg(end, spaces) if ground and gentle and self._is_clear(end) else Leg(pose)

    def _berth(self, pose: Pose) -> Pose | None:
        """Side by side with the nearest ship, if she is near enough and there is room."""
        state, own = self._state, Body(0, pose, self.hull)
        ships = [body for body in self.others if state.design(body.ship).flies]
        ships += [body_of(state, hulk) for hulk in hulks(state)]
        other = min(ships, key=lambda body: distance(pose, body.pose), default=None)
        if not other or range_between(own, other) > state.setup.tables.seamanship.alongside_within:
            return None
        there, apart = other.pose, self.hull.radius + other.hull.radius + _FENDERS
        dx, dy = STEPS[(there.heading + (2 if bearing(there, pose.x, pose.y) > 0 else 6)) % 8]
        contrary = abs((pose.heading - there.heading + 4) % 8 - 4) > 2
        end = replace(
            shifted(there, dx * apart, dy * apart), heading=(there.heading + 4 * contrary) % 8
        )
        return end if end.altitude <= pose.altitude + 1 and self._is_clear(end) else None

    def overruns(self, pose: Pose, spaces: int) -> bool:
        """Whether coasting from here would meet the ground or the map's edge."""
        for _ in range(spaces):
            dx, dy = STEPS[pose.heading]
            last, pose = pose, Pose(pose.x + dx, pose.y + dy, pose.heading, pose.altitude)
            if not (self._terrain.contains(pose.x, pose.y) and self.air.clears(pose, self.hull, 0)):
                return True
            if self._runs_into_cloud(last, pose):
                return True
        return False

    def has_room(self, pose: Pose, coast: int) -> bool:
        """For one space more, and the coasting after it."""
        return not self.fly(pose, Maneuver.FORWARD).contact and not self.overruns(pose, 1 + coast)

    def on_ground(self, pose: Pose) -> bool:
        return not self.air.clears(pose, self.hull, 1)

    def tow(self, pose: Pose, maneuver: Maneuver, tows: list[Body]) -> tuple[Leg, list[Body]]:
        """Returns the tows that keep up. One that would foul is left behind, and is in the way."""
        leg = self.fly(pose, maneuver)
        ends = [self._follow(tow, pose, leg.end, maneuver) for tow in tows]
        if None not in ends:
            return leg, [tow._replace(pose=end) for tow, end in zip(tows, ends, strict=True) if end]
        fouled = tows[ends.index(None)]
        self.others.append(fouled)
        self._legs.clear()
        return self.tow(pose, maneuver, [tow for tow in tows if tow is not fouled])

    def _follow(self, tow: Body, start: Pose, end: Pose, maneuver: Maneuver) -> Pose | None:
        at, swing = tow.pose, 1 if EIGHTHS.get(maneuver, 0) > 0 else -1
        while start != end:
            heading = start.heading if start.heading == end.heading else (start.heading + swing) % 8
            stage = Pose(end.x, end.y, heading, end.altitude)
            start, to = stage, carried(at, start, stage)
            if not (
                self._terrain.contains(to.x, to.y)
                and 0 <= to.altitude <= CEILING
                and self.air.sweep(at, to, tow.hull, self.others) is None
                and self.air.clears(to, tow.hull, 0)
                and not self.air.touching(to, tow.hull, self.others)
            ):
                return None
            at = to
        return at


def headway_after(headway: int, maneuver: Maneuver, leg: Leg) -> int:
    """A smuggler's turn takes all the way off her, as does hitting something."""
    if leg.contact or leg.in_cloud or maneuver is Maneuver.SMUGGLERS_TURN:
        return 0
    return headway + leg.spaces * (maneuver in AHEAD)


def braked(state: State, speed: int) -> int:
    return max(0, speed - state.setup.tables.seamanship.braking)


def adrift_to(state: State, ship: int) -> Pose:
    """Where the wind takes a dismasted ship at her turn's end. Any other stays where she is."""
    pose, lines = state.get(ship, Pose), state.get(TABLE, Tethers).lines
    tied = any(ship in (line.ship, line.target) for line in lines) or hampered(state, ship).snags
    if not state.design(ship).sails or motive_power(state, ship) or tied or landed(state, ship):
        return pose
    return Sky(state, ship).drift(pose, *downwind(state))
