"""Frame times at 1920x1080 over a whole battle, and while planning in it.

Run as: python -m tests.benchmarks.frames [SCENARIO] [--cpu]
"""

import argparse
import os
import tempfile
from itertools import count, takewhile
from statistics import median, quantiles
from time import perf_counter, thread_time

os.environ |= {"SDL_VIDEODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"}

import pygame

from game.client.caches import keep_one_heap
from game.client.launch import spare_the_frames
from game.match.sitting import Sitting
from tests.support.battles import scenario
from tests.support.player import Player

FRAME = 1 / 60
SEED = 90210


def blit_time(screen):
    picture, times = screen.copy(), []
    for _ in range(200):
        started = perf_counter()
        screen.blit(picture)
        times.append((perf_counter() - started) * 1000)
    return median(times)


def measure(title, player, clock, frames, act=lambda frame: None):
    times, blit = [], blit_time(player.app.screen)
    for frame in frames:
        act(frame)
        started = clock()
        player.app.frame(FRAME)
        times.append((clock() - started) * 1000)
    cuts = quantiles(times, n=100)
    figures = (f"{ms:.1f} ({ms / blit:.0f}×)" for ms in (cuts[49], cuts[94], cuts[98], max(times)))
    print(f"| {title} | {len(times)} | {' | '.join(figures)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenario", nargs="?", default="armada")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    asked = parser.parse_args()
    setup, clock = scenario(asked.scenario), thread_time if asked.cpu else perf_counter
    others = len(setup.scenario.contenders) - 1
    player = Player((1920, 1080), refine_terrain=True)
    print(f"One full-screen blit: {blit_time(player.app.screen):.2f} ms\n")
    print("| Scene | Frames | Median ms | 95% | 99% | Worst |\n|---|---|---|---|---|---|")

    def pan_and_zoom(frame):
        """For two seconds in every ten."""
        if frame % 600 in (0, 120):
            kind = pygame.MOUSEBUTTONUP if frame % 600 else pygame.MOUSEBUTTONDOWN
            player.post(kind, pos=(900, 400), button=3)
        if frame % 600 < 120:
            player.move((900, 400), (6 if frame // 60 % 2 else -6, 0))
            if frame % 15 == 0:
                player.post(pygame.MOUSEWHEEL, x=0, y=1 if frame // 60 % 2 else -1)

    def click_about(frame):
        if frame % 20 == 0:
            place = 900 + frame % 260, 300 + frame % 170
            player.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
            player.post(pygame.MOUSEBUTTONUP, pos=place, button=1)

    for speed in ("1x", "4x"):
        # In live mode the AI flies every ship, and the battle autosaves as a player's does.
        sitting = Sitting.begin(setup, ("human", *["captain"] * others), SEED)
        sitting.go_live(True)
        player.app.preferences.change(speed=speed)
        player.menus.battle(sitting)
        spare_the_frames()
        player.wait(seconds=0)
        whole = takewhile(lambda _: not player.battle.sitting.outcome, count())
        measure(f"A whole battle at {speed}", player, clock, whole, pan_and_zoom)

    player.sits_down(setup, "human" + ",cadet" * others, seed=SEED).until_planning()
    measure("Planning, three clicks a second", player, clock, range(400), click_about)
    player.app.close()


if __name__ == "__main__":
    keep_one_heap()
    with tempfile.TemporaryDirectory() as os.environ["BRASSWIND_HOME"]:
        main()
