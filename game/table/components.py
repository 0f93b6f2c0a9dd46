"""The components that every ruleset uses. Components are the save format: keep their tags."""

from typing import ClassVar

from msgspec import Struct

TABLE = 1  # The entity that holds what belongs to the whole battle.

Teams = tuple[int, ...]


class Component(Struct, frozen=True, tag_field="is", omit_defaults=True, gc=False):
    # A secret is seen only by those who know its ship. The table's secrets are seen by nobody.
    secret: ClassVar[bool] = False
    unspoken: ClassVar[bool] = False  # a secret that even being Exposed does not give away


class Step(Struct, frozen=True, tag_field="step", omit_defaults=True):
    """Something still to resolve, which one system knows how to do."""


class Agenda[AnyStep: Step](Component, frozen=True, tag="agenda"):
    secret = True
    steps: tuple[AnyStep, ...] = ()


class Dice(Component, frozen=True, tag="dice"):
    secret = True
    seed: int
    count: int = 0
    script: tuple[int, ...] = ()  # faces to show first


class Decision(Struct, frozen=True):
    number: int
    kind: str
    side: int
    ship: int
    in_secret: bool  # whether deciding needs a look at the side's secrets


class Pending(Component, frozen=True, tag="pending"):
    decision: Decision | None = None
    asked: int = 0


class Round(Component, frozen=True, tag="round"):
    number: int = 0
    order: tuple[int | None, ...] = ()  # ships by turn; None is a slot not yet taken
    acting: int | None = None


class Outcome(Struct, frozen=True):
    winner: int | None  # a team, or None for a draw
    ending: str
    timeout: bool = False


class Result(Component, frozen=True, tag="result"):
    outcome: Outcome | None = None


class Ship(Component, frozen=True, tag="ship"):
    name: str
    design: str
    side: int
    commander: int  # the side that gives its orders
    rooms: tuple[int, ...] = ()
    crew: tuple[int, ...] = ()
    fate: str | None = None  # how it left the battle
    taken_from: int | None = None  # the side that first had it, if it has been captured


class Sighting(Component, frozen=True, tag="sighting"):
    seen_by: Teams
    known_to: Teams


EVERYONE = -1  # in place of a team, for what all of them saw


class Recollection[AnyPart: Component](Struct, frozen=True):
    team: int
    round: int
    parts: tuple[tuple[int, AnyPart], ...]


class Memory[AnyPart: Component](Component, frozen=True, tag="memory"):
    """All that was public of a ship when each team lost sight of her. Its view has that instead."""

    secret = unspoken = True
    kept: tuple[Recollection[AnyPart], ...] = ()


class Exposed(Component, frozen=True, tag="exposed"):
    """A part of a ship, or a character, whose secrets more teams than its own can see."""

    secret = unspoken = True
    to: Teams = ()


class Pose(Component, frozen=True, tag="pose"):
    x: float
    y: float
    heading: int  # eighths of a turn, clockwise from north
    altitude: int
