"""List the built-in scenarios, ships, maps and players."""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(_: Namespace) -> int:
    from game.cli.printing import print_table
    from game.content.library import SCENARIOS, SHIPS, TERRAINS, load_design
    from game.content.points import points
    from game.content.scenarios import Scenario
    from game.content.tables import standard_tables
    from game.content.tiled import load_map
    from game.content.toml import load_toml
    from game.match.seats import ALL_PLAYERS

    scenarios = {name: load_toml(path, Scenario) for name, path in SCENARIOS.built_in().items()}
    ships = {name: load_design(path) for name, path in SHIPS.built_in().items()}
    maps = {name: load_map(path) for name, path in TERRAINS.built_in().items()}
    print_table(
        "Scenarios",
        ["Name", "Ships", "About"],
        (
            [name, " v ".join(str(len(side.ships)) for side in each.sides), each.description]
            for name, each in scenarios.items()
        ),
    )
    rows = (
        [name, str(each.bulk), str(points(each, standard_tables())), each.description]
        for name, each in ships.items()
    )
    print_table("Ships", ["Name", "Bulk", "Points", "About"], rows)
    rows = ([name, f"{each.width}x{each.height}", each.name] for name, each in maps.items())
    print_table("Maps", ["Name", "Spaces", "Title"], rows)
    print_table("Players", ["Name", "About"], ALL_PLAYERS.items())
    return 0
