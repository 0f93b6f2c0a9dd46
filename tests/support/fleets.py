"""Scenarios made up from lists of ships."""

from msgspec.structs import replace

from game.content.library import SHIPS, load_design
from tests.support.battles import scenario


def design(name):
    return load_design(SHIPS.find(name))


def fleets(*sides):
    """Over the duel's map, each in line abreast."""
    duel, listed = scenario("duel"), []
    for side, kinds in zip(duel.scenario.sides, sides, strict=True):
        (first,), middle = side.ships, (len(kinds) - 1) / 2
        ships = (
            replace(first, name=f"{side.name} {n}", design=kind, y=first.y + (n - middle) * 2.5)
            for n, kind in enumerate(kinds)
        )
        listed.append(replace(side, ships=tuple(ships)))
    designs = {kind: design(kind) for kinds in sides for kind in kinds}
    return replace(duel, scenario=replace(duel.scenario, sides=tuple(listed)), designs=designs)
