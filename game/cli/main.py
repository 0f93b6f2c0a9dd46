"""Reads the command line and runs one command.

Commands import the game only when they run, so that --help and mistakes are answered at once.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from game.cli import check, demo, listing, play, replay, sheet, simulate
from game.content.errors import UserError, did_you_mean

COMMANDS = {
    "play": play,
    "demo": demo,
    "replay": replay,
    "simulate": simulate,
    "check": check,
    "sheet": sheet,
    "list": listing,
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See: {self.prog} --help")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        print(f"brasswind {version('brasswind')}")
        parser.exit()


def _parse(words: Sequence[str]) -> argparse.Namespace:
    if words and not words[0].startswith("-") and words[0] not in COMMANDS:
        raise UserError(f'there is no command "{words[0]}". {did_you_mean(words[0], COMMANDS)}')
    parser = _Parser("brasswind", description="Airship combat. With no command, the title menu.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    parser.set_defaults(run=play.title_menu)
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser.parse_args(words)


def main(words: Sequence[str] | None = None) -> int:
    # The arrays here are small, and a pool of BLAS threads only slows the start and the frames.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that the terminal lacks
    try:
        arguments = _parse(sys.argv[1:] if words is None else words)
        return int(arguments.run(arguments))
    except UserError as error:
        print(f"brasswind: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        from game.cli.crashes import report_crash

        words = report_crash(error)
        print(f"brasswind: {words}", file=sys.stderr)
        if launch := sys.modules.get("game.client.launch"):
            launch.last_words(words[0].upper() + words[1:])
        return 70
