"""What comes of heavy guns, torpedoes and the answers to them."""

from enum import StrEnum

from game.table.components import Pose
from game.table.events import Event


class Run(StrEnum):
    """How a torpedo's run ends."""

    CLOSES = "closes"
    HITS = "hits"
    MISSES = "misses"
    SHOT_DOWN = "is shot down"
    NETTED = "is caught in the nets"
    DECOYED = "is drawn off by a flare"
    GROUNDED = "hits the ground"
    LOST = "loses her in the cloud"
    SPENT = "is spent"


class Reloaded(Event, frozen=True, tag="reload"):
    """Helpers have hurried a gun's loading."""

    ship: int
    room: int
    left: int  # rounds


class Blasted(Event, frozen=True, tag="blast"):
    ship: int
    room: int


class BlewUp(Event, frozen=True, tag="magazine"):
    ship: int
    room: int
    thrown_clear: int


class Smoked(Event, frozen=True, tag="smoke"):
    ship: int
    screen: bool  # or else it is her own powder's


class Launched(Event, frozen=True, tag="launch"):
    ship: int
    room: int
    target: int
    torpedoes: int  # none, if the gunner could not lock on


class TorpedoRan(Event, frozen=True, tag="torpedo"):
    ship: int  # that launched it
    target: int
    number: int
    start: Pose
    end: Pose
    how: Run
    defenders: tuple[int, ...] = ()  # the target's guns that shot at it


ORDNANCE_EVENTS = Reloaded | Blasted | BlewUp | Smoked | Launched | TorpedoRan
