"""A line of the dice log, whatever the ruleset."""

from enum import Enum, IntEnum
from typing import NamedTuple

from game.table.events import Roll


class Tone(Enum):
    MINOR = "minor"  # shown only when the log is opened out
    PLAIN = "plain"
    GRAVE = "grave"
    HEADING = "heading"


class Entry(NamedTuple):
    text: str
    ships: tuple[int, ...] = ()  # the one it is about comes first
    tone: Tone = Tone.PLAIN
    roll: Roll | None = None
    verdict: str = ""


def signed(number: int) -> str:
    # The label font has no minus sign.
    return f"– {-number}" if number < 0 else f"+ {number}"


def arithmetic(roll: Roll) -> str:
    terms = "".join(f" {signed(value)} {name}" for name, value in roll.modifiers.items())
    needs = "" if roll.difficulty is None else f", needs {roll.difficulty}"
    return f"Die {roll.die}{terms} = {roll.total}{needs}" if terms else f"Die {roll.die}"


class Weight(IntEnum):
    INTENT = 0
    PASSING = 1
    NOTABLE = 2
    DECISIVE = 3
    FINAL = 4


class Remark(NamedTuple):
    """What a commentator would say of a beat."""

    text: str
    ship: int  # the one that it does credit to, or else the one that it befell
    weight: Weight
