"""What happens under the fleet rules."""

from enum import IntEnum, StrEnum

from game.content.warships import Element, Section
from game.rules.fleet.components import Fatigue, Station
from game.rules.fleet.orders import CrewAction, Effort, Move, Use
from game.table.events import BattleEnded, Event, Roll, RoundBegan, TurnBegan


class Degree(IntEnum):
    """Of a Toughness roll."""

    RESISTED = 0
    DENTED = 1  # only the penalty
    DAZED = 2
    STAGGERED = 3
    INCAPACITATED = 4


class Fate(StrEnum):
    LANDED = "landed"
    WRECKED = "wrecked"


class CombatBegan(Event, frozen=True, tag="combat"):
    pass


class Sailed(Event, frozen=True, tag="move"):
    ship: int
    start: Station
    end: Station
    move: Move


class Aimed(Event, frozen=True, tag="aim"):
    """The attack roll follows."""

    ship: int
    use: Use


class Fired(Event, frozen=True, tag="shot"):
    ship: int
    section: Section
    power: int
    target: int
    at: tuple[Section, ...]
    range: int
    rating: int
    total: int
    hit: bool
    chance: float


class Harmed(Event, frozen=True, tag="harm"):
    ship: int
    section: Section
    degree: Degree
    by: int
    died_hard: bool = False


class Afflicted(Event, frozen=True, tag="affliction"):
    ship: int
    section: Section
    element: Element
    withstood: bool


class Burned(Event, frozen=True, tag="burn"):
    ship: int
    section: Section


class Screened(Event, frozen=True, tag="smoke"):
    ship: int
    rank: int


class CrewActed(Event, frozen=True, tag="crew action"):
    ship: int
    action: CrewAction


class HeroPoint(Event, frozen=True, tag="hero point"):
    ship: int
    what: str  # that it was spent on, or regained for
    regained: bool = False


class Lucky(Event, frozen=True, tag="luck"):
    ship: int


class Strained(Event, frozen=True, tag="extra effort"):
    ship: int
    effort: Effort
    fatigue: Fatigue | None  # that it brings on


class Defeated(Event, frozen=True, tag="left"):
    ship: int
    fate: Fate


EVENTS = (
    Roll | RoundBegan | TurnBegan | BattleEnded | CombatBegan | Sailed | Aimed | Fired | Harmed
) | (Afflicted | Burned | Screened | CrewActed | HeroPoint | Lucky | Strained | Defeated)
