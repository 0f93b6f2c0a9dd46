"""What a ruleset says of the weather at one moment."""

from typing import NamedTuple

from game.content.weather import STRENGTHS, Bank, Downfall, Strength


class Outlook(NamedTuple):
    wind: int | None  # the heading that it blows from, unless the air is still
    strength: Strength
    falling: Downfall | None  # all over the map
    banks: tuple[Bank, ...]
    ice_from: int | None  # the lowest altitude that has it, if any does
    thin_air_from: int | None

    @property
    def force(self) -> float:
        """From 0 in still air to 1 in the strongest wind."""
        return 0 if self.wind is None else STRENGTHS.index(self.strength) / (len(STRENGTHS) - 1)

    @property
    def downwind(self) -> int:
        """In degrees clockwise from north."""
        return ((self.wind or 0) + 4) % 8 * 45
