"""One gun's orders, for a commander who will not leave them to the gunner."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.client.crewed import advice
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Action, Canvas
from game.client.widgets.controls import Choice, button, choices
from game.client.widgets.materials import panel
from game.content.layout import layout_of
from game.match.crewed.narration import room_name
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.components import Room
from game.rules.crewed.gunnery import piece
from game.rules.crewed.orders import Moment
from game.rules.crewed.preview import PlannedShot
from game.table.components import Ship

T = TypeVar("T")

_LEFT, _WIDE, _ROW = 112, 500, 40
_WHEN = {
    None: ("Gunner picks", "The best shot that the course offers."),
    Moment.START: ("At start", "Before the ship moves."),
    Moment.IN_RANGE: ("In range", "As soon as the target is within the range of engagement."),
    Moment.END: ("At end", "After the ship has moved."),
}


def paint_gun_orders(plan: Plan, gun: int, close: Action, scale: float) -> Canvas:
    view, wish, fitted = plan.view, plan.intent.wishes[gun], piece(plan.view, gun)
    order, shot = advice.order_for(plan, gun), plan.forecast.shots.get(gun)
    canvas, want = panel(632, 266, scale), partial(plan.wish, [gun])
    canvas.text(
        room_name(view, plan.ship, view.get(gun, Room).index), 28, 30, 19, p.GOLD, Face.BOLD
    )
    button(
        canvas,
        (578, 15, 34, 30),
        "",
        close,
        key=pygame.K_ESCAPE,
        tip="Close",
        name="Close",
        icon="clear",
    )
    for row, label in enumerate(("Fire", "Arc", "Engage at", "Target", "Call shot")):
        canvas.text(label, 28, 70 + row * _ROW, 15, p.DIM)
    when = [
        Choice(
            label,
            partial(want, hold=False, when=moment),
            not wish.hold and wish.when is moment,
            f"{label}\n{tip}",
        )
        for moment, (label, tip) in _WHEN.items()
    ]
    when.append(
        Choice(
            "Hold fire",
            partial(want, hold=True),
            wish.hold,
            "Hold fire\nSaves the shell and the steam.",
        )
    )
    choices(canvas, (_LEFT, 54, _WIDE, 32), "Fire", when)
    arcs = [
        Choice((arc or "gunner picks").capitalize(), partial(want, arc=arc), wish.arc is arc)
        for arc in (None, *ARCS[fitted.mount])
    ]
    choices(canvas, (_LEFT, 54 + _ROW, _WIDE, 32), "Arc", arcs)
    spaces = order.range if order else 1
    steps = [partial(want, range=min(fitted.reach, max(1, spaces + step))) for step in (-1, 1)]
    _stepper(canvas, 2, "Range", f"Range {spaces}", wish.range, partial(want, range=None), steps)
    enemies = view.enemies(plan.ship)
    target = wish.target or (shot.line.target if isinstance(shot, PlannedShot) else None)
    steps = [partial(want, target=_beside(enemies, target, step)) for step in (-1, 1)]
    name = view.get(target, Ship).name if target else "The nearest enemy"
    _stepper(canvas, 3, "Target", name, wish.target, partial(want, target=None), steps)
    target, called = target or enemies[0], order.called if order else None
    rooms = [room for deck in layout_of(view.design(target)).decks for room in deck]
    steps = [partial(want, target=target, called=_beside(rooms, called, step)) for step in (-1, 1)]
    name = "None" if called is None else room_name(view, target, called)
    _stepper(canvas, 4, "Call", name, wish.called, partial(want, called=None), steps)
    return canvas


def _beside(items: Sequence[T], item: T | None, step: int) -> T:
    return items[(items.index(item) + step) % len(items)] if item in items else items[min(0, step)]


def _stepper(
    canvas: Canvas,
    row: int,
    name: str,
    value: str,
    wished: int | None,
    release: Action,
    steps: Sequence[Action],
) -> None:
    y = 54 + row * _ROW
    button(
        canvas,
        (_LEFT, y, 122, 32),
        "Gunner picks",
        release,
        on=wished is None,
        size=14,
        name=f"{name} auto",
    )
    button(canvas, (_LEFT + 126, y, 36, 32), "", steps[0], name=f"{name} less", icon="left")
    button(canvas, (_LEFT + _WIDE - 36, y, 36, 32), "", steps[1], name=f"{name} more", icon="right")
    canvas.plaque(
        (_LEFT + 166, y, _WIDE - 206, 32), "#170f0a", "#5c4526" if wished is None else p.PLAN
    )
    canvas.text(value, _LEFT + 63 + _WIDE / 2, y + 16, 15, align=CENTRE, room=_WIDE - 216)
