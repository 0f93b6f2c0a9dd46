"""What demo and replay can save of a battle, with no window."""

import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import options
from game.content.errors import UserError

if TYPE_CHECKING:
    from game.table.record import Record

_PICTURED_ROUND = 3


def add_arguments(parser: ArgumentParser) -> None:
    for name, about in (
        ("screenshot", "a PNG"),
        ("video", "an MP4 with sound, or a GIF"),
        ("report", "the after-action report, as a PNG or TXT"),
    ):
        parser.add_argument(f"--{name}", type=Path, metavar="FILE", help=f"save {about}")
    number = options.whole_number
    parser.add_argument(
        "--round", type=number(1, 200), metavar="N", help="to picture or start from"
    )
    parser.add_argument("--seconds", type=number(1, 36_000), metavar="N", help="the most to film")
    options.add_size(parser)
    options.add_force(parser)


def wanted(arguments: Namespace, *others: Path | None) -> bool:
    """Also refuses, before any work is done, any that could not be saved."""
    paths = arguments.screenshot, arguments.video, arguments.report
    options.check_suffix(arguments.screenshot, "a screenshot", ".png")
    options.check_suffix(arguments.video, "a video", ".mp4", ".gif")
    options.check_suffix(arguments.report, "a report", ".png", ".txt")
    options.check_outputs(arguments, *paths, *others)
    if arguments.video and not find_spec("av"):
        raise UserError(
            f"video needs one more library. Install it with: {sys.executable} -m pip install av"
        )
    return any(paths)


def last_round_needed(arguments: Namespace) -> float:
    """A picture needs little of a long battle, but may run on into the next round."""
    return inf if arguments.video or arguments.report else (arguments.round or _PICTURED_ROUND) + 1


def save(arguments: Namespace, record: Record) -> None:
    from game.client.export import save_report, save_screenshot

    if arguments.screenshot:
        number = arguments.round or min(_PICTURED_ROUND, record.round)
        save_screenshot(record, arguments.screenshot, number, arguments.size)
    if arguments.report:
        save_report(record, arguments.report)
    if arguments.video:
        from game.cli.printing import progress_bar
        from game.client.video import save_video

        with progress_bar("Filming") as progress:
            save_video(
                record,
                arguments.video,
                arguments.round or 1,
                arguments.size,
                arguments.seconds,
                progress,
            )
