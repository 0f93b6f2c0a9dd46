"""Keeps memory level from one battle to the next."""

import sys


def empty_caches() -> None:
    """The bounded ones fill with one battle's names, pictures and odds. The rest hold constants."""
    modules = [module for name, module in sys.modules.items() if name.startswith("game.")]
    for cached in (value for module in modules for value in vars(module).values()):
        if hasattr(cached, "cache_clear") and cached.cache_info().maxsize:
            cached.cache_clear()
