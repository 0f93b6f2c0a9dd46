"""Numbers and lists, in words."""

from collections.abc import Sequence

from game.match.log import signed
from game.table.checks import Check


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def percent(chance: float) -> str:
    """Rounding never turns a doubt into a certainty. A half goes up, however it was summed."""
    if 1e-9 < chance < 1 - 1e-9:
        return f"{min(99, max(1, int(chance * 100 + 0.5 + 1e-9)))}%"
    return f"{chance:.0%}"


def sum_of(check: Check) -> str:
    terms = "".join(f" {signed(value)} {name}" for name, value in check.modifiers.items())
    return f"D{check.sides}{terms}" + f", needs {check.difficulty}" * (check.difficulty is not None)
