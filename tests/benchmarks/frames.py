"""Frame times at 1920x1080 with twelve ships, and the memory that they take.

Run as: python -m tests.benchmarks.frames
"""

import os
import resource
import tempfile
from statistics import median, quantiles
from time import perf_counter, sleep

os.environ |= {"SDL_VIDEODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"}

import pygame

from game.match.sitting import Sitting
from tests.support.battles import scenario
from tests.support.player import Player

FRAME = 1 / 60
SEED = 90210


def measure(title, player, frames, act=lambda frame: None):
    """Frames are paced as in play, so that the ground is repainted alongside as it is then."""
    times = []
    for frame in range(frames):
        act(frame)
        started = perf_counter()
        player.app.frame(FRAME)
        times.append((perf_counter() - started) * 1000)
        sleep(max(0, FRAME - times[-1] / 1000))
    cuts, within = quantiles(times, n=100), sum(time <= 8 for time in times) / frames
    figures = f"{median(times):.1f} | {cuts[94]:.1f} | {cuts[98]:.1f} | {max(times):.0f}"
    print(f"| {title} | {figures} | {within:.0%} |")


def main():
    player = Player((1920, 1080), refine_terrain=True)
    print("| Scene | Median ms | 95% | 99% | Worst | Within 8 ms |\n|---|---|---|---|---|---|")
    player.menus.battle(Sitting.begin(scenario("armada"), ("cadet", "cadet"), SEED))
    player.battle.sitting.skip_to_round(3)
    player.battle.playback.catch_up()
    measure("Watching, with the AI deciding", player, 1800)

    player.sits_down(scenario("armada"), seed=SEED).until_planning()
    player.click("Forward")
    measure("Planning, at rest", player, 300)

    def click_about(frame):
        if frame % 20 == 0:
            place = 900 + frame % 260, 300 + frame % 170
            player.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
            player.post(pygame.MOUSEBUTTONUP, pos=place, button=1)

    def pan_and_zoom(frame):
        if frame % 30 == 0:
            player.post(pygame.MOUSEWHEEL, x=0, y=1 if frame // 150 % 2 else -1)
        player.move((900, 400), (6 if frame // 100 % 2 else -6, 0))

    measure("Planning, three clicks a second", player, 300, click_about)
    player.post(pygame.MOUSEBUTTONDOWN, pos=(900, 400), button=3)
    measure("Planning, panning and zooming", player, 600, pan_and_zoom)
    player.app.close()
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BRASSWIND_HOME"]:
        main()
