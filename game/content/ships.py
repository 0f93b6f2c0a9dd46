"""A ship design, as its TOML file gives it."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from game.content.warships import Warship

MOST_COMPARTMENTS = 100  # The hit table gives each at least one face of a D100.

LONGEST_NAME = 40
Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Prose = Annotated[str, Meta(max_length=400)]
Amount = Annotated[int, Meta(ge=0, le=9999)]
Positive = Annotated[int, Meta(ge=1, le=9999)]


class Kind(StrEnum):
    BRIDGE = "bridge"
    ENGINE = "engine"
    FURNACE = "furnace"
    TANK = "tank"
    GUN = "gun"
    MAGAZINE = "magazine"
    QUARTERS = "quarters"
    HOLD = "hold"
    GRAPPLE = "grapple"
    SICK_BAY = "sick bay"
    MAST = "mast"
    LIFE_SUPPORT = "life support"
    WING = "wing"
    FIN = "fin"
    BODY = "body"


class Build(StrEnum):
    STEAMER = "steamer"
    SAILER = "sailer"  # Her gasbag bears her Weight, and her masts drive her.
    SKYSHIP = "skyship"  # An enchantment does, and likewise.
    FIXED_WING = "fixed wing"
    WINGED = "winged monster"
    WINGLESS = "wingless monster"
    FORT = "fort"
    CARRIAGE_GUN = "carriage gun"


# The compartments that give each build its power.
DRIVES = {
    Build.STEAMER: Kind.ENGINE,
    Build.SAILER: Kind.MAST,
    Build.SKYSHIP: Kind.MAST,
    Build.FIXED_WING: Kind.WING,
    Build.WINGED: Kind.WING,
    Build.WINGLESS: Kind.FIN,
}
MONSTERS = frozenset((Build.WINGED, Build.WINGLESS))


class Class(StrEnum):
    """From the nimblest to the most ponderous."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"


class Mount(StrEnum):
    FORWARD = "forward"
    REAR = "rear"
    SIDE = "side"
    BOW_TURRET = "bow turret"
    AFT_TURRET = "aft turret"
    BOW_PINTLE = "bow pintle"
    STERN_PINTLE = "stern pintle"
    ALL_ROUND = "all round"


PINTLES = (Mount.BOW_PINTLE, Mount.STERN_PINTLE)
FIXED = (Mount.FORWARD, Mount.REAR, Mount.SIDE)


class Trade(StrEnum):
    COMMANDER = "commander"
    PILOT = "pilot"
    GUNNER = "gunner"
    ENGINEER = "engineer"
    STOKER = "stoker"
    LOADER = "loader"
    MARINE = "marine"


class Skill(StrEnum):
    TACTICS = "Tactics"
    PILOTING = "Piloting"
    AIRMANSHIP = "Airmanship"
    CANNONEERING = "Cannoneering"
    MECHANICAL = "Mechanical"
    REPAIR = "Repair"
    FIREFIGHTING = "Firefighting"
    AGILITY = "Agility"
    ACROBATICS = "Acrobatics"
    STRENGTH = "Strength"
    FIGHTING = "Fighting"


# The compartments that have a Position, its name, and the skill that decides who holds it.
POSITIONS = {
    Kind.BRIDGE: ("Helm", Skill.PILOTING),
    Kind.GUN: ("Gunner", Skill.CANNONEERING),
    Kind.GRAPPLE: ("Control", Skill.CANNONEERING),
    Kind.ENGINE: ("Engineer", Skill.MECHANICAL),
    Kind.TANK: ("Valves", Skill.MECHANICAL),
    Kind.FURNACE: ("Stoker", Skill.MECHANICAL),
    Kind.MAGAZINE: ("Loader", Skill.STRENGTH),
}


class Hatch(StrEnum):
    ORDINARY = "ordinary"
    CARGO = "cargo"


class Silhouette(StrEnum):
    CUTTER = "cutter"
    CORVETTE = "corvette"
    FRIGATE = "frigate"
    DREADNOUGHT = "dreadnought"
    RAIDER = "raider"
    PACKET = "packet"
    TUG = "tug"
    BOMB_VESSEL = "bomb-vessel"
    RAM = "ram"
    TORPEDO_BOAT = "torpedo-boat"
    SHIP_OF_THE_LINE = "ship-of-the-line"
    MERCHANTMAN = "merchantman"
    FORT = "fort"
    CARRIAGE_GUN = "carriage-gun"
    SLOOP = "sloop"
    BRIG = "brig"
    BARQUE = "barque"
    GALLEON = "galleon"
    FLYER = "flyer"
    DRAGON = "dragon"
    ROC = "roc"
    SKY_SERPENT = "sky-serpent"


class Cost(Struct, frozen=True):
    power: Amount
    points: Amount


class TurnCost(Struct, frozen=True):
    power: Amount  # for each 45°
    points: tuple[Amount, Amount, Amount, Amount]  # for 45°, 90°, 135° and 180°


class Stunt(StrEnum):
    HARD_TURN = "hard turn"
    SMUGGLERS_TURN = "smuggler's turn"
    HARD_BRAKE = "hard brake"
    ZOOM_CLIMB = "zoom climb"
    SIDESLIP = "sideslip"
    COME_ALONGSIDE = "come alongside"
    ROLL = "roll"


class Feat(Struct, frozen=True):
    """What a stunt asks."""

    stunt: Stunt
    points: Amount
    run: Amount = 0  # spaces that she must just have gone ahead


Knack = Annotated[int, Meta(ge=-50, le=50)]


class Flight(Struct, frozen=True, cache_hash=True):
    forward: Cost
    reverse: Cost
    lateral: Cost
    ascend: Cost
    descend: Cost
    dive: Cost
    turn: TurnCost
    handling: Knack = 0  # helps every stunt but the zoom climb
    climb: Knack = 0  # helps that
    acceleration: Annotated[int, Meta(ge=1, le=5)] = 1
    stunts: tuple[Feat, ...] = ()  # Loading a design fills these in from the table.


NEVER = Cost(9999, 0)
# A step takes 10 of a gun team's power, and they can always wheel her round.
ON_WHEELS = Flight(Cost(10, 0), NEVER, NEVER, NEVER, NEVER, NEVER, TurnCost(1, (0, 0, 0, 0)))


class Gear(Struct, frozen=True, omit_defaults=True):
    ram: Amount = 0  # a fitted ram's own damage
    smoke_pots: Annotated[int, Meta(ge=0, le=20)] = 0
    flares: Annotated[int, Meta(ge=0, le=20)] = 0
    nets: bool = False
    jammer: bool = False
    layered_plate: bool = False


class Haulage(StrEnum):
    LIGHT = "light"
    STANDARD = "standard"
    TRACTOR = "tractor"
    HEAVY = "heavy"
    CAPITAL = "capital"


class Carriage(Struct, frozen=True):
    mount: Haulage
    prepare: Amount = 0  # Actions that her crew must share, after a move, before she fires
    shield: bool = False


class Plating(Struct, frozen=True):
    outer: Amount
    inner: Amount
    keel: Amount


class Grant(Struct, frozen=True):
    """What a Position adds to its holder's skill."""

    skill: Skill
    bonus: Annotated[int, Meta(ge=1, le=50)]


class Compartment(Struct, frozen=True):
    kind: Kind
    deck: Annotated[int, Meta(ge=1, le=10)]  # from the top
    column: Annotated[int, Meta(ge=1, le=20)]  # from aft
    condition: Positive
    name: Name | None = None
    output: Amount = 0  # an engine's power, a furnace's steam or a tank's capacity
    gun: Name | None = None
    mount: Mount | None = None
    crew: Annotated[tuple[Trade, ...], Meta(max_length=8)] = ()
    grants: Grant | None = None
    stairs: bool = False  # up through its ceiling
    hatch: Hatch | None = None
    open_deck: bool = False  # on top of it

    @property
    def title(self) -> str:
        if self.name:
            return self.name
        if self.mount in (Mount.BOW_TURRET, Mount.AFT_TURRET, *PINTLES):
            return self.mount.capitalize()
        return (f"{self.mount} gun" if self.kind is Kind.GUN else self.kind).capitalize()


class Design(Struct, frozen=True, cache_hash=True):
    name: Name
    bulk: Annotated[int, Meta(ge=10, le=1000)]
    weight: Positive
    length: Annotated[float, Meta(ge=1, le=6)]
    beam: Annotated[float, Meta(ge=0.4, le=3)]
    armor: Plating
    compartments: Annotated[
        tuple[Compartment, ...], Meta(min_length=1, max_length=MOST_COMPARTMENTS)
    ]
    flight: Flight = ON_WHEELS
    overspeed: Positive = 4
    silhouette: Silhouette = Silhouette.CORVETTE
    description: Prose = ""
    build: Build = Build.STEAMER
    gear: Gear = Gear()
    carriage: Carriage | None = None
    class_: Class | None = field(default=None, name="class")
    warship: Warship | None = None  # For the fleet rules this is the ship, and the rest her looks.

    @property
    def sort(self) -> str:
        return f"type {self.warship.type} fleet ship" if self.warship else self.build

    @property
    def ruleset(self) -> str:
        return self.warship.ruleset if self.warship else "crewed"

    def output(self, kind: Kind) -> int:
        return sum(room.output for room in self.compartments if room.kind is kind)

    @property
    def condition(self) -> int:
        return sum(room.condition for room in self.compartments)

    @property
    def top_speed(self) -> int:
        """In still air."""
        spare = self.output(self.drive) - self.weight * (self.build is Build.STEAMER)
        return max(0, spare) // self.flight.forward.power

    @property
    def scale(self) -> int:
        return max(1, (self.bulk + 25) // 50)

    @property
    def flies(self) -> bool:
        return self.build in DRIVES

    @property
    def drive(self) -> Kind:
        return DRIVES.get(self.build, Kind.ENGINE)

    @property
    def sails(self) -> bool:
        return self.drive is Kind.MAST

    @property
    def winged(self) -> bool:
        return self.drive is Kind.WING

    @property
    def monster(self) -> bool:
        return self.build in MONSTERS

    @property
    def burns(self) -> bool:
        return self.build is not Build.FORT and not self.monster

    @property
    def climbs_freely(self) -> bool:
        """Or else a vert up costs a space of her Move, if she has a class at all."""
        return self.class_ is not None and (not self.winged or self.class_ is Class.A)
