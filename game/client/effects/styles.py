"""How each sort of particle looks and moves over its life."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Shape(Enum):
    PUFF = auto()
    FIRE = auto()
    GLOW = auto()  # adds light to what is under it
    RING = auto()
    STREAK = auto()  # a line along its heading
    FLASH = auto()
    BURST = auto()
    SHELL = auto()


class Sort(IntEnum):
    """Later sorts are drawn over earlier ones."""

    WAKE = 0
    SHADE = auto()
    SWELL = auto()
    RIPPLE = auto()
    EARTH = auto()
    SPRAY = auto()
    TRAIL = auto()
    STEAM = auto()
    HAZE = auto()
    PLUME = auto()
    SMUT = auto()
    SOOT = auto()
    GORE = auto()
    FROST = auto()
    SHOCK = auto()
    BURST = auto()
    FIREBALL = auto()
    FLAME = auto()
    BREATH = auto()
    FLASH = auto()
    SHELL = auto()
    GLOW = auto()
    FIRELIGHT = auto()
    EMBER = auto()
    SPLINTER = auto()
    SPARK = auto()
    ICE = auto()


class Style(NamedTuple):
    shape: Shape
    colours: tuple[tuple[float, str], ...]  # a tint and its opacity at each share of its life
    growth: float = 1  # last size over first
    drag: float = 3
    drift: float = 0  # how much of the wind it takes
    spin: float = 0  # degrees a second


def _fading(colour: str, hold: float = 0) -> tuple[tuple[float, str], ...]:
    return ((hold, colour), (1, colour[:7] + "00"))


# So little that a breath carries to its mark.
BREATH_DRAG = 0.8

FLASHES = (Sort.SHOCK, Sort.BURST, Sort.FLASH, Sort.GLOW, Sort.FIRELIGHT)

STYLES = {
    Sort.WAKE: Style(Shape.PUFF, _fading("#ffffff48"), growth=2.4),
    Sort.SHADE: Style(Shape.PUFF, ((0, "#06121ea0"),)),
    Sort.SWELL: Style(Shape.RING, ((0, "#e8fbff00"), (0.3, "#e8fbff48"), (1, "#e8fbff00")), 3.6),
    Sort.RIPPLE: Style(Shape.RING, _fading("#e8fbffc0"), growth=4),
    Sort.EARTH: Style(
        Shape.PUFF,
        ((0, "#7a5c3cf0"), (0.4, "#b89c74b8"), (1, "#cdbb9800")),
        growth=2.3,
        drift=0.2,
    ),
    Sort.SPRAY: Style(Shape.PUFF, ((0, "#fffffff0"), (0.4, "#e4f6fab0"), (1, "#bfe4ec00")), 2),
    Sort.TRAIL: Style(Shape.PUFF, _fading("#fffcf4b0"), growth=3, drift=0.15),
    Sort.STEAM: Style(Shape.PUFF, _fading("#fffaf0c8", 0.1), growth=2.6, drag=4, drift=0.3),
    Sort.HAZE: Style(
        Shape.PUFF,
        ((0, "#48423e40"), (0.12, "#3e3836a0"), (1, "#a8a6ac00")),
        growth=4,
        drag=1,
        drift=1,
    ),
    Sort.PLUME: Style(
        Shape.PUFF,
        ((0, "#c05a20e0"), (0.1, "#50403af0"), (0.4, "#5a5554b8"), (1, "#a4a2aa00")),
        growth=4.2,
        drag=1,
        drift=1,
    ),
    Sort.SMUT: Style(
        Shape.PUFF,
        ((0, "#fff0a0ff"), (0.12, "#ff8a28f0"), (0.3, "#4a3c36c0"), (1, "#78747400")),
        growth=2.2,
        drift=0.3,
    ),
    Sort.SOOT: Style(
        Shape.PUFF,
        ((0, "#a04c2080"), (0.14, "#463c38f0"), (0.5, "#5e5856a0"), (1, "#908c9000")),
        growth=2.2,
        drag=4,
        drift=0.6,
    ),
    Sort.GORE: Style(Shape.PUFF, _fading("#8e1c22b8", 0.25), growth=1.8, drag=6),
    Sort.FROST: Style(
        Shape.PUFF,
        ((0, "#ffffffff"), (0.3, "#d4f4ffe8"), (0.75, "#8cd0f8b0"), (1, "#78b4f000")),
        growth=5,
        drag=BREATH_DRAG,
    ),
    Sort.BREATH: Style(
        Shape.FIRE,
        ((0.45, "#ffffffff"), (0.75, "#ffc890e8"), (1, "#a0402000")),
        growth=5,
        drag=BREATH_DRAG,
    ),
    Sort.ICE: Style(Shape.STREAK, ((0, "#ffffffff"), (1, "#a8e4ffff")), 0.6, drag=BREATH_DRAG),
    Sort.SHOCK: Style(Shape.RING, _fading("#fff0c8c0"), growth=4),
    Sort.BURST: Style(Shape.BURST, _fading("#ffffffff", 0.6), growth=1.6),
    Sort.FIREBALL: Style(
        Shape.FIRE,
        ((0.3, "#ffffffff"), (0.5, "#ffd8a0e0"), (0.72, "#d0907058"), (1, "#50484800")),
        growth=2,
        drag=6,
        drift=0.2,
    ),
    Sort.FLAME: Style(
        Shape.FIRE,
        ((0, "#ffffff70"), (0.15, "#ffffffff"), (0.55, "#ffe0a0f0"), (1, "#ff703050")),
        growth=0.4,
        drag=1,
        drift=0.4,
    ),
    Sort.FLASH: Style(Shape.FLASH, _fading("#ffffffff", 0.6), growth=1.4),
    Sort.SHELL: Style(Shape.SHELL, ((0, "#ffffffff"),)),
    Sort.GLOW: Style(Shape.GLOW, ((0, "#c88030ff"), (1, "#000000ff")), growth=1.2),
    Sort.FIRELIGHT: Style(Shape.GLOW, ((0, "#000000ff"), (0.4, "#5a2606ff"), (1, "#000000ff"))),
    Sort.EMBER: Style(
        Shape.GLOW, ((0, "#ffe8a0ff"), (0.6, "#ff9030ff"), (1, "#300800ff")), drag=1.5, drift=1
    ),
    Sort.SPLINTER: Style(
        Shape.STREAK, ((0, "#d8a060ff"), (1, "#3a2414ff")), growth=0.3, drag=3.5, spin=620
    ),
    Sort.SPARK: Style(
        Shape.STREAK, ((0, "#ffffffff"), (0.4, "#ffe08aff"), (1, "#ff8a30ff")), 0.15, drag=5
    ),
}
