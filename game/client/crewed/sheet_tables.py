"""The status sheet's written pages: overall stats, compartment stats and the hit table."""

from collections.abc import Sequence

from game.client.board.stage import livery_of
from game.client.crewed import room_facts
from game.client.paint import palette as p
from game.client.paint.text import Face as Type
from game.client.widgets.canvas import RIGHT, Canvas
from game.client.widgets.tips import usual_tip
from game.content.layout import Face, layout_of
from game.content.ships import NEVER, Build, Kind
from game.match.crewed.words import gear_of, last_seen, room_name
from game.rules.crewed.components import Condition, Hull, Pilot, Room, Steam, Stores
from game.rules.crewed.contacts import contacts
from game.rules.crewed.flight import STUNTS, costs
from game.rules.crewed.hit_table import END_ON, entries, look_up
from game.rules.crewed.orders import Maneuver
from game.rules.crewed.ships import output, rooms_of, standing_crew, weathering, weight_of
from game.rules.crewed.shots import known_evasion
from game.rules.crewed.torpedoes import stores_left
from game.rules.crewed.wings import verts_of
from game.table.checks import FACES
from game.table.components import Pose, Ship
from game.table.state import View

ROWS = 15  # to a page
_LINE = "#cdb888"
_UNKNOWN = "?"


def _heading(canvas: Canvas, words: str, x: float, y: float, width: float) -> None:
    canvas.text(words, x, y, 13, p.RED_INK, Type.BOLD)
    canvas.fill((x, y + 10, width, 1), "#a08a58")


def _figures(
    canvas: Canvas, x: float, width: float, title: str, rows: Sequence[tuple[str, object]]
) -> None:
    _heading(canvas, title, x, 24, width)
    for index, (label, value) in enumerate(rows):
        y = 47 + index * min(25, 275 / len(rows))
        room = width - canvas.text(str(value), x + width, y, 15, p.INK, Type.BOLD, RIGHT)
        canvas.text(label, x, y, 15, p.FADED_INK, room=room - 6)
        canvas.fill((x, y + 12, width, 1), _LINE)
        cost = f"{label}\nWhat it costs, and its points towards the piloting roll."
        canvas.hotspot((x, y - 12, width, 24), tip=usual_tip(label) or cost)


def stores(view: View, ship: int, *kinds: Kind) -> int:
    rooms = (room for kind in kinds for room in rooms_of(view, ship, kind))
    return sum(view.get(room, Stores).left for room in rooms if not view.get(room, Room).wrecked)


def paint_overall(canvas: Canvas, view: View, ship: int) -> None:
    design, known, pilot = view.design(ship), view.knows(ship), view.get(ship, Pilot)
    evasion, crew = known_evasion(view, ship), len(view.get(ship, Ship).crew)

    def rated(kind: Kind) -> str:
        return f"{output(view, ship, kind) if known else _UNKNOWN} of {design.output(kind)}"

    hull = (
        ("Condition", f"{view.get(ship, Hull).condition} of {design.condition}"),
        (
            f"{'Slain' if design.monster else 'Founders' if design.flies else 'Ruined'} at",
            design.condition // 2,
        ),
        ("Bulk", design.bulk),
        ("Scale", design.scale),
        ("Weight", weight_of(view, ship)),
        ("Outer Armor", design.armor.outer),
        ("Inner Armor", design.armor.inner),
        ("Belly Armor" if design.monster else "Keel Armor", design.armor.keel),
        ("Crew standing", f"{len(standing_crew(view, ship)) if known else _UNKNOWN} of {crew}"),
        ("Shells", stores(view, ship, Kind.GUN, Kind.MAGAZINE) if known else _UNKNOWN),
        ("Fuel", stores(view, ship, Kind.FURNACE) if known else _UNKNOWN),
    )
    drive: dict[Build, list[tuple[str, object]]] = {
        Build.STEAMER: [
            ("Engine power", rated(Kind.ENGINE)),
            ("Furnace output", rated(Kind.FURNACE)),
            ("Tank capacity", rated(Kind.TANK)),
            ("Steam", view.get(ship, Steam).pressure if known else _UNKNOWN),
        ],
        Build.SAILER: [("Sail power", rated(Kind.MAST))],
    }
    if design.class_:
        verts = verts_of(view, ship)
        drive[design.build] = [
            ("Class", design.class_),
            ("Move", rated(design.drive)),
            *[("Free climb", verts.up)] * design.climbs_freely,
            ("Deepest dive", design.top_speed * view.setup.tables.sky.power_dive.rate)
            if design.winged
            else ("Free descent", verts.down),
        ]
    if view.setup.terrain.weather:
        drive.setdefault(design.build, []).append(("Layers of ice", weathering(view, ship).ice))
    under_way = [
        ("Top speed", design.top_speed),
        ("Overspeed", design.overspeed),
        (
            "Handling, Climb",
            f"{design.flight.handling:+}, {design.flight.climb:+}".replace("-", "–"),
        ),
        ("Piloting", pilot.piloting if pilot.at_helm else "no pilot"),
        ("Airmanship", pilot.airmanship if pilot.at_helm else "no pilot"),
    ]
    flight = (
        ("Altitude", view.get(ship, Pose).altitude),
        *drive.get(design.build, ()),
        *under_way[bool(design.class_) :] * design.flies,
        ("Evasion", "not rolled" if evasion is None else str(evasion).replace("-", "–")),
    )
    names = {Maneuver.SLIDE_PORT: "Lateral"} | {
        m: f"Turn {m.split()[1]}°" for m in Maneuver if m.startswith("port")
    }
    maneuvers = [
        (names.get(m, m.capitalize()), f"{cost.power} / {cost.points}")
        for m in Maneuver
        if "starboard" not in m and m not in (*STUNTS, Maneuver.COAST, Maneuver.POWER_DIVE)
        if (cost := costs(design.flight)[m]) != NEVER
    ]
    lacks = {"Fuel"} if design.flies else {"Fuel", "Keel Armor", "Weight"}
    lacks |= {"Crew standing", "Shells"} if design.monster else set()
    title = "BODY" if design.monster else "HULL AND CREW" if design.flies else "WORKS AND CREW"
    kept = [row for row in hull if design.build is Build.STEAMER or row[0] not in lacks]
    _figures(canvas, 22, 200, title, kept)
    _figures(canvas, 250, 200, "FLIGHT" if design.flies else "GROUND", flight)
    if design.flies:
        rows = [*maneuvers, *[("Acceleration", design.flight.acceleration)] * (not design.class_)]
        unit = "MOVE" if design.class_ else "POWER"
        _figures(canvas, 478, 200, f"MANEUVERS: {unit} / POINTS", rows)
    if gear := gear_of(design, stores_left(view, ship)):
        canvas.text(f"Fitted with {', '.join(gear)}.", 22, 328, 15, p.INK, Type.ITALIC, room=656)


def paint_contacts(canvas: Canvas, view: View, ship: int, page: int) -> None:
    columns = {
        "SHIP": 16,
        "BEARING": 176,
        "RANGE": 304,
        "VERTS": 362,
        "HEADING": 420,
        "SPEED": 548,
        "SHE IS": 604,
    }
    for (title, x), right in zip(columns.items(), [*list(columns.values())[1:], 690], strict=True):
        _heading(canvas, title, x, 18, right - x - 6)
    listed = contacts(view, ship)[page * ROWS :][:ROWS]
    step = min(28, (canvas.height - 40) / max(1, len(listed)))
    for row, news in enumerate(listed):
        y, vessel = 32 + (row + 0.5) * step, view.get(news.ship, Ship)
        trend = "Closing" if news.closing > 0 else "Falling away" if news.closing else "Holding"
        verts = f"{news.verts:+}".replace("-", "–") if news.verts else "level"
        cells = (
            news.bearing,
            news.range,
            verts,
            news.heading,
            news.speed,
            "Sinking" if vessel.fate else "Unseen" if news.ship in view.hidden else trend,
        )
        canvas.badge(livery_of(view, news.ship), 25, y, 17)
        canvas.text(vessel.name, 38, y, 14, p.INK, Type.BOLD, room=132)
        for cell, x in zip(cells, list(columns.values())[1:], strict=True):
            canvas.text(str(cell).capitalize(), x, y, 14, p.INK)
        canvas.fill((16, y + step / 2, 668, 1), _LINE)
        design = view.design(news.ship)
        gear = ", ".join(gear_of(design, stores_left(view, news.ship)))
        tip = f"{vessel.name}\n{design.name}{', with ' * bool(gear)}{gear}."
        tip += f" {last_seen(view, news.ship)}." if news.ship in view.hidden else ""
        tip += f"\nHer bearing and heading are in {view.get(ship, Ship).name}'s own points."
        canvas.hotspot(
            (16, y - step / 2, 668, step), f"Contact {vessel.name}", tip=tip, about=(news.ship,)
        )


def paint_compartments(canvas: Canvas, view: View, ship: int, page: int) -> None:
    design, rooms = view.design(ship), view.get(ship, Ship).rooms
    listed = [index for kind in Kind for index in layout_of(design).of_kind[kind]][page * ROWS :][
        :ROWS
    ]
    for x, width, title in (
        (16, 140, "COMPARTMENT"),
        (160, 72, "CONDITION"),
        (242, 130, "POSITION"),
        (376, 308, "STATE"),
    ):
        _heading(canvas, title, x, 18, width)
    step = min(28, (canvas.height - 40) / len(listed))
    for row, index in enumerate(listed):
        y, trouble = 32 + (row + 0.5) * step, room_facts.trouble(view, ship, index)
        left = view.get(rooms[index], Condition).left if view.knows(ship) else _UNKNOWN
        canvas.text(room_name(view, ship, index), 16, y, 14, p.INK, Type.BOLD, room=140)
        canvas.text(f"{left} of {design.compartments[index].condition}", 160, y, 14, p.INK)
        canvas.text(room_facts.holder(view, ship, index), 242, y, 14, p.INK, room=130)
        state = trouble or room_facts.workings(view, ship, index)
        canvas.text(state, 376, y, 14, p.RED_INK if trouble else p.INK, room=308)
        canvas.fill((16, y + step / 2, 668, 1), _LINE)
        canvas.hotspot((16, y - step / 2, 668, step), tip=room_facts.room_tip(view, ship, index))


def paint_hit_table(canvas: Canvas, view: View, ship: int, page: int) -> None:
    layout = layout_of(view.design(ship))
    for x, face, title in (
        (22, Face.PORT, "FROM ABEAM"),
        (250, Face.FORE, "FROM AHEAD"),
        (478, Face.AFT, "FROM ASTERN"),
    ):
        _heading(canvas, f"{title}: D100", x, 18, 200)
        rows = entries(layout, face)
        for row, index in enumerate(rows[page * ROWS :][:ROWS] if face is Face.PORT else rows):
            dice, y = [die for die in FACES if look_up(rows, die) == index], 42 + row * 20.5
            wrecked = view.get(view.get(ship, Ship).rooms[index], Room).wrecked
            canvas.text(f"{dice[0]}–{dice[-1]}", x + 50, y, 14, p.FADED_INK, align=RIGHT)
            canvas.text(
                room_name(view, ship, index),
                x + 62,
                y,
                14,
                p.RED_INK if wrecked else p.INK,
                Type.BOLD,
                room=140,
            )
            tip = f"{room_name(view, ship, index)}\n{len(dice)} hits in 100 from there land on it."
            canvas.hotspot((x, y - 10, 200, 20), tip=tip)
            if wrecked:
                canvas.fill((x + 60, y, 140, 1), p.RED_INK)
    note = (
        f"Within {END_ON}° of bow or stern, a shell enters at the end of a deck, and what is left "
        "of it carries on along that deck. From abeam, a wreck is rerolled once, and overkill is "
        "lost."
    )
    if view.design(ship).monster:
        note = (
            f"Within {END_ON}° of head or tail, what is left of a hit carries on along the body. "
            "From the side, a part that is already lost is rerolled once."
        )
    canvas.paragraph(note, 250, canvas.height - 66, 428, 14, p.FADED_INK)
