"""Art for a design that nobody has drawn: that of the built-in ship that she is most like."""

from functools import cache
from math import log

from game.content.library import SHIPS, load_design
from game.content.ordnance import Bore
from game.content.ships import Build, Design, Kind, Silhouette
from game.content.tables import standard_tables

# How much each tells of her looks, where twice the Bulk tells 0.7.
_TELLING: dict[str, float] = {
    "ram": 1,
    Bore.TUBE: 0.8,
    Bore.MORTAR: 0.8,
    Bore.HEAVY: 0.1,
    Kind.HOLD: 0.25,
    Kind.GRAPPLE: 0.1,
    Kind.QUARTERS: 0.15,
}


@cache
def _models(build: Build) -> list[Design]:
    designs = map(load_design, SHIPS.built_in().values())
    return [design for design in designs if design.build is build and not design.warship]


def silhouettes(build: Build) -> list[Silhouette]:
    """From the smallest up."""
    models = sorted(_models(build), key=lambda model: model.bulk)
    return list(dict.fromkeys(model.silhouette for model in models))


def fitting_silhouette(design: Design) -> Silhouette:
    def unlikeness(model: Design) -> float:
        odd = sorted(_features(model) ^ _features(design))
        return abs(log(model.bulk / design.bulk)) + sum(_TELLING.get(each, 0) for each in odd)

    return min(_models(design.build), key=unlikeness).silhouette


def _features(design: Design) -> set[str]:
    guns = standard_tables().guns
    fitted = (guns[room.gun].bore if room.gun else room.kind for room in design.compartments)
    return {*fitted, *["ram"] * bool(design.gear.ram)}
