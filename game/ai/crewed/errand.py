"""Something to do this turn that is not a fight."""

from typing import NamedTuple

from game.rules.crewed.orders import NO_MEASURES, Course, Measures


class Errand(NamedTuple):
    why: str
    goal: tuple[float, float] | None = None
    land_at: int | None = None  # the altitude of the ground there
    alongside: int | None = None  # a ship to grapple
    stay: bool = False
    break_free: bool = False
    cast_off: bool = False
    hurry: bool = False
    leaving: bool = False  # the battle, by the map's edge or upwards
    towards: tuple[float, float] | None = None  # where a goal that moves is bound
    course: Course | None = None
    measures: Measures = NO_MEASURES
    altitude: int | None = None  # of the goal, if it matters
