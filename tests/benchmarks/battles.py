"""Whole battles a second on one core, beside Catanatron's games if that is installed.

Run as: python -m tests.benchmarks.battles
"""

import os
from importlib.util import find_spec
from statistics import median
from time import perf_counter

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from game.match.batch import Batch
from tests.support.battles import scenario

SEED = 90210
BATTLES = {"duel": 300, "squadron": 60, "armada": 20}
CATANATRON_GAMES = 150


def catanatron_rate():
    from catanatron import Color, Game, RandomPlayer

    started = perf_counter()
    for seed in range(1, CATANATRON_GAMES + 1):
        Game([RandomPlayer(colour) for colour in Color], seed=seed).play()
    return CATANATRON_GAMES / (perf_counter() - started)


def main():
    print("| Scenario | Players | Battles a second | Median rounds | Slowest decision, ms |")
    print("|---|---|---|---|---|")
    for name, battles in BATTLES.items():
        for player in ("random", "cadet"):
            started = perf_counter()
            reports = list(Batch(scenario(name), (player, player), battles, SEED).run(1))
            rate, rounds = battles / (perf_counter() - started), median(r.rounds for r in reports)
            slowest = max(report.slowest_decision for report in reports) * 1000
            print(f"| {name} | {player} | {rate:.1f} | {rounds:.0f} | {slowest:.0f} |")
    if find_spec("catanatron"):
        print(f"\nCatanatron, four random players: {catanatron_rate():.1f} games a second")


if __name__ == "__main__":
    main()
