"""Keeps memory level from one battle to the next."""

import ctypes
import platform
import sys


def empty_caches() -> None:
    """The bounded ones fill with one battle's names, pictures and odds. The rest hold constants."""
    modules = [module for name, module in sys.modules.items() if name.startswith("game.")]
    for cached in (value for module in modules for value in vars(module).values()):
        if hasattr(cached, "cache_clear") and cached.cache_info().maxsize:
            cached.cache_clear()


def give_back_memory() -> None:
    """glibc keeps what is freed between blocks still in use, which comes to 100 MB or so."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
