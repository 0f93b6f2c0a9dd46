"""How a ship looks at any moment, from a view alone."""

from collections.abc import Iterator
from functools import lru_cache

from game.client.board.camera import Point
from game.client.board.layers import flank, lost_limbs, outline_of
from game.client.board.scars import Scar
from game.client.board.sprites import Look
from game.client.board.tokens import Appearance, Token
from game.client.board.turrets import GunPose, emplacements, forward_of_midships
from game.client.crewed.choreography.notes import note_on
from game.client.staging.falls import GROUNDED_OPACITY, wreck_of
from game.content.layout import Face, layout_of
from game.content.ships import Design, Kind, Mount
from game.rules.crewed import events as e
from game.rules.crewed.arcs import SPANS, Arc
from game.rules.crewed.components import Condition, Gun, Hull, Room, Sinking, Way
from game.rules.crewed.ships import condition_share
from game.table.components import Pose, Ship
from game.table.state import View

_BATTERED_BELOW = 0.75
_SINKING = 0.25  # of her skin, burnt
_GASH = 0.7  # a wound's width, to a hole's
_MOST_FIRES = 2
_MOST_LEAKS = 2
_SIDES = {Face.PORT: -1, Face.STARBOARD: 1}


def room_point(token: Token, room: int) -> Point:
    return token.along(forward_of_midships(token.design, room))


def spot(design: Design, room: int, face: Face | None = None) -> Point:
    """Where damage shows, ahead and to starboard. Decks are spread across, to tell them apart."""
    ahead, deck = forward_of_midships(design, room), design.compartments[room].deck
    across = _SIDES[face] * 0.72 if face in _SIDES else (-0.5, 0.5, 0)[deck % 3]
    return ahead + (deck % 3 - 1) * 0.08, across * flank(outline_of(design), ahead)


def bearing_of(arc: Arc | None, mount: Mount) -> float:
    middle = sum(SPANS[arc]) / 2 if arc else 0
    # An aft turret swings through the stern, not across the bow.
    return middle % 360 if mount in (Mount.AFT_TURRET, Mount.STERN_PINTLE) else middle


def appearance(view: View, ship: int) -> Appearance:
    vessel, share, design = view.get(ship, Ship), condition_share(view, ship), view.design(ship)
    look = Look.BATTERED if share < _BATTERED_BELOW else Look.SOUND
    sinking = view.find(ship, Sinking)
    if vessel.fate == e.Fate.FOUNDERED and not (sinking and sinking.rounds):
        pose = view.get(ship, Pose)
        wreck = wreck_of(design, view.setup.terrain, pose, pose.heading * 45, not ship % 2)
        return wreck._replace(condition=share)
    rooms = [view.get(room, Room) for room in vessel.rooms]
    guns = tuple(
        GunPose(n, bearing_of(view.get(vessel.rooms[n], Gun).arc, place.mount), rooms[n].wrecked)
        for n, place in emplacements(design).items()
    )
    scars = _scars(design, view.get(ship, Hull).armor, tuple(r.index for r in rooms if r.wrecked))
    match vessel.fate:
        case _ if ship in view.hidden:
            return Appearance(look, share, opacity=0, guns=guns)
        case e.Fate.FOUNDERED if sinking:
            note = "SINKING" + f": {sinking.survivors} TO SAVE" * bool(sinking.survivors)
            blaze = ((0.0, 1.0),)
            return Appearance(
                look,
                0,
                fires=blaze,
                note=note,
                guns=guns,
                scars=scars,
                powered=False,
                burnt=_SINKING,
            )
        case e.Fate.STRUCK:
            return Appearance(look, share, GROUNDED_OPACITY, grounded=True, guns=guns, scars=scars)
        case e.Fate.WITHDREW | e.Fate.ESCAPED:
            return Appearance(look, share, opacity=0, guns=guns)
    burning = sorted((room for room in rooms if room.fire), key=lambda room: -room.fire)
    fires = tuple(
        (forward_of_midships(design, room.index), min(1, 0.3 + room.fire / 100))
        for room in burning[:_MOST_FIRES]
    )
    drives = () if design.sails else layout_of(design).of_kind[design.drive]
    driven = any(not rooms[room].wrecked for room in drives)
    return Appearance(
        look,
        share,
        smoke=0.0
        if fires or design.monster
        else min(0.6, 0.15 * sum(room.wrecked for room in rooms)),
        fires=fires,
        note=note_on(view, ship),
        guns=guns,
        scars=scars,
        leaks=tuple(_leaks(view, ship))[:_MOST_LEAKS],
        lost=lost_limbs(design, disabled_drives(view, ship)),
        powered=driven and not view.get(ship, Way).stalled,
    )


def disabled_drives(view: View, ship: int) -> tuple[int, ...]:
    """Her masts, wings or the like that are wrecked, and have yet to be jury-rigged."""
    design, rooms = view.design(ship), view.get(ship, Ship).rooms
    drives = (view.get(rooms[room], Room) for room in layout_of(design).of_kind[design.drive])
    return tuple(room.index for room in drives if room.wrecked and not room.jury_rigged)


@lru_cache(maxsize=64)
def _scars(design: Design, armor: tuple[int, ...], wrecked: tuple[int, ...]) -> tuple[Scar, ...]:
    """From what all can see: outer Armor that has been shot away, and wrecked compartments."""
    layout, size, scars = layout_of(design), min(1.3, design.beam) ** 0.6, []
    size *= _GASH if design.monster else 1
    for room, bulkheads in enumerate(layout.bulkheads):
        for face, (outer, plate) in bulkheads.items():
            if outer and armor[plate] < (whole := layout.outer_armor[plate]):
                width = (0.2 + 0.16 * (1 - armor[plate] / whole)) * size
                scars.append(Scar(*spot(design, room, face), width, holed=False))
    return (*scars, *(Scar(*spot(design, room), 0.62 * size, holed=True) for room in wrecked))


def _leaks(view: View, ship: int) -> Iterator[float]:
    design, rooms = view.design(ship), view.get(ship, Ship).rooms
    of_kind = layout_of(design).of_kind
    for room in of_kind[Kind.TANK] + of_kind[Kind.ENGINE]:
        state = view.find(rooms[room], Condition)
        if state and state.left and state.malfunction and state.malfunction.output_lost:
            yield forward_of_midships(design, room)
