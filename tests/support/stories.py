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
