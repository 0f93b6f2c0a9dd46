"""A skyship's masts and sails from the side. Lengths are in design units.

Her file in assets/art/rigs has a group for each mast from aft, `sail0` and so on, drawn up from its
foot. A `jib` is drawn with its tack at (100, 0), to be stretched to her bowsprit.
"""

from collections.abc import Sequence

import pygame

from game.client.board.camera import Point
from game.client.board.layers import groups
from game.client.crewed.side_scene import Scene
from game.client.paint import art
from game.content.ships import Silhouette

_WIDEST = 1.25  # times as drawn


def has_rig(silhouette: Silhouette) -> bool:
    return (art.ART / f"rigs/{silhouette}.svg").exists()


def draw_masts(
    scene: Scene,
    silhouette: Silhouette,
    masts: Sequence[tuple[pygame.FRect, bool]],
    bowsprit: Point,
) -> None:
    """`masts` are their compartments from aft, and whether each still stands."""
    name = f"rigs/{silhouette if has_rig(silhouette) else Silhouette.BRIG}"
    parts, drawn = groups(name, scene.livery), art.drawing(name)
    sails = [part for part in parts if part.startswith("sail")]
    for nth, (room, stands) in reversed(list(enumerate(masts))):
        x, foot = room.centerx, room.top
        high = min(_WIDEST, max(8, foot - 3) / -drawn.top)
        wide = min(_WIDEST, room.width / 114)
        if stands and nth == len(masts) - 1:
            run, rise = (bowsprit[0] - x) / 100, (bowsprit[1] - foot) / 100
            scene.draw(
                f'<g transform="matrix({run} {rise} 0 {high} {x} {foot})">{parts["jib"]}</g>'
            )
        part = sails[nth * len(sails) // len(masts)] if stands else "stump"
        scene.draw(f'<g transform="matrix({wide} 0 0 {high} {x} {foot})">{parts[part]}</g>')
