"""Where a shell strikes."""

from collections.abc import Sequence

from game.content.layout import Face, Layout

END_ON = 22.5  # degrees either side of bow or stern


def face_towards(bearing: float) -> Face:
    """The side that a ship shows to something at this bearing."""
    if abs(bearing) <= END_ON:
        return Face.FORE
    if abs(bearing) >= 180 - END_ON:
        return Face.AFT
    return Face.STARBOARD if bearing > 0 else Face.PORT


def entries(layout: Layout, face: Face) -> list[int]:
    """The compartments on the hit table: each deck's end if end-on, and otherwise all."""
    if face in (Face.FORE, Face.AFT):
        return [deck[-1 if face is Face.FORE else 0] for deck in layout.decks]
    return [room for deck in layout.decks for room in deck]


def look_up[T](rows: Sequence[T], die: int) -> T:
    return rows[(die - 1) * len(rows) // 100]


def called_face(layout: Layout, room: int, bearing: float) -> Face:
    """A called shot enters by the end only if its compartment is at that end."""
    face = face_towards(bearing)
    if room in entries(layout, face):
        return face
    return Face.STARBOARD if bearing > 0 else Face.PORT


def path_from(layout: Layout, room: int, face: Face) -> tuple[int, ...]:
    """The compartments that a blow can reach. Only an end-on one carries along the deck."""
    deck = layout.deck_of(room)
    if face is Face.FORE:
        return deck[deck.index(room) :: -1]
    return deck[deck.index(room) :] if face is Face.AFT else (room,)
