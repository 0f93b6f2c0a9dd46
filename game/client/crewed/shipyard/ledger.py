"""Her figures, and her budgets of power and steam."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.client.crewed.shipyard.sums import signed, sum_of
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.client.widgets.materials import panel
from game.content.points import worth
from game.content.ships import Build, Design, Kind
from game.content.tables import standard_tables
from game.content.yard.figures import reckonings
from game.content.yard.survey import safe_speed, steam_budget
from game.content.yard.table import Figure, shipbuilding
from game.match.words import counted

_LIFT, _SPEED, _GUNS = "#c99e4e", "#7cb8f0", "#f08a64"


class Tile(NamedTuple):
    value: int
    tip: str


def paint_ledger(design: Design, was: Design, wide: float, high: float, scale: float) -> Canvas:
    """`was` differs while something is held over her, and the changes are then shown."""
    canvas, tiles, before = panel(wide, high, scale), _tiles(design), _tiles(was)
    each = (wide - 36) / len(tiles)
    for nth, (name, (value, tip)) in enumerate(tiles.items()):
        x, change = 20 + nth * each, value - before[name].value
        box, middle = (x, 18, each - 4, 84), x + each / 2 - 2
        canvas.plaque(box, "#170f0a", p.PLAN if change else "#5c4526", 6)
        canvas.text(name.upper(), middle, 34, 13, p.GOLD, Face.BOLD, CENTRE)
        colour = p.GOLD if name == "Points" else p.TEXT
        canvas.text(str(value), middle, 62 if change else 68, 32, colour, Face.BOLD, CENTRE)
        if change:
            canvas.text(signed(change), middle, 89, 15, p.PLAN, Face.BOLD, CENTRE)
        canvas.hotspot(box, f"Her {name}", tip=f"{name}\n{tip}")
    if design.build is Build.STEAMER:
        _budgets(canvas, design)
    else:
        canvas.text(design.build.capitalize(), 22, 134, 24, p.TEXT, Face.NAME)
        canvas.paragraph(shipbuilding().builds[design.build].about, 22, 166, wide - 44, 16, p.DIM)
    _costs(canvas, design)
    return canvas


def _tiles(design: Design) -> dict[str, Tile]:
    price, reckoned = worth(design, standard_tables()), reckonings(design)
    crew = Counter(trade for room in design.compartments for trade in room.crew)
    tiles = {
        "Points": Tile(
            price.points,
            f"What she costs in a fleet.\nThe root of fire {price.fire:.0f} × endurance "
            f"{price.endurance:.0f}, × {price.factor:.2f} for how she moves, to the nearest 5.",
        ),
        **{
            str(figure): Tile(reckoned[figure].value, sum_of(figure, reckoned[figure]))
            for figure in (Figure.BULK, Figure.WEIGHT)
        },
        "Condition": Tile(
            design.condition,
            f"The sum of her {counted(len(design.compartments), 'compartment')}. "
            f"She is lost at {design.condition // 2}.",
        ),
    }
    if design.flies:
        lift = f" less {design.weight} for lift" * (design.build is Build.STEAMER)
        tip = f"{design.output(design.drive)} from her {design.drive}s{lift}, at "
        tip += f"{design.flight.forward.power} a space, makes a top speed of {design.top_speed}. "
        tip += f"Her Overspeed allows {design.overspeed} without risk."
        tiles["Speed"] = Tile(safe_speed(design), tip)
    if not design.monster:
        hands = ", ".join(counted(number, trade) for trade, number in crew.items())
        tiles["Crew"] = Tile(crew.total(), f"{hands or 'Nobody'}. She strikes with half down.")
    return tiles


def _budgets(canvas: Canvas, design: Design) -> None:
    spare, speed, guns = steam_budget(design)
    power, steam, tanks = (design.output(k) for k in (Kind.ENGINE, Kind.FURNACE, Kind.TANK))
    uses = [("lift", design.weight, _LIFT), ("full speed", speed, _SPEED), ("guns", guns, _GUNS)]
    most, short = max(power, steam, design.weight + speed + guns), speed + guns - spare
    tip = f"Power\n{power} from her engines\n–{design.weight} for lift\n–{speed} for full speed"
    tip += f"\n= {signed(power - design.weight - speed)} to turn and climb with"
    _budget(canvas, (22, 116, canvas.width - 44, 30), "Power", power, most, uses[:2], tip)
    words = f"{-short} steam to spare at full speed, with every gun firing."
    if short > 0:
        words = f"Full speed with every gun firing is {short} steam short."
        words += f" Tanks cover {counted(tanks // short, 'turn')}." * (tanks >= short)
    tip = f"Steam\n{steam} from her furnaces\n–{design.weight} for lift\n–{speed} for full speed"
    tip += f"\n–{guns} for every gun\n= {signed(-short)} a turn, and her tanks hold {tanks}"
    _budget(canvas, (22, 154, canvas.width - 44, 30), "Steam", steam, most, uses, tip)
    canvas.text(words, 22, 204, 15, p.DIM, room=canvas.width - 44)


def _budget(
    canvas: Canvas,
    box: Box,
    name: str,
    supply: int,
    most: int,
    uses: Sequence[tuple[str, int, str]],
    tip: str,
) -> None:
    """What she has runs between two rails, and whatever sticks out beyond is more than that."""
    x, y, wide, high = box
    canvas.text(name, x, y + high / 2, 16)
    canvas.text(str(supply), x + 96, y + high / 2, 18, p.TEXT, Face.BOLD, RIGHT)
    start, each = x + 106, (wide - 114) / most
    canvas.fill((start, y + 2, supply * each, high - 4), "#0a0806")
    left, labels = start, []
    for use, amount, colour in (use for use in uses if use[1]):
        canvas.fill((left, y + 4, amount * each - 1, high - 8), colour)
        fits = (
            s
            for s in (f"{use} {amount}", str(amount))
            if canvas.measure(s, 14, Face.BOLD) < amount * each - 4
        )
        labels.append((next(fits, ""), left + amount * each / 2))
        left += amount * each
    for label, middle in labels:
        canvas.text(label, middle, y + high / 2, 14, p.INK, Face.BOLD, CENTRE)
    end, rail = start + supply * each, p.BURNING if supply < uses[0][1] else p.TEXT
    for edge, point in ((y, "M0 0H14L7 8Z"), (y + high - 2, "M0 8H14L7 0Z")):
        canvas.fill((start, edge, supply * each, 2), rail)
        gate = (end - 7, edge if edge == y else edge - 6, 14, 8)
        canvas.drawing(
            gate, f'<path d="{point}" fill="{rail}" stroke="#120b06" stroke-width="0.6"/>'
        )
    canvas.hotspot(box, f"{name} budget", tip=tip)


def _costs(canvas: Canvas, design: Design) -> None:
    reckoned, flight = reckonings(design), design.flight
    shown = {Figure.OVERSPEED: "Overspeed", Figure.POWER: "Forward", Figure.TURN_POWER: "Turn"}
    items = [
        (name, str(reckoned[figure].value), sum_of(figure, reckoned[figure]))
        for figure, name in shown.items()
        if figure in reckoned
    ]
    if Figure.POWER in reckoned:
        tip = f"The power for a vert up: {shipbuilding().ascend} × {flight.forward.power}."
        items.append(("Ascend", str(flight.ascend.power), tip))
    size = sum_of(Figure.LENGTH, reckoned[Figure.LENGTH])
    items.append(("Size", f"{design.length:g} × {design.beam:g}", f"Her length and beam. {size}"))
    x, y = 22.0, canvas.height - 34
    canvas.fill((22, y - 19, canvas.width - 44, 1), "#6b4f28")
    for name, value, tip in items:
        wide = canvas.text(name, x, y, 15, p.DIM) + 6
        wide += canvas.text(value, x + wide, y, 17, p.TEXT, Face.BOLD)
        canvas.hotspot((x, y - 14, wide, 28), f"Her {name}", tip=f"{name}\n{tip}")
        x += wide + 20
