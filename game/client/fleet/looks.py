"""How a ship looks at any moment, from a view alone."""

from collections.abc import Iterator

from game.client.board.camera import Point
from game.client.board.scars import Scar
from game.client.board.sprites import Look
from game.client.board.stage import livery_of
from game.client.board.tokens import Appearance, Token
from game.client.board.turrets import GunPose, emplacements
from game.client.staging.falls import GROUNDED_OPACITY, wreck_of
from game.content.ships import Design, Mount
from game.content.warships import SECTIONS, Element, Section
from game.rules.fleet.board import board_of
from game.rules.fleet.components import Plight, Station, Status
from game.rules.fleet.events import Fate
from game.rules.fleet.ships import condition_share, doom, is_out, length_of, middle_of
from game.table.components import Pose, Ship
from game.table.state import View

FACINGS = {Section.BOW: 0, Section.PORT: -90, Section.STARBOARD: 90, Section.STERN: 180}
_BATTERED_BELOW = 0.75
_MOST_SCARS = 3  # on one section
_PLACES = dict(zip(SECTIONS, ((0.36, 0.0), (0.0, -0.3), (0.0, 0.3), (-0.34, 0.0)), strict=True))
_BEARINGS = {Mount.SIDE: -90, Mount.AFT_TURRET: 180, Mount.STERN_PINTLE: 180, Mount.REAR: 180}


def spot(design: Design, section: Section) -> Point:
    """Ahead and to starboard."""
    along, across = _PLACES[section]
    return along * design.length, across * design.beam


def token_at(view: View, ship: int, station: Station) -> Token:
    board = board_of(view)
    at, degrees = middle_of(board, station, length_of(view, ship)), board.degrees(station.facing)
    return Token(
        "", view.design(ship), livery_of(view, ship), at, degrees, view.get(ship, Pose).altitude
    )


def worst_status(plight: Plight, section: Section) -> Status:
    return max(each.statuses[section.number] for each in (plight.now, plight.next))


def appearance(view: View, ship: int) -> Appearance:
    design, plight, fate = view.design(ship), view.get(ship, Plight), view.get(ship, Ship).fate
    share, token = condition_share(view, ship), token_at(view, ship, view.get(ship, Station))
    if fate == Fate.WRECKED:
        wreck = wreck_of(
            design, view.setup.terrain, view.get(ship, Pose), token.degrees, not ship % 2
        )
        return wreck._replace(condition=share)
    guns = tuple(
        GunPose(n, _BEARINGS.get(place.mount, 0)) for n, place in emplacements(design).items()
    )
    looks = Appearance(
        Look.BATTERED if share < _BATTERED_BELOW else Look.SOUND,
        share,
        guns=guns,
        scars=tuple(scar for section in SECTIONS for scar in _scars(design, plight, section)),
        powered=not is_out(plight, Section.STERN),
        lies=(token.at, token.degrees),
        has_altitude=False,
    )
    if fate:
        return looks._replace(opacity=GROUNDED_OPACITY, grounded=True)
    afflictions = (*plight.now.afflictions, *plight.next.afflictions)
    alight = dict.fromkeys(each.section for each in afflictions if each.element is Element.FIRE)
    return looks._replace(
        fires=tuple((spot(design, section)[0], 0.7) for section in alight),
        smoke=0.25 * sum(is_out(plight, section) for section in SECTIONS),
        note=_note(plight),
    )


def _scars(design: Design, plight: Plight, section: Section) -> Iterator[Scar]:
    ahead, across = spot(design, section)
    for nth in range(min(_MOST_SCARS, plight.penalties[section.number])):
        along, aside = (
            (0, 0.3, -0.3)[nth] * (1 if across else 0.3),
            (0, 0.12, -0.12)[nth] * (not across),
        )
        yield Scar(ahead + along, across + aside, 0.28, holed=False)
    if is_out(plight, section):
        yield Scar(ahead, across, 0.6, holed=True)


def _note(plight: Plight) -> str:
    now, then = plight.now, plight.next
    notes = (
        (bool(doom(plight)), "GOING DOWN"),
        (Section.STERN in plight.once_staggered, "WEAK STERN"),
        (bool(now.smoke), f"SMOKE –{now.smoke}"),
        (now.suffers(Element.FROST) or then.suffers(Element.FROST), "FROZEN"),
        (now.suffers(Element.LIGHTNING) or then.suffers(Element.LIGHTNING), "SHOCKED"),
        (bool(then.fatigue), then.fatigue.name),
    )
    return next((words for holds, words in notes if holds), "")
