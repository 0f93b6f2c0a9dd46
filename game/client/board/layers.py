"""The flat layers of a ship, bow to the right, at `detail` pixels to a space.

A ship's file has a view box that is its length by its beam, and the groups `hull`, `envelope`
(shaded as if round) and `fittings` (on top). Each circle of class `emblem` gets the side's emblem,
and each of class `propeller` a propeller. Any sails are `sail0`, `sail1` and so on, from aft, and
likewise `wing0` and `fin0`. One that is lost gives way to `sail0_torn`, if there is such a group.
Groups are painted in the file's order, with the guns next after `fittings`.
A wreck's file has the groups `ground` and `hull`.
"""

import math
import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.client.board.sprite_store import Shelf
from game.client.paint import art
from game.client.paint.palette import Livery
from game.content.layout import layout_of
from game.content.ships import Design, Kind, Silhouette

MARGIN = 0.15  # spaces left round a ship for her guns and her roll
USUAL = 88  # Anything less detailed is shrunk from this, which is quicker than reading the SVG.
COARSE = 22  # Light, shadow and fire are smooth enough to be worked out small and enlarged.
TORN = "_torn"

_CIRCLE = r'<circle class="{}" cx="(\S+)" cy="(\S+)" r="([^"]+)"[^>]*>'
_GROUP = re.compile(r'^  <g id="(\w+)".*?^  </g>', re.DOTALL | re.MULTILINE)
_DEFS = re.compile(r"<defs>.*</defs>", re.DOTALL)
_DRIVES = {Kind.MAST: "sail", Kind.WING: "wing", Kind.FIN: "fin"}

shelf = Shelf(10_000_000)
# Kept apart, or a turning ship's many lightings would push out what they are all made from.
_flat = Shelf(12_000_000)


class Outline(NamedTuple):
    """As much of a design as shows from above."""

    silhouette: Silhouette
    length: float
    beam: float


def outline_of(design: Design) -> Outline:
    return Outline(design.silhouette, design.length, design.beam)


@lru_cache(maxsize=96)
def groups(name: str, livery: Livery = art.STAND_IN) -> dict[str, str]:
    """Each outermost group's markup, with the gradients it needs."""

    def with_emblem(roundel: re.Match[str]) -> str:
        x, y, radius = map(float, roundel.groups())
        return roundel[0] + art.emblem_markup(livery, x, y, radius * 0.82, 90)

    markup = re.sub(_CIRCLE.format("emblem"), with_emblem, art.drawing(name).markup)
    markup = art.recoloured(markup, livery).replace(' display="none"', "")
    gradients = "".join(_DEFS.findall(markup))
    return {g[1]: gradients * ("url(" in g[0]) + g[0] for g in _GROUP.finditer(markup)}


def _rasterised(
    name: str, group: str, outline: Outline, livery: Livery, detail: int
) -> pygame.Surface:
    drawing = art.drawing(name)
    wide, high = (4 * math.ceil((side / 2 + MARGIN) * detail / 2) for side in outline[1:])
    stretch = f"{outline.length * detail / drawing.width} {outline.beam * detail / drawing.height}"
    transform = f"translate({wide / 2} {high / 2}) scale({stretch})"
    return art.rasterised(groups(name, livery)[group], (wide, high), transform)


@_flat.keeps
def layer(group: str, outline: Outline, livery: Livery, detail: int) -> pygame.Surface:
    if detail < USUAL:
        return _shrunk(layer(group, outline, livery, USUAL), detail)
    return _rasterised(f"ships/{outline.silhouette}", group, outline, livery, detail)


@shelf.keeps
def wreck_layer(group: str, outline: Outline, livery: Livery, detail: int) -> pygame.Surface:
    if detail < USUAL:
        return _shrunk(wreck_layer(group, outline, livery, USUAL), detail)
    return _rasterised(f"ships/{outline.silhouette}-wreck", group, outline, livery, detail)


def _shrunk(usual: pygame.Surface, detail: int) -> pygame.Surface:
    return pygame.transform.smoothscale(usual, [side * detail // USUAL for side in usual.size])


def limbs(outline: Outline, drive: Kind) -> list[str]:
    """The groups that stand for her masts, wings or fins."""
    names = groups(f"ships/{outline.silhouette}")
    return [name for name in names if name[:-1] == _DRIVES.get(drive)]


def lost_limbs(design: Design, disabled: Container[int]) -> tuple[str, ...]:
    """Each goes with the compartment that is as far along her."""
    drives = sorted(
        layout_of(design).of_kind[design.drive], key=lambda room: design.compartments[room].column
    )
    drawn = limbs(outline_of(design), design.drive) if drives else []
    return tuple(
        limb
        for nth, limb in enumerate(drawn)
        if drives[nth * len(drives) // len(drawn)] in disabled
    )


def stack(outline: Outline, lost: Container[str]) -> tuple[list[str], list[str]]:
    """The groups under her guns and those over them, each from the bottom up."""
    names = groups(f"ships/{outline.silhouette}")
    whole = (name for name in names if not name.endswith((TORN, "propellers")))
    shown = [each for name in whole if (each := name + TORN * (name in lost)) in names]
    guns = shown.index("fittings") + 1
    return shown[:guns], shown[guns:]


def coarse(group: str, outline: Outline) -> pygame.Surface:
    return layer(group, outline, art.STAND_IN, COARSE)


def flank(outline: Outline, ahead: float) -> float:
    """How far the envelope reaches from the keel, this far forward of amidships."""
    envelope = coarse("envelope", outline)
    section = envelope.subsurface(
        envelope.width // 2 + round(ahead * COARSE), 0, 1, envelope.height
    )
    return max(outline.beam / 5, section.get_bounding_rect(128).height / 2 / COARSE)


@lru_cache(maxsize=128)
def circles(kind: str, outline: Outline) -> tuple[tuple[float, float, float], ...]:
    """Those of a class: each one's distance ahead and to starboard, and its radius."""
    drawing = art.drawing(f"ships/{outline.silhouette}")
    along, across = outline.length / drawing.width, outline.beam / drawing.height
    found = re.findall(_CIRCLE.format(kind), drawing.markup)
    return tuple((float(x) * along, float(y) * across, float(r) * across) for x, y, r in found)
