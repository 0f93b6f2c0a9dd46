"""A ship for the fleet rules, as her TOML file gives her, and the numbers of those rules."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST_POWERS = 4  # in a section
Score = Annotated[int, Meta(ge=0, le=20)]
Words = Annotated[str, Meta(min_length=1, max_length=40)]


class Section(StrEnum):
    BOW = "bow"
    PORT = "port"
    STARBOARD = "starboard"
    STERN = "stern"

    @property
    def number(self) -> int:
        return _NUMBERS[self]

    @property
    def opposite(self) -> Section:
        return SECTIONS[3 - self.number]

    def adjoins(self, other: Section) -> bool:
        return other is not self and {self, other} != {Section.BOW, Section.STERN}


SECTIONS = tuple(Section)
_NUMBERS = {section: number for number, section in enumerate(SECTIONS)}


class Effect(StrEnum):
    DAMAGE = "damage"
    PROTECTION = "protection"
    SMOKESCREEN = "smokescreen"


class Reach(StrEnum):
    CLOSE = "close"
    RANGED = "ranged"
    PERCEPTION = "perception"


class Element(StrEnum):
    FIRE = "fire"
    FROST = "frost"
    LIGHTNING = "lightning"


class Advantage(StrEnum):
    ACCURATE_ATTACK = "accurate attack"
    DIEHARD = "diehard"
    FAST = "fast"
    IMPROVED_AIM = "improved aim"
    IMPROVED_INITIATIVE = "improved initiative"
    LEADERSHIP = "leadership"
    LONG_SHOT = "long shot"
    LUCK = "luck"
    NIMBLE = "nimble"
    POWER_ATTACK = "power attack"
    SLIPPERY = "slippery"


class Power(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    name: Words
    rank: Annotated[int, Meta(ge=1, le=20)]
    effect: Effect = Effect.DAMAGE
    # The rest are for damage alone.
    range: Reach = Reach.RANGED
    attack: Score = 0
    area: bool = False
    increased_range: Annotated[int, Meta(ge=0, le=3)] = 0
    element: Element | None = None


_Powers = Annotated[tuple[Power, ...], Meta(max_length=MOST_POWERS)]


class Warship(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    ruleset: Literal["fleet"]
    name: Words
    type: Literal[1, 2]
    silhouette: Words
    dodge: Score
    toughness: Score
    fortitude: Score
    will: Score
    description: Annotated[str, Meta(max_length=400)] = ""
    advantages: Annotated[tuple[Advantage, ...], Meta(max_length=20)] = ()  # once for each rank
    bow: _Powers = ()
    port: _Powers = ()
    starboard: _Powers = ()
    stern: _Powers = ()

    def powers(self, section: Section) -> tuple[Power, ...]:
        return (self.bow, self.port, self.starboard, self.stern)[section.number]


class Type(Struct, frozen=True):
    hexes: int
    mp: int
    systems: int
    pools: dict[Section, int]
    price: int  # in a skirmish


class Feature(Struct, frozen=True):
    """What an Advantage costs and does."""

    cost: int  # for each rank
    about: str
    worth: int = 0
    ranks: int = 1
    fortune: bool = False


class Costs(Struct, frozen=True):
    """In points for each rank."""

    damage: dict[Reach, int]
    effects: dict[Effect, int]
    area: int
    increased_range: int
    element: int
    attack_a_point: int


class FleetRules(Struct, frozen=True):
    types: tuple[Type, Type]
    advantages: dict[Advantage, Feature]
    costs: Costs
    most_ranks: dict[Effect, int]
    bands: dict[
        Reach, tuple[tuple[int, int], ...]
    ]  # the hexes that each goes out to, and its penalty
    more_hexes: int
    cap: int
    advantage_points: int
    altitude: int
    run: int
    sideslip: int
    defense: int
    resistance: int
    affliction: int
    degree: int
    stern: int
    aim: int
    hero_points: int
    extra_mp: int
    extra_bonus: int
    major_bonus: int
    fatigue_mp: int
    exhaustion: int
    chill: int
    shock: int

    def type_of(self, warship: Warship) -> Type:
        return self.types[warship.type - 1]
