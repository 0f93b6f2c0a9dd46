"""Where each part of a monster is on its plate, and where that part's tag goes.

A file in assets/art/plates is the size of the sheet's page. A rectangle whose class is an `Organ`
marks that organ, and one of class `tag` a place for a tag, with the clearest places first.
"""

import re
from collections import defaultdict
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations
from math import dist
from typing import NamedTuple

import pygame

from game.client.paint import art
from game.content.layout import layout_of
from game.content.ordnance import Bore
from game.content.ships import Compartment, Design, Kind, Mount, Silhouette
from game.content.tables import standard_tables

_MARK = re.compile(r'<rect class="(\w+)" x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)"')
_CLEAR_TAGS = 8  # Any later ones may cover some of the beast.
_ASTERN = (Mount.REAR, Mount.AFT_TURRET, Mount.STERN_PINTLE)


class Organ(StrEnum):
    HEAD = "head"
    JAWS = "jaws"
    BREATH = "breath"
    CHEST = "chest"
    BELLY = "belly"
    CLAWS = "claws"
    TAIL = "tail"
    FIRST_LIMB = "limb0"  # the left wing, or the hindmost fin
    SECOND_LIMB = "limb1"


class Part(NamedTuple):
    organ: Organ
    site: pygame.FRect
    tag: pygame.FRect


def plate_name(silhouette: Silhouette) -> str:
    return f"plates/{silhouette}"


@cache
def marks(silhouette: Silhouette) -> dict[str, list[pygame.FRect]]:
    found, name = defaultdict(list), plate_name(silhouette)
    if (art.ART / f"{name}.svg").exists():
        for kind, *box in _MARK.findall(art.drawing(name).markup):
            found[kind].append(pygame.FRect([float(side) for side in box]))
    return dict(found)


def has_plate(design: Design) -> bool:
    """A monster with more parts than there is room to tag is cut away, as a ship is."""
    return design.monster and len(design.compartments) <= len(
        marks(design.silhouette).get("tag", ())
    )


@lru_cache(maxsize=32)
def parts_of(design: Design) -> tuple[Part, ...]:
    """In the order of its compartments. Those in one organ share it, from aft."""
    places, rooms = marks(design.silhouette), design.compartments
    organs = [organ_of(design, room) for room in rooms]
    sites = []
    for room, organ in zip(rooms, organs, strict=True):
        sharers = _from_aft([r for r, o in zip(rooms, organs, strict=True) if o is organ])
        site = places[organ][0].copy()
        site.width /= len(sharers)
        sites.append(site.move(site.width * sharers.index(room), 0))
    tags = _nearest(sites, places["tag"][: max(_CLEAR_TAGS, len(rooms))])
    return tuple(map(Part, organs, sites, tags, strict=True))


def organ_of(design: Design, room: Compartment) -> Organ:
    if room.kind is Kind.BRIDGE:
        return Organ.HEAD
    if room.gun:
        cannon = standard_tables().guns.get(room.gun)
        if cannon and cannon.bore in (Bore.FLAME, Bore.FROST):
            return Organ.BREATH
        if room.mount in _ASTERN:
            return Organ.TAIL
        return Organ.JAWS if cannon and cannon.bore is Bore.JAWS else Organ.CLAWS
    alike = _from_aft([design.compartments[n] for n in layout_of(design).of_kind[room.kind]])
    if room not in alike:  # The shipyard shows parts that it has yet to fit.
        alike = _from_aft([*alike, room])
    forward = alike.index(room) >= len(alike) // 2
    if room.kind is Kind.BODY:
        return Organ.CHEST if forward else Organ.BELLY
    return Organ.SECOND_LIMB if forward else Organ.FIRST_LIMB


def _from_aft(rooms: list[Compartment]) -> list[Compartment]:
    return sorted(rooms, key=lambda room: room.column)


def _nearest(sites: list[pygame.FRect], places: list[pygame.FRect]) -> list[pygame.FRect]:
    """Swaps tags while that shortens their lines, which also uncrosses them."""
    tags = places.copy()

    def line(part: int, tag: int) -> float:
        return dist(sites[part].center, tags[tag].center) if part < len(sites) else 0

    settled = False
    while not settled:
        settled = True
        for a, b in combinations(range(len(tags)), 2):
            if line(a, b) + line(b, a) < line(a, a) + line(b, b) - 0.01:
                tags[a], tags[b], settled = tags[b], tags[a], False
    return tags[: len(sites)]
