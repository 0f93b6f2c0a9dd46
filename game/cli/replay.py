"""Watch a record, or check it against the rules."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD")
    parser.add_argument(
        "--verify", action="store_true", help="rerun its orders and name the first difference"
    )
    options.add_screenshot(parser)


def run(arguments: Namespace) -> int:
    from game.match.files import open_record
    from game.match.sitting import Sitting
    from game.match.verify import first_difference

    options.check_screenshot(arguments.screenshot)
    options.check_outputs(arguments, arguments.screenshot)
    record = open_record(arguments.record)
    if arguments.verify:
        if difference := first_difference(record):
            print(f"{arguments.record}: {difference}", file=sys.stderr)
            return 1
        print(f"{arguments.record}: all {len(record.beats)} beats agree with the rules.")
    if arguments.screenshot:
        from game.client.launch import save_screenshot

        save_screenshot(record, arguments.screenshot, arguments.round, arguments.size)
    elif not arguments.verify:
        from game.client.launch import open_window

        open_window(lambda: Sitting.replay(record), arguments.size, arguments.round)
    return 0
