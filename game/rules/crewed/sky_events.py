"""What wind, weather, cloud and wings bring about."""

from enum import StrEnum

from game.content.living_sky import Violence
from game.content.weather import Strength
from game.table.events import Event


class Snag(StrEnum):
    """What keeps a ship from moving."""

    FOULED = "fouled"
    AGROUND_IN_CLOUD = "aground in cloud"


class WindShifted(Event, frozen=True, tag="wind shift"):
    wind: int  # the heading that it blows from
    strength: Strength


class CloudDrifted(Event, frozen=True, tag="cloud drift"):
    pass


class Buffeted(Event, frozen=True, tag="buffet"):
    """Its blow lands in the next beat."""

    ship: int
    by: Violence


class Iced(Event, frozen=True, tag="ice"):
    ship: int
    layers: int  # that she now has
    gained: bool


class AirChanged(Event, frozen=True, tag="air"):
    ship: int
    thin: bool


class Suffocated(Event, frozen=True, tag="hypoxia"):
    ship: int
    fatal: bool


class Snagged(Event, frozen=True, tag="snag"):
    ship: int
    snag: Snag


class Freed(Event, frozen=True, tag="freed"):
    ship: int
    snag: Snag


class CaughtInIrons(Event, frozen=True, tag="irons"):
    ship: int


class PulledUp(Event, frozen=True, tag="pull up"):
    ship: int
    made: bool


class Lashed(Event, frozen=True, tag="lash"):
    """A boarding without a grapple."""

    ship: int
    target: int
    made: bool


class Mended(Event, frozen=True, tag="wound healed"):
    ship: int
    room: int
    wound: str


SKY_EVENTS = (WindShifted | CloudDrifted | Buffeted | Iced | AirChanged | Suffocated) | (
    Snagged | Freed | CaughtInIrons | PulledUp | Lashed | Mended
)
