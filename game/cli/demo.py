"""Watch the AI play every side, battle after battle."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", default="squadron", metavar="SCENARIO")
    parser.add_argument("--players", type=options.names, metavar="A,B", help="default: cadet")
    options.add_seed(parser)
    parser.add_argument("--record", type=Path, metavar="FILE", help="save the first battle")
    options.add_screenshot(parser)


def run(arguments: Namespace) -> int:
    from game.client.launch import open_window, require_display, save_screenshot
    from game.content.files import write_bytes
    from game.match.files import open_scenario
    from game.match.match import Match
    from game.match.seats import DEFAULT_AI, seat_computers
    from game.match.sitting import Sitting

    options.check_screenshot(arguments.screenshot)
    options.check_outputs(arguments, arguments.record, arguments.screenshot)
    setup, seed = open_scenario(arguments.scenario), options.seed_of(arguments)
    seats = seat_computers(setup, arguments.players or [DEFAULT_AI])
    if not arguments.screenshot:
        require_display()
    if arguments.record or arguments.screenshot:
        # The seed fixes the battle, so this is the very one that the window goes on to show.
        with Match.begin(setup, seats, seed) as match:
            while match.step():
                pass
        assert match.record is not None
        if arguments.screenshot:
            save_screenshot(match.record, arguments.screenshot, arguments.round, arguments.size)
        if arguments.record:
            write_bytes(arguments.record, match.record.to_bytes())
    if not arguments.screenshot:
        open_window(lambda: Sitting.begin(setup, seats, seed), arguments.size, arguments.round)
    return 0
