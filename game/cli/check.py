"""Check ships, scenarios, maps and records, and print what was read."""

import sys
from argparse import ArgumentParser, Namespace

from game.content.errors import UserError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file or a built-in name")


def run(arguments: Namespace) -> int:
    from game.match.summaries import summarise

    status = 0
    for reference in arguments.files:
        try:
            print(f"{reference}: " + "\n  ".join(summarise(reference)))
        except UserError as error:
            print(f"brasswind: {error}", file=sys.stderr)
            status = 2
    return status
