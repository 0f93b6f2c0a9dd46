"""Save a ship's status sheet, to print."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ship", metavar="SHIP", help="a built-in name or a file")
    parser.add_argument("--output", type=Path, required=True, metavar="FILE", help="a PNG")
    options.add_force(parser)


def run(arguments: Namespace) -> int:
    from game.client.export import unseen_screen
    from game.client.theatre import kit_for
    from game.match.files import on_show

    options.check_suffix(arguments.output, "a sheet", ".png")
    options.check_outputs(arguments, arguments.output)
    view = on_show(arguments.ship)
    unseen_screen((1, 1))
    kit_for(view.setup).print_sheet(view, view.ships[0], arguments.output)
    return 0
