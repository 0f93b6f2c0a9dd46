"""A card on the console for each gun and grapple."""

from collections.abc import Callable
from functools import partial
from math import ceil

import pygame

from game.client.crewed.grapple_orders import grapple_status, grapple_tip
from game.client.crewed.gun_advice import calling, damage_range, idle_reason, order_for, shot_tip
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT, Action, Box, Canvas
from game.client.widgets.controls import button, key_cap
from game.match.words import counted, percent
from game.rules.crewed.components import Room, Stores
from game.rules.crewed.gunnery import piece
from game.rules.crewed.orders import Wishes
from game.rules.crewed.preview import PlannedShot
from game.table.components import Ship

_AT_A_TIME = 6
_ROOMY, _CRAMPED = 200, 140  # A narrower card says less.


def paint_cards(
    canvas: Canvas,
    plan: Plan,
    page: int,
    opened: int | None,
    open_: Callable[[int], None],
    turn_page: Action,
) -> None:
    rooms = plan.guns + plan.grapples
    pages = max(1, ceil(len(rooms) / _AT_A_TIME))
    shown = rooms[page % pages * _AT_A_TIME :][:_AT_A_TIME]
    width = min(254, (762 - 34 * (pages > 1)) // max(1, len(shown)))
    for index, room in enumerate(shown):
        box, key, gun = (
            (16 + index * width, 14, width - 4, 62),
            pygame.K_1 + index,
            room in plan.guns,
        )
        _card(canvas, box, plan, room, room == opened, key)
        tip = "" if opened else (shot_tip if gun else grapple_tip)(plan, room)
        name = f"Gun {index + 1}" if gun else f"Grapple {plan.grapples.index(room) + 1}"
        canvas.hotspot(box, name, partial(open_, room), tip, (key,), room)
    if pages > 1:
        button(
            canvas,
            (744, 30, 30, 30),
            "",
            turn_page,
            tip="More guns",
            name="More guns",
            icon="right",
        )


def _gun_status(plan: Plan, gun: int, width: float) -> tuple[float | None, str, str]:
    shot = plan.forecast.shots.get(gun)
    if not isinstance(shot, PlannedShot):
        return None, *idle_reason(plan, gun)
    order, name = order_for(plan, gun), plan.view.get(shot.line.target, Ship).name
    how, guns = (
        calling(plan.view, shot) if shot.odds.on_call else f"range {shot.line.range}",
        len(shot.attack.guns),
    )
    if order and order.called is not None and order.target == shot.line.target:
        how = how if shot.odds.on_call or plan.intent.why else "too far to call"
    how = f"battery of {guns}" if guns > 1 else how
    damage = damage_range(shot, order, plan.view)
    extra = order and ("overcharged" if order.overcharge else order.shell)
    if width <= _ROOMY:
        return (
            shot.odds.chance,
            damage + " dmg" * ("×" not in damage and width > _CRAMPED),
            extra or how,
        )
    return shot.odds.chance, f"{damage} damage" + f", {extra}" * bool(extra), f"{name}, {how}"


def _card(canvas: Canvas, box: Box, plan: Plan, room: int, on: bool, key: int) -> None:
    view, (x, y, width, _) = plan.view, box
    roomy, overridden = width > _ROOMY, plan.wishes(room) != Wishes()
    canvas.plaque(box, "#1d3552" if on else "#170f0a", p.PLAN if on or overridden else "#5c4526", 6)
    key_cap(canvas, key, x + 16, y + 14)
    rack = 0.0
    if room in plan.guns and piece(view, room).quality.natural:
        chance, doing, detail = _gun_status(plan, room, width)
    elif room in plan.guns:
        shells = view.get(room, Stores).left
        tubes = piece(view, room).quality.lock_on
        words = counted(shells, "shell") if roomy and not tubes else str(shells)
        rack = canvas.text(words, x + width - 6, y + 14, 13, p.DIM, align=RIGHT)
        if tubes or not roomy:
            rack += 12
            canvas.icon("torpedo" if tubes else "shell", x + width - rack, y + 14, 13, p.DIM)
        chance, doing, detail = _gun_status(plan, room, width)
    else:
        chance, doing, detail = grapple_status(plan, room)
    title = view.design(plan.ship).compartments[view.get(room, Room).index].title
    canvas.text(title, x + 29, y + 14, 14, p.TEXT, Face.BOLD, room=width - 37 - rack)
    left = x + 8
    if chance is None:
        colour, face = p.HAZARD_LIGHT if doing in ("Silent", "Cannot fire") else p.PLAN, Face.BOLD
    else:
        size, colour, face = 24 if width > _CRAMPED else 18, p.TEXT, Face.LABEL
        left += 6 + canvas.text(percent(chance), left, y + 42, size, p.TARGET, Face.BOLD)
    canvas.text(doing, left, y + 34, 14, colour, face, room=x + width - left - 3)
    canvas.text(detail, left, y + 51, 13, p.DIM, room=x + width - left - 3)
