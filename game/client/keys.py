"""The keys, and rebinding them.

The rest of the client knows each command by its usual key. A rebinding swaps two keys as they come
in and as they are named, so no command can be left without one, or share one by accident.
"""

from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.content.errors import Flaw
from game.content.toml import folded, matching


class Command(NamedTuple):
    name: str
    key: int


def _group(**keys: int) -> tuple[Command, ...]:
    return tuple(Command(name.replace("_", " "), key) for name, key in keys.items())


GROUPS = {
    "Helm": _group(
        forward=pygame.K_w,
        reverse=pygame.K_s,
        turn_to_port=pygame.K_a,
        turn_to_starboard=pygame.K_d,
        slide_left=pygame.K_q,
        slide_right=pygame.K_e,
        ascend=pygame.K_r,
        descend=pygame.K_f,
        dive=pygame.K_v,
        ram_or_break_free=pygame.K_x,
        overcharge=pygame.K_o,
        seamanship=pygame.K_j,
    ),
    "Orders": _group(
        execute_or_skip=pygame.K_SPACE,
        undo=pygame.K_z,
        clear=pygame.K_c,
        type_orders=pygame.K_t,
        suggest=pygame.K_i,
        crew=pygame.K_k,
        standing_orders=pygame.K_m,
        all_to_stations=pygame.K_n,
        go_live=pygame.K_g,
        fold_the_sheet=pygame.K_b,
        open_the_log=pygame.K_l,
        fold_the_charts=pygame.K_u,
    ),
    "Camera": _group(
        pan_left=pygame.K_LEFT,
        pan_right=pygame.K_RIGHT,
        pan_up=pygame.K_UP,
        pan_down=pygame.K_DOWN,
        zoom_in=pygame.K_EQUALS,
        zoom_out=pygame.K_MINUS,
        show_every_ship=pygame.K_h,
    ),
    "Time": _group(
        pause=pygame.K_p,
        slower=pygame.K_LEFTBRACKET,
        faster=pygame.K_RIGHTBRACKET,
        step_back=pygame.K_COMMA,
        step_on=pygame.K_PERIOD,
        last_round=pygame.K_PAGEUP,
        next_round=pygame.K_PAGEDOWN,
    ),
}
COMMANDS = {command.name: command.key for group in GROUPS.values() for command in group}
# These work the menus and the typed line, so they stay where they are.
FIXED = (
    *(pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB, pygame.K_BACKSPACE),
    *(pygame.K_F1, pygame.K_F2, pygame.K_F11, pygame.K_LSHIFT, pygame.K_RSHIFT),
)
_SHORT = {"escape": "esc", "return": "enter", "page up": "pgup", "page down": "pgdn"}

_pressed_for: dict[int, int] = {}  # by the usual key
_meant_by: dict[int, int] = {}


def bind(keys: Mapping[str, str]) -> None:
    """Raises a Flaw, and changes nothing, for an unknown command or key, or one given twice."""
    pressed_for, wanted = dict[int, int](), dict[int, int]()
    for command, name in keys.items():
        usual = COMMANDS[matching(command, COMMANDS, "keys", "command")]
        try:
            key = pygame.key.key_code(name if len(name) == 1 else folded(name))
        except ValueError:
            raise Flaw(f"keys, {command}", f'there is no key "{name}".') from None
        if key in FIXED or key in wanted.values():
            raise Flaw(f"keys, {command}", f'"{name}" is already in use. Choose another key.')
        wanted[usual] = key
    for usual, key in wanted.items():
        pressed_for = _swapped(pressed_for, usual, key)
    _pressed_for.clear()
    _pressed_for.update(pressed_for)
    _meant_by.clear()
    _meant_by.update({key: usual for usual, key in pressed_for.items()})


def _swapped(pressed_for: dict[int, int], usual: int, key: int) -> dict[int, int]:
    displaced = next((other for other, its in pressed_for.items() if its == key), key)
    return pressed_for | {displaced: pressed_for.get(usual, usual), usual: key}


def rebound(command: str, key: int) -> dict[str, str]:
    """The settings' keys, once this one is given to the command."""
    now = _swapped(_pressed_for, COMMANDS[command], key)
    return {name: pygame.key.name(now[k]) for name, k in COMMANDS.items() if now.get(k, k) != k}


def meant(key: int) -> int:
    return _meant_by.get(key, key)


def key_name(usual: int) -> str:
    name = pygame.key.name(_pressed_for.get(usual, usual))
    return _SHORT.get(name, name).upper()
