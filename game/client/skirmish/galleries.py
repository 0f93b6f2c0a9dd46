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
from game.content.library import SHIPS, TERRAINS, load_design, ships_for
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
        note = "Yours. " * (path.parent == TERRAINS.own_folder) + terrain.climate.capitalize()
        note += ", with weather" * bool(terrain.weather)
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
    """It stays open while there are points for more."""

    def purse() -> str:
        left = f"{made.spare} points left" if made.spare >= 0 else "overspent"
        fleet = f"{SIDE_NAMES[made.side]} has {counted(len(made.fleet.recruits), 'ship')}"
        advice = " Go back to sell one, or to raise the budget." * (not made.can_buy)
        if made.ready_made:
            advice = " If there is no room for your first ship, she replaces this ready-made fleet."
        return f"{fleet}, and {'has ' * (made.spare < 0)}{left}.{advice}"

    def buy(design: Design) -> None:
        made.buy(design)
        gallery.refresh(f"Bought a {design.name}. {purse()}")
        if not made.can_buy:
            over.app.pop()

    def read(path: Path) -> Card:
        design = load_design(path)
        objection, paint = (
            made.objection_to(design),
            partial(paint_portrait, design, p.LIVERIES[made.side]),
        )
        note = "Yours. " * (path.parent == SHIPS.own_folder) + in_brief(design)
        tip = f"{design.name}\n{design.description}\n{objection}".strip()
        price = str(points(design, standard_tables()))
        return Card(
            design.name, note, paint, None if objection else partial(buy, design), tip, price
        )

    paths = ships_for(lambda design: design.flies and design.ruleset == made.ruleset.name)
    gallery = Gallery(over, "Buy a ship", purse(), paths, read)
    return gallery


def in_brief(design: Design) -> str:
    if warship := design.warship:
        return f"Type {warship.type}: Dodge {warship.dodge}, Toughness {warship.toughness}"
    guns = counted(sum(bool(room.gun) for room in design.compartments), "weapon")
    return f"{design.build.capitalize()}: {guns}, Condition {design.condition}"


def paint_portrait(design: Design, livery: Livery, canvas: Canvas) -> None:
    canvas.plaque((0, 0, canvas.width, canvas.height), ("#2d6a86", "#173c50"), None, 0, 0)
    zoom = min(78, canvas.width * 0.9 / design.length, canvas.height * 0.9 / design.beam)
    draw_ship(
        canvas.surface, design, livery, canvas.surface.get_rect().center, 90, zoom * canvas.scale
    )
