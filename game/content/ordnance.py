"""Guns, shells and their qualities, as the tables give them."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import astuple

from game.content.ships import Amount, Name, Positive


class Quality(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What one quality does. A shot's qualities, from its gun and its shell, all add up."""

    about: str = ""
    damage: int = 0
    pierce: Amount = 0  # Armor ignored
    breach: Amount = 0  # more Armor worn away by each point of damage
    jams_on: Amount = 0  # more faces of the die that are a misfire
    extra_shots: Amount = 0
    # These three need a telling shot.
    blast: Amount = 0  # damage to each compartment next door
    burn: Amount = 0  # a fire's severity
    extra_hits: Amount = 0
    indirect: bool = False
    anti_air: bool = False
    point_defence: bool = False
    lock_on: bool = False
    black_powder: bool = False
    natural: bool = False
    melee: bool = False

    def __add__(self, other: Quality) -> Quality:
        pairs = zip(astuple(self)[1:], astuple(other)[1:], strict=True)
        return Quality("", *(type(a)(a + b) for a, b in pairs))


class Bore(StrEnum):
    """How a gun is drawn and heard."""

    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    MORTAR = "mortar"
    TUBE = "tube"
    JAWS = "jaws"
    CLAWS = "claws"
    FLAME = "flame"
    FROST = "frost"


class Cannon(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    damage: Positive
    steam: Amount = 0  # a round
    crew: Positive = 1
    slow_firing: Amount = 0  # rounds of loading after a shot
    qualities: tuple[Name, ...] = ()
    shells: tuple[Name, ...] = ()  # that it can load besides solid shot; each is a quality
    least_range: Amount = 0
    most_range: Amount = 0  # if less than its Damage allows
    salvo: Positive = 1
    bore: Bore = Bore.MEDIUM


class Circumstance(StrEnum):
    """Each is the name of a line in the roll to hit."""

    SHORT_HANDED = "short-handed"
    HELPERS = "helpers"
    BATTERY = "battery"
    MASSED_FIRE = "massed fire"
    HEIGHT = "height"
    STEADY = "steady"
    EVASIVE = "own evasive order"
    EVADED = "her evasive order"
    NETS = "nets"
    SMOKE = "smoke"
    RANGING = "finding the range"
    ALOFT = "no Anti-Air"
    COVER = "cover"
    SNOW = "snow"


class Boons(Struct, frozen=True):
    """What a circumstance adds to the roll. Below 0 it is a Bane."""

    each: int
    most: Positive = 1  # times that it can count


class Haul(Struct, frozen=True):
    """How a carriage gun gets about."""

    spaces: Amount
    slope: Amount  # verts in one step


class Torpedoing(Struct, frozen=True):
    speed: Positive
    runs: Positive
    homing: Amount
    lock_on: Amount
    jammer: Amount
    point_defence: Amount


class Musketry(Struct, frozen=True):
    damage: Positive
    range: Positive
    mark: Amount


class Screen(Struct, frozen=True):
    radius: float
    rounds: Positive
