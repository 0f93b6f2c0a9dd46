"""Whole battles a second, beside Catanatron's games if that is installed, and how they scale.

Run as: python -m tests.benchmarks.battles
"""

import os
from importlib.util import find_spec
from statistics import median
from time import perf_counter

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from game.match.batch import Batch
from tests.support.battles import scenario
from tests.support.fleets import fleets

SEED = 90210
BATTLES = {
    ("duel", "random"): 300,
    ("duel", "cadet"): 300,
    ("duel", "captain"): 100,
    ("duel", "admiral"): 50,
    ("squadron", "cadet"): 60,
    ("armada", "cadet"): 20,
    ("armada", "captain"): 10,
    ("armada", "admiral"): 10,
}
CATANATRON_GAMES = 150


def catanatron_rate():
    from catanatron import Color, Game, RandomPlayer

    started = perf_counter()
    for seed in range(1, CATANATRON_GAMES + 1):
        Game([RandomPlayer(colour) for colour in Color], seed=seed).play()
    return CATANATRON_GAMES / (perf_counter() - started)


def timed(setup, player, battles, jobs=1):
    started = perf_counter()
    reports = list(Batch(setup, (player, player), battles, SEED).run(jobs))
    return reports, perf_counter() - started


def seconds_a_round(ships):
    reports, seconds = timed(fleets(*[["corvette"] * ships] * 2), "cadet", 200 // ships)
    return seconds / sum(report.rounds for report in reports)


def main():
    print("| Scenario | Players | Battles a second | Median rounds | Slowest decision, ms |")
    print("|---|---|---|---|---|")
    for (name, player), battles in BATTLES.items():
        reports, seconds = timed(scenario(name), player, battles)
        rounds = median(report.rounds for report in reports)
        slowest = max(report.slowest_decision for report in reports) * 1000
        print(f"| {name} | {player} | {battles / seconds:.1f} | {rounds:.0f} | {slowest:.0f} |")
    if find_spec("catanatron"):
        print(f"\nCatanatron, four random players: {catanatron_rate():.1f} games a second")
    one, two = (timed(scenario("duel"), "cadet", 1000, jobs)[1] for jobs in (1, 2))
    print(f"Two cores fight {one / two:.2f} times as many duels as one")
    print(f"A round of 20 ships costs {seconds_a_round(10) / seconds_a_round(1):.1f} rounds of 2")


if __name__ == "__main__":
    main()
