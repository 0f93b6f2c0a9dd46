"""Watch a record, or check it against the rules."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import exports


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD")
    parser.add_argument(
        "--verify", action="store_true", help="rerun its orders and name the first difference"
    )
    exports.add_arguments(parser)


def run(arguments: Namespace) -> int:
    from game.match.files import open_record
    from game.match.sitting import Sitting
    from game.match.verify import first_difference

    unseen = exports.wanted(arguments)
    record = open_record(arguments.record)
    if arguments.verify:
        if difference := first_difference(record):
            print(f"{arguments.record}: {difference}", file=sys.stderr)
            return 1
        print(f"{arguments.record}: all {len(record.beats)} beats agree with the rules.")
    if unseen:
        exports.save(arguments, record)
    elif not arguments.verify:
        from game.client.launch import open_window

        sitting = Sitting.replay(record)
        sitting.skip_to_round(arguments.round or 0)
        open_window(iter([sitting]), arguments.size)
    return 0
