"""A fort or a carriage gun from the side: the backdrop for compartments that stand on the ground.

Lengths are in design units, of which there are `unit` pixels to each.
"""

import math
from collections.abc import Sequence

import pygame

from game.client.crewed.side_scene import Scene, path, rectangle
from game.client.paint.palette import Livery
from game.content.ships import Build

_STONES = ("#b4aa94", "#a89e8a", "#bfb59e", "#9c9484", "#b0a48a")
_COPING = "#d8ceb4"
_COURSE, _BLOCK, _MERLON = 13, 27, 15
_IRON, _WOOD = "#565c66", "#7a4e2a"


def ground_view(
    build: Build,
    livery: Livery,
    name: str,
    size: tuple[int, int],
    rooms: Sequence[pygame.Rect],
    unit: float,
) -> pygame.Surface:
    scene = Scene(livery, size, unit)
    bounds = pygame.FRect([side / unit for side in rooms[0].unionall(rooms)])
    (_fort if build is Build.FORT else _carriage)(scene, bounds, name)
    return scene.view


def _fort(scene: Scene, rooms: pygame.FRect, name: str) -> None:
    foot, middle = rooms.bottom + 9, rooms.centerx
    tower = max(14, min(58, rooms.left - 20, scene.wide - rooms.right - 20))
    keep = pygame.FRect(0, max(14, rooms.top - 88), min(230, rooms.width), 0)
    keep.centerx, keep.height = middle, foot - keep.top
    wall = pygame.FRect(rooms.left - 8, rooms.top - 8, rooms.width + 16, foot - rooms.top + 8)
    towers = [
        pygame.FRect(x, wall.top - 22, tower, wall.height + 22)
        for x in (wall.left - tower + 4, wall.right - 4)
    ]
    scene.flag(towers[0].centerx, max(2, towers[0].top - 72), towers[0].top)
    scene.draw(
        _masonry(keep, 0, 0),
        _masonry(wall, 0, 0),
        _masonry(towers[0], 16, 0),
        _masonry(towers[1], 0, 16),
        *(_loopholes(each, scene.livery) for each in towers if tower > 30),
        _turf(scene, foot - 3, towers[0].left - 26, towers[1].right + 26),
    )
    scene.sign(name, middle, keep.top + 25, keep.width - 24)


def _masonry(wall: pygame.FRect, left: float, right: float) -> str:
    """A crenellated wall, whose foot spreads by `left` and `right`."""
    outline = (
        f"M{wall.left} {wall.top}H{wall.right}L{wall.right + right} {wall.bottom}"
        f"H{wall.left - left}Z"
    )
    shapes = [path(outline, _STONES[0])]
    for course in range(math.ceil(wall.height / _COURSE)):
        y, down = wall.top + course * _COURSE, course * _COURSE / wall.height
        row = pygame.FRect(wall.left - left * down, y, wall.width + (left + right) * down, _COURSE)
        for nth in range(math.ceil(row.width / _BLOCK) + 1):
            x = row.left + (nth - course % 2 / 2) * _BLOCK
            block = pygame.FRect(x, y, _BLOCK, min(_COURSE, wall.bottom - y)).clip(row)
            if block:
                tone = _STONES[(nth * nth + course * 3 + nth * course) % len(_STONES)]
                shapes.append(rectangle(block, tone, "#6e6556", 0.8))
    shapes.append(path(outline, "url(#weather)"))
    coping = pygame.FRect(wall.left - 4, wall.top - 1, wall.width + 8, 6)
    merlons = max(2, round((coping.width / _MERLON + 1) / 2))
    each = coping.width / (2 * merlons - 1)
    shapes += (
        rectangle(pygame.FRect(coping.left + 2 * nth * each, coping.top - 11, each, 12), _STONES[2])
        for nth in range(merlons)
    )
    return "".join([*shapes, rectangle(coping, _COPING)])


def _loopholes(tower: pygame.FRect, livery: Livery) -> str:
    x, y = tower.centerx, tower.top + 5
    banner = path(f"M{x - 10} {y}h20v44l-10 -8l-10 8Z", livery.colour, thickness=1.2)
    return banner + "".join(
        path(f"M{x - 4} {low}v-16q4 -8 8 0v16Z", "#241a12", _COPING)
        for low in range(round(y + 84), round(tower.bottom - 16), 52)
    )


def _carriage(scene: Scene, rooms: pygame.FRect, name: str) -> None:
    bed, colour = rooms.inflate(16, 16), scene.livery.colour
    ground = min(scene.high - 8, bed.bottom + 62)
    wheel = max(40, min(104, (ground - bed.bottom) * 1.7, bed.width / 2))
    scene.flag(bed.left + 5, max(2, bed.top - 112), bed.top)
    scene.draw(_turf(scene, ground - 4, 30, scene.wide - 30))
    if (horse := min(170, bed.left - 14)) > 70:
        scene.put("fittings/horse", bed.left - horse / 2 - 6, ground + 1, horse, horse * 0.8)
        pole = f"M{bed.left - 10} {ground - horse * 0.37}L{bed.left + 20} {bed.bottom - 4}"
        scene.draw(path(pole, "none", thickness=5), path(pole, "none", _WOOD, 2.6))
    barrel = max(40, min(132, (scene.wide - bed.right - 2) / 0.75))
    scene.put("fittings/barrel", bed.right + barrel / 4, bed.top + 48, barrel, barrel * 0.7)
    axle, fore, aft = ground - wheel / 2, bed.right - wheel * 0.55, bed.left + wheel * 0.5
    trail = f"M{aft} {bed.bottom - 4}H{fore + 26}L{fore + 10} {axle + 8}H{fore - 10}Z"
    shield = f"M{bed.right - 12} {bed.top - 24}l8 -3l20 34V{bed.bottom + 8}h-10V{bed.top + 10}Z"
    scene.draw(
        path(trail, scene.livery.dark),
        path(f"M{aft - 16} {bed.bottom - 4}h32L{aft} {ground - wheel * 0.36}Z", _IRON),
        path(shield, colour),
    )
    scene.put("fittings/wheel", fore, ground, wheel, wheel)
    scene.put("fittings/wheel", aft, ground, wheel * 0.8, wheel * 0.8)
    planks = "".join(
        f"M{bed.left} {y}H{bed.right}" for y in range(int(bed.top), int(bed.bottom), 11)
    )
    scene.draw(
        rectangle(bed, _WOOD, thickness=2.2),
        path(planks, "none", "#4a2d18", 1),
        rectangle(bed.inflate(-8, -8), "none", colour, 3),
    )
    # Where there is room, the name goes above the heads of anyone on deck.
    x, y, wide = bed.centerx + 14, max(15, bed.top - 52), min(190, bed.width - 56)
    posts = "".join(f"M{x + side * (wide / 2 - 12)} {y}V{bed.top}" for side in (-1, 1))
    scene.draw(path(posts, "none", thickness=2.4))
    scene.sign(name, x, y, wide)


def _turf(scene: Scene, level: float, left: float, right: float) -> str:
    """A hill that is flat from `left` to `right`, and falls to the corners of the page."""
    left, right = max(12, left), min(scene.wide - 12, right)
    start, end, floor = max(3, left - 130), min(scene.wide - 3, right + 130), scene.high + 2
    west, east = (start + left) / 2, (right + end) / 2
    hill = (
        f"M{start} {floor}C{west} {floor - 12} {west} {level} {left} {level}H{right}"
        f"C{east} {level} {east} {floor - 12} {end} {floor}Z"
    )
    tufts = "".join(
        f"M{x} {level + 2 + x * x % 37 / 37 * (floor - level - 8)}l-3 -5m5 5v-7m2 7l3 -5"
        for x in range(round(left), round(right), 19)
    )
    return path(hill, "url(#turf)", "#33401c") + path(tufts, "none", "#46562a", 1.1)
