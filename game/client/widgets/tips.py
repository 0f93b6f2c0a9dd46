"""What the buttons and figures that appear in several places, or need no working out, mean."""

import tomllib
from functools import cache

from game.content.files import ASSETS


@cache
def _tips() -> dict[str, str]:
    return tomllib.loads((ASSETS / "text" / "tips.toml").read_text(encoding="utf-8"))


def usual_tip(name: str) -> str:
    return f"{name}\n{_tips()[name]}" if name in _tips() else ""
