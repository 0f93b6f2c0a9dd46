"""The console's dials: power, steam, and the risk of the piloting roll."""

from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import gauge
from game.content.ships import Build, Kind
from game.match.words import percent, sum_of
from game.rules.crewed.ships import motive_power, output
from game.rules.crewed.wind import blowing, in_irons, point_of_sail
from game.table.components import Pose

_PLANNED = "#ffd977"


def _dial(
    canvas: Canvas,
    index: float,
    title: str,
    words: tuple[str, str, str],
    tip: str,
    colour: str = p.INK,
) -> None:
    x, (figure, unit, sum_) = _dial_x(index), words
    canvas.text(title.upper(), x, 96, 13, p.GOLD, Face.BOLD, CENTRE)
    canvas.text(figure, x, 163, 25, colour, Face.BOLD, CENTRE)
    canvas.text(unit, x, 187, 14, "#5a4428", align=CENTRE)
    canvas.text(sum_, x, 231, 14, align=CENTRE)
    canvas.hotspot((x - 58, 88, 116, 152), title, tip=f"{title}\n{tip}")


def _dial_x(index: float) -> float:
    return 76 + index * 120


def _supply(
    canvas: Canvas, index: float, title: str, colour: str, amounts: tuple[int, int, int], tip: str
) -> None:
    """`amounts` are what is left, what there is before the plan, and the most there can be."""
    left, before, most = amounts[0], amounts[1], max(1, amounts[2])
    gauge(
        canvas,
        _dial_x(index),
        162,
        [(0, before / most, _PLANNED), (0, left / most, colour)],
        left / most,
    )
    _dial(canvas, index, title, (str(left), "left", f"{before} – {before - left} planned"), tip)


def paint_gauges(canvas: Canvas, plan: Plan) -> None:
    if plan.view.design(plan.ship).build is Build.STEAMER:
        _steam_gauges(canvas, plan)
    else:
        _move_gauge(canvas, plan)
    _risk(canvas, plan)


def _move_gauge(canvas: Canvas, plan: Plan) -> None:
    view, means, design = plan.view, plan.means, plan.view.design(plan.ship)
    has = means.power_for(plan.intent.course) * (not means.stall)
    if in_irons(view, plan.ship, view.get(plan.ship, Pose).heading):
        has = 0
    amounts = (
        max(0, has - plan.forecast.cost.power),
        has,
        max(means.power, design.output(design.drive)),
    )
    tip = f"{motive_power(view, plan.ship)} from her {design.drive}s. It comes back every turn."
    if means.drive and (wind := blowing(view)) is not None:
        point = point_of_sail(wind, plan.forecast.track.poses[-1].heading)
        tip += f"\nThe wind makes that {has}, by the worst heading that she moves on."
        tip += f"\nAs she ends: {point}."
    _supply(canvas, 0.5, "Move" if design.class_ else "Sail power", p.SOUND, amounts, tip)


def _steam_gauges(canvas: Canvas, plan: Plan) -> None:
    means, ahead, design = plan.means, plan.forecast, plan.view.design(plan.ship)
    spent, power = (
        f"– {means.lift} lift – {ahead.cost.power} maneuvers",
        means.power - ahead.cost.power,
    )
    hoped = f" + at best {means.hoped} overcharged" * bool(means.hoped)
    tip = f"{means.engines} from the engines{hoped} {spent}.\nIt comes back in full every turn."
    usable = not means.stall and not means.aground
    _supply(
        canvas,
        0,
        "Engine power",
        p.SOUND,
        (
            power * usable,
            means.power * usable,
            design.output(Kind.ENGINE) + means.hoped - design.weight,
        ),
        tip,
    )
    steam = means.steam - ahead.cost.power - ahead.gun_steam
    most = design.output(Kind.TANK) + design.output(Kind.FURNACE) - design.weight
    guns, tank = ahead.gun_steam + means.upkeep, output(plan.view, plan.ship, Kind.TANK)
    tip = (
        f"{means.stored} stored + {means.made} from the furnaces {spent} – {guns} guns = {steam}."
        f"\nThe tank keeps up to {tank} for armed guns and the next turn."
    )
    _supply(canvas, 1, "Steam", "#7cc0f4", (steam, means.steam, most), tip)


def _risk(canvas: Canvas, plan: Plan) -> None:
    ahead = plan.forecast
    skill, points = ahead.piloting.bonus, ahead.cost.points
    safe = ahead.piloting.total(1) / 100
    gauge(canvas, _dial_x(2), 162, [(0, safe, p.SOUND), (safe, 1, "#c23a26")], points / 100)
    tip = (
        f"{sum_of(ahead.piloting)}.\nOn a failure she finishes the move and veers 45°. "
        "A bad one also drops her a vert; a worse one also does injury."
    )
    tip = "Steady: there is no roll." if ahead.steady else tip
    words = percent(ahead.risk), "to fail", f"{points} pts, skill {skill}"
    _dial(canvas, 2, "Piloting risk", words, tip, p.RED_INK if ahead.risk else p.INK)
