"""The AI's strength, the length of duels, and the balance of fleets and scenarios.

Run as: python -m tests.benchmarks.ladder [ladder hexes sparring mirrors fleets scenarios]
"""

import os
import sys

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from game.content.points import points
from game.match.batch import Batch
from game.match.tally import Tally, interval
from tests.support.battles import scenario
from tests.support.fleets import design, fleets

SEED = int(os.environ.get("SEED", "31415"))
BALANCED = "boarding salvage siege chase convoy storm dragon sail-and-steam high-pass"
CLASSES = ("cutter", "corvette", "frigate", "dreadnought")
FLEETS = (
    (["cutter"] * 3, ["corvette"] * 2),
    (["cutter"] * 2, ["frigate"]),
    (["cutter"] * 3, ["dreadnought"]),
    (["corvette"] * 5, ["frigate"] * 4),
    (["corvette"] * 2, ["dreadnought"]),
    (["frigate"] * 3, ["dreadnought"] * 2),
)


def measure(title, setup, players, battles, swap=True):
    """The score is the first player's, or between like players the first side's."""
    tally, battles = Tally(setup.scenario), int(os.environ.get("BATTLES", battles))
    for report in Batch(setup, players, battles, SEED, swap).run(os.cpu_count()):
        tally.add(report)
    summary = tally.summary()
    score = summary["wins" if swap else "wins_by_end"][0] + summary["draws"] / 2
    low, high = interval(score, battles)
    figures = (
        f"{score / battles:.1%} ({low:.0%} to {high:.0%})",
        summary["rounds"]["median"],
        summary["first_shot_round"],
        f"{summary['timeouts'] / battles:.1%}",
        f"{summary['slowest_decision_ms']:.0f}",
    )
    print(f"| {title} | {battles} | {' | '.join(map(str, figures))} |", flush=True)


def ladder():
    for players in (
        ("cadet", "random"),
        ("captain", "cadet"),
        ("admiral", "captain"),
        ("admiral", "cadet"),
    ):
        measure(f"squadron: {' v '.join(players)}", scenario("squadron"), players, 400)


def hexes():
    for players in (("admiral", "captain"), ("captain", "cadet"), ("cadet", "random")):
        measure(f"fleet-action: {' v '.join(players)}", scenario("fleet-action"), players, 400)


def sparring():
    for name, battles in (("squadron", 400), ("duel", 1200)):
        for bot in ("rusher", "sitter", "kiter"):
            measure(f"{name}: admiral v {bot}", scenario(name), ("admiral", bot), battles)


def mirrors():
    for kind in CLASSES:
        measure(f"{kind} v {kind}", fleets([kind], [kind]), ("captain",) * 2, 1000, swap=False)


def equal_points():
    tables = scenario("duel").tables
    for sides in FLEETS:
        names = (
            " and ".join(f"{kinds.count(kind)} {kind}" for kind in dict.fromkeys(kinds))
            + f" ({sum(points(design(kind), tables) for kind in kinds)})"
            for kinds in sides
        )
        measure(" v ".join(names), fleets(*sides), ("captain",) * 2, 400, swap=False)


def scenarios():
    for name in os.environ.get("SCENARIOS", BALANCED).split():
        measure(name, scenario(name), ("captain",) * 2, 200, swap=False)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (ladder, hexes, sparring, mirrors, scenarios)}
    parts["fleets"] = equal_points
    print("| Match | Battles | Score | Rounds | First shot | Timeouts | Slowest, ms |")
    print("|---" * 7 + "|")
    for part in sys.argv[1:] or parts:
        parts[part]()
