"""The panel for the helm, stunts, countermeasures and her colours."""

from functools import partial
from math import ceil
from typing import NamedTuple

import pygame

from game.client.crewed import approaches
from game.client.crewed.course_edits import extended
from game.client.crewed.plan import Plan
from game.client.paint import art
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Action, Canvas
from game.client.widgets.controls import MUTED, button, button_face, close_button
from game.client.widgets.materials import panel
from game.content.ships import NEVER
from game.match.words import counted, percent, sum_of
from game.rules.crewed.components import Sinking
from game.rules.crewed.endings import by_range, can_rescue, in_parley, within_hail
from game.rules.crewed.flight import costs, course_cost
from game.rules.crewed.helm import piloting_check
from game.rules.crewed.impacts import chance_to_strike
from game.rules.crewed.orders import NO_MEASURES, Helm, Maneuver
from game.rules.crewed.preview import track
from game.rules.crewed.ships import hulks
from game.rules.crewed.tethers import carries, lashable, line_rooms
from game.rules.crewed.torpedoes import stores_left
from game.table.components import Ship

_LEFT, _WIDE, _ROW = 112, 568, 40
_HELM = {
    None: "No order to the helm but her course.",
    Helm.STEADY: "Straight on at last turn's Speed, with no roll. Her guns get +5, and her "
    "pilot has an Action to spare, but her Evasion is halved.",
    Helm.EVASIVE: "Until her next turn every shot at her, and each of her own, is at –10. It is an "
    "extra Action, so the piloting roll is at –10 too.",
}
_STUNTS = {
    Maneuver.HARD_PORT: ("Hard port", "hard-turn", "Throws her 135° round to the left."),
    Maneuver.SMUGGLERS_TURN: (
        "Smuggler's",
        "smugglers-turn",
        "Spins her 180°, and takes all her way off.",
    ),
    Maneuver.HARD_STARBOARD: ("Hard stbd", "hard-turn", "Throws her 135° round to the right."),
    Maneuver.ZOOM_CLIMB: (
        "Zoom climb",
        "zoom-climb",
        "One space ahead and two verts up, for the price of one.",
    ),
    Maneuver.ROLL: ("Roll", "roll", "Her guns can fire steeply up or down until her next turn."),
    Maneuver.SIDESLIP_PORT: ("Slip left", "sideslip", "One space sideways, on next to no steam."),
    Maneuver.HARD_BRAKE: (
        "Hard brake",
        "hard-brake",
        "Takes 2 off her Speed, for Overspeed and the wind on deck. "
        "With momentum she also coasts less.",
    ),
    Maneuver.SIDESLIP_STARBOARD: (
        "Slip right",
        "sideslip",
        "One space sideways, on next to no steam.",
    ),
    Maneuver.COME_ALONGSIDE: (
        "Alongside",
        "alongside",
        "From range 2, lays her side by side with the nearest ship.",
    ),
}
_ICONS = {name: name.lower() for name in ("Steady", "Evasive", "Smoke", "Flare", "Nets")} | {
    "Usual": "helm",
    "Offer": "white-flag",
    "Demand": "flag",
    "Withdraw": "ascend",
    "Rescue": "lifebuoy",
    "Board": "lash",
    "Cast": "break-free",
}
_TO_PORT = (Maneuver.HARD_PORT, Maneuver.SIDESLIP_PORT)


class _Order(NamedTuple):
    name: str
    label: str
    action: Action
    on: bool
    tip: str
    objection: str = ""


def paint_seamanship(plan: Plan, close: Action, scale: float) -> Canvas:
    flies = plan.view.design(plan.ship).flies
    helm, colours = (
        ("Flight", "Flee") if plan.view.design(plan.ship).monster else ("Helm", "Colours")
    )
    rows = {helm: _helm(plan) * flies, "Gear": _gear(plan), colours: _colours(plan)}
    rows |= {"Board": _boardings(plan), "Rescue": _rescues(plan) * can_rescue(plan.view, plan.ship)}
    table = costs(plan.view.design(plan.ship).flight)
    stunts = [maneuver for maneuver in _STUNTS if table[maneuver] != NEVER]
    of_stunts = 4 + 48 * ceil(len(stunts) / 5)
    rows = {title: orders for title, orders in rows.items() if orders}
    canvas, y = panel(700, 66 + _ROW * len(rows) + of_stunts * flies, scale), 54
    canvas.text("Seamanship" if flies else "Colours", 28, 30, 19, p.GOLD, Face.BOLD)
    close_button(canvas, close)
    for title, orders in rows.items():
        canvas.text(title, 28, y + 16, 15, p.DIM)
        each = (_WIDE + 4) // max(3, len(orders))
        for index, (name, label, action, on, tip, objection) in enumerate(orders):
            box, words = (_LEFT + index * each, y, each - 4, 32), f"{label}\n{tip}\n{objection}"
            usable = action if on or not objection else None
            button(
                canvas,
                box,
                label,
                usable,
                on=on,
                tip=words.strip(),
                size=14,
                name=name,
                icon=_ICONS.get(name.split()[0], ""),
            )
        y += _ROW
        if title == helm:
            _stunts(canvas, plan, stunts, y)
            y += of_stunts
    return canvas


def _toggle(
    plan: Plan, name: str, label: str, measure: str, tip: str, value: object = True
) -> _Order:
    on = bool(getattr(plan.order.measures, measure))
    action = partial(plan.take, **{measure: getattr(NO_MEASURES, measure) if on else value})
    return _Order(name, label, action, on, tip, "" if on else plan.objection_to(**{measure: value}))


def _helm(plan: Plan) -> list[_Order]:
    return [
        _Order(
            label := (helm or "usual").capitalize(),
            label,
            partial(plan.take, helm=helm),
            plan.order.measures.helm is helm,
            tip,
            plan.objection_to(helm=helm),
        )
        for helm, tip in _HELM.items()
    ]


def _gear(plan: Plan) -> list[_Order]:
    gear, left = plan.view.design(plan.ship).gear, stores_left(plan.view, plan.ship)
    screen = plan.view.setup.tables.ordnance.smoke_screen
    smoke = (
        "A cloud where she ends her turn, for this round and "
        f"{screen.rounds - 1} more. Direct fire through it, hers too, is at –20."
    )
    flare = "Draws off the nearest torpedo that is after her."
    nets = "She hovers, and no torpedo can hurt her this turn. Her own guns are at –10."
    fitted = (
        (gear.smoke_pots, "Smoke", f"Make smoke ({left.smoke_pots})", "smoke", smoke),
        (gear.flares, "Flare", f"Fire a flare ({left.flares})", "flare", flare),
        (gear.nets, "Nets", "Spread nets", "nets", nets),
    )
    return [_toggle(plan, *order) for has, *order in fitted if has]


def _colours(plan: Plan) -> list[_Order]:
    view, near = plan.view, within_hail(plan.view, plan.ship)
    climb = "She leaves the battle at the end of this turn, too high to be followed."
    withdraw = [_toggle(plan, "Withdraw", "Withdraw upwards", "withdraw", climb)]
    withdraw *= view.design(plan.ship).flies
    if (nearest := next(iter(in_parley(view, plan.ship)), None)) is None:
        return withdraw
    enemy = plan.order.measures.summons or (plan.target if plan.target in near else None)
    enemy = enemy or next(iter(near), nearest)
    offer = (
        f"{view.get(nearest, Ship).name} is asked before the turn begins. If she accepts, this one "
        "leaves the battle with her crew unharmed. If not, your orders go ahead."
    )
    demand = f"Calls on {view.get(enemy, Ship).name} to give up. It costs nothing to ask."
    return [
        _toggle(plan, "Offer surrender", "Offer surrender", "surrender", offer),
        _toggle(plan, "Demand surrender", "Demand surrender", "summons", demand, enemy),
        *withdraw,
    ]


def _boardings(plan: Plan) -> list[_Order]:
    view, ship, orders = plan.view, plan.ship, []
    for room in set(line_rooms(view, ship)).difference(plan.grapples):
        on, tip = room in plan.order.cast_off, "Cuts her lashings, before she moves."
        orders.append(
            _Order("Cast off", "Cast off", partial(plan.wish, [room], hold=not on), on, tip)
        )
    for enemy in filter(lashable(view, ship).__contains__, by_range(view, ship)):
        name, on = view.get(enemy, Ship).name, plan.order.measures.board == enemy
        tip = (
            f"Plots a course to touch her, and lashes on with no grapple: "
            f"{percent(chance_to_strike(view, ship, enemy))}. "
            + ("She can then be carried off." if carries(view, ship, enemy) else "Both ships stop.")
        )
        action = partial(plan.take, board=None) if on else partial(approaches.board, plan, enemy)
        orders.append(_Order(f"Board {name}", name, action, on, tip))
    return orders[:4]


def _rescues(plan: Plan) -> list[_Order]:
    view, orders = plan.view, []
    for hulk in hulks(view):
        sinking, name = view.get(hulk, Sinking), view.get(hulk, Ship).name
        tip = (
            f"Plots a course alongside her. {counted(sinking.survivors, 'hand')} will be lost in "
            f"{counted(sinking.rounds, 'round')}. You can also click her."
        )
        rescue = _Order(
            f"Rescue {name}",
            name,
            partial(approaches.rescue, plan, hulk),
            hulk in plan.forecast.rescues,
            tip,
        )
        orders += [rescue] * bool(sinking.survivors)
    return orders[:4]


def _stunts(canvas: Canvas, plan: Plan, stunts: list[Maneuver], top: float) -> None:
    unit = "Move" if plan.view.design(plan.ship).class_ else "power"
    canvas.text("Stunts", 28, top + 22, 15, p.DIM)
    for index, maneuver in enumerate(stunts):
        label, icon, meaning = _STUNTS[maneuver]
        x, y, on = _LEFT + index % 5 * 114.4, top + index // 5 * 48, maneuver in plan.intent.course
        course = plan.intent.course if on else extended(plan.verts, plan.intent.course, maneuver)
        objection, cost = (
            plan.objection(course),
            costs(plan.view.design(plan.ship).flight)[maneuver],
        )
        if maneuver is Maneuver.COME_ALONGSIDE and not objection and not on:
            poses = track(plan.view, plan.ship, course, plan.means).poses
            objection = "No ship is near enough." * (poses[-1] == plan.forecast.track.poses[-1])
        check = piloting_check(
            plan.manned, plan.ship, course_cost(plan.means.flight, course).points, course
        )
        button_face(canvas, box := (x, y, 110, 44), on=on, enabled=not objection)
        colour = MUTED if objection else p.WHITE if on else p.TEXT
        sign = art.picture(
            f"icons/{icon}", canvas.pixels((0, 0, 24, 24)).size, tint=MUTED if objection else p.GOLD
        )
        canvas.paste(pygame.transform.flip(sign, maneuver in _TO_PORT, False), x + 5, y + 10)
        canvas.text(label, x + 32, y + 14, 14, colour, room=76)
        risk = f"{cost.points} points" if objection else f"{percent(1 - check.chance)} to fail"
        canvas.text(
            risk, x + 32, y + 31, 12, colour if objection or check.chance == 1 else p.DAMAGED
        )
        heading = f"{maneuver.capitalize()}: {cost.power} {unit}, {cost.points} points"
        tip = f"{heading}\n{meaning}\n{objection or sum_of(check)}"
        canvas.hotspot(
            box, maneuver.capitalize(), None if objection else partial(plan.add, maneuver), tip
        )
