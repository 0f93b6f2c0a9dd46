"""Where a design's guns stand on her hull, and how each is painted."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.client.board.camera import Point
from game.client.board.layers import MARGIN, flank, groups, outline_of, shelf
from game.client.paint import art
from game.client.paint.palette import Livery
from game.content.layout import layout_of
from game.content.ordnance import Bore, Cannon
from game.content.ships import PINTLES, Build, Design, Kind, Mount
from game.content.tables import qualities, standard_tables

_UNITS = 100  # of a gun's drawing, to a space
_RECOIL = 0.36  # of the barrel's length
_HOUSED = 0.5  # how far in a sponson's barrel is run
_APART = 0.3  # spaces between guns that would share a place
_BROADSIDE = 3  # side guns, from which they are ranged in a row
_PITCH = 0.5  # spaces between those
_ASHORE = 1.2  # the size of any gun on the ground, where no beam limits it
_SLIGHTER = {Build.SKYSHIP: 0.8, Build.FIXED_WING: 0.6}  # Much of their beam is sail or wing.
_NATURAL = (Bore.JAWS, Bore.CLAWS, Bore.FLAME, Bore.FROST)
_CANNON = "cannon"
_ASTERN = (Mount.REAR, Mount.AFT_TURRET, Mount.STERN_PINTLE)


class Emplacement(NamedTuple):
    ahead: float
    starboard: float  # a side gun has a sponson this far out on each beam
    mount: Mount
    weight: Bore
    barrel: float  # from pivot to muzzle
    drawing: str


class GunPose(NamedTuple):
    """A side gun is stowed at a bearing of 0, and runs out as that nears 90° either way."""

    room: int
    bearing: float  # clockwise from the bow
    wrecked: bool = False
    swing: float = 0  # off that bearing, on to a target
    recoil: float = 0


def forward_of_midships(design: Design, room: int) -> float:
    columns = layout_of(design).columns
    share = (design.compartments[room].column - columns[0] + 0.5) / len(columns)
    return (share - 0.5) * design.length * 0.8


def _cannon(design: Design, room: int) -> Cannon | None:
    return standard_tables().guns.get(design.compartments[room].gun or "")


def natural(design: Design, room: int) -> Bore | None:
    """The sort of weapon there, if it is a monster's own and so has no emplacement."""
    cannon = _cannon(design, room)
    return cannon.bore if cannon and cannon.bore in _NATURAL else None


@lru_cache(maxsize=64)
def emplacements(design: Design) -> dict[int, Emplacement]:
    sharing: dict[tuple[float, bool], list[tuple[int, Mount]]] = defaultdict(list)
    for index, room in enumerate(design.compartments):
        if room.kind is Kind.GUN and room.mount and not natural(design, index):
            place = _station(design, index, room.mount), room.mount is Mount.SIDE
            sharing[place].append((index, room.mount))
    placed, size = {}, min(1, design.beam) * 1.12 if design.flies else _ASHORE
    size *= _SLIGHTER.get(design.build, 1)
    for (ahead, sponson), rooms in sharing.items():
        apart = min(_APART, (design.length / 5 if sponson else design.beam * 0.6) / len(rooms))
        for nth, (index, mount) in enumerate(rooms):
            cannon = _cannon(design, index)
            weight = cannon.bore if cannon else Bore.MEDIUM
            barrel = art.drawing(f"ships/gun-{weight}").width / 2 / _UNITS * size
            aside = (nth - (len(rooms) - 1) / 2) * apart
            drawing = _drawing(cannon)
            clear = barrel / 2 if drawing == _CANNON else 0.03  # for its carriage
            clear *= design.build is not Build.SKYSHIP  # Hers stand on her deck.
            out = min(flank(outline_of(design), ahead) + clear, design.beam / 2 + MARGIN - barrel)
            at = (ahead + aside, min(out, design.beam * 0.42)) if sponson else (ahead, aside)
            placed[index] = Emplacement(*at, mount, weight, barrel, drawing)
    return placed


def _drawing(cannon: Cannon | None) -> str:
    """A black powder gun is a bare cannon on trucks, where a steam gun has a turret."""
    if cannon is None:
        return Bore.MEDIUM
    powder = qualities(standard_tables(), cannon).black_powder
    return _CANNON if powder and cannon.bore not in (Bore.MORTAR, Bore.TUBE) else cannon.bore


def _station(design: Design, room: int, mount: Mount) -> float:
    ahead, half = forward_of_midships(design, room), design.length / 2
    if design.build is Build.CARRIAGE_GUN and mount is Mount.FORWARD:
        return 0.51 * half  # with its breech over the axle
    if mount in PINTLES:
        return half * (0.3 if mount is Mount.BOW_PINTLE else -0.7)
    if mount is Mount.SIDE and len(row := _side_guns(design)) >= _BROADSIDE:
        return (row.index(room) - (len(row) - 1) / 2) * min(_PITCH, half / len(row))
    if mount in (Mount.FORWARD, Mount.REAR):
        return (half - 0.3) * (1 if mount is Mount.FORWARD else -1)
    # Turrets spread towards the ends, clear of the emblem; sponsons gather, clear of the engines.
    spread = ahead * 0.42 - half / 10 if mount is Mount.SIDE else ahead * 1.6
    if mount is Mount.ALL_ROUND:
        spread = ahead * 0.95
    return max(-0.58 * half, min(0.58 * half, spread))


def _side_guns(design: Design) -> list[int]:
    """From aft forward."""
    rooms = design.compartments
    guns = (n for n, room in enumerate(rooms) if room.kind is Kind.GUN and room.mount is Mount.SIDE)
    return sorted(guns, key=lambda n: rooms[n].column)


def at_rest(design: Design) -> tuple[GunPose, ...]:
    return tuple(
        GunPose(room, 180 if place.mount in _ASTERN else 0)
        for room, place in emplacements(design).items()
    )


def pivot(place: Emplacement, pose: GunPose) -> Point:
    to_port = place.mount is Mount.SIDE and pose.bearing < 0
    return place.ahead, -place.starboard if to_port else place.starboard


def arm(
    ship: pygame.Surface,
    design: Design,
    livery: Livery,
    guns: Iterable[GunPose],
    detail: int,
    lean: float,
) -> None:
    for pose in guns:
        place = emplacements(design)[pose.room]
        pixels = 2 * math.ceil(place.barrel * detail)
        houses = [(place.starboard, pose.bearing + pose.swing, pose.recoil * _RECOIL, lean)]
        if place.mount is Mount.SIDE:
            houses = [_sponson(place, pose, side) for side in (-1, 1)]
        for starboard, degrees, run_in, shift in houses:
            gun = _gun(
                place.drawing, livery, round(degrees), round(run_in, 2), pose.wrecked, pixels
            )
            x, y = place.ahead * detail, starboard * detail + shift
            ship.blit(gun, gun.get_rect(center=(ship.width / 2 + x, ship.height / 2 + y)))


def _sponson(place: Emplacement, pose: GunPose, side: int) -> tuple[float, float, float, float]:
    out = max(0, pose.bearing * side / 90)
    housed = _HOUSED / 2 if place.drawing == _CANNON else _HOUSED
    run_in = housed * (1 - out) + pose.recoil * _RECOIL * out
    return place.starboard * side, 90 * side + pose.swing * out, run_in, 0


@shelf.keeps
def _gun(
    drawing: str, livery: Livery, degrees: int, run_in: float, wrecked: bool, pixels: int
) -> pygame.Surface:
    name = f"ships/gun-{drawing}"
    parts, width = groups(name, livery), art.drawing(name).width
    barrel = f'<g transform="translate({-run_in * width / 2})">{parts["barrel"]}</g>'
    whole = parts["ring"] + barrel + parts["house"]
    place = f"translate({pixels / 2} {pixels / 2}) rotate({degrees}) scale({pixels / width})"
    return art.rasterised(parts["wrecked"] if wrecked else whole, (pixels, pixels), place)
