"""Keeps memory level from one battle to the next."""

import ctypes
import gc
import platform
import sys

from game.client.board.sprite_store import Shelf

_GLIBC = platform.libc_ver()[0] == "glibc"
_M_ARENA_MAX = -8


def empty_caches() -> None:
    """The bounded ones fill with one battle's names, pictures and odds. The rest hold constants."""
    modules = [module for name, module in sys.modules.items() if name.startswith("game.")]
    for cached in (value for module in modules for value in vars(module).values()):
        if isinstance(cached, Shelf):
            cached.clear()
        elif hasattr(cached, "cache_clear") and cached.cache_info().maxsize:
            cached.cache_clear()


def give_back_memory() -> None:
    """glibc keeps what is freed between blocks still in use, which comes to 100 MB or so."""
    if _GLIBC:
        ctypes.CDLL(None).malloc_trim(0)


def clear_away_battles() -> None:
    """Left to itself, the collector lets half a dozen that are over pile up, pictures and all."""
    gc.collect()
    give_back_memory()


def keep_one_heap() -> None:
    """Left alone, glibc gives each thread a heap, and none can use what another has freed."""
    if _GLIBC:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
