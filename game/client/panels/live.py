"""Live mode: the rounds roll on under standing orders until the player steps in."""

from functools import partial

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Action, Canvas
from game.client.widgets.controls import button, main_button
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.match.sitting import Sitting


def show_live(hud: Hud, sitting: Sitting, toggle: Action) -> None:
    paint = partial(_paint_switch, sitting.live, toggle, hud.scale)
    hud.show("live", sitting.live, paint, "topleft", 10, 78)
    if sitting.live:
        paint = partial(_paint_step_in, sitting, toggle, hud.scale)
        hud.show("step in", sitting.ai_helm, paint, "bottomright", hud.width - 10, hud.height - 10)


def _paint_switch(live: bool, toggle: Action, scale: float) -> Canvas:
    canvas = panel(156, 56, scale)
    tip = "Live mode\nThe rounds roll on under your standing orders. Space steps back in."
    button(canvas, (18, 13, 120, 30), "Go live", toggle, key=pygame.K_g, tip=tip, on=live, size=15)
    return canvas


def _paint_step_in(sitting: Sitting, toggle: Action, scale: float) -> Canvas:
    def toggle_helm() -> None:
        sitting.ai_helm = not sitting.ai_helm

    canvas = panel(600, 84, scale)
    canvas.icon("live", 44, 42, 30, p.HAZARD_LIGHT)
    canvas.text("LIVE", 66, 42, 20, p.HAZARD_LIGHT, Face.BOLD)
    tip = "AI at the helm\nThe AI flies your ships. Without it, they hover and shoot."
    box = (130, 22, 190, 40)
    button(canvas, box, "AI at the helm", toggle_helm, key=pygame.K_a, tip=tip, on=sitting.ai_helm)
    main_button(canvas, (332, 16, 250, 52), "Step in", toggle, (pygame.K_SPACE,))
    return canvas
