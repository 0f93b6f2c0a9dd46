"""The game's colours."""

from typing import NamedTuple

WALNUT = "#2c1d14"
NIGHT = "#17110d"
PARCHMENT = "#eadbb4"
INK = "#2b1d12"
FADED_INK = "#5f4828"
RED_INK = "#9c2414"
GREEN_INK = "#175a4d"
BRASS = "#c99e4e"
DARK_BRASS = "#85602a"

TEXT = "#f3e7c8"
DIM = "#bba680"
GOLD = "#f0c96a"
WHITE = "#ffffff"

SOUND = "#4fd0bc"
DAMAGED = "#ffc83c"
BURNING = "#ff5a3c"

PLAN = "#8fd6ff"
DARING = "#1a1020"  # the riskiest flying; dark, as red is high ground and purple passes for blue
TARGET = "#ffe08a"
HAZARD_DARK = "#5a0c18"
HAZARD_LIGHT = "#ffb4a0"


class Livery(NamedTuple):
    """A side's paint. Its emblem and badge shape tell it apart without colour."""

    emblem: str
    colour: str
    light: str
    dark: str
    skin: str
    band: str
    figure: str  # what reads well on `colour`


LIVERIES = (
    Livery("star", "#2f7fd6", "#8cc8ff", "#173f75", "#efe9d8", "#2b78d0", "#ffffff"),
    Livery("chevrons", "#f08a24", "#ffc078", "#7a3408", "#f8902a", "#2e2827", "#241408"),
    Livery("cross", "#e8e2cf", "#ffffff", "#4a4a48", "#4b4f58", "#e8e2cf", "#22252b"),
    Livery("crescent", "#8e3f9e", "#e0a8ea", "#43174d", "#9a4aa8", "#f0d070", "#ffffff"),
)

RULING = "#cdb888"
# Dark enough to read on parchment, where the white side's own colour would not.
SIDE_INKS = ("#2467b4", "#c96a10", "#4a4a48", "#7c3590")
