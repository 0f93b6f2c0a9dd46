"""Ten thousand random battles, and 200,000 random inputs to the window.

Run as: python -m tests.benchmarks.soak [battles] [inputs]
"""

import os
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

os.environ.update(OPENBLAS_NUM_THREADS="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from tests.support.monkey import Monkey
from tests.support.player import Player
from tests.support.soak import BATTLES, fight_and_check

SEED = int(os.environ.get("SEED", "31415"))
TIMES = 10  # as many battles as the tests fight
MONKEYS, INPUTS = int(os.environ.get("MONKEYS", "100")), 2000


def _battle(name, seed):
    fight_and_check(name, "random", seed, every_beat=seed % 20 == 0)
    return Counter([name])


def _monkey(seed):
    with tempfile.TemporaryDirectory() as os.environ["BRASSWIND_HOME"]:
        monkey = Monkey(Player((640, 360)), seed)
        try:
            monkey.play(INPUTS)
        finally:
            monkey.player.app.close()
    return monkey.screens


def _run(work, cases):
    counts, failures = Counter(), 0
    with ProcessPoolExecutor() as pool:
        for case, job in [(case, pool.submit(work, *case)) for case in cases]:
            if error := job.exception():
                failures += 1
                print(case, *traceback.format_exception(error.__cause__ or error), flush=True)
            else:
                counts += job.result()
    print(f"{counts.total()} without a fault, and {failures} runs failed: {dict(counts)}")
    return failures


def battles():
    return _run(_battle, [(n, SEED + k) for n, few in BATTLES.items() for k in range(few * TIMES)])


def inputs():
    return _run(_monkey, [(SEED + n,) for n in range(MONKEYS)])


if __name__ == "__main__":
    parts = {"battles": battles, "inputs": inputs}
    sys.exit(sum(parts[part]() for part in sys.argv[1:] or parts) > 0)
