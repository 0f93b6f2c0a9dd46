"""The numbers of wind, weather and wings, as the tables give them."""

from enum import StrEnum

from msgspec import Struct

from game.content.ordnance import Quality
from game.content.ships import Amount, Class, Positive, Stunt
from game.content.weather import Strength

ByPointOfSail = tuple[int, int, int, int, int]  # from head to wind round to running before it


class Wind(Struct, frozen=True):
    drift: float  # spaces a round
    sails: ByPointOfSail  # spaces added to a move
    wings: ByPointOfSail
    buffets: Amount = 0  # the faces of a d6 that do damage


class Airworthiness(Struct, frozen=True):
    """What a class can do."""

    turn: tuple[Amount, Amount, Amount, Amount]  # points
    climb: Amount  # free verts a turn
    descent: Amount
    verts_a_penalty: Amount  # in pulling out of a power dive. With none there is no roll.


class Violence(StrEnum):
    WIND = "wind"
    TURBULENCE = "turbulence"
    LIGHTNING = "lightning"


class Buffet(Struct, frozen=True):
    damage: Positive
    quality: Quality = Quality()
    injury: Amount = 0  # to everyone aboard


class Ice(Struct, frozen=True):
    above: Amount  # feet
    weight: Amount  # per cent, for each layer
    most: Amount  # layers


class ThinAir(Struct, frozen=True):
    """Heights are in feet."""

    above: int
    penalty: int
    hurts_at: int
    injury: Amount
    kills_at: int


class PowerDive(Struct, frozen=True):
    rate: Positive  # times the innate Move
    pull_up: Amount
    penalty: int


class LivingSky(Struct, frozen=True):
    sight: Positive
    touch: float
    rain_damps: Amount
    working_free: Amount
    carries: Positive
    wounds_heal: Amount
    falls: Positive
    points_a_space: Amount
    stunts: tuple[Stunt, ...]
    ice: Ice
    thin_air: ThinAir
    power_dive: PowerDive
    winds: dict[Strength, Wind]
    classes: dict[Class, Airworthiness]
    buffets: dict[Violence, Buffet]
