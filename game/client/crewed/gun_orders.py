"""One gun's orders, for a commander who will not leave them to the gunner."""

from functools import partial

from game.client.crewed import advice
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Action, Canvas
from game.client.widgets.controls import Choice, beside, button, choices, close_button, stepper
from game.client.widgets.materials import panel
from game.content.layout import layout_of
from game.match.crewed.words import room_name
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.components import Position, Room
from game.rules.crewed.gunnery import piece, reach_of
from game.rules.crewed.orders import Moment
from game.rules.crewed.preview import PlannedShot
from game.table.components import Ship

_LEFT, _WIDE, _ROW = 112, 500, 40
_WHEN = {
    None: ("Crew pick", "The best shot that the course offers."),
    Moment.START: ("At start", "Before the ship moves."),
    Moment.IN_RANGE: ("In range", "As soon as the target is within the range of engagement."),
    Moment.END: ("At end", "After the ship has moved."),
}


def paint_gun_orders(plan: Plan, gun: int, close: Action, scale: float) -> Canvas:
    view, wish, fitted = plan.view, plan.wishes(gun), piece(plan.view, gun)
    order, shot = advice.order_for(plan, gun), plan.forecast.shots.get(gun)
    canvas, want = panel(632, 306, scale), partial(plan.wish, [gun])
    canvas.text(
        room_name(view, plan.ship, view.get(gun, Room).index), 28, 30, 19, p.GOLD, Face.BOLD
    )
    close_button(canvas, close)
    for row, label in enumerate(("Fire", "Arc", "Overcharge")):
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
        Choice(
            (arc or "crew pick").capitalize(),
            partial(want, arc=arc),
            wish.arc is arc,
            f"Traverse to the {arc} arc" if arc else "",
        )
        for arc in (None, *ARCS[fitted.mount])
    ]
    choices(canvas, (_LEFT, 54 + _ROW, _WIDE, 32), "Arc", arcs)
    gunner = plan.manned.get(gun, Position).holder
    odds = advice.overcharge_odds(plan, gun, gunner, " Damage") if gunner else ""
    tip = f"Overcharge\n{odds}.\nWith no gain the gun does not fire, and the steam is spent."
    charges = [
        Choice(label, partial(want, overcharge=value), wish.overcharge is value, tip)
        for label, value in (("Crew pick", None), ("Never", False), ("Always", True))
    ]
    choices(canvas, (_LEFT, 54 + 2 * _ROW, _WIDE, 32), "Overcharge", charges)
    keep = "Keep these orders\nThey stand in later turns, until you change them."
    lasting = partial(plan.toggle_lasting, gun)
    button(
        canvas,
        (420, 15, 152, 30),
        "Keep these orders",
        lasting,
        on=gun in plan.intent.lasting,
        tip=keep,
        size=14,
    )
    spaces, reach = order.range if order else 1, reach_of(view, gun, bool(wish.overcharge))
    steps = [partial(want, range=min(reach, max(1, spaces + step))) for step in (-1, 1)]
    stepper(canvas, 174, "Range", f"Range {spaces}", wish.range, partial(want, range=None), steps)
    enemies = view.enemies(plan.ship)
    target = wish.target or (shot.line.target if isinstance(shot, PlannedShot) else None)
    steps = [partial(want, target=beside(enemies, target, step)) for step in (-1, 1)]
    name = view.get(target, Ship).name if target else "The nearest enemy"
    stepper(canvas, 214, "Target", name, wish.target, partial(want, target=None), steps)
    target, called = target or enemies[0], order.called if order else None
    rooms = [None, *(room for deck in layout_of(view.design(target)).decks for room in deck)]
    others = (beside(rooms, called, step) for step in (-1, 1))
    steps = [partial(want, target=target, called=room, uncalled=room is None) for room in others]
    name = "None" if called is None else room_name(view, target, called)
    wished, release = wish.uncalled or wish.called, partial(want, called=None, uncalled=False)
    stepper(canvas, 254, "Call", name, wished, release, steps)
    return canvas
