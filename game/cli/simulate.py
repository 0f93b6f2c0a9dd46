"""Fight battles with no window, and report who wins."""

import json
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Generator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

from game.cli import options

if TYPE_CHECKING:
    from game.match.batch import Batch

_SHIPS_WORTH_A_CORE = 200  # Fewer ship-battles than this are over before a worker has started.


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help="a built-in name or a file")
    battles = options.whole_number(1, 1_000_000)
    parser.add_argument("--battles", type=battles, default=100, metavar="N", help="default: 100")
    options.add_seed(parser, default=0)
    parser.add_argument("--players", type=options.names, metavar="A,B", help="default: cadet")
    parser.add_argument("--swap", action="store_true", help="change ends every other battle")
    jobs = options.whole_number(1, 256)
    parser.add_argument("--jobs", type=jobs, metavar="N", help="processes (default: every core)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--events", type=Path, metavar="FILE", help="write events as JSON Lines")
    parser.add_argument("--record", type=Path, metavar="DIR", help="save every battle there")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="save the results as a PNG")
    options.add_force(parser)


def run(arguments: Namespace) -> int:
    from game.cli.printing import progress_bar
    from game.content.files import replacing, write_bytes
    from game.match.batch import Batch
    from game.match.files import open_scenario
    from game.match.seats import seat_computers
    from game.match.tally import Tally
    from game.match.words import counted
    from game.table.record import SUFFIX

    setup, battles = open_scenario(arguments.scenario), arguments.battles
    players = seat_computers(setup, arguments.players or ["cadet"])
    records = [
        arguments.record / f"battle-{number:0{len(str(battles))}}{SUFFIX}"
        for number in range(1, battles + 1 if arguments.record else 0)
    ]
    options.check_suffix(arguments.chart, "a chart", ".png")
    options.check_outputs(arguments, arguments.events, arguments.chart, *records)
    batch = Batch(
        setup,
        players,
        battles,
        arguments.seed,
        arguments.swap,
        bool(arguments.events),
        bool(records),
    )
    work = battles * sum(len(side.ships) for side in setup.scenario.sides)
    jobs = arguments.jobs or max(1, min(os.process_cpu_count() or 1, work // _SHIPS_WORTH_A_CORE))
    tally = Tally(setup.scenario)
    with (
        replacing(arguments.events) if arguments.events else nullcontext() as events,
        closing(batch.run(jobs)) as reports,
        progress_bar(f"Fighting {counted(battles, 'battle')}") as progress,
        _patience() as interrupted,
    ):
        for report in reports:
            tally.add(report)
            if events:
                events.write(report.events)
            if records:
                write_bytes(records[report.number - 1], report.record)
            progress(report.number / battles)
            if interrupted.is_set():
                break
    summary = tally.summary()
    if stopped := summary["battles"] < battles:
        print(f"Stopped after {summary['battles']} of {battles} battles.", file=sys.stderr)
    if arguments.json:
        print(json.dumps(summary))
    else:
        _print_table(batch, summary)
    if arguments.chart:
        from game.client.export import save_chart

        save_chart(batch, tally, arguments.chart)
    return 130 if stopped else 0


@contextmanager
def _patience() -> Generator[Event]:
    """The first Ctrl-C is only noted, so that no battle is half counted. A second stops at once."""
    interrupted = Event()

    def note(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, note)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual)


def _print_table(batch: Batch, summary: dict[str, Any]) -> None:
    from game.cli.printing import print_table
    from game.match.tally import interval
    from game.match.words import counted

    battles, sides = summary["battles"], batch.setup.scenario.contenders

    def row(name: str, wins: int) -> list[str]:
        low, high = interval(wins, battles)
        return [name, str(wins), f"{wins / battles:.1%}", f"{low:.1%} to {high:.1%}"]

    rows = list(map(row, batch.contenders, summary["wins"], strict=True))
    if batch.swap:
        ends = zip(sides, summary["wins_by_end"], strict=True)
        rows += [row(f"{side.name} end", wins) for side, wins in ends]
    rows += [row("draws", summary["draws"]), row("timeouts", summary["timeouts"])]
    title = f"{batch.setup.scenario.name}: {counted(battles, 'battle')}, seed {batch.seed}"
    print_table(title, ["", "Battles", "Share", "95% interval"], rows)
    rounds = summary["rounds"]
    print(f"Rounds: median {rounds['median']}, middle 80% {rounds['p10']} to {rounds['p90']}.")
    print(f"First shot: round {summary['first_shot_round'] or 'none'}.")
    print("Endings: " + ", ".join(f"{name} {n}" for name, n in summary["endings"].items()) + ".")
    print(
        f"{summary['seconds']} s in battles; slowest decision {summary['slowest_decision_ms']} ms."
    )
    print(f"Digest: {summary['digest']}")
