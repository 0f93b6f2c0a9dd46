"""What can happen to a character. Each names them, so that it can be told once they are unseen."""

from enum import StrEnum

from game.content.deck_plan import Via
from game.rules.crewed.components import Peril
from game.rules.crewed.jobs import Spot
from game.table.events import Event


class Setback(StrEnum):
    STUCK = "stuck"
    SWEPT = "swept over"
    HANGING = "hanging on"
    LOST = "lost"


class Idle(StrEnum):
    """Why a character is doing nothing."""

    DOWN = "down"
    LOST = "lost"
    AT_POST = "standing by"
    DONE = "nothing left to do there"
    NO_WAY = "no way to get there"
    NO_SHELLS = "no shells to be had"
    NEEDS_A_ROUND = "a repair takes both Actions"
    NOT_HOLDER = "another holds that Position"
    ONCE_A_ROUND = "it has been overcharged this round"
    NO_MARK = "no enemy is out in the open within range"
    SPENT = "no Actions left this round"


class CrewEvent(Event, frozen=True):
    ship: int  # the one that it happens aboard
    hand: int
    name: str


class Walked(CrewEvent, frozen=True, tag="walk"):
    start: Spot
    end: Spot
    via: Via


class Faltered(CrewEvent, frozen=True, tag="falter"):
    peril: Peril
    setback: Setback


class Recovered(CrewEvent, frozen=True, tag="recover"):
    pass


class Idled(CrewEvent, frozen=True, tag="idle"):
    why: Idle


class TriedHatch(CrewEvent, frozen=True, tag="hatch"):
    room: int
    forced: bool
    opened: bool


class HandledShells(CrewEvent, frozen=True, tag="shells"):
    room: int
    shells: int  # put into its stores; below 0, taken from them


class HandledCasualty(CrewEvent, frozen=True, tag="casualty"):
    casualty: str
    lifted: bool


class FoughtFire(CrewEvent, frozen=True, tag="firefighting"):
    room: int
    before: int
    after: int
    together: bool = False  # with enough others to need no roll


class JuryRigged(CrewEvent, frozen=True, tag="jury rig"):
    room: int
    done: bool


class Sniped(CrewEvent, frozen=True, tag="musket"):
    target: int  # the ship that the mark is aboard
    foe: int
    foe_name: str
    hit: bool


class Repaired(CrewEvent, frozen=True, tag="repair"):
    room: int
    trouble: str
    before: int
    after: int


class Overcharged(CrewEvent, frozen=True, tag="overcharge"):
    room: int
    gain: int  # per cent


class Fought(CrewEvent, frozen=True, tag="melee"):
    foe: int
    foe_name: str
    won: bool


class Sabotaged(CrewEvent, frozen=True, tag="sabotage"):
    room: int
    damage: int


class Injured(CrewEvent, frozen=True, tag="injury"):
    damage: int
    down: bool


class Healed(CrewEvent, frozen=True, tag="healing"):
    health: int
    revived: bool


class TookPosition(CrewEvent, frozen=True, tag="position"):
    room: int


class Joined(CrewEvent, frozen=True, tag="join"):
    pass


CREW_EVENTS = (
    (Walked | Faltered | Recovered | Idled | TriedHatch | HandledShells | HandledCasualty)
    | (FoughtFire | Repaired | Overcharged | Fought | Sabotaged | Injured | Healed)
    | (TookPosition | Joined | JuryRigged | Sniped)
)
