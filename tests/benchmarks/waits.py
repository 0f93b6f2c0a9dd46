"""Launching, starting a battle, seeking and filming, each with an empty cache; and memory.

Run as: python -m tests.benchmarks.waits
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, time

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"}

import av

from game.client.video import save_video
from tests.support.battles import fought
from tests.support.player import Player

SEED = 90210
# The real command, stopped as its first frame is presented.
LAUNCH = """
import os, time, pygame
pygame.display.flip = lambda: (print(time.time(), flush=True), os._exit(0))
from game.cli.main import main
main([])
"""
START = """
import sys, time
from tests.support.player import Player
player = Player((1920, 1080), refine_terrain=True).opens_game()
player.click("Solo"), player.click(sys.argv[1])
started = time.perf_counter()
player.click("Begin")
player.wait()
print(time.perf_counter() - started)
player.app.close()
"""


def in_new_process(code, *arguments):
    with tempfile.TemporaryDirectory() as home:
        command, environment = [sys.executable, "-c", code, *arguments], {"BRASSWIND_HOME": home}
        output = subprocess.check_output(command, env=os.environ | environment, text=True)
    return float(output.split()[-1])


def launch():
    started = time()
    return in_new_process(LAUNCH) - started


def seeks(player):
    player.replays(fought("armada", seed=SEED)).click("Pause")
    bar, draw = player.spot("Timeline").rect, Random(SEED)
    for _ in range(40):
        started, place = perf_counter(), (bar.left + draw.randrange(bar.width), bar.centery)
        player.drag(place, place)
        yield perf_counter() - started


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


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


def main(home):
    print(f"Launch to menu: {median(launch() for _ in range(5)):.2f} s")
    for name in ("Duel", "Armada"):
        print(f"Menu to {name}: {median(in_new_process(START, name) for _ in range(3)):.2f} s")
    player = Player((1920, 1080), refine_terrain=True)
    times = list(seeks(player))
    print(f"A seek in armada: median {median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f}")
    sizes = list(memory(player))
    tens = ", ".join(f"{max(sizes[n : n + 10]):.0f}" for n in range(0, 50, 10))
    print(f"Most MB resident in each ten of 50 demo battles: {tens}")
    player.app.close()
    os.environ["BRASSWIND_HOME"] = str(home / "empty")
    record, started = fought("duel", seed=SEED), perf_counter()
    save_video(record, home / "duel.mp4", 1, (1280, 720), None, lambda _: None)
    with av.open(home / "duel.mp4") as film:
        print(f"{film.duration / 1e6:.0f} s of 720p exports in {perf_counter() - started:.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BRASSWIND_HOME"]:
        main(Path(os.environ["BRASSWIND_HOME"]))
