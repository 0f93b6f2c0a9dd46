"""The ways in and out that a compartment can be given."""

from typing import NamedTuple

from game.content.ships import Compartment, Design, Hatch
from game.content.yard.edits import refitted


class Fitting(NamedTuple):
    name: str
    key: str
    on: object
    off: object
    about: str

    @property
    def icon(self) -> str:
        return self.name.lower().replace(" ", "-")

    def is_in(self, room: Compartment) -> bool:
        return bool(getattr(room, self.key) == self.on)

    def toggled(self, design: Design, number: int) -> Design:
        there = self.is_in(design.compartments[number])
        return refitted(design, number, **{self.key: self.off if there else self.on})


FITTINGS = (
    Fitting("Stairs", "stairs", True, False, "Up through its ceiling, to the deck above."),
    Fitting("Hatch", "hatch", Hatch.ORDINARY, None, "A way outside, for your crew and boarders."),
    Fitting("Cargo hatch", "hatch", Hatch.CARGO, None, "A way outside that crates fit through."),
    Fitting("Open deck", "open_deck", True, False, "On top of it, for marksmen and boarders."),
)
