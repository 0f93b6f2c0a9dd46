"""Choosing a map, and buying a ship."""

from functools import partial
from pathlib import Path

from game.client.board.sprites import draw_ship
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.panels.survey_chart import Chart
from game.client.scenes.gallery import Card, Gallery
from game.client.scenes.menu import Menu
from game.client.skirmish.preparations import Preparations
from game.client.widgets.canvas import Canvas
from game.content.files import MAPS
from game.content.library import TERRAINS, load_design, ships_for
from game.content.points import points
from game.content.ships import Design
from game.content.tables import standard_tables
from game.content.terrain import Terrain
from game.content.tiled import load_map
from game.match.skirmish import SIDE_NAMES
from game.match.summaries import weather_in_words
from game.match.words import counted


def maps_gallery(over: Menu, made: Preparations) -> Gallery:
    def choose(terrain: Terrain) -> None:
        made.use_map(terrain)
        over.app.pop()

    def read(path: Path) -> Card:
        terrain = load_map(path)
        note = f"{terrain.climate.capitalize()}" + ", with weather" * bool(terrain.weather)
        tip = (
            f"{terrain.name}\n{weather_in_words(terrain.weather) if terrain.weather else path.name}"
        )
        size = f"{terrain.width}×{terrain.height}"
        return Card(
            terrain.name, note, partial(_paint_map, terrain), partial(choose, terrain), tip, size
        )

    note = f"Maps that you make in Tiled, or save from here, go in {TERRAINS.own_folder}"
    return Gallery(
        over,
        "Choose a map",
        note,
        [path for path in TERRAINS.paths() if path != MAPS / "template.tmx"],
        read,
    )


def _paint_map(terrain: Terrain, canvas: Canvas) -> None:
    Chart.filling(canvas, terrain).paint(canvas)


def market(over: Menu, made: Preparations) -> Gallery:
    def buy(design: Design) -> None:
        made.buy(design)
        over.app.pop()

    def read(path: Path) -> Card:
        design = load_design(path)
        objection, paint = (
            made.objection_to(design),
            partial(paint_portrait, design, p.LIVERIES[made.side]),
        )
        guns = counted(sum(bool(room.gun) for room in design.compartments), "weapon")
        note = f"{design.build.capitalize()}: {guns}, Condition {design.condition}"
        note = design.description if design.warship else note
        tip = f"{design.name}\n{design.description}\n{objection}".strip()
        price = str(points(design, standard_tables()))
        return Card(
            design.name, note, paint, None if objection else partial(buy, design), tip, price
        )

    note = f"{SIDE_NAMES[made.side]} has {made.spare} points left. Your own designs come first."
    return Gallery(over, "Buy a ship", note, ships_for(made.ruleset.name), read)


def paint_portrait(design: Design, livery: Livery, canvas: Canvas) -> None:
    canvas.plaque((0, 0, canvas.width, canvas.height), ("#2d6a86", "#173c50"), None, 0, 0)
    zoom = min(78, canvas.width * 0.9 / design.length, canvas.height * 0.9 / design.beam)
    draw_ship(
        canvas.surface, design, livery, canvas.surface.get_rect().center, 90, zoom * canvas.scale
    )
