"""Watch the AI play every side, battle after battle."""

from argparse import ArgumentParser, Namespace
from itertools import chain
from math import inf
from pathlib import Path

from game.cli import exports, options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", metavar="SCENARIO|MAP", help="default: all in turn")
    parser.add_argument("--players", type=options.names, metavar="A,B", help="default: captain")
    options.add_seed(parser)
    parser.add_argument("--record", type=Path, metavar="FILE", help="save the first battle")
    exports.add_arguments(parser)


def run(arguments: Namespace) -> int:
    from game.client.launch import open_window, require_display
    from game.content.files import write_bytes
    from game.match.match import Match
    from game.match.programme import programme
    from game.match.seats import DEFAULT_AI, reseated, seat_computers
    from game.match.sitting import Sitting

    unseen, names = exports.wanted(arguments, arguments.record), arguments.players or [DEFAULT_AI]
    battles = programme(options.seed_of(arguments), arguments.scenario)
    setup, seed = next(battles)
    seats = seat_computers(setup, names)
    if not unseen:
        require_display()
    if unseen or arguments.record:
        # The seed fixes the battle, so this is the very one that the window goes on to show.
        last = inf if arguments.record else exports.last_round_needed(arguments)
        with Match.begin(setup, seats, seed) as match:
            while match.step() and match.battle.world.round <= last:
                pass
        assert match.record is not None
        if arguments.record:
            write_bytes(arguments.record, match.record.to_bytes())
        exports.save(arguments, match.record)
    if not unseen:
        first = Sitting.begin(setup, seats, seed)
        first.skip_to_round(arguments.round or 0)
        rest = (Sitting.begin(each, reseated(each, seats), n) for each, n in battles)
        open_window(chain([first], rest), arguments.size)
    return 0
