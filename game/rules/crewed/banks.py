"""Cloud banks: where the wind has brought them, and what is in, under or behind them."""

from functools import lru_cache

from msgspec.structs import replace

from game.content.terrain import Terrain
from game.content.weather import FALLS_FROM, Bank, CloudKind, Downfall
from game.rules.crewed.components import Skies
from game.table.components import TABLE, Pose
from game.table.state import State


def banks_of(state: State) -> tuple[Bank, ...]:
    terrain = state.setup.terrain
    if not (terrain.weather and terrain.weather.banks):
        return ()
    return drifted(terrain, state.get(TABLE, Skies).drift)


@lru_cache(maxsize=8)
def drifted(terrain: Terrain, drift: tuple[float, float]) -> tuple[Bank, ...]:
    """Solid cloud stays put. Any other that blows clear off one edge comes on at the opposite."""

    def carried(at: float, by: float, reach: float, extent: int) -> float:
        return (at + by + reach) % (extent + 2 * reach) - reach

    assert terrain.weather
    return tuple(
        bank
        if bank.kind is CloudKind.SOLID
        else replace(
            bank,
            x=carried(bank.x, drift[0], max(bank.radii), terrain.width),
            y=carried(bank.y, drift[1], max(bank.radii), terrain.height),
        )
        for bank in terrain.weather.banks
    )


def holds(bank: Bank, pose: Pose) -> bool:
    return bank.floor <= pose.altitude <= bank.ceiling and bank.depth_at(pose.x, pose.y) >= 0


def solid_to(state: State, ship: int) -> list[Bank]:
    """A monster goes through solid cloud."""
    solid = (bank for bank in banks_of(state) if bank.kind is CloudKind.SOLID)
    return [] if state.design(ship).monster else list(solid)


def clouds_around(state: State, pose: Pose) -> set[CloudKind]:
    return {bank.kind for bank in banks_of(state) if holds(bank, pose)}


def downfall_at(state: State, pose: Pose) -> Downfall | None:
    """It falls in and beneath a bank, and else is the map's own."""
    for bank in banks_of(state):
        below = bank.kind in FALLS_FROM and pose.altitude <= bank.ceiling
        if below and bank.depth_at(pose.x, pose.y) >= 0:
            return FALLS_FROM[bank.kind]
    weather = state.setup.terrain.weather
    return weather.falling if weather else None


def cloud_between(state: State, a: Pose, b: Pose) -> bool:
    # In a fixed order, so that rounding cannot let one ship see another unseen.
    a, b = (a, b) if (a.altitude, a.x, a.y) <= (b.altitude, b.x, b.y) else (b, a)
    return any(_crosses(bank, a, b) for bank in banks_of(state))


def _crosses(bank: Bank, low: Pose, high: Pose) -> bool:
    if high.altitude < bank.floor or low.altitude > bank.ceiling:
        return False
    # The stretch of the line that is level with it. An altitude is half a vert deep each way.
    first, last = 0.0, 1.0
    if climb := high.altitude - low.altitude:
        first = max(first, (bank.floor - 0.5 - low.altitude) / climb)
        last = min(last, (bank.ceiling + 0.5 - low.altitude) / climb)
    (u, v), (to_u, to_v) = bank.in_radii(low.x, low.y), bank.in_radii(high.x, high.y)
    du, dv = to_u - u, to_v - v
    nearest = min(last, max(first, -(u * du + v * dv) / (du * du + dv * dv or 1)))
    u, v = u + du * nearest, v + dv * nearest
    return u * u + v * v <= 1


def lost_in_cloud(state: State, a: Pose, b: Pose, spaces: float) -> bool:
    """Whether two ships at this range are hidden from each other."""
    return spaces > state.setup.tables.sky.sight and cloud_between(state, a, b)
