"""What there is to hear, and what anything that makes it heard must offer."""

from enum import StrEnum, auto
from typing import Protocol


class Sound(StrEnum):
    LIGHT_GUN = auto()
    MEDIUM_GUN = auto()
    HEAVY_GUN = auto()
    MUSKET = auto()
    TORPEDO = auto()
    NEAR_MISS = auto()
    ARMOR = auto()
    HIT = auto()
    WRECK = auto()
    EXPLOSION = auto()
    IGNITION = auto()
    STEAM = auto()
    RAM = auto()
    CRASH = auto()
    SPLASH = auto()
    FOUNDERING = auto()
    TRAVERSE = auto()
    GRAPPLE = auto()
    SNAP = auto()
    CUTLASS = auto()
    HAMMER = auto()
    DOUSE = auto()
    THUNDER = auto()
    RUMBLE = auto()
    GUST = auto()
    ICE = auto()
    CANVAS = auto()
    CREAK = auto()
    GASP = auto()
    ROAR = auto()
    BITE = auto()
    BREATH = auto()
    BELL = auto()
    DICE = auto()
    CLICK = auto()
    REFUSAL = auto()
    EXECUTE = auto()
    VICTORY = auto()
    DEFEAT = auto()


class Mood(StrEnum):
    CALM = auto()
    BATTLE = auto()


class Listener(Protocol):
    def play(self, sound: Sound, pan: float = 0, gain: float = 1) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""

    def surround(
        self, engines: float, wind: float, fire: float, rain: float = 0, gale: float = 0
    ) -> None:
        """How loud each lasting sound should come to be, from 0 to 1."""

    def score(self, mood: Mood | None) -> None: ...

    def update(self, seconds: float) -> None: ...


class Silence:
    def play(self, sound: Sound, pan: float = 0, gain: float = 1) -> None:
        """Nothing is heard."""

    def surround(
        self, engines: float, wind: float, fire: float, rain: float = 0, gale: float = 0
    ) -> None:
        """Nor here."""

    def score(self, mood: Mood | None) -> None:
        """Nor here."""

    def update(self, seconds: float) -> None:
        """Nor here."""
