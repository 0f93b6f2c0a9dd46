"""Starts a solo battle in a real window, by real key presses and clicks, and reads its autosave."""

import os
import subprocess
import sys
import time
from collections.abc import Callable

from game.match.files import open_record
from game.match.saves import battle_to_continue
from game.rules.crewed.events import Moved

PATIENCE = 60  # seconds


def xdotool(words: str) -> str:
    return subprocess.run(["xdotool", *words.split()], capture_output=True, text=True).stdout


def keep_on(words: str, until: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not until():
        if game.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"The game did not answer to: {words}")
        xdotool(words)
        time.sleep(0.5)


def our_ship_has_flown() -> bool:
    record = open_record(battle_to_continue())
    moves = (event for beat in record.beats for event in beat.events if isinstance(event, Moved))
    ours = record.header.setup.scenario.sides[0].ships[0]
    return any((move.start.x, move.start.y) == (ours.x, ours.y) for move in moves)


environment = os.environ | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
game = subprocess.Popen([sys.executable, "-I", "-m", "game"], env=environment)
try:
    keep_on("mousemove 960 400", until=lambda: xdotool("search --onlyvisible --class ."))
    keep_on("key s sleep 0.3 key Return", until=battle_to_continue)
    keep_on("mousemove 960 400 click 1 sleep 0.2 key space", until=our_ship_has_flown)
    xdotool("key Escape sleep 0.5 key q")
    if game.wait(PATIENCE):
        sys.exit("The game did not quit cleanly.")
finally:
    game.kill()
print("The title menu, a plotted course, the autosave and Quit all work in a real window.")
