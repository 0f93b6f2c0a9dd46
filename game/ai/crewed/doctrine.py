"""How each officer thinks."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.content.files import ASSETS
from game.content.ships import Kind
from game.content.toml import load_toml
from game.rules.crewed.gun_crews import batteries
from game.rules.crewed.gunnery import piece
from game.rules.crewed.ships import rooms_of
from game.table.state import State


class Doctrine(Struct, frozen=True):
    weights: dict[str, float]  # of each term, in points of damage dealt
    like: str | None = None  # the doctrine that it adds its weights to
    finalists: int = 3  # courses tried in full against the rules
    replies: int = 0  # courses whose answers it works out one by one
    as_a_fleet: bool = False
    counts_steam: bool = False  # or else supposes every tank to be partly full
    likes_range: int = 4
    ambush: int = 7  # the range at which idle guns wait
    wariness: float = 0.3  # the share of a threat that it expects to be carried out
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


def doctrine_for(name: str, state: State, ship: int) -> Doctrine:
    """An officer also fights the ship in the way that she was built for."""
    guns = [piece(state, gun).quality for gun in rooms_of(state, ship, Kind.GUN)]
    roles = {
        "with-jaws": any(gun.melee for gun in guns),
        "with-mortars": any(gun.indirect for gun in guns),
        "with-torpedoes": any(gun.lock_on for gun in guns),
        "with-a-broadside": any(len(battery) > 2 for battery in batteries(state, ship)),
        "with-a-ram": state.design(ship).gear.ram,
    }
    doctrine, role = doctrines()[name], next((doctrines()[r] for r in roles if roles[r]), None)
    if role is None:
        return doctrine
    added = {term: doctrine.weights.get(term, 0) + weight for term, weight in role.weights.items()}
    finalists = max(doctrine.finalists, role.finalists)
    return replace(
        doctrine,
        weights=doctrine.weights | added,
        likes_range=role.likes_range,
        finalists=finalists,
    )
