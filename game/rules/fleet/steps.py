"""What can be waiting on the agenda."""

from game.content.warships import Element, Section
from game.rules.fleet.orders import Course, Effort, Use
from game.table.components import Step


class BeginRound(Step, frozen=True, tag="begin round"):
    pass


class NextShip(Step, frozen=True, tag="next ship"):
    pass


class EndRound(Step, frozen=True, tag="end round"):
    pass


class MakeWay(Step, frozen=True, tag="make way"):
    ship: int
    course: Course


class UsePower(Step, frozen=True, tag="use power"):
    ship: int
    use: Use
    trade: int = 0
    effort: Effort | None = None


class Resist(Step, frozen=True, tag="resist"):
    ship: int
    section: Section
    damage: int
    by: int


class Withstand(Step, frozen=True, tag="withstand"):
    ship: int
    element: Element
    section: Section
    rank: int
    again: bool = False  # against a condition that she already has


class Settle(Step, frozen=True, tag="settle"):
    """What comes of a roll, once any reroll has been made."""

    test: UsePower | Resist | Withstand
    total: int


STEPS = BeginRound | NextShip | EndRound | MakeWay | UsePower | Resist | Withstand | Settle
