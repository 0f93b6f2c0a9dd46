"""A monster or a flyer from the side: a body drawn round its compartments, with its parts on it.

Its file in assets/art/profiles has a group for each part, drawn about the point where it joins:
`head` and `tail` at the ends, `under` at the belly, and `behind` and its wings or fins at the back.
`spine` is repeated along the back, and `scale` over the body, which takes the colours of the
circles `hide` and `belly`. Lengths are in design units.
"""

import re
from collections.abc import Container, Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.board.layers import TORN, groups
from game.client.crewed.side_scene import Scene, path
from game.client.paint import art
from game.client.paint.palette import INK
from game.content.ships import Silhouette

_NECK, _RUMP = 40, 34  # half the body's depth, where its head and tail join it
_TAPER = 38  # from the last compartments to there
_FLESH, _PLUMP = 14, 13  # round the compartments, and how much more at the middle
_SLOPE = 190  # The more, the gentler a step from one deck to another.
_STEP, _TAPER_STEPS = 6, 13
_SCALE = (16, 11)
_SPINES_EVERY = 4  # steps

Line = NDArray[np.float64]


def has_profile(silhouette: Silhouette) -> bool:
    return (art.ART / f"profiles/{silhouette}.svg").exists()


def draw_profile(
    scene: Scene, silhouette: Silhouette, rooms: Sequence[pygame.FRect], lost: Container[str]
) -> None:
    name, bounds = f"profiles/{silhouette}", rooms[0].unionall(rooms)
    parts = groups(name, scene.livery)
    markup = art.recoloured(art.drawing(name).markup, scene.livery)
    paint = dict(re.findall(r'class="(hide|belly)"[^>]*fill="([^"]+)"', markup))
    head = min(room.centery for room in rooms if room.right > bounds.right - 2)
    tail = max(room.centery for room in rooms if room.left < bounds.left + 2)
    back, belly = (_edge(rooms, tail, head, down) for down in (-1, 1))
    middle = len(back) // 2

    def put(part: str, x: float, y: float, degrees: float = 0) -> str:
        place = f"translate({x:.1f} {y:.1f}) rotate({degrees:.0f})"
        return f'<g transform="{place}">{parts.get(part, "")}</g>'

    def band(edge: Line, depth: float, colour: str, opacity: float = 1) -> str:
        across = np.gradient(edge, axis=0)[:, ::-1] * (-1, 1)
        inner = edge + across / np.hypot(*across.T)[:, None] * depth
        strip = path(_through([*edge, *inner[::-1]]), colour, "none")
        return f'<g opacity="{opacity}">{strip}</g>'

    limbs = (part for part in parts if part[-1].isdigit())
    slopes = np.degrees(np.arctan2(*np.gradient(back, axis=0).T[::-1]))
    plates = "".join(f"M{x:.1f} {y:.1f}l3 -14" for x, y in belly[_TAPER_STEPS:-_TAPER_STEPS:2])
    scene.draw(
        put("behind", *back[middle]),
        *(put(limb + TORN * (limb in lost), *back[middle]) for limb in limbs),
        *(
            put("spine", back[n, 0], back[n, 1], slopes[n])
            for n in range(6, len(back) - 8, _SPINES_EVERY)
        ),
        put("under", *belly[middle]),
        put("tail", back[0, 0], tail),
        path(_through([*back, *belly[::-1]]), paint["hide"], paint["hide"]),
        *(put("scale", x, y) for x, y in _bare(back, belly, rooms)),
        band(back, 7, "#ffffff", 0.16),
        band(belly, -14, paint["belly"]),
        f'<g opacity="0.35">{path(plates, "none", INK, 1)}</g>',
        band(belly, -5, INK, 0.22),
        path(_through(back) + _through(belly), "none", INK, 2.2),
        put("head", back[-1, 0], head),
    )


def _edge(rooms: Sequence[pygame.FRect], tail: float, head: float, down: int) -> Line:
    """The line of its belly if `down` is 1, or of its back if -1, from aft."""
    bounds = rooms[0].unionall(rooms)
    x = np.linspace(bounds.left + 12, bounds.right - 12, max(4, round(bounds.width / _STEP)))
    beside = [np.maximum(0, abs(x - room.centerx) - room.width / 2) for room in rooms]
    reach = [
        down * room.centery
        + room.height / 2
        - np.minimum(gap**2 / _SLOPE, bounds.height - room.height + 20)
        for room, gap in zip(rooms, beside, strict=True)
    ]
    outmost = np.convolve(np.pad(np.max(reach, 0), 2, "edge"), np.ones(5) / 5, "valid")
    y = down * (outmost + _FLESH + _PLUMP * np.sin(np.linspace(0, np.pi, len(x))))
    aft = _taper(x[0], y[0], bounds.left - _TAPER, tail + down * _RUMP)
    fore = _taper(x[-1], y[-1], bounds.right + _TAPER, head + down * _NECK)
    return np.vstack((aft[::-1], np.column_stack((x, y)), fore))


def _taper(x: float, y: float, to_x: float, to_y: float) -> Line:
    """An S that keeps wide of the corner where it starts, and ends level."""
    t = np.linspace(0, 1, _TAPER_STEPS + 1)[1:, None]
    first, second = (x + (to_x - x) * 0.9, y), (x + (to_x - x) * 0.5, to_y)
    curve = (1 - t) ** 3 * (x, y) + 3 * t * (1 - t) * ((1 - t) * first + t * second)
    return np.asarray(curve + t**3 * (to_x, to_y))


def _bare(back: Line, belly: Line, rooms: Sequence[pygame.FRect]) -> list[tuple[float, float]]:
    """Places for scales, in staggered rows, where the compartments will not hide them."""
    wide, high = _SCALE
    places = (
        (x + row % 2 * wide / 2, y)
        for row, y in enumerate(np.arange(back[:, 1].min(), belly[:, 1].max(), high).tolist())
        for x in np.arange(back[0, 0], back[-1, 0], wide).tolist()
    )
    return [
        (x, y)
        for x, y in places
        if all(
            np.interp(at, *back.T) + 6 < y < np.interp(at, *belly.T) - 12 for at in (x - 6, x + 6)
        )
        and not any(room.collidepoint(x, y) for room in rooms)
    ]


def _through(points: Sequence[Line] | Line) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
