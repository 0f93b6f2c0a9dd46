"""Small readings of the XML that Tiled writes."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.content.errors import Flaw
from game.content.toml import folded

TILE_NUMBER = 0x0FFFFFFF  # The bits above these flip and turn the tile's picture.
SAVE_AGAIN = "Open it in Tiled and save it again."


def property_of(node: Element, name: str) -> str | None:
    for entry in node.iterfind("properties/property"):
        if folded(entry.get("name", "")) == name:
            return entry.get("value", entry.text or "")
    return None


def number_in(text: str | None) -> float:
    try:
        return float(text or "")
    except ValueError:
        return math.nan


def whole_number(node: Element, attribute: str, least: int = 1) -> int:
    number = number_in(node.get(attribute))
    if not (number.is_integer() and least <= number <= TILE_NUMBER):
        raise Flaw(f"<{node.tag}>", f"has no valid {attribute}. {SAVE_AGAIN}")
    return int(number)


def visible_layers(
    parent: Element, x: float = 0, y: float = 0
) -> Iterator[tuple[Element, float, float]]:
    """Each visible layer, out of its groups, with its whole offset in pixels."""
    for node in parent:
        if node.tag in ("group", "layer", "objectgroup") and node.get("visible") != "0":
            offset = (
                x + number_in(node.get("offsetx", "0")),
                y + number_in(node.get("offsety", "0")),
            )
            if node.tag == "group":
                yield from visible_layers(node, *offset)
            else:
                yield node, *offset


def visible_objects(source: Element) -> Iterator[tuple[Element, float, float]]:
    """Each with its place, in spaces."""
    tile_width, tile_height = whole_number(source, "tilewidth"), whole_number(source, "tileheight")
    for layer, left, top in visible_layers(source):
        for node in layer.iterfind("object"):
            if node.get("visible") == "0":
                continue
            if node.get("template"):
                mend = "Right-click it in Tiled and choose Detach."
                raise Flaw(f"object {node.get('id', '')}", f"uses a template. {mend}")
            x, y = left + number_in(node.get("x", "0")), top + number_in(node.get("y", "0"))
            yield node, x / tile_width, y / tile_height


def class_of(node: Element) -> str:
    return folded(node.get("type") or node.get("class") or "")
