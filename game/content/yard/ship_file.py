"""A design as TOML that a person would have written, and a name for its file."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import fields, replace

from game.content.library import SHIPS
from game.content.ships import ON_WHEELS, Design
from game.content.tables import standard_tables
from game.content.toml import FORMAT, folded
from game.content.usual_flight import usual_stunts, with_usual_flight
from game.content.warships import SECTIONS, Warship

_STAMP = f"format = {FORMAT}"
# These come first, and the rest as their types list them.
_LEADING = ("name", "description", "silhouette", "build", "class")
_FIGURES = ("bulk", "weight", "length", "beam", "overspeed")
_LEADING_A_COMPARTMENT = ("deck", "column", "kind", "condition")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # No file on Windows can be called these.


def as_toml(design: Design) -> str:
    tables = standard_tables()
    lines = [_STAMP, *_pairs(design, _LEADING + _FIGURES, but=("compartments", "flight"))]
    decks = (
        "".join(f"  {_value(room, _LEADING_A_COMPARTMENT)},\n" for room in deck)
        for _, deck in groupby(design.compartments, lambda room: room.deck)
    )
    lines += ["", "compartments = [\n" + "\n".join(decks) + "]"]
    if with_usual_flight(replace(design, flight=ON_WHEELS), tables) != design:
        own = tuple(f for f in design.flight.stunts if f not in usual_stunts(design, tables))
        lines += ["", "[flight]", *_pairs(replace(design.flight, stunts=own))]
    return "\n".join(lines) + "\n"


def warship_as_toml(warship: Warship) -> str:
    lines = [_STAMP, *_pairs(warship, ("ruleset", "name", "description"), but=SECTIONS)]
    for section in filter(warship.powers, SECTIONS):
        lines += [
            f"{section} = [",
            *(f"  {_value(power)}," for power in warship.powers(section)),
            "]",
        ]
    return "\n".join(lines) + "\n"


def _pairs(
    struct: Struct, leading: tuple[str, ...] = (), but: tuple[str, ...] = ()
) -> Iterator[str]:
    named = {field.encode_name: field for field in fields(struct)}
    for key in dict.fromkeys((*leading, *named)):
        if key not in but and (value := getattr(struct, named[key].name)) != named[key].default:
            yield f"{key} = {_value(value)}"


def _value(value: Any, leading: tuple[str, ...] = ()) -> str:
    if isinstance(value, Struct):
        return "{ " + ", ".join(_pairs(value, leading)) + " }"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(_value, value)) + "]"
    # TOML spells its numbers and strings as JSON does, but for this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def path_for(name: str) -> Path:
    """In the player's own folder, under a name that no built-in ship would hide."""
    stem = "-".join(re.findall(r"[^\W_]+", folded(name)))[:50] or "ship"
    if stem in SHIPS.built_in() or _DEVICES.fullmatch(stem):
        stem = f"my-{stem}"
    return SHIPS.own_folder / f"{stem}{SHIPS.suffix}"
