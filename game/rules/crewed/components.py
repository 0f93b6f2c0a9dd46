"""The core game's components. They are the save format: keep tags, and give new fields defaults."""

from enum import StrEnum

from msgspec import Struct

from game.content.deck_plan import Where
from game.content.ships import Skill, Trade
from game.content.tables import Malfunction
from game.content.weather import Strength
from game.rules.crewed.arcs import Arc
from game.rules.crewed.jobs import Job, Spot
from game.rules.crewed.orders import GunOrder, Measures, Standing
from game.rules.crewed.sky_events import Snag
from game.rules.crewed.steps import STEPS
from game.table.components import (
    Agenda,
    Component,
    Dice,
    Exposed,
    Memory,
    Pending,
    Pose,
    Result,
    Round,
    Ship,
    Sighting,
)

# Of the whole battle


class Tactics(Component, frozen=True, tag="tactics"):
    waiting: tuple[int, ...] = ()  # ships yet to take a slot, best roll first
    cards: tuple[tuple[int, int], ...] = ()  # each ship's, where cards replace the roll


class Standoff(Component, frozen=True, tag="standoff"):
    """Ground given by each team: in this round, and in each damageless round running."""

    given: tuple[float, ...]
    quiet_rounds: tuple[tuple[float, ...], ...] = ()
    damage_done: bool = False  # in this round
    shots_fired: bool = False  # in this battle
    warned: int | None = None  # the team told, last round, that it is giving ground
    ending: str = "withdrew"  # what the battle is said to end by, if this round's losses end it


class Tether(Struct, frozen=True):
    """A grapple's line, made fast to another ship."""

    ship: int
    room: int  # the grapple's place in the design
    target: int
    at: int  # the compartment that it holds
    side: Where
    friendly: bool
    power: int = 0
    lashed: bool = False  # hull to hull, by boarders with no grapple


class Tethers(Component, frozen=True, tag="tethers"):
    lines: tuple[Tether, ...] = ()


class Crate(Struct, frozen=True, omit_defaults=True):
    name: str
    x: float
    y: float
    size: int
    weight: int
    pieces: int = 1  # several in a box; none once it has been packed in another, or lost
    holder: int | None = None  # the ship or character that has it
    delivered_to: int | None = None  # a team

    @property
    def loose(self) -> bool:
        return bool(self.pieces) and self.holder is None and self.delivered_to is None


class Freight(Component, frozen=True, tag="freight"):
    crates: tuple[Crate, ...] = ()


class Cloud(Struct, frozen=True):
    x: float
    y: float
    altitude: int
    radius: float
    until: int  # the end of this round


class Smoke(Component, frozen=True, tag="smoke"):
    clouds: tuple[Cloud, ...] = ()


class Skies(Component, frozen=True, tag="skies", cache_hash=True):
    """The weather as it now is, on a map that has any."""

    wind: int | None  # the heading that it blows from
    strength: Strength
    drift: tuple[float, float] = (0.0, 0.0)  # how far it has carried the cloud, east and south


class Torpedo(Struct, frozen=True):
    number: int
    ship: int
    room: int  # its tube's place in the design
    target: int
    at: Pose
    runs: int  # left to it


class Torpedoes(Component, frozen=True, tag="torpedoes"):
    running: tuple[Torpedo, ...] = ()
    launched: int = 0


# Of a ship


class Hull(Component, frozen=True, tag="hull"):
    condition: int
    armor: tuple[int, ...]  # of the outer bulkheads


class InnerArmor(Component, frozen=True, tag="inner armor"):
    secret = True
    armor: tuple[int, ...]


class Steam(Component, frozen=True, tag="steam"):
    secret = True
    pressure: int
    power_used: int = 0
    reserved: int = 0  # for the rest of the declared course, so the guns may not use it


class Reckoning(Component, frozen=True, tag="reckoning"):
    """Her steam, as anyone can work it out who counts her wrecks, maneuvers and shots."""

    steam: int


class Way(Component, frozen=True, tag="way"):
    """A ship's movement in its latest turn."""

    start: Pose
    speed: int = 0
    evading: bool = True
    stalled: bool = False
    slipped_past: tuple[int, ...] = ()
    headway: int = 0  # the spaces that she has gone ahead, and not lost in a stop
    carried: int = 0  # the same, of the turn before
    came_from: Pose | None = None  # where that turn began
    measures: Measures = Measures()
    rolled: bool = False
    stooping: bool = False  # in a power dive
    busy: bool = False  # her pilot is taking an extra Action


class Rigging(Component, frozen=True, tag="rigging"):
    secret = True

    hands: int = 0  # who were idle in her last turn


class Spent(Component, frozen=True, tag="spent"):
    smoke_pots: int = 0
    flares: int = 0


class UnderFire(Component, frozen=True, tag="under fire"):
    round: int = 0
    ships: tuple[int, ...] = ()  # the smaller ones that have fired on her in it


class Powder(Component, frozen=True, tag="powder"):
    """How long her powder guns have fired from one place."""

    at: Pose
    round: int
    rounds: int


class Colours(Component, frozen=True, tag="colours"):
    """The last rounds in which her surrender was offered, and was demanded."""

    offered: int = 0
    demanded: int = 0


class Sinking(Component, frozen=True, tag="sinking"):
    rounds: int  # until she is down
    survivors: int


class Weathering(Component, frozen=True, tag="weathering"):
    """What the weather where her last turn ended has done to her."""

    ice: int = 0  # layers
    gasping: bool = False


class Hampered(Component, frozen=True, tag="hampered"):
    snags: tuple[Snag, ...] = ()
    diving: int = 0  # the verts a turn of a power dive that she has not pulled out of
    dived: int = 0  # and in all


class Evasion(Component, frozen=True, tag="evasion"):
    round: int | None = None
    modifier: int = 0


class Pilot(Component, frozen=True, tag="pilot"):
    """What all can tell of whoever has the helm."""

    at_helm: bool = False
    piloting: int = 0
    airmanship: int = 0


class StandingOrders(Component, frozen=True, tag="standing orders"):
    secret = True
    standing: Standing = Standing()


class Visitors(Component, frozen=True, tag="visitors"):
    """Those aboard who belong to other ships."""

    hands: tuple[int, ...] = ()
    seized_by: int | None = None  # the side that has held the bridge since the last round's end


# Of a compartment


class Room(Component, frozen=True, tag="room"):
    ship: int
    index: int  # its place in the design
    wrecked: bool = False
    fire: int = 0
    hatch_open: bool = False
    jury_rigged: bool = False


class Condition(Component, frozen=True, tag="condition"):
    secret = True
    left: int
    malfunction: Malfunction | None = None
    boost: int = 0  # per cent, from overcharging
    overcharged_in: int = 0  # the round


class Position(Component, frozen=True, tag="position"):
    secret = True
    holder: int | None = None


class Stores(Component, frozen=True, tag="stores"):
    """A furnace's fuel, or the shells in a rack or magazine."""

    secret = True
    left: int


class Gun(Component, frozen=True, tag="gun"):
    arc: Arc | None


class Fall(Struct, frozen=True):
    """A place that an indirect gun has fired on, and how often."""

    x: float
    y: float
    shots: int


class Laying(Component, frozen=True, tag="laying"):
    secret = unspoken = True
    order: GunOrder | None = None
    fired_in: int = 0  # the round
    shots: int = 0  # still to come in that round
    hands: int = 1  # who serve it
    loading: int = 0  # rounds
    preparing: int = 0
    falls: tuple[Fall, ...] = ()


# Of a character


class Peril(StrEnum):
    """Each is the name of the roll that gets past it."""

    HAULING = "hauling"
    SMOKE = "smoke and heat"
    WRECKAGE = "wreckage"
    SCALING = "scaling"
    CROSSING = "crossing"
    CLIMBING = "climbing up"
    DROPPING = "dropping down"
    BROKEN_FLOOR = "broken floor"
    WIND_ON_DECK = "wind on deck"
    WIND_ON_HULL = "wind on the hull"


class Grip(Struct, frozen=True):
    """The roll that someone hanging on must repeat."""

    peril: Peril
    difficulty: int


class Load(Struct, frozen=True, omit_defaults=True):
    size: int = 0
    shells: int = 0
    casualty: int | None = None
    crate: int | None = None


class Crew(Component, frozen=True, tag="crew"):
    secret = True
    name: str
    trade: Trade
    skills: dict[Skill, int]
    ship: int  # the one that the character belongs to
    spot: Spot
    health: int
    swept: bool = False  # off their feet
    grip: Grip | None = None
    load: Load = Load()
    ashore: tuple[float, float] | None = None


class Duty(Component, frozen=True, tag="duty"):
    secret = unspoken = True
    job: Job
    station: int  # a compartment, by its place in the design
    round: int = 0
    spent: int = 0  # Actions, in that round


_OUTWARD = (Ship | Sighting | Pose | Hull | Reckoning | Way | Evasion | Pilot | Visitors) | (
    Spent | UnderFire | Powder | Colours | Sinking | Weathering | Hampered | Room | Gun
)
COMPONENTS = (
    (Agenda[STEPS] | Dice | Pending | Round | Result | Exposed | Memory[_OUTWARD] | _OUTWARD)
    | (Tactics | Standoff | Tethers | Freight | Smoke | Torpedoes | Skies)
    | (Rigging | InnerArmor | Steam | StandingOrders)
    | (Condition | Position | Stores | Laying | Crew | Duty)
)
