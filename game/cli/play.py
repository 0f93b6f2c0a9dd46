"""Start or resume a battle."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import options
from game.content.errors import UserError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("battle", metavar="SCENARIO|MAP|RECORD", help="a name or a file")
    parser.add_argument(
        "--players",
        type=options.names,
        metavar="A,B",
        help="one for each side (default: human against captain, or as the record had them)",
    )
    options.add_seed(parser)
    options.add_size(parser)


def title_menu(_: Namespace) -> int:
    from game.client.launch import open_window

    open_window()
    return 0


def run(arguments: Namespace) -> int:
    from game.client.launch import open_window
    from game.match.files import is_record, open_record, open_scenario
    from game.match.seats import seat, solo
    from game.match.sitting import Sitting

    path = Path(arguments.battle)
    if is_record(path):
        if arguments.seed is not None:
            raise UserError("a record keeps its own dice. Leave out --seed.")
        record = open_record(path)
        seats = seat(record.header.setup, arguments.players or record.header.players)
        sitting = Sitting.resume(record, seats, path)
    else:
        setup = open_scenario(arguments.battle)
        seats = seat(setup, arguments.players or solo(setup))
        sitting = Sitting.begin(setup, seats, options.seed_of(arguments))
    open_window(iter([sitting]), arguments.size)
    return 0
