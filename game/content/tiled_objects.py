"""A Tiled map's objects, filled in from their templates, and the places among them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.content.errors import FileError, Flaw
from game.content.terrain import Place
from game.content.tiled_files import Documents, referred_to
from game.content.tiled_grid import Grid
from game.content.tiled_tilesets import Tile, Tileset
from game.content.tiled_xml import (
    SAVE_AGAIN,
    TILE_NUMBER,
    Shown,
    class_of,
    number_in,
    place_of,
    tidy,
    whole_number,
)

MOST_PLACES = 1000

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
_MOST_READ = 50_000
_MOST_LISTED = 12
_MOST_INHERITED = 200  # properties or attributes


@dataclass(eq=False)
class Thing:
    """An object. It is skipped unless some part of the game takes it."""

    node: Element
    layer: Shown
    tile: Tile | None = None  # if its template chose one, from the template's own tileset
    taken: bool = False
    note: str = ""  # why it was not

    @property
    def shape(self) -> str:
        if self.node.get("gid"):
            return "tile"
        return next((child.tag for child in self.node if child.tag in _SHAPES), "rectangle")

    @property
    def gid(self) -> int:
        number = number_in(self.node.get("gid"))
        return int(number) if 0 <= number < 2**32 else 0

    @property
    def pixel(self) -> tuple[float, float]:
        """Either part may be NaN."""
        x, y = (number_in(self.node.get(axis, "0")) for axis in "xy")
        return self.layer.x + x, self.layer.y + y


def things_in(
    layers: Iterable[Shown],
    folder: Path,
    documents: Documents,
    for_the_game: bool,
    remarks: list[str],
) -> list[Thing]:
    """On a map made for the game, a lost template may have been a cloud, so it is an error."""
    things, templates = [], _Templates(folder, documents)
    every = ((node, layer) for layer in layers for node in layer.node.iterfind("object"))
    for node, layer in islice(every, _MOST_READ):
        try:
            thing = templates.filled_in(node, layer)
        except (Flaw, FileError) as trouble:
            if for_the_game:
                raise
            thing = Thing(Element("object", id=node.get("id", "")), layer, note=told(trouble))
        if thing.node.get("visible") != "0":
            things.append(thing)
    if next(every, None):
        remarks.append(f"Not read: all objects after the first {_MOST_READ:,}")
    return things


def told(trouble: Flaw | FileError) -> str:
    """Its first sentence, which leaves out how to mend it."""
    subject = trouble.place if isinstance(trouble, Flaw) else Path(trouble.file).name
    return f"{subject} {trouble.cause.partition('. ')[0].rstrip('.')}".strip()


class _Templates:
    def __init__(self, folder: Path, documents: Documents) -> None:
        self._folder, self._documents = folder, documents
        self._known: dict[str, Thing] = {}
        self._tilesets: dict[Element, Tileset] = {}

    def filled_in(self, node: Element, layer: Shown) -> Thing:
        """What the object says for itself comes first, and so is found first."""
        if not (source := node.get("template")):
            return Thing(node, layer)
        if source not in self._known:
            self._known[source] = self._read(source, layer)
        model = self._known[source]
        merged = Element("object", model.node.attrib | node.attrib)
        merged.extend([*node, *model.node])
        return Thing(merged, layer, None if node.get("gid") else model.tile)

    def _read(self, source: str, layer: Shown) -> Thing:
        path = referred_to(source, self._folder, "template")
        root = self._documents.read(path, "template")
        if (node := root.find("object")) is None:
            raise FileError(path, "", f"holds no object. {SAVE_AGAIN}")
        # Every object that uses it gets a copy, so only what the game might read is kept.
        model = Thing(Element("object", dict(islice(node.items(), _MOST_INHERITED))), layer)
        model.node.extend([child for child in node if child.tag in _SHAPES][:1])
        properties = node.findall("properties/property")[:_MOST_INHERITED]
        SubElement(model.node, "properties").extend(properties)
        if model.gid and (entry := root.find("tileset")) is not None:
            try:
                tileset = Tileset.of(entry, path.parent, self._documents)
                number = (model.gid & TILE_NUMBER) - whole_number(entry, "firstgid")
            except Flaw as flaw:
                raise flaw.in_file(path) from None
            model.tile = Tile(self._tilesets.setdefault(tileset.node, tileset), number)
        return model


def places_among(things: Iterable[Thing], grid: Grid, for_the_game: bool) -> tuple[Place, ...]:
    places: list[Place] = []
    for thing in things:
        name, kind = tidy(thing.node.get("name")), class_of(thing.node)
        x, y = grid.to_spaces(*thing.pixel)
        if thing.shape != "point" or not name:
            thing.note = "a town must be a point with a name" if kind == "town" else thing.note
        elif kind not in ("", "town") and not for_the_game:
            continue  # such as where another game's hero appears
        elif kind != "town" and get_close_matches(kind[:20], ["town"], cutoff=0.75):
            raise Flaw(place_of(thing.node), f'there is no class "{kind}". Did you mean "town"?')
        elif not (0 <= x <= grid.size[0] and 0 <= y <= grid.size[1]):
            if kind == "town" and for_the_game:
                cause = f'the town "{name}" lies outside the map. Move it onto the map.'
                raise Flaw(place_of(thing.node), cause)
            thing.note = "outside the map"
        elif len(places) == MOST_PLACES:
            thing.note = f"over the limit of {MOST_PLACES:,} places"
        else:
            places.append(Place(name, round(x, 3), round(y, 3), town=kind == "town"))
            thing.taken = True
    return tuple(places)


def skipped(things: Iterable[Thing]) -> Iterator[str]:
    """Lines that list them: one by one if they are few, and otherwise by kind."""
    if not (left := [thing for thing in things if not thing.taken]):
        return
    yield f"Objects that mean nothing to the game, skipped: {len(left):,}"
    if len(left) <= _MOST_LISTED:
        for thing in left:
            name = f' "{name}"' if (name := tidy(thing.node.get("name"))) else ""
            yield f"  {place_of(thing.node)}{name}: {_described(thing)}"
        return
    kinds = Counter(map(_described, left)).most_common()
    for kind, count in kinds[:_MOST_LISTED]:
        yield f"  {count:,} x {kind}"
    if rest := sum(count for _, count in kinds[_MOST_LISTED:]):
        yield f"  {rest:,} of other kinds"


def _described(thing: Thing) -> str:
    if not thing.node.attrib.keys() - {"id"} and thing.note:
        return thing.note
    kind = f' of class "{kind}"' if (kind := class_of(thing.node)) else ""
    return f"{thing.shape}{kind}" + f" ({thing.note})" * bool(thing.note)
