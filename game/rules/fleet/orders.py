"""What a player can order under the fleet rules."""

from enum import StrEnum

from msgspec import Struct

from game.content.warships import Advantage, Section
from game.table.events import Order

# The kinds of decision.
SAIL, FIGHT, REROLL = "sail", "fight", "reroll"


class Move(StrEnum):
    ADVANCE = "advance"
    PORT = "turn to port"
    STARBOARD = "turn to starboard"
    SLIP_PORT = "slip to port"
    SLIP_STARBOARD = "slip to starboard"


Course = tuple[Move, ...]


class Effort(StrEnum):
    SPEED = "speed"
    RESISTANCE = "resistance"
    ACTION = "extra action"
    CREW_ACTION = "extra crew action"
    # These are for her first attack.
    BONUS = "bonus"
    NO_PENALTIES = "no penalties"
    RANK = "rank"
    STUNT = "power stunt"
    RETRY = "retry"
    # This is for her smokescreen.
    SMOKE = "thicker smoke"
    # These wait, for the rest of the round, for a roll that they can help.
    BRACE = "brace"
    GRIT = "grit"
    PLATING = "stouter plating"


FOR_AN_ATTACK = (Effort.BONUS, Effort.NO_PENALTIES, Effort.RANK, Effort.STUNT, Effort.RETRY)
FOR_DEFENCE = (Effort.BRACE, Effort.GRIT, Effort.PLATING)
IN_EITHER_PHASE = (Effort.RESISTANCE, *FOR_DEFENCE)


class Rerolls(StrEnum):
    """Which of the rolls that a reroll could change to be asked about."""

    NEVER = "never"
    GRAVE = "grave"  # those that would incapacitate a section
    ANY = "any"


class Heroics(Struct, frozen=True, omit_defaults=True):
    feat: Advantage | None = None
    recover: tuple[Section, ...] = ()
    rest: bool = False  # recover from fatigue
    effort: Effort | None = None
    paid: bool = False  # whether a Hero Point spares her the effort's fatigue
    rerolls: Rerolls | None = None  # None leaves it as it is


NO_HEROICS = Heroics()


class Duty(StrEnum):
    REPAIR = "repair"
    TAKE_AIM = "take aim"
    RALLY = "rally"

    @property
    def done(self) -> str:
        return {"repair": "repairs", "take aim": "takes aim", "rally": "rallies"}[self]


class CrewAction(Struct, frozen=True, omit_defaults=True):
    duty: Duty
    section: Section | None = None


class Use(Struct, frozen=True, omit_defaults=True):
    """A standard action: one of a section's powers."""

    section: Section
    power: int  # its place in the section's list
    target: int | None = None
    at: tuple[Section, ...] = ()  # the one that faces her first

    @property
    def is_attack(self) -> bool:
        return self.target is not None


class Sail(Order, frozen=True, tag="sail"):
    course: Course = ()
    heroics: Heroics = NO_HEROICS


class Fight(Order, frozen=True, tag="fight"):
    uses: tuple[Use, ...] = ()
    crew_actions: tuple[CrewAction, ...] = ()
    trade: int = 0  # 1 for a Power Attack, and -1 for an Accurate Attack
    heroics: Heroics = NO_HEROICS


class Reroll(Order, frozen=True, tag="reroll"):
    taken: bool


ORDERS = Sail | Fight | Reroll
