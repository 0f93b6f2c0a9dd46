"""The memory in use at the end of each of fifty demo battles.

Run as: python -m tests.benchmarks.memory
"""

import multiprocessing
import os
import re
import tempfile
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"}

from game.client.caches import keep_one_heap

SEED = 90210


def resident():
    """The game and the ground's process together, counting once the libraries that they share."""
    processes = ["self", *(worker.pid for worker in multiprocessing.active_children())]
    reports = (Path(f"/proc/{process}/smaps_rollup").read_text() for process in processes)
    return sum(int(re.search(r"Pss:\s*(\d+)", report)[1]) for report in reports) / 1024


def memory(player):
    """Each battle is shown for a while in several rounds, and skipped through between."""
    player.menus.watch(player.menus.shows(SEED))
    for _ in range(50):
        sitting = player.battle.sitting
        while not sitting.outcome:
            player.wait(12)
            sitting.skip_to_round(sitting.view.round + 4)
            player.battle.theatre.jump()
        yield resident()
        player.menus.next_show()


def main():
    # The ground's process imports this module, and in the game it does not load the whole client.
    from tests.support.player import Player

    keep_one_heap()
    player = Player((1920, 1080), refine_terrain=True)
    sizes = list(memory(player))
    player.app.close()
    tens = ", ".join(f"{max(sizes[n : n + 10]):.0f}" for n in range(0, 50, 10))
    print(f"Most MB resident in each ten of 50 demo battles: {tens}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BRASSWIND_HOME"]:
        main()
