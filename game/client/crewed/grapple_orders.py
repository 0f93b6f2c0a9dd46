"""One grapple's card, and its orders."""

from functools import partial

from game.client.crewed import approaches
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Action, Canvas
from game.client.widgets.controls import beside, button, close_button, stepper
from game.client.widgets.materials import panel
from game.content.layout import layout_of
from game.match.crewed.words import room_name
from game.match.words import sum_of
from game.rules.crewed.cargo import crates_in_reach, crates_near, spare_lift
from game.rules.crewed.components import Freight, Room
from game.rules.crewed.events import Reason
from game.rules.crewed.gunnery import disabled, range_between
from game.rules.crewed.objectives import prizes_for
from game.rules.crewed.orders import GrappleOrder
from game.rules.crewed.ships import body_of
from game.rules.crewed.tethers import can_lift, grapple_power, grappling_check, line_from
from game.table.components import TABLE, Ship


def _order(plan: Plan, grapple: int) -> GrappleOrder | None:
    return next((order for order in plan.order.grapples if order.grapple == grapple), None)


def _object(plan: Plan, order: GrappleOrder) -> str:
    if order.target is not None:
        return plan.view.get(order.target, Ship).name
    return plan.view.get(TABLE, Freight).crates[order.crate or 0].name


def grapple_status(plan: Plan, grapple: int) -> tuple[float | None, str, str]:
    """Its chance if it will fire, what it is doing, and to what or why."""
    line, order = line_from(plan.view, grapple), _order(plan, grapple)
    if line:
        why, name = dict(plan.means.parting).get(line), plan.view.get(line.target, Ship).name
        return (None, "Lets go", why) if why else (None, f"Power {line.power}", f"holds {name}")
    if order is None:
        reason = disabled(plan.manned, grapple)
        if reason:
            return None, "Silent", reason
        crates = (
            crates_in_reach(plan.view, plan.ship).values() if can_lift(plan.view, grapple) else ()
        )
        if crates and all(crate.weight > spare_lift(plan.view, plan.ship) for crate in crates):
            return None, "Waits", "too heavy to fly off with"
        return None, "Ready", "hover to lift" if crates and plan.order.course else "click to aim it"
    chance = plan.forecast.grapples[grapple]
    if isinstance(chance, Reason):
        return None, "Cannot fire", chance
    return chance, "to hook her" if order.target else "to lift", _object(plan, order)


def grapple_tip(plan: Plan, grapple: int) -> str:
    view, order = plan.manned, _order(plan, grapple)
    steam = view.setup.tables.rulings.grapple_steam
    name = room_name(view, plan.ship, view.get(grapple, Room).index)
    lines = [f"{name}: Power {grapple_power(view, grapple)}, {steam} steam a turn"]
    if order and (order.target is None or view.team(order.target) != view.team(plan.ship)):
        strays = " A miss strays to the next compartment, if there is one." * bool(order.target)
        lines.append(f"{sum_of(grappling_check(view, order))}.{strays}")
    lines.append("It takes hold of an adjacent ship in its arc, after the move.")
    if can_lift(view, grapple):
        lines.append("It lifts cargo when the ship rests on the ground beside it.")
    return "\n".join([*lines, "Click to give it orders."])


def paint_grapple_orders(plan: Plan, grapple: int, close: Action, scale: float) -> Canvas:
    view, wish, order = plan.view, plan.wishes(grapple), _order(plan, grapple)
    canvas, want = panel(632, 226, scale), partial(plan.wish, [grapple], hold=False)
    name = room_name(view, plan.ship, view.get(grapple, Room).index)
    canvas.text(name, 28, 30, 19, p.GOLD, Face.BOLD)
    close_button(canvas, close)
    own, wanted = body_of(view, plan.ship), prizes_for(view, plan.ship) or view.enemies(plan.ship)
    others = [ship for ship in view.in_battle() if ship != plan.ship]
    others.sort(
        key=lambda ship: (
            ship not in wanted,
            range_between(own, body_of(view, ship)),
        )
    )
    target = (order and order.target) or wish.target
    steps = [partial(want, target=beside(others, target, step), crate=None) for step in (-1, 1)]
    aimed = view.get(target, Ship).name if target else "None"
    stepper(canvas, 54, "Target", aimed, wish.target, partial(want, target=None), steps)
    target, called = target or others[0], order.called if order and order.target else None
    rooms = [room for deck in layout_of(view.design(target)).decks for room in deck]
    steps = [partial(want, target=target, called=beside(rooms, called, step)) for step in (-1, 1)]
    held = "None" if called is None else room_name(view, target, called)
    stepper(canvas, 94, "Hook", held, wish.called, partial(want, called=None), steps)
    end = plan.forecast.track.poses[-1]
    crates = list(crates_near(view, (end.x, end.y))) if can_lift(view, grapple) else []
    crate = order.crate if order else None
    steps = [
        partial(want, target=None, crate=beside(crates, crate, step)) for step in (-1, 1) if crates
    ]
    lifted = (
        _object(plan, order)
        if order and crate is not None
        else "None"
        if crates
        else "No cargo near"
    )
    stepper(canvas, 134, "Lift", lifted, wish.crate, partial(want, crate=None), steps)
    fast = line_from(view, grapple) is not None
    alongside = None if fast else partial(approaches.come_alongside, plan, target, grapple)
    tip = f"Come alongside\nPlots a course to {view.get(target, Ship).name}, and aims the grapples."
    button(canvas, (112, 174, 248, 32), "Come alongside", alongside, tip=tip, size=14)
    hold = partial(plan.wish, [grapple], hold=not wish.hold)
    button(canvas, (364, 174, 248, 32), "Cast off" if fast else "Hold", hold, on=wish.hold, size=14)
    return canvas
