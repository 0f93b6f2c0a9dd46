"""A check. The one object gives the odds beforehand and is rolled by the rules."""

from typing import TYPE_CHECKING

from msgspec import Struct

from game.table.components import Teams
from game.table.events import Roll

if TYPE_CHECKING:
    from game.table.world import World

FACES = range(1, 101)


class Check(Struct, frozen=True):
    name: str
    modifiers: dict[str, int]
    difficulty: int | None = None
    die_divisor: int = 1
    # Everyone sees the roll but for these modifiers. With None, the whole roll is a secret.
    veiled: tuple[str, ...] | None = None
    sides: int = 100

    @property
    def bonus(self) -> int:
        return sum(self.modifiers.values())

    def total(self, die: int) -> int:
        return die // self.die_divisor + self.bonus

    def chance_of(self, total: int) -> float:
        """The chance of reaching at least this total."""
        lowest_die = (total - self.bonus) * self.die_divisor
        return min(self.sides, max(0, self.sides + 1 - lowest_die)) / self.sides

    @property
    def chance(self) -> float:
        return 1.0 if self.difficulty is None else self.chance_of(self.difficulty)

    def roll(self, world: World, ship: int, by: str = "", seen_by: Teams | None = None) -> Roll:
        """`seen_by` is for a roll that others witness than those who know the ship."""
        die = world.die(self.sides)
        total, modifiers = self.total(die), self.modifiers
        if self.die_divisor > 1:
            # So that a roll's total is always its die plus its modifiers.
            modifiers = {f"die / {self.die_divisor}": die // self.die_divisor - die} | modifiers
        success = None if self.difficulty is None else total >= self.difficulty
        roll = Roll(
            ship,
            self.name,
            die,
            modifiers,
            total,
            self.difficulty,
            success,
            self.veiled or (),
            by,
            self.sides,
            audience=None if self.veiled == () else seen_by or world.aboard(ship),
        )
        world.emit(roll)
        return roll


def chance_to_match(first: Check, second: Check) -> float:
    """The chance that the first of two opposed rolls is at least the second."""
    return sum(first.chance_of(second.total(die)) for die in FACES) / len(FACES)
