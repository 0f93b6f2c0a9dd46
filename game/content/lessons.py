"""A lesson, as its TOML file gives it: a battle, and the steps that a coach talks through."""

from pathlib import Path

from msgspec import Struct

from game.content.files import ASSETS
from game.content.heights import Verts
from game.content.scenarios import Haven, Scenario
from game.content.ships import Name, Prose


class Step(Struct, frozen=True):
    say: Prose
    # "pressed", "executed", "at the mark", "bound for the mark", an event's tag, or a fact that a
    # decider knows. Any of several will do, with "or" between them.
    until: Name = "pressed"
    reveals: tuple[Name, ...] = ()  # controls and panels, by patterns of their names
    points_at: Name | None = None  # a control; with none, it is Next that is to be pressed
    mark: Haven | None = None
    altitude: Verts | None = None  # that the way to the mark needs
    shown_by: Prose = ""  # typed orders that would do it


class Lesson(Struct, frozen=True):
    battle: Scenario
    steps: tuple[Step, ...]
    parting: Prose
    icon: Name
    seed: int = 1
    leads_to: Name | None = None  # a scenario to fight, in place of the next lesson


def lessons() -> dict[str, Path]:
    """In the order to take them, by names that do not change when that does."""
    paths = sorted((ASSETS / "lessons").glob("*.toml"))
    return {path.stem.partition("-")[2]: path for path in paths}
