"""Every other ship, as a lookout would report her."""

from typing import NamedTuple

from game.rules.crewed.components import Way
from game.rules.crewed.gunnery import range_between
from game.rules.crewed.momentum import speed_of
from game.rules.crewed.ships import body_of, hulks
from game.table.components import TABLE, Pose, Round, Ship
from game.table.geometry import bearing
from game.table.physics import Body
from game.table.state import State

POINTS = (
    "bow",
    "starboard bow",
    "starboard",
    "starboard quarter",
    "astern",
    "port quarter",
    "port",
    "port bow",
)


class Contact(NamedTuple):
    ship: int
    bearing: str
    range: int
    verts: int  # above; below 0, below
    heading: str  # the way that she is going, in the lookout's own points
    speed: int
    closing: int  # spaces since the two last moved; below 0, she is falling away


def _a_turn_ago(state: State, ship: int) -> Body:
    way = state.get(ship, Way)
    planning = state.get(TABLE, Round).acting == ship and way.start == state.get(ship, Pose)
    return body_of(state, ship)._replace(pose=(planning and way.came_from) or way.start)


def contact(state: State, ship: int, other: int) -> Contact:
    own, theirs = body_of(state, ship), body_of(state, other)
    spaces = range_between(own, theirs)
    return Contact(
        other,
        POINTS[round(bearing(own.pose, theirs.pose.x, theirs.pose.y) / 45) % 8],
        spaces,
        theirs.pose.altitude - own.pose.altitude,
        POINTS[(theirs.pose.heading - own.pose.heading) % 8],
        0 if state.get(other, Ship).fate else speed_of(state, other),
        range_between(_a_turn_ago(state, ship), _a_turn_ago(state, other)) - spaces,
    )


def contacts(state: State, ship: int) -> list[Contact]:
    """The nearest first, sinking ships among them."""
    others = (other for other in (*state.in_battle(), *hulks(state)) if other != ship)
    return sorted((contact(state, ship, other) for other in others), key=lambda c: c.range)
