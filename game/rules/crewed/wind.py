"""What the wind gives to sails and wings, on each heading."""

from enum import StrEnum

from game.content.weather import Strength
from game.rules.crewed.components import Skies
from game.table.components import TABLE
from game.table.geometry import STEPS, quantised
from game.table.state import State


class PointOfSail(StrEnum):
    """By eighths of a turn off the wind."""

    HEAD_TO_WIND = "head to wind"
    CLOSE_HAULED = "close-hauled"
    BEAM_REACH = "beam reach"
    BROAD_REACH = "broad reach"
    RUNNING = "running"


_POINTS_OF_SAIL = tuple(PointOfSail)


def skies_of(state: State) -> Skies | None:
    return state.get(TABLE, Skies) if state.setup.terrain.weather else None


def blowing(state: State) -> int | None:
    """The heading that the wind blows from, unless the air is still."""
    skies = skies_of(state)
    return skies.wind if skies and skies.strength is not Strength.CALM else None


def downwind(state: State) -> tuple[float, float]:
    """The spaces east and south that it carries cloud and smoke in a round."""
    if (wind := blowing(state)) is None:
        return 0, 0
    spaces = state.setup.tables.sky.winds[state.get(TABLE, Skies).strength].drift
    east, south = STEPS[(wind + 4) % 8]
    return quantised(east * spaces), quantised(south * spaces)


def _eighths_off(wind: int, heading: int) -> int:
    return abs((heading - wind + 4) % 8 - 4)


def point_of_sail(wind: int, heading: int) -> PointOfSail:
    return _POINTS_OF_SAIL[_eighths_off(wind, heading)]


def in_irons(state: State, ship: int, heading: int) -> bool:
    return state.design(ship).sails and heading % 8 == blowing(state)


def power_by_heading(state: State, ship: int, still: int) -> tuple[int, ...]:
    """From north round, for one who has this much in still air. Empty if no wind drives her."""
    design, skies = state.design(ship), skies_of(state)
    if not skies or skies.wind is None or not (design.sails or design.winged):
        return ()
    wind, space = state.setup.tables.sky.winds[skies.strength], design.flight.forward.power
    gains = wind.sails if design.sails else wind.wings
    return tuple(
        0
        if not still or in_irons(state, ship, heading)
        else max(space, still + space * gains[_eighths_off(skies.wind, heading)])
        for heading in range(8)
    )
