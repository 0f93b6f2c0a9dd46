"""How a figure was arrived at, for its tooltip."""

from game.content.yard.figures import SIZES, Reckoning
from game.content.yard.table import Figure, shipbuilding


def per_unit(figure: Figure) -> int:
    return 100 if figure in SIZES else 1


def signed(number: float) -> str:
    return f"{round(number, 2 if abs(number) < 2 else 1):+g}".replace("-", "–")


def sum_of(figure: Figure, each: Reckoning) -> str:
    rule, unit = shipbuilding().figures[figure], per_unit(figure)
    rows = [rule.about, *[f"{signed(rule.base / unit)} to begin with"] * bool(rule.base)]
    rows += [
        f"{signed(adds / unit)} for {amount:g} {measure}"
        for measure, (amount, adds) in each.terms.items()
    ]
    rows += [f"× {each.times:g} for her build"] * (each.times != 1)
    trim = f", and {signed(each.trim / unit)} of trim makes {each.value / unit:g}" * bool(each.trim)
    return "\n".join((*rows, f"= {each.rating / unit:g}{trim}"))
