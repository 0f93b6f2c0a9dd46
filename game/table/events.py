"""The events that every ruleset uses, and what orders have in common."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.table.components import Outcome, Teams


class Order(Struct, frozen=True, tag_field="order", omit_defaults=True):
    """A side's answer to a decision."""


class IllegalOrder(Exception):
    """A well-formed order that the rules refuse. Its text is the reason."""


class Event(Struct, frozen=True, kw_only=True, tag_field="event", omit_defaults=True):
    concealable: ClassVar[bool] = True  # whether it goes unnoticed if its ship is out of sight
    audience: Teams | None = None  # None is everyone
    unseen_by: Teams = ()  # those who learn nothing at all of it

    def for_outsiders(self) -> Event | None:
        """What those outside the audience learn of it."""
        return None


class Roll(Event, frozen=True, tag="roll"):
    ship: int
    check: str
    die: int
    modifiers: dict[str, int]
    total: int
    difficulty: int | None = None
    success: bool | None = None
    # A roll made in plain view hides just these modifiers, which outsiders see as one sum.
    veiled: tuple[str, ...] = ()
    by: str = ""  # the character, where it is not plain from the check
    sides: int = 100

    def for_outsiders(self) -> Roll | None:
        if not self.veiled:
            return None
        crew = sum(value for name, value in self.modifiers.items() if name in self.veiled)
        rest = {name: value for name, value in self.modifiers.items() if name not in self.veiled}
        return replace(self, modifiers={"crew": crew} | rest, veiled=(), by="", audience=None)


class RoundBegan(Event, frozen=True, tag="round"):
    number: int


class TurnBegan(Event, frozen=True, tag="turn"):
    concealable = False
    ship: int


class BattleEnded(Event, frozen=True, tag="ended"):
    outcome: Outcome


class Sighted(Event, frozen=True, tag="sighted"):
    concealable = False
    ship: int
    team: int


class LostSight(Event, frozen=True, tag="lost sight"):
    concealable = False
    ship: int
    team: int
