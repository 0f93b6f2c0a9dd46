"""Openings that several stories at the table share.

The corvette, with ^ for stairs up, h and H for hatches, and ~ for open decks:

    ~          C1D1 turret h   C2D1 bridge     C3D1 turret h   ~
    C1D2 engine   C2D2 engine ^   C3D2 tank       C4D2 side gun ^   C5D2 magazine
                  C1D3 furnace ^  C2D3 furnace ^H
"""

from tests.support.tabletop import At, Tabletop, ground

PLATEAU = ground((0, 0, 20, 20, 8))


def lone(kind="corvette", **options):
    """A ship whose enemy is too far off to matter."""
    table = Tabletop(At(10, 10, kind=kind), At(30, 30), **options)
    return table, table.ships[0]


def alongside(kind="packet", *others, **options):
    """A raider with another ship close on her starboard beam."""
    table = Tabletop(At(10, 10, kind="raider"), At(10, 11.8, kind=kind), *others, **options)
    return table, *table.ships[:2]


def grappled(kind="packet", *others, at="C3D2", **options):
    """The same, a round later, with the side grapple fast."""
    table, raider, other = alongside(kind, *others, **options)
    table.round(grapples=(table.grapple(raider, "C3D2", "starboard", other, at),), dice=[100])
    return table, raider, other


HEIGHTS = ground((20, 0, 40, 30, 6))
RIDGE = ground((14, 0, 16, 30, 12), (20, 0, 40, 30, 6))


def broadside_on(kind="corvette", heading="east", apart=6, **options):
    """A ship of the line, with another ship off her starboard beam. Her long guns are C2D2 on."""
    other = At(10, 10 + apart, heading, kind=kind)
    table = Tabletop(At(10, 10, kind="ship-of-the-line"), other, **options)
    table.evades(table.ships[1], 0)
    return table, *table.ships[:2]


def before_the_fort(*others, terrain=HEIGHTS, target="fort", **bomb):
    """A bomb vessel ten spaces west of something on the heights. Her fore mortar is C4D1."""
    ships = At(10, 10, kind="bomb-vessel", side=0, **bomb), At(23, 10, "west", 6, target, side=1)
    table = Tabletop(*ships, *others, terrain=terrain)
    return table, *table.ships[:2]


def torpedo_away(kind="corvette", heading="east", salvo=False, apart=9, **options):
    """It is the turn of a ship that a torpedo boat has just fired on, from the west."""
    table = Tabletop(
        At(10, 10, kind="torpedo-boat"), At(10 + apart, 10, heading, kind=kind), **options
    )
    boat, target = table.ships
    table.turn("", table.gun(boat, "C4D2", salvo=salvo), dice=[100])
    table.evades(target, 0)
    return table, boat, target
