"""How each officer thinks."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.content.files import ASSETS
from game.content.toml import load_toml


class Doctrine(Struct, frozen=True):
    weights: dict[str, float]  # of each term, in points of damage dealt
    like: str | None = None  # the doctrine that it adds its weights to
    finalists: int = 3  # courses tried in full against the rules
    replies: int = 0  # courses whose answers it works out one by one
    as_a_fleet: bool = False
    counts_steam: bool = False  # or else supposes every tank to be partly full
    likes_range: int = 4
    ambush: int = 7  # the range at which idle guns wait
    whim: float = 0.1  # enough to break ties and mirror images

    def weigh(self, terms: Mapping[str, float]) -> float:
        return sum(self.weights.get(name, 0) * amount for name, amount in terms.items())


@cache
def doctrines() -> dict[str, Doctrine]:
    found = load_toml(ASSETS / "doctrines.toml", dict[str, Doctrine])
    for name, doctrine in found.items():
        base = found[doctrine.like].weights if doctrine.like else {}
        added = {term: base.get(term, 0) + weight for term, weight in doctrine.weights.items()}
        found[name] = replace(doctrine, weights=base | added)
    return found
