"""The numbers that a designer tunes: guns, malfunctions, crews and rulings."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from game.content.files import ASSETS
from game.content.living_sky import LivingSky
from game.content.ordnance import (
    Boons,
    Cannon,
    Circumstance,
    Haul,
    Musketry,
    Quality,
    Screen,
    Torpedoing,
)
from game.content.ships import Amount, Feat, Haulage, Kind, Name, Positive, Skill, Trade
from game.content.toml import load_toml, matching
from game.content.warships import FleetRules


class Grade(StrEnum):
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    ACE = "ace"


class Malfunction(Struct, frozen=True):
    """One row of a compartment's malfunction table."""

    name: Name
    roll: Amount  # the lowest total that gives this row
    severity: Amount = 0  # above 0, the trouble lasts
    output_lost: Annotated[int, Meta(ge=0, le=100)] = 0  # per cent
    penalty: Amount = 0  # to the gun, grapple or helm
    jams: bool = False
    obstructs: bool = False  # as hard to pass as a wreck
    fire: Amount = 0
    damage: Amount = 0  # to the compartment
    injury: Amount = 0  # to its crew
    destroys: bool = False  # the ship, if the compartment holds shells


class Overcharge(Struct, frozen=True):
    """One row of a machine's overcharge table."""

    roll: Amount  # the lowest total that gives this row
    gain: Amount = 0  # per cent of its output, or points of a cannon's Damage
    malfunction: Name | None = None  # from the compartment's own table


class Muster(Struct, frozen=True):
    health: Positive
    size: Positive
    toughness: Amount
    trade_bonus: Amount
    grades: dict[Grade, Amount]
    trades: dict[Trade, tuple[Skill, ...]]
    given_names: Annotated[tuple[Name, ...], Meta(min_length=1)]
    family_names: Annotated[tuple[Name, ...], Meta(min_length=1)]

    def names(self, draw: Random) -> Iterator[str]:
        while True:
            families = draw.sample(self.family_names, len(self.family_names))
            given = draw.sample(self.given_names, len(self.given_names))
            yield from map(" ".join, zip(given, families, strict=False))


class Rulings(Struct, frozen=True):
    rack: Amount
    magazine_per_gun: Amount
    fuel_per_furnace: Amount
    evading_distance: Amount
    not_evading: int
    ramming_run: Amount
    drop_margin: Amount
    injury_margin: Amount
    mishandling_injury: Amount
    fire_per_damage: Positive
    fire_grows_by: Amount
    greatest_fire: Positive
    fire_shrinks_in_a_wreck: Amount
    fire_spreads_over: Amount
    spread_fire: Positive
    raging_fire: Positive
    healing: Amount
    largest_through_a_hatch: Amount
    forcing_a_hatch: Amount
    grapple_power: Amount
    grapple_steam: Amount
    melee_damage: Amount
    sabotage: Amount
    sabotage_damage: Amount
    cargo_reach: Positive


class Ordnance(Struct, frozen=True):
    modifiers: dict[Circumstance, Boons]
    qualities: dict[str, Quality]
    haulage: dict[Haulage, Haul]
    linked: tuple[Positive, ...]
    per_linked_hit: Positive
    telling: Positive
    bad_miss: Positive
    misfire_on: Amount
    misfire: Malfunction
    height: Positive
    raking_pierce: Amount
    raking_malfunction: Amount
    layered_plate: Amount
    thrown_clear: Amount
    hands_to_douse: Positive
    registered_targets: Positive
    jury_rig: Amount
    smoke_screen: Screen
    powder_smoke: Screen
    torpedoes: Torpedoing


class Seamanship(Struct, frozen=True):
    stunts: tuple[Feat, ...]
    steady_speed: Positive
    extra_action: int
    per_rigger: Amount
    most_riggers: Amount
    braking: Amount
    alongside_within: Positive
    faster: Amount
    stunt_at_speed: int
    gains_a_space: Positive
    outclimbing: Positive
    hailing_range: Positive
    rescued_a_turn: Positive
    musketry: Musketry


class Tables(Struct, frozen=True):
    guns: dict[str, Cannon]
    malfunctions: dict[Kind, tuple[Malfunction, ...]]
    overcharges: dict[Kind, tuple[Overcharge, ...]]
    crew: Muster
    rulings: Rulings
    ordnance: Ordnance
    seamanship: Seamanship
    sky: LivingSky
    wounds: dict[Kind, tuple[Malfunction, ...]]
    fleet: FleetRules


@cache
def standard_tables() -> Tables:
    folder = ASSETS / "tables"
    return Tables(
        guns=load_toml(folder / "guns.toml", dict[str, Cannon]),
        malfunctions=load_toml(folder / "malfunctions.toml", dict[Kind, tuple[Malfunction, ...]]),
        overcharges=load_toml(folder / "overcharges.toml", dict[Kind, tuple[Overcharge, ...]]),
        crew=load_toml(folder / "crew.toml", Muster),
        rulings=load_toml(folder / "rulings.toml", Rulings),
        ordnance=load_toml(folder / "ordnance.toml", Ordnance),
        seamanship=load_toml(folder / "seamanship.toml", Seamanship),
        sky=load_toml(folder / "sky.toml", LivingSky),
        wounds=load_toml(folder / "wounds.toml", dict[Kind, tuple[Malfunction, ...]]),
        fleet=load_toml(folder / "fleet.toml", FleetRules),
    )


def quality_named(tables: Tables, name: str) -> Quality:
    known = tables.ordnance.qualities
    return known[matching(name, known, "", "quality")]


def qualities(tables: Tables, cannon: Cannon, shell: str = "") -> Quality:
    """All that a gun and its shell bring to a shot."""
    names = (*cannon.qualities, *[shell] * bool(shell))
    return sum((quality_named(tables, name) for name in names), Quality())
