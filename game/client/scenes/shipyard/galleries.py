"""Choosing a design: a blank hull, a built-in ship or one of the player's own."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.client.paint import palette as p
from game.client.scenes.gallery import Card, Gallery
from game.client.scenes.menu import Menu
from game.client.skirmish.galleries import paint_portrait
from game.client.widgets.canvas import Action
from game.content.library import SHIPS, load_design, ships_for
from game.content.points import points
from game.content.ships import Design
from game.content.tables import standard_tables

Pick = Callable[[Design, str], None]  # with her file, if it is the player's own


def ships_gallery(over: Menu, title: str, ruleset: str | None, pick: Pick) -> Gallery:
    """Files that cannot be read are there too, to say why."""
    paths = ships_for(lambda design: ruleset in (None, design.ruleset))

    def read(path: Path) -> Card:
        design, own = load_design(path), path.parent == SHIPS.own_folder
        note = f"Yours: {path.name}" if own else f"Built-in {design.sort}"
        return _card(over, design, note, design.description, partial(pick, design, str(path) * own))

    return Gallery(over, title, f"Your own come first, from {SHIPS.own_folder}", paths, read)


def hulls_gallery(over: Menu, hulls: Mapping[Design, str], pick: Pick) -> Gallery:
    named = {Path(hull.name): hull for hull in hulls}

    def read(name: Path) -> Card:
        hull = named[name]
        return _card(over, hull, hulls[hull], hulls[hull], partial(pick, hull, ""))

    return Gallery(over, "Lay down a new hull", "Each is fit to fight as it is.", [*named], read)


def _card(over: Menu, design: Design, note: str, about: str, then: Action) -> Card:
    def choose() -> None:
        over.app.pop()
        then()

    paint, price = partial(paint_portrait, design, p.LIVERIES[0]), points(design, standard_tables())
    return Card(design.name, note, paint, choose, f"{design.name}\n{about}", str(price))
