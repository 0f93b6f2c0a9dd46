"""Reads a Tiled map's weather: its properties, and the objects that are cloud."""

import re
from difflib import get_close_matches
from enum import StrEnum
from math import cos, radians, sin
from typing import TypeVar
from xml.etree.ElementTree import Element

from game.content.compass import Compass
from game.content.errors import Flaw
from game.content.terrain import CEILING, LARGEST_MAP
from game.content.tiled_xml import class_of, number_in, property_of, visible_objects, whole_number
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

E = TypeVar("E", bound=StrEnum)

_LONGEST_WORD = 40
_NOT_ROUND = ("point", "polygon", "polyline", "text")


def weather_of(source: Element) -> Weather | None:
    wind, strength = _choice(source, "wind", Compass), _choice(source, "wind strength", Strength)
    shifts = _amount(source, "", "wind shifts", 100) or 0
    if wind is None and (strength or shifts):
        raise Flaw("property wind", 'it is missing. Say where the wind blows from, such as "west".')
    base = _amount(source, "", "base height", HIGHEST_BASE) or 0
    clouds = [entry for entry in visible_objects(source) if _kind(entry[0])]
    if len(clouds) > MOST_BANKS:
        raise Flaw("", f"has more than {MOST_BANKS} cloud banks. Join or remove some.")
    weather = Weather(
        wind,
        strength or (Strength.BREEZE if wind else Strength.CALM),
        shifts,
        base,
        _choice(source, "falling", Downfall),
        tuple(_bank(source, *entry, base) for entry in clouds),
    )
    return None if weather == Weather() else weather


def _choice(source: Element, name: str, choices: type[E]) -> E | None:
    """With or without its spaces, as in "northwest"."""
    typed = folded(property_of(source, name) or "")[:_LONGEST_WORD]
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


def _kind(node: Element) -> CloudKind | None:
    """A class that is nearly a cloud's is a slip, which must not pass for clear sky."""
    typed = class_of(node)[:_LONGEST_WORD]
    if "cloud" in typed or get_close_matches(typed, list(CloudKind), cutoff=0.8):
        return CloudKind(matching(typed, CloudKind, f"object {node.get('id', '')}", "class"))
    return None


def _bank(source: Element, node: Element, x: float, y: float, base: int) -> Bank:
    kind = _kind(node)
    assert kind
    place = f"{kind}, object {node.get('id', '')}"
    if node.get("gid") or any(node.find(shape) is not None for shape in _NOT_ROUND):
        raise Flaw(place, "is not an ellipse. Draw it with Insert Ellipse.")
    along = number_in(node.get("width")) / whole_number(source, "tilewidth") / 2
    across = number_in(node.get("height")) / whole_number(source, "tileheight") / 2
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
    floor, ceiling = (_amount(node, f"{place}, ", name, CEILING) for name in ("floor", "ceiling"))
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
