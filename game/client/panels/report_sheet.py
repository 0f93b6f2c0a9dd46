"""The after-action report, on one sheet."""

from functools import lru_cache

from game.client.board.ground import thumbnail
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.client.widgets.controls import condition_bar
from game.client.widgets.materials import heading, panel, parchment
from game.content.terrain import Terrain
from game.match.report import Report

WIDTH, HEIGHT = 1560, 820
_MOST_SHIPS = 12
_COLUMNS = 3
_BORDER = 2  # spaces

_thumbnail = lru_cache(maxsize=2)(thumbnail)


def paint_map(canvas: Canvas, box: Box, terrain: Terrain) -> None:
    canvas.paste(_thumbnail(terrain, canvas.pixels(box).size), *box[:2])
    canvas.plaque(box, None, p.INK, 0, 1.5)


def _paint_part_of_map(canvas: Canvas, box: Box, terrain: Terrain, part: Box) -> None:
    """It is painted with a border and trimmed, as a map's edges are always made into coast."""
    left, top = int(part[0]) - _BORDER, int(part[1]) - _BORDER
    columns, rows = (int(side) + 2 * _BORDER + 1 for side in part[2:])
    density = box[2] / part[2]
    size = canvas.pixels((0, 0, columns * density, rows * density)).size
    picture = thumbnail(terrain.part(left, top, columns, rows), size)
    trimmed = canvas.pixels(((part[0] - left) * density, (part[1] - top) * density, *box[2:]))
    canvas.paste(picture.subsurface(trimmed.clip(picture.get_rect())), *box[:2])
    canvas.plaque(box, None, p.INK, 0, 1.5)


def paint_report(report: Report, scale: float, foot: float = 0) -> Canvas:
    """`foot` is room to leave below it."""
    canvas, scenario = panel(WIDTH, HEIGHT + foot, scale), report.setup.scenario
    left = 56 + canvas.text(scenario.name, 36, 42, 34, p.GOLD, Face.NAME, room=500)
    canvas.text(report.headline, left, 45, 22, p.TEXT, Face.ITALIC, room=600)
    about = f"Brasswind  ·  {report.setup.terrain.name}  ·  seed {report.seed}"
    canvas.text(about, WIDTH - 36, 45, 15, p.DIM, align=RIGHT, room=380)
    parchment(canvas, (20, 74, WIDTH - 40, HEIGHT - 94))
    _tracks(canvas, report, (44, 122, 600, 410))
    _damage(canvas, report, (44, 584, 600, 196))
    below = _ships(canvas, report, 684, 122)
    below = _dice(canvas, report, 684, below + 46)
    _lines(canvas, report, 684, below + 46)
    return canvas


def _tracks(canvas: Canvas, report: Report, frame: Box) -> None:
    heading(canvas, "TRACKS", *frame[:3])
    terrain, places = report.setup.terrain, [place for s in report.ships for place in s.track]
    (west, east), (north, south) = ((min(axis), max(axis)) for axis in zip(*places, strict=True))
    density = min(frame[2] / (east - west + 6), frame[3] / (south - north + 6))
    across, down = frame[2] / density, frame[3] / density
    left, top = (west + east - across) / 2, (north + south - down) / 2
    _paint_part_of_map(canvas, frame, terrain, (left, top, across, down))
    x, y = frame[0] - left * density, frame[1] - top * density
    tracks = [[(x + px * density, y + py * density) for px, py in s.track] for s in report.ships]
    for ship, track in zip(report.ships, tracks, strict=True):
        pixels = [(px * canvas.scale, py * canvas.scale) for px, py in track]
        livery = p.LIVERIES[ship.side]
        shapes.stroke(canvas.surface, pixels, livery.light, 1.6 * canvas.scale, livery.dark)
        canvas.badge(livery, *track[0], 9, emblem=False)
    for ship, track in zip(report.ships, tracks, strict=True):
        canvas.badge(p.LIVERIES[ship.side], *track[-1], 18)
        if ship.fate == "foundered":
            canvas.icon("flame", track[-1][0] + 7, track[-1][1] - 8, 17)
        canvas.hotspot(
            (track[-1][0] - 9, track[-1][1] - 9, 18, 18), tip=f"{ship.name}: {ship.fate}"
        )


def _damage(canvas: Canvas, report: Report, frame: Box) -> None:
    heading(canvas, "DAMAGE TAKEN, BY ROUND", *frame[:3])
    (x, y, wide, high), sides, rounds = frame, len(report.damage), len(report.damage[0])
    most = max(20, -(-max(map(max, report.damage)) // 20) * 20)
    x, wide, high, step = x + 34, wide - 34, high - 22, (wide - 34) / rounds
    for share in (0, 0.5, 1):
        canvas.fill((x, y + high * (1 - share) + 4, wide, 1), p.RULING)
        canvas.text(
            f"{most * share:.0f}", x - 6, y + high * (1 - share) + 4, 13, p.FADED_INK, align=RIGHT
        )
    for side, fleet in enumerate(reversed(report.setup.scenario.sides)):
        canvas.badge(p.LIVERIES[sides - 1 - side], x + wide - 96 - side * 106, y - 22, 16)
        canvas.text(fleet.name, x + wide - 84 - side * 106, y - 22, 14, p.INK, room=82)
    bar = min(26, step * 0.78 / sides)
    for number in range(rounds):
        middle, amounts = x + (number + 0.5) * step, [each[number] for each in report.damage]
        for side, amount in enumerate(amounts):
            tall = high * amount / most
            if amount:
                canvas.fill(
                    (middle + (side - sides / 2) * bar, y + 4 + high - tall, bar * 0.9, tall),
                    p.SIDE_INKS[side],
                )
        if number % -(-rounds // 20) == 0:
            canvas.text(str(number + 1), middle, y + high + 17, 13, p.FADED_INK, align=CENTRE)
        names = (side.name for side in report.setup.scenario.sides)
        tip = ", ".join(
            f"{name} took {amount}" for name, amount in zip(names, amounts, strict=True)
        )
        canvas.hotspot((middle - step / 2, y, step, high + 20), tip=f"Round {number + 1}\n{tip}")


def _ships(canvas: Canvas, report: Report, x: float, y: float) -> float:
    heading(canvas, "SHIPS", x, y, 832)
    crewed = any(ship.crew for ship in report.ships)
    for title, at in (
        ("CONDITION", 352),
        ("HITS", 486),
        ("EXPECTED", 576),
        ("DEALT", 642),
        ("TOOK", 700),
        ("CREW FALLEN" * crewed, 832),
    ):
        canvas.text(title, x + at + 80 * (at == 352), y - 22, 13, p.FADED_INK, Face.BOLD, RIGHT)
    ships = report.ships[:_MOST_SHIPS]
    step = 30 if len(ships) <= 6 else 24
    for row, ship in enumerate(ships):
        middle, gone = y + 6 + row * step, ship.fate not in ("in action", "escaped")
        canvas.badge(p.LIVERIES[ship.side], x + 10, middle, 19)
        canvas.text(ship.name, x + 28, middle, 18, p.INK, Face.NAME, room=170)
        canvas.text(
            ship.fate.capitalize(),
            x + 206,
            middle,
            15,
            p.RED_INK if gone else p.GREEN_INK,
            Face.BOLD,
        )
        condition_bar(canvas, (x + 300, middle - 3, 88, 6), ship.condition)
        figures = (
            (f"{ship.condition:.0%}", 432),
            (f"{ship.hits}/{len(ship.chances)}", 486),
            (f"{sum(ship.chances):.1f}", 576),
            (str(ship.dealt), 642),
            (str(ship.taken), 700),
            (f"{len(ship.fallen)} of {ship.crew}" if ship.crew else "–" * crewed, 832),
        )
        for words, at in figures:
            canvas.text(words, x + at, middle, 15, p.INK, align=RIGHT)
        canvas.fill((x, middle + step / 2, 832, 1), p.RULING)
        fallen = f"Fallen: {', '.join(ship.fallen) or 'none'}."
        about = fallen if crewed else "Damage is in hundredths of a ship."
        tip = f"{ship.name}, {ship.design}\n{about}"
        canvas.hotspot((x, middle - step / 2, 832, step), tip=tip)
    if more := len(report.ships) - len(ships):
        canvas.text(f"{more} more are in the text", x + 60, y - 22, 13, p.FADED_INK)
    return y + len(ships) * step - 8


def _dice(canvas: Canvas, report: Report, x: float, y: float) -> float:
    heading(canvas, "HITS AGAINST EXPECTED HITS", x, y, 832)
    sides = report.setup.scenario.sides
    most = max(1, *(report.gunnery(side)[0] for side in range(len(sides))))
    for index, side in enumerate(sides):
        (shots, hits, expected, luck), middle = report.gunnery(index), y + 6 + index * 26
        canvas.badge(p.LIVERIES[index], x + 10, middle, 19)
        canvas.text(side.name, x + 28, middle, 18, p.INK, Face.NAME, room=170)
        for count, colour in ((shots, p.RULING), (hits, p.SIDE_INKS[index])):
            if count:
                canvas.fill((x + 206, middle - 7, 300 * count / most, 14), colour)
        canvas.fill((x + 205 + 300 * expected / most, middle - 11, 3, 22), p.INK)
        words = f"{hits} of {shots}, against {expected:.1f} expected: {luck} dice"
        canvas.text(words, x + 832, middle, 15, p.INK, align=RIGHT)
        tip = "Expected hits\nThe black mark: the sum of the chances that these very shots had."
        canvas.hotspot((x, middle - 13, 832, 26), tip=tip)
    return y + len(sides) * 26 - 8


def _lines(canvas: Canvas, report: Report, x: float, y: float) -> None:
    """As many as there is room for."""
    rows = max(0, int(HEIGHT - 26 - y) // 24)
    spare = max(rows - len(report.deeds) - 2, min(rows // 2, -(-len(report.moments) // _COLUMNS)))
    moment_rows = min(len(report.moments), spare)
    columns = min(_COLUMNS, -(-len(report.moments) // max(1, moment_rows)))
    if deeds := report.deeds[: rows - moment_rows - 2 * bool(moment_rows)]:
        heading(canvas, "MENTIONED IN DISPATCHES", x, y, 832)
        for row, (side, words) in enumerate(deeds):
            canvas.badge(p.LIVERIES[side], x + 10, y + 6 + row * 24, 17)
            canvas.text(words, x + 28, y + 6 + row * 24, 16, p.INK, room=800)
        y += len(deeds) * 24 + 38
    if moment_rows:
        heading(canvas, "TURNING POINTS, BY ROUND", x, y, 832)
    for index, (number, remark) in enumerate(report.moments[: moment_rows * _COLUMNS]):
        left, top = x + index // moment_rows * 840 / columns, y + 6 + index % moment_rows * 24
        canvas.text(str(number), left + 18, top, 15, p.FADED_INK, Face.BOLD, RIGHT)
        canvas.text(remark.text, left + 26, top, 15, p.INK, room=840 / columns - 30)
