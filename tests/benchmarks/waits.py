"""Launching, starting a battle, seeking and filming, each with an empty cache.

Run as: python -m tests.benchmarks.waits, with "maps" after it for the large maps alone.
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
from game.content.cartography import generate
from game.content.terrain import Climate
from game.content.tiled_writer import save_map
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
# The real command. Gives the clock and the CPU time at the first frame that asks for the player's
# orders, and the peak memory of the game and the ground's process five seconds later.
PLAY = """
import multiprocessing, os, re, sys, time, pygame
from game.client.app import App
apps, ready, begin = [], [], App.__init__
App.__init__ = lambda app, *a, **k: (apps.append(app), begin(app, *a, **k))[1]
def peak(pid):
    return int(re.search(r"VmHWM:\\s*(\\d+)", open(f"/proc/{pid}/status").read())[1]) / 1024
def flip():
    if not ready and apps[0].scene.decider:
        ready.extend([time.time(), time.process_time()])
    if ready and time.time() > ready[0] + 5:
        workers = multiprocessing.active_children()
        print(*ready, peak("self") + sum(peak(worker.pid) for worker in workers), flush=True)
        os._exit(0)
pygame.display.flip = flip
from game.cli.main import main
main(["play", sys.argv[1], "--size", "1920x1080", "--seed", "1"])
"""


def in_new_process(code, *arguments):
    return figures_from(code, *arguments)[-1]


def figures_from(code, *arguments):
    with tempfile.TemporaryDirectory() as home:
        command, environment = [sys.executable, "-c", code, *arguments], {"BRASSWIND_HOME": home}
        output = subprocess.check_output(
            command, env=os.environ | environment, text=True, timeout=60
        )
    return [float(figure) for figure in output.splitlines()[-1].split()]


def launch():
    started = time()
    return in_new_process(LAUNCH) - started


def large_maps(folder):
    """One map of 400×400, with elevations, and then as three layers of tiles that have none."""
    heights = save_map(generate(SEED, (400, 400), Climate.TEMPERATE), folder)
    tileset = (folder / "elevation.tsx").read_text().replace('name="elevation"', 'name="shade"')
    (folder / "own.tsx").write_text(tileset)
    text = heights.read_text().replace("elevation.tsx", "own.tsx")
    layer = text[text.index("<layer") : text.index("<objectgroup")]
    (folder / "own.tmx").write_text(text.replace(layer, layer * 3))
    for kind, path in (("elevations", heights), ("its own tiles", folder / "own.tmx")):
        runs = [(time(), *figures_from(PLAY, str(path))) for _ in range(3)]
        wait, cpu, size = map(median, zip(*((b - a, *rest) for a, b, *rest in runs), strict=True))
        print(f"400×400 with {kind}: {wait:.2f} s to plan ({cpu:.2f} s of CPU), {size:.0f} MB")


def seeks(player):
    player.replays(fought("armada", seed=SEED)).click("Pause")
    bar, draw = player.spot("Timeline").rect, Random(SEED)
    for _ in range(40):
        started, place = perf_counter(), (bar.left + draw.randrange(bar.width), bar.centery)
        player.drag(place, place)
        yield perf_counter() - started


def main(home):
    large_maps(home)
    if sys.argv[1:] == ["maps"]:
        return
    print(f"Launch to menu: {median(launch() for _ in range(5)):.2f} s")
    for name in ("Duel", "Armada"):
        print(f"Menu to {name}: {median(in_new_process(START, name) for _ in range(3)):.2f} s")
    player = Player((1920, 1080), refine_terrain=True)
    times = list(seeks(player))
    print(f"A seek in armada: median {median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f}")
    player.app.close()
    os.environ["BRASSWIND_HOME"] = str(home / "empty")
    record, started = fought("duel", seed=SEED), perf_counter()
    save_video(record, home / "duel.mp4", 1, (1280, 720), None, lambda _: None)
    with av.open(home / "duel.mp4") as film:
        print(f"{film.duration / 1e6:.0f} s of 720p exports in {perf_counter() - started:.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BRASSWIND_HOME"]:
        main(Path(os.environ["BRASSWIND_HOME"]))
