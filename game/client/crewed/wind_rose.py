"""The wind rose: where the wind is from, how hard, and what it gives a ship on each heading."""

from functools import partial
from typing import NamedTuple

from game.client.board.camera import Point
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.paint.shapes import polar
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.content.compass import POINTS
from game.content.weather import STRENGTHS, Strength
from game.match.words import counted
from game.rules.crewed.ships import apparent_output, motive_power, output
from game.rules.crewed.weather import D6, gale_faces
from game.rules.crewed.wind import blowing, in_irons, point_of_sail, power_by_heading, skies_of
from game.table.components import TABLE, Pose, Round, Ship
from game.table.state import View, once_a_view

_WIDTH, _BRIEF, _FULL = 272, 92, 286
_ABOVE = ("pace", "live", "objective")  # the panels that it hangs beneath
_MIDDLE, _RADIUS = (136, 146), 82  # of the full dial
_FIGURES = 60  # from the middle
_WIND_INK = "#1f6fb0"


class Rose(NamedTuple):
    name: str
    livery: Livery
    heading: int  # as planned, while she is being given orders
    moves: tuple[int, ...]  # from north round
    irons: int | None  # the heading that would put her in them


def show(hud: Hud, view: View, subject: int | None, plan: Plan | None) -> None:
    skies = skies_of(view)
    if not skies or skies.wind is None:
        return
    ships = (plan and plan.ship, subject, view.get(TABLE, Round).acting)
    rose = next(filter(None, (_rose(view, ship) for ship in ships if ship in view.ships)), None)
    if rose and plan and _rose(view, plan.ship):
        rose = rose._replace(heading=plan.forecast.track.poses[-1].heading)
    # Its size depends only on the battle, so that it does not jump from turn to turn.
    full = any(view.design(ship).sails or view.design(ship).winged for ship in view.ships)
    key = skies.wind, skies.strength, rose
    paint = partial(_paint, view, skies.wind, skies.strength, rose, full, hud.scale)
    hud.show("aside", key, paint, "topleft", *_place(hud, _FULL if full else _BRIEF))


def _place(hud: Hud, height: int) -> Point:
    """Beside a list of objectives that is too long to go under."""
    panels = hud.panels()
    above = [panels[name] for name in _ABOVE if name in panels]
    top = max((rect.bottom / hud.scale + 4 for rect in above), default=8)
    if "sheet" in panels and top + height > panels["sheet"].top / hud.scale:
        return max(rect.right for rect in above) / hud.scale + 6, above[-1].top / hud.scale
    return 10, top


@once_a_view
def _rose(view: View, ship: int) -> Rose | None:
    vessel, design = view.get(ship, Ship), view.design(ship)
    if vessel.fate or ship in view.hidden or not (design.sails or design.winged):
        return None
    still = motive_power(view, ship, output if view.knows(ship) else apparent_output)
    moves = (power // design.flight.forward.power for power in power_by_heading(view, ship, still))
    irons = next((heading for heading in range(8) if in_irons(view, ship, heading)), None)
    return Rose(
        vessel.name, p.LIVERIES[vessel.side], view.get(ship, Pose).heading, tuple(moves), irons
    )


def _paint(
    view: View, wind: int, strength: Strength, rose: Rose | None, full: bool, scale: float
) -> Canvas:
    canvas = panel(_WIDTH, _FULL if full else _BRIEF, scale)
    canvas.hotspot((0, 0, _WIDTH, canvas.height), "Wind", tip=_wind_tip(view, wind, strength))
    blows = blowing(view) is not None
    left, top = (24, 26) if full else (100, 27)
    canvas.text(strength.capitalize(), left, top, 19, p.GOLD, Face.NAME)
    canvas.text(f"from the {POINTS[wind]}" if blows else "no wind", left, top + 21, 14)
    _paint_strength(canvas, (186, 34) if full else (left, 77), view, strength)
    middle, radius = (_MIDDLE, _RADIUS) if full else ((54, 46), 37)
    box = (middle[0] - radius, middle[1] - radius, 2 * radius, 2 * radius)
    canvas.picture("weather/rose", box)
    drawn = _petals(rose) if rose else _compass()
    drawn += "" if not blows else _pointer(wind) if rose else _vane(wind)
    place = f"translate({radius + 12} {radius + 12}) scale({radius / _RADIUS})"
    canvas.drawing(
        (box[0] - 12, box[1] - 12, box[2] + 24, box[3] + 24), f'<g transform="{place}">{drawn}</g>'
    )
    if rose:
        _write_moves(canvas, rose, wind if blows else None)
    elif full:
        for heading, letter in enumerate("NESW"):
            canvas.text(letter, *polar(middle, 62, heading * 90), 15, p.INK, Face.NAME, CENTRE)
        words = "Select a ship with sails or wings"
        canvas.text(words, _WIDTH / 2, _FULL - 32, 14, p.DIM, align=CENTRE)
    return canvas


def _paint_strength(canvas: Canvas, foot: Point, view: View, strength: Strength) -> None:
    """A bar for each step above a calm. Those that do damage are red."""
    for step, each in enumerate(STRENGTHS[1:], 1):
        lit = p.BURNING if view.setup.tables.sky.winds[each].buffets else p.PLAN
        high, colour = 4 + step * 3, lit if step <= STRENGTHS.index(strength) else "#4a3826"
        canvas.plaque((foot[0] + step * 13 - 13, foot[1] - high, 11, high), colour, "#120b06", 2, 1)


def _wind_tip(view: View, wind: int, strength: Strength) -> str:
    weather, drift = view.setup.terrain.weather, view.setup.tables.sky.winds[strength].drift
    lines = ["Calm\nCloud and smoke lie still, and sails barely draw."]
    if blowing(view) is not None:
        spaces = "1 space" if drift == 1 else f"{drift:g} spaces"
        lines = [
            f"{strength.capitalize()}, from the {POINTS[wind]}",
            f"It carries cloud and smoke {spaces} {POINTS[(wind + 4) % 8]} each round.",
        ]
    if faces := gale_faces(view):
        lines.append(f"A ship that ends her turn aloft is damaged {faces} in {D6} times.")
    if weather and weather.shifts:
        lines.append(f"Each round it has a {weather.shifts}% chance to shift.")
    return "\n".join(lines)


def _turned(heading: int, markup: str) -> str:
    return f'<g transform="rotate({heading * 45})" stroke-linejoin="round">{markup}</g>'


def _compass() -> str:
    return "".join(
        _turned(
            heading,
            f'<path d="M0 {-long}L8 -8L0 0Z" fill="#a88c54"/>'
            f'<path d="M0 {-long}L-8 -8L0 0Z" fill="#d4bc84"/>',
        )
        for heading, long in sorted(enumerate((52, 36) * 4), key=lambda point: point[1])
    )


def _vane(wind: int) -> str:
    """An arrow that flies with the wind."""
    arrow = "M0 54L-19 20L-5 25V-20L-16 -32V-53L0 -39L16 -53V-32L5 -20V25L19 20Z"
    pivot = f'<circle r="6" fill="{p.BRASS}" stroke="{p.INK}" stroke-width="2"/>'
    return _turned(
        wind, f'<path d="{arrow}" fill="{_WIND_INK}" stroke="#0e2438" stroke-width="2.5"/>{pivot}'
    )


def _pointer(wind: int) -> str:
    """On the rim, blowing in."""
    paint = f'fill="{p.PLAN}" stroke="#0e2438" stroke-width="1.6"'
    return _turned(wind, f'<path d="M0 -70L-13 -90L0 -85L13 -90Z" {paint}/>')


def _petals(rose: Rose) -> str:
    drawn = ""
    for heading, move in enumerate(rose.moves):
        if heading == rose.irons:
            wedge = "M0 0L-28 -67.5A73 73 0 0 1 28 -67.5Z"
            drawn += _turned(heading, f'<path d="{wedge}" fill="{p.RED_INK}" opacity=".3"/>')
        elif move:
            long, own = 10 + 41 * move / max(rose.moves), heading == rose.heading
            side = f"{long * 0.36:.1f} {-long * 0.74:.1f}"
            petal = f"M0 0Q-{side} 0 {-long:.1f}Q{side} 0 0Z"
            paint = f'fill="{p.GOLD if own else rose.livery.colour}" stroke="{p.INK}"'
            drawn += _turned(heading, f'<path d="{petal}" {paint} stroke-width="1.2"/>')
    hull = "M0 -15Q7 -6 5 11H-5Q-7 -6 0 -15Z"
    return drawn + _turned(
        rose.heading,
        f'<circle cy="{-_FIGURES}" r="11.5" fill="{p.GOLD}" stroke="{p.INK}" stroke-width="1.3"/>'
        f'<path d="{hull}" fill="{p.INK}" stroke="{p.PARCHMENT}" stroke-width="1.5"/>',
    )


def _sailing(rose: Rose, wind: int | None, heading: int) -> str:
    if heading == rose.irons:
        return "in irons"
    return "still air" if wind is None else point_of_sail(wind, heading)


def _write_moves(canvas: Canvas, rose: Rose, wind: int | None) -> None:
    for heading, move in enumerate(rose.moves):
        (x, y), irons = polar(_MIDDLE, _FIGURES, heading * 45), heading == rose.irons
        if irons:
            canvas.icon("clear", x, y, 14, p.RED_INK)
        else:
            canvas.text(str(move), x, y, 16, p.INK, Face.BOLD, CENTRE)
        point = POINTS[heading]
        meaning = (
            "If she ends her turn head to wind, she makes no way in the next."
            if irons
            else f"{rose.name}'s Move on this heading is {counted(move, 'space')}."
        )
        tip = f"{point.capitalize()}: {_sailing(rose, wind, heading)}\n{meaning}"
        x, y = polar(_MIDDLE, _FIGURES - 8, heading * 45)
        canvas.hotspot((x - 19, y - 19, 38, 38), f"Heading {point}", tip=tip)
    irons, y = rose.heading == rose.irons, _FULL - 22
    words = _sailing(rose, wind, rose.heading) + f", Move {rose.moves[rose.heading]}" * (not irons)
    canvas.text(words, _WIDTH / 2, y, 14, p.HAZARD_LIGHT if irons else p.TEXT, align=CENTRE)
    canvas.text(
        rose.name, _WIDTH / 2, y - 18, 15, rose.livery.light, Face.NAME, CENTRE, _WIDTH - 36
    )
