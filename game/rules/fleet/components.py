"""What there is to know of a battle under the fleet rules. None of it is secret."""

from enum import IntEnum, StrEnum

from msgspec import Struct

from game.content.warships import Advantage, Element, Section
from game.rules.fleet.orders import Effort, Rerolls
from game.rules.fleet.steps import STEPS
from game.table.checks import Check
from game.table.components import (
    Agenda,
    Component,
    Dice,
    Pending,
    Pose,
    Result,
    Round,
    Ship,
    Sighting,
)


class Station(Component, frozen=True, tag="station"):
    """Her pivot's hex, in axial coordinates."""

    q: int
    r: int
    facing: int  # sixths of a turn, clockwise
    run: int  # hexes advanced since she last turned, so far as they count


class Status(IntEnum):
    SOUND = 0
    DAZED = 1
    STAGGERED = 2
    INCAPACITATED = 3


class Fatigue(IntEnum):
    FRESH = 0
    FATIGUED = 1
    EXHAUSTED = 2


class Affliction(Struct, frozen=True):
    element: Element
    section: Section  # that was hit
    rank: int


class Conditions(Struct, frozen=True, omit_defaults=True):
    """All that holds for one round."""

    statuses: tuple[Status, ...] = (Status.SOUND,) * 4  # by section
    fatigue: Fatigue = Fatigue.FRESH
    afflictions: tuple[Affliction, ...] = ()
    smoke: int = 0  # its rank
    feats: tuple[Advantage, ...] = ()

    def suffers(self, element: Element) -> bool:
        return any(each.element is element for each in self.afflictions)


class Plight(Component, frozen=True, tag="plight"):
    """Combat is simultaneous, so what befalls her in this round binds her only in the next."""

    initiative: int = 0
    precedence: int = 0  # a lot, drawn to settle ties
    now: Conditions = Conditions()
    next: Conditions = Conditions()
    penalties: tuple[int, ...] = (0,) * 4  # to each section's Toughness
    once_staggered: tuple[Section, ...] = ()
    luck_spent: int = 0
    died_hard: bool = False
    # In this round:
    moved: bool = False
    aiming: bool = False
    effort: Effort | None = None
    effort_at: Section | None = None  # whose roll it has helped


class Spirit(Struct, frozen=True):
    """A player's."""

    hero_points: int
    crew_action: bool = True  # whether this round's is still to take
    rerolls: Rerolls = Rerolls.GRAVE


class Spirits(Component, frozen=True, tag="spirits"):
    sides: tuple[Spirit, ...]


class Phase(StrEnum):
    MOVEMENT = "movement"
    COMBAT = "combat"


class Proceedings(Component, frozen=True, tag="proceedings"):
    phase: Phase = Phase.MOVEMENT


class Offer(Component, frozen=True, tag="offer"):
    """The last roll that a player was asked about."""

    check: Check | None = None
    total: int = 0
    stake: str = ""  # what comes of it as it stands
    betters: int = 0  # the least total that would change that
    instead: str = "it is better"  # what would come of that


COMPONENTS = (Agenda[STEPS] | Dice | Pending | Round | Result | Ship | Sighting | Pose) | (
    Station | Plight | Spirits | Proceedings | Offer
)
