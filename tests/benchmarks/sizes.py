"""Every command and screen, with a usual player's folder and with one ten times its size.

Run as: python -m tests.benchmarks.sizes
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from time import perf_counter

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"}

import tomli_w

from game.content.cartography import generate
from game.content.library import SHIPS
from game.content.terrain import CEILING, Climate
from game.content.tiled_writer import save_map
from game.match.files import open_scenario
from tests.support.battles import fought
from tests.support.player import Player

SEED = 4711
COMMANDS = (
    "list",
    "check ships/ship-0.toml",
    "check maps/map-0.tmx",
    "check scenarios/battle-0.toml",
    "check saves/0.brasswind",
    "sheet ship-0 --output sheet.png",
    "simulate battle-0 --battles 1",
    "demo battle-0 --screenshot demo.png",
    "replay saves/0.brasswind --verify",
    "replay saves/0.brasswind --report report.png",
)
# Each is reached from the title by these clicks, of which the last is timed.
SCREENS = (
    "Solo",
    "Load",
    "Learn",
    "Rulebook",
    "Settings",
    "Skirmish",
    "Skirmish, Choose",
    "Skirmish, Buy a ship",
    "Shipyard",
    "Shipyard, Open",
    "Shipyard, Open, ship-0",
    "Load, 0",
)


def write(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_text(tomli_w.dumps(data), encoding="utf-8")


def ship(compartments):
    """A corvette with holds slung beneath her."""
    design = tomllib.loads(SHIPS.find("corvette").read_text(encoding="utf-8"))
    for n in range(compartments - len(design["compartments"])):
        place = {"deck": 4 + n // 13, "column": 2 + n % 13, "stairs": n % 13 == 0}
        design["compartments"].append(place | {"kind": "hold", "condition": 10})
    return design


def battle(name, terrain, ships):
    def side(sign, heading):
        fleet = [
            {
                "name": f"{heading} {n}",
                "design": "corvette",
                "x": terrain.width / 2 + sign * (7 + n // 10 * 4),
                "y": terrain.height / 2 + (n % 10 - 5) * 3,
                "heading": heading,
                "altitude": CEILING,
            }
            for n in range(ships // 2)
        ]
        return {"name": heading.title(), "ships": fleet}

    return {"name": name, "map": "map-0", "sides": [side(-1, "east"), side(1, "west")]}


def furnish(home, times):
    size = round(64 * times**0.5), round(48 * times**0.5)
    terrain = generate(SEED, size, Climate.TEMPERATE)
    made = save_map(terrain, home / "maps")
    for n in range(2 * times):
        shutil.copy(made, made.with_stem(f"map-{n}"))
    for n in range(5 * times):
        write(home / f"ships/ship-{n}.toml", ship(10 * times) | {"name": f"Ship {n}"})
    for n in range(3 * times):
        write(home / f"scenarios/battle-{n}.toml", battle(f"Battle {n}", terrain, 10 * times))
    record = fought(open_scenario("battle-0"), seed=SEED).to_bytes()
    (home / "saves").mkdir()
    for n in reversed(range(20 * times)):
        (home / f"saves/{n}.brasswind").write_bytes(record)


def seconds(work):
    started = perf_counter()
    work()
    return perf_counter() - started


def command(line, home):
    words = [sys.executable, "-m", "game", *line.split()]
    return seconds(lambda: subprocess.run(words, cwd=home, check=True, stdout=subprocess.DEVNULL))


def screen(route):
    """The longest frame from the click until a second and a half later."""
    player, (*before, last) = Player((1920, 1080), refine_terrain=True), route.split(", ")
    player.opens_game()
    for name in before:
        player.click(name)
        player.wait(15)
    frames = [seconds(lambda: player.click(last)), *(seconds(player.wait) for _ in range(15))]
    player.app.close()
    return max(frames)


def measure(times):
    with tempfile.TemporaryDirectory() as os.environ["BRASSWIND_HOME"]:
        home = Path(os.environ["BRASSWIND_HOME"])
        furnish(home, times)
        return [*(command(line, home) for line in COMMANDS), *map(screen, SCREENS)]


if __name__ == "__main__":
    print("| What | Usual, s | Ten times, s |\n|---|---|---|")
    for what, usual, large in zip(COMMANDS + SCREENS, measure(1), measure(10), strict=True):
        print(f"| {what} | {usual:.2f} | {large:.2f} |")
