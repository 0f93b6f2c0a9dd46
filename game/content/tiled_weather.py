"""Reads a Tiled map's weather: its properties, and the objects that are cloud."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from math import cos, radians, sin
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from game.content.compass import Compass
from game.content.errors import Flaw
from game.content.terrain import CEILING, LARGEST_MAP
from game.content.tiled_grid import Grid
from game.content.tiled_objects import Thing
from game.content.tiled_xml import class_of, number_in, place_of, property_of, tidy
from game.content.toml import folded, matching
from game.content.weather import (
    BANK_RADII,
    CLOUD_FEET,
    FEET_A_VERT,
    HIGHEST_BASE,
    MOST_BANKS,
    Bank,
    CloudKind,
    Downfall,
    Strength,
    Weather,
)

_DEPTH = ("floor", "ceiling")


def weather_of(
    source: Element, things: Iterable[Thing], grid: Grid, for_the_game: bool, remarks: list[str]
) -> Weather | None:
    try:
        weather = _from_properties(source)
    except Flaw as flaw:
        if for_the_game or _has_our_weather(source):
            raise
        weather = Weather()
        remarks.append(f"Weather ignored: {flaw.place}: {flaw.cause}")
    clouds = [thing for thing in things if _is_cloud(thing, for_the_game)]
    if len(clouds) > MOST_BANKS:
        raise Flaw("", f"has more than {MOST_BANKS} cloud banks. Join or remove some.")
    banks = tuple(_bank(thing, grid, weather.base_height) for thing in clouds)
    weather = replace(weather, banks=banks)
    return None if weather == Weather() else weather


def _from_properties(source: Element) -> Weather:
    wind, strength = _choice(source, "wind", Compass), _choice(source, "wind strength", Strength)
    shifts = _amount(source, "", "wind shifts", 100) or 0
    if wind is None and (strength or shifts):
        raise Flaw("property wind", 'it is missing. Say where the wind blows from, such as "west".')
    return Weather(
        wind,
        strength or (Strength.BREEZE if wind else Strength.CALM),
        shifts,
        _amount(source, "", "base height", HIGHEST_BASE) or 0,
        _choice(source, "falling", Downfall),
    )


def _has_our_weather(source: Element) -> bool:
    """Another game's map may have a wind too, but not one in words so like ours."""
    return any(
        _resembles(folded(tidy(property_of(source, name))), choices, 0.7)
        for name, choices in (("wind", Compass), ("wind strength", Strength), ("falling", Downfall))
    )


@lru_cache(maxsize=256)
def _resembles(typed: str, choices: type[StrEnum], closeness: float) -> bool:
    return bool(get_close_matches(typed, list(choices), cutoff=closeness))


def _choice[E: StrEnum](source: Element, name: str, choices: type[E]) -> E | None:
    """With or without its spaces, as in "northwest"."""
    typed = folded(tidy(property_of(source, name)))
    joined = {folded(choice).replace(" ", ""): choice for choice in choices}
    if not typed:
        return None
    return joined.get(typed.replace(" ", "")) or choices(
        matching(typed, choices, f"property {name}", name)
    )


def _amount(node: Element, place: str, name: str, most: int) -> int | None:
    if not (text := (property_of(node, name) or "").strip()):
        return None
    number = number_in(re.sub(r"(?<=\d)[,\s](?=\d{3}$)", "", text))
    if not (number.is_integer() and 0 <= number <= most):
        cause = f'is "{text[:20]}". Make it a whole number from 0 to {most}.'
        raise Flaw(f"{place}property {name}", cause)
    return int(number)


def _is_cloud(thing: Thing, for_the_game: bool) -> bool:
    """A class that is nearly a cloud's is a slip, which must not pass for clear sky."""
    typed = class_of(thing.node)
    nearly = _resembles(typed, CloudKind, 0.8)
    if not nearly and "cloud" not in typed:
        return False
    has_depth = any(property_of(thing.node, name) is not None for name in _DEPTH)
    if has_depth or (
        for_the_game and thing.shape != "tile" and (nearly or thing.shape == "ellipse")
    ):
        return True
    thing.note = "a cloud must be an ellipse with a floor and a ceiling"
    return False


def _bank(thing: Thing, grid: Grid, base: int) -> Bank:
    node, thing.taken = thing.node, True
    kind = CloudKind(matching(class_of(node), CloudKind, place_of(node), "class"))
    place = f"{kind}, {place_of(node)}"
    if thing.shape not in ("ellipse", "rectangle"):
        raise Flaw(place, "is not an ellipse. Draw it with Insert Ellipse.")
    x, y = grid.to_spaces(*thing.pixel)
    along = round(number_in(node.get("width")) / grid.scale[0] / 2, 6)
    across = round(number_in(node.get("height")) / grid.scale[1] / 2, 6)
    if not all(BANK_RADII[0] <= radius <= BANK_RADII[1] for radius in (along, across)):
        least, most = (2 * radius for radius in BANK_RADII)
        raise Flaw(place, f"must be from {least} to {most} spaces across each way. Resize it.")
    degrees = number_in(node.get("rotation", "0"))
    if not all(abs(value) <= 2 * LARGEST_MAP for value in (x, y, degrees)):
        raise Flaw(place, "lies far outside the map. Move it onto the map.")
    # Tiled turns an object about its top left corner.
    east, south = direction(degrees)
    x, y = x + along * east - across * south, y + along * south + across * east
    floor, ceiling = _altitudes(node, place, base)
    return Bank(kind, round(x, 3), round(y, 3), (along, across), floor, ceiling, (east, south))


def direction(degrees: float) -> tuple[float, float]:
    """Rounded, so that machines agree."""
    return round(cos(radians(degrees)), 4), round(sin(radians(degrees)), 4)


def _altitudes(node: Element, place: str, base: int) -> tuple[int, int]:
    floor, ceiling = (_amount(node, f"{place}, ", name, CEILING) for name in _DEPTH)
    if floor is None or ceiling is None:
        raise Flaw(place, 'needs the int properties "floor" and "ceiling", which are altitudes.')
    if floor > ceiling:
        raise Flaw(place, f"has its floor at {floor}, above its ceiling at {ceiling}. Swap them.")
    for altitude in (floor, ceiling):
        if not CLOUD_FEET[0] <= (feet := base + altitude * FEET_A_VERT) <= CLOUD_FEET[1]:
            raise Flaw(
                place,
                f"reaches {feet:,} ft, and cloud lies from "
                f"{CLOUD_FEET[0]:,} to {CLOUD_FEET[1]:,} ft. "
                'Change its altitudes, or the map\'s property "base height".',
            )
    return floor, ceiling
