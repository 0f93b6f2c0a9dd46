"""What F1 and F2 should say of the screen beneath them."""

from collections.abc import Mapping
from typing import NamedTuple


class Guide(NamedTuple):
    chapter: str  # the page of the manual to open at, without its ending
    hints: tuple[tuple[str, str], ...]  # how and what, for all that is not a command's key
    meanings: Mapping[str, str]  # of commands whose keys do something else here, or nothing


USUAL = Guide(
    "playing",
    (
        ("Click the map", "plot a course; drag to set the heading"),
        ("Shift + wheel", "climb or descend"),
        ("Click an enemy", "target her; then a compartment, to call shots"),
        ("Click a hand", "then a compartment, to send them there"),
        ("1 to 6", "a gun's or grapple's orders"),
        ("Right-drag; wheel", "pan; zoom"),
    ),
    {},
)
