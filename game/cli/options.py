"""Options that several commands share."""

import re
import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from game.content.errors import FileError, UserError

_SIZES = ((640, 360), (7680, 4320))


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if (
            not re.fullmatch(r"-?\d{1,19}", text.strip(), re.ASCII)
            or not least <= int(text) <= most
        ):
            raise ArgumentTypeError(f'"{text}" is not a whole number from {least} to {most:,}')
        return int(text)

    return read


def names(text: str) -> list[str]:
    return text.split(",")


def _size(text: str) -> tuple[int, int]:
    (least_x, least_y), (most_x, most_y) = _SIZES
    found = re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", text.strip(), re.ASCII)
    if not found or not (least_x <= int(found[1]) <= most_x and least_y <= int(found[2]) <= most_y):
        raise ArgumentTypeError(
            f'"{text}" is not a size from {least_x}x{least_y} to {most_x}x{most_y}'
        )
    return int(found[1]), int(found[2])


def add_seed(parser: ArgumentParser, default: int | None = None) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number(0, 10**18),
        default=default,
        metavar="N",
        help=f"fixes the dice (default: {'any' if default is None else default})",
    )


def seed_of(arguments: Namespace) -> int:
    return secrets.randbelow(10**9) if arguments.seed is None else int(arguments.seed)


def add_size(parser: ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="WxH", help="of the window or picture")


def add_force(parser: ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace output files that exist")


def check_outputs(arguments: Namespace, *paths: Path | None) -> None:
    """Refuses, before any work is done, to write over what is already there."""
    wanted = [path for path in paths if path]
    if len({path.resolve() for path in wanted}) < len(wanted):
        raise UserError("two outputs have the same name. Give each its own.")
    for path in wanted:
        try:
            taken, folder = path.exists(), path.is_dir()
            ordinary = path.is_file()
        except OSError as error:
            raise FileError(path, "", f"cannot be written: {error.strerror}.") from None
        if taken and not ordinary:
            raise FileError(path, "", f"is a {'folder' if folder else 'device'}. Name a file.")
        if taken and path.stat().st_size and not arguments.force:
            raise FileError(path, "", "already exists. Choose another name, or add --force.")


def check_suffix(path: Path | None, what: str, *suffixes: str) -> None:
    if path and path.suffix.lower() not in suffixes:
        raise FileError(path, "", f"the name of {what} must end with {' or '.join(suffixes)}.")
