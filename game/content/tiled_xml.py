"""Small readings of the XML that Tiled writes."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.artwork import FARTHEST, UNTINTED, Colour
from game.content.errors import Flaw
from game.content.toml import folded

TILE_NUMBER = 0x0FFFFFFF  # The bits above these flip and turn the tile's picture.
SAVE_AGAIN = "Open it in Tiled and save it again."
LONGEST_NAME = 80

_LAYERS = ("group", "layer", "objectgroup", "imagelayer")


class Shown(NamedTuple):
    """A visible layer, with all that its groups add to it."""

    node: Element
    x: float = 0  # pixels
    y: float = 0
    tint: Colour = UNTINTED  # with its opacity


def visible_layers(group: Shown) -> Iterator[Shown]:
    """From the bottom up, and out of their groups."""
    for node in group.node:
        if node.tag not in _LAYERS or node.get("visible") == "0":
            continue
        *hue, alpha = colour_in(node.get("tintcolor")) or UNTINTED
        own = (*hue, alpha * min(max(measure(node, "opacity", 1), 0), 1))
        r, g, b, a = (round(one * other / 255) for one, other in zip(own, group.tint, strict=True))
        x, y = group.x + measure(node, "offsetx"), group.y + measure(node, "offsety")
        layer = Shown(node, x, y, (r, g, b, a))
        yield from visible_layers(layer) if node.tag == "group" else (layer,)


def property_of(node: Element, name: str) -> str | None:
    for entry in node.iterfind("properties/property"):
        if folded(entry.get("name", "")) == name:
            return entry.get("value", entry.text or "")
    return None


def class_of(node: Element) -> str:
    return folded(tidy(node.get("type") or node.get("class")))


def tidy(name: str | None) -> str:
    """On one line, and short enough to show."""
    return " ".join((name or "").split())[:LONGEST_NAME].rstrip()


def place_of(node: Element) -> str:
    """As a message names it."""
    if node.tag == "object":
        return f"object {tidy(node.get('id'))}".rstrip()
    noun = "layer" if node.tag in _LAYERS else node.tag
    return f'{noun} "{tidy(node.get("name"))}"' if node.get("name") else f"<{node.tag}>"


def number_in(text: str | None) -> float:
    try:
        return float(text or "")
    except ValueError:
        return math.nan


def measure(node: Element, attribute: str, default: float | None = 0) -> float:
    """Without a default, the attribute must be there."""
    text = node.get(attribute)
    number = default if text is None and default is not None else number_in(text)
    if not abs(number) <= FARTHEST:
        raise _invalid(node, attribute)
    return number


def whole_number(node: Element, attribute: str, least: int = 1, default: int | None = None) -> int:
    number = float(measure(node, attribute, default))
    if not (number.is_integer() and number >= least):
        raise _invalid(node, attribute)
    return int(number)


def _invalid(node: Element, attribute: str) -> Flaw:
    return Flaw(place_of(node), f"has no valid {attribute}. {SAVE_AGAIN}")


def colour_in(text: str | None) -> Colour | None:
    """Tiled writes #AARRGGBB, and may leave out the # and the alpha."""
    if not (found := re.fullmatch(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", text or "")):
        return None
    red, green, blue = bytes.fromhex(found[2])
    return red, green, blue, int(found[1] or "ff", 16)
