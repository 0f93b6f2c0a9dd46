"""List the scenarios, ships, maps and players."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(_: Namespace) -> int:
    from game.cli.printing import print_table
    from game.content.library import SCENARIOS, SHIPS, TERRAINS, Shelf, load_design
    from game.content.points import points
    from game.content.scenarios import Scenario
    from game.content.tables import standard_tables
    from game.content.tiled import load_map
    from game.content.toml import load_toml
    from game.match.seats import ALL_PLAYERS

    def rows(shelf: Shelf, describe: Callable[[Path], list[str]]) -> list[list[str]]:
        found, troubles = shelf.survey(describe)
        for error in troubles.values():
            print(f"brasswind: {error}", file=sys.stderr)
        return [[path.stem, *cells] for path, cells in found.items()]

    def scenario(path: Path) -> list[str]:
        each = load_toml(path, Scenario)
        sizes = " v ".join(str(len(side.ships)) for side in each.contenders)
        return [sizes, each.difficulty, each.description]

    def ship(path: Path) -> list[str]:
        each = load_design(path)
        return [str(each.bulk), str(points(each, standard_tables())), each.description]

    def terrain(path: Path) -> list[str]:
        each = load_map(path)
        return [f"{each.width}x{each.height}", each.name]

    print_table("Scenarios", ["Name", "Ships", "Difficulty", "About"], rows(SCENARIOS, scenario))
    print_table("Ships", ["Name", "Bulk", "Points", "About"], rows(SHIPS, ship))
    print_table("Maps", ["Name", "Spaces", "Title"], rows(TERRAINS, terrain))
    print_table("Players", ["Name", "About"], ALL_PLAYERS.items())
    return 0
