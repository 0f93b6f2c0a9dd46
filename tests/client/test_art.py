import msgspec
import numpy as np
import pygame
import pytest

from game.client.board.gait import STROKES
from game.client.board.layers import lost_limbs
from game.client.board.sprite_store import REST, Shelf, SpriteStore
from game.client.board.sprites import Dress, Look, Painter, draw_shadow, draw_ship
from game.client.board.tokens import Motion, Token
from game.client.board.turrets import at_rest, emplacements
from game.client.crewed.cutaway import Cutaway
from game.client.crewed.elevation import side_view
from game.client.crewed.room_picture import looks_of, room_picture
from game.client.crewed.troupe import standing_places
from game.client.paint.art import ART, badge, picture
from game.client.paint.palette import LIVERIES
from game.content.files import ASSETS
from game.content.ships import Build, Compartment, Design, Kind, Mount, Silhouette, Trade
from tests.support.tabletop import At, Tabletop

BLUE, ORANGE = LIVERIES[:2]
CENTRE = (200, 200)
SKYSHIPS, MONSTERS = ("sloop", "brig", "barque", "galleon"), ("dragon", "roc", "sky-serpent")
FILES = {"dragon": "fire-dragon"}


def design(name):
    name = FILES.get(name, name)
    return msgspec.toml.decode((ASSETS / "ships" / f"{name}.toml").read_bytes(), type=Design)


def canvas():
    return pygame.Surface((400, 400), pygame.SRCALPHA)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def count(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (2, 2, 2)).count()


def test_every_file_draws_something_at_the_size_asked_for():
    for path in ART.rglob("*.svg"):
        drawn = picture(path.relative_to(ART).with_suffix("").as_posix(), (50, 30))
        assert drawn.size == (50, 30)
        assert pygame.mask.from_surface(drawn).count() > 20, path


@pytest.mark.parametrize(("folder", "names"), [("rooms", Kind), ("crew", Trade)])
def test_each_room_and_trade_has_a_picture_of_its_own(folder, names):
    assert len(
        {pixels(picture(f"{folder}/{name.replace(' ', '-')}", (40, 40))) for name in names}
    ) == len(names)


def test_stand_in_colours_are_swapped():
    assert count(picture("icons/play", (32, 32), tint="#12ab34"), "#12ab34") > 100
    pilot = picture("crew/pilot", (40, 68), ORANGE)
    assert count(pilot, ORANGE.colour) > 100
    assert count(pilot, BLUE.colour) == 0


def test_badges_differ_in_shape_and_can_be_blank():
    shapes = {pygame.surfarray.array_alpha(badge(livery, 32)).tobytes() for livery in LIVERIES}
    assert len(shapes) == len(LIVERIES)
    assert count(badge(BLUE, 32), BLUE.figure) > 20
    assert count(badge(BLUE, 32, emblem=False), BLUE.figure) == 0


@pytest.mark.parametrize("silhouette", Silhouette)
@pytest.mark.parametrize("degrees", [0, 90, 135, 200])
def test_a_ship_fills_the_capsule_that_collides(silhouette, degrees):
    ship, screen = design(silhouette), canvas()
    draw_ship(screen, ship, BLUE, CENTRE, degrees, 60)
    x, y = (np.argwhere(pygame.surfarray.array_alpha(screen) > 128) + 0.5 - CENTRE).T / 60
    east, north = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    ahead, abeam = x * east - y * north, x * north + y * east
    beyond = np.maximum(0, abs(ahead) - (ship.length - ship.beam) / 2)
    assert np.hypot(beyond, abeam).max() < ship.beam / 2 + 0.1
    assert np.ptp(ahead) > ship.length * 0.93
    assert np.ptp(abeam) > ship.beam * 0.88


def test_a_ship_is_stretched_to_its_design():
    screen = canvas()
    long = msgspec.structs.replace(design("cutter"), length=6, beam=0.5)
    draw_ship(screen, long, BLUE, CENTRE, 90, 60)
    assert screen.get_bounding_rect(128).size == pytest.approx((360, 30), rel=0.07)


@pytest.mark.parametrize("degrees", [90, 270])
def test_the_sun_stays_in_the_north_as_a_ship_turns(degrees):
    screen = canvas()
    draw_ship(screen, design("corvette"), BLUE, CENTRE, degrees, 60)
    red = pygame.surfarray.array_red(screen)
    assert red[170:230, 185:190].mean() > red[170:230, 210:215].mean() + 30


def test_each_look_is_different():
    seen = set()
    for look in Look:
        screen = canvas()
        draw_ship(screen, design("frigate"), ORANGE, CENTRE, 45, 40, look)
        seen.add(pixels(screen))
    assert len(seen) == len(Look)


def test_fading_one_ship_does_not_fade_its_sister():
    faded, solid = canvas(), canvas()
    draw_ship(faded, design("corvette"), BLUE, CENTRE, 0, 60, opacity=0.5)
    draw_ship(solid, design("corvette"), BLUE, CENTRE, 0, 60)
    assert faded.get_at(CENTRE).a == pytest.approx(128, abs=3)
    assert solid.get_at(CENTRE).a > 250


def test_a_shadow_slides_south_east_and_pales_with_clearance():
    low, high = canvas(), canvas()
    draw_shadow(low, design("corvette"), CENTRE, 90, 40, clearance=1)
    draw_shadow(high, design("corvette"), CENTRE, 90, 40, clearance=12)
    near, far = low.get_bounding_rect(20), high.get_bounding_rect(20)
    assert far.centerx > near.centerx > CENTRE[0]
    assert far.centery > near.centery > CENTRE[1]
    assert high.get_at(far.center).a < low.get_at(near.center).a


def test_sprites_are_scaled_while_zooming_and_painted_at_rest():
    painted = []

    def paint(zoom):
        painted.append(zoom)
        return pygame.Surface((zoom, zoom), pygame.SRCALPHA)

    store = SpriteStore(limit=100_000, smooth_up_to=10_000)
    for zoom in range(40, 70):
        assert store.get("ship", zoom, paint).size == (zoom, zoom)
        assert store.weight <= 100_000
    assert painted == [40]
    for _ in range(REST):
        store.get("ship", 70, paint)
    assert painted == [40, 70]


def test_a_shelf_forgets_what_was_used_longest_ago():
    painted, shelf = [], Shelf(100_000)

    @shelf.keeps
    def paint(name):
        painted.append(name)
        return pygame.Surface((100, 100), pygame.SRCALPHA)

    for name in "abacab":
        paint(name)
    assert painted == list("abcb")
    assert shelf.weight <= 100_000


@pytest.mark.parametrize("silhouette", Silhouette)
def test_only_steamers_and_flyers_have_propellers_that_turn(silhouette):
    first, later = canvas(), canvas()
    draw_ship(first, design(silhouette), BLUE, CENTRE, 45, 60)
    draw_ship(later, design(silhouette), BLUE, CENTRE, 45, 60, revolutions=0.2)
    assert (pixels(first) != pixels(later)) == (
        design(silhouette).build in (Build.STEAMER, Build.FIXED_WING)
    )


@pytest.mark.parametrize("silhouette", Silhouette)
def test_every_silhouette_wears_its_livery_and_has_a_wreck(silhouette):
    blue, orange, wreck = canvas(), canvas(), canvas()
    draw_ship(blue, design(silhouette), BLUE, CENTRE, 45, 45)
    draw_ship(orange, design(silhouette), ORANGE, CENTRE, 45, 45)
    draw_ship(wreck, design(silhouette), BLUE, CENTRE, 45, 45, Look.WRECK)
    assert len({pixels(each) for each in (blue, orange, wreck, canvas())}) == 4


@pytest.mark.parametrize("silhouette", Silhouette)
def test_only_what_flies_bobs_banks_and_fades_with_depth(silhouette):
    token = Token("Wren", design(silhouette), BLUE, altitude=2, motion=Motion(roll=1))
    dress = token.dress(calm=False)
    signs = token.size != 1, token.sway(1) != (0, 0), dress.haze != 0
    assert set(signs) == {token.design.flies}
    assert (dress.roll != 0) == (token.design.flies and not token.design.monster)


def test_a_gun_on_the_ground_keeps_its_shadow_close():
    low, high = canvas(), canvas()
    draw_shadow(low, design("carriage-gun"), CENTRE, 90, 40, clearance=0)
    draw_shadow(high, design("carriage-gun"), CENTRE, 90, 40, clearance=6)
    assert pixels(low) == pixels(high)


def test_a_broadside_is_an_even_row_and_a_stern_pintle_rests_aft():
    ship = design("ship-of-the-line")
    places = emplacements(ship)
    row = [place.ahead for place in places.values() if place.mount is Mount.SIDE]
    assert np.diff(row) == pytest.approx([0.5] * 3)
    astern = [places[gun.room].mount for gun in at_rest(ship) if gun.bearing == 180]
    assert astern == [Mount.STERN_PINTLE]


@pytest.mark.parametrize("silhouette", Silhouette)
@pytest.mark.parametrize("mount", Mount)
@pytest.mark.parametrize(("length", "beam"), [(1, 0.4), (1, 3), (6, 0.4), (6, 3)])
def test_every_gun_of_a_home_made_design_has_its_own_place(silhouette, mount, length, beam):
    rooms = tuple(
        Compartment(Kind.GUN, deck, column, 10, gun="mortar", mount=mount)
        for deck, column in ((1, 1), (2, 1), (1, 20))
    )
    ship = msgspec.structs.replace(design(silhouette), length=length, beam=beam, compartments=rooms)
    places = {(place.ahead, place.starboard) for place in emplacements(ship).values()}
    assert len(places) == len(rooms)
    assert all(abs(ahead) < length / 2 and abs(aside) < beam / 2 for ahead, aside in places)


@pytest.mark.parametrize(
    "cells",
    [
        *([(room.column, room.deck) for room in design(name).compartments] for name in Silhouette),
        [(1, 1)],
        [(1, 1), (5, 1), (3, 2), (1, 3)],
        [(1, 3), (5, 1)],
    ],
)
@pytest.mark.parametrize(
    "build", ["corvette", "merchantman", "fort", "carriage-gun", "brig", "flyer", "dragon"]
)
def test_the_hull_wraps_every_room(cells, build):
    rooms = [pygame.Rect(120 * column - 70, 78 * deck + 14, 120, 78) for column, deck in cells]
    view = side_view(design(build), BLUE, "Resolute", (700, 340), rooms)
    alpha = pygame.surfarray.array_alpha(view)
    for room in rooms:
        assert alpha[room.left - 2 : room.right + 2, room.top - 2 : room.bottom + 2].min() > 200
    assert alpha[0, -1] == alpha[-1, -1] == 0


@pytest.mark.parametrize("silhouette", Silhouette)
def test_the_name_is_painted_on_the_side_view(silhouette):
    rooms = [pygame.Rect(290, 90, 120, 78)]
    first, second = (
        side_view(design(silhouette), BLUE, name, (700, 200), rooms) for name in ("Wren", "W" * 40)
    )
    assert pixels(first) != pixels(second)


def painted(name, **dress):
    """Heading east, so that port is up."""
    screen, ship = canvas(), design(name)
    Painter(10**6).ship(screen, ship, Dress(BLUE, **dress), at_rest(ship), CENTRE, 90, 60, 1)
    return screen


def cover(surface):
    return pygame.surfarray.array_alpha(surface) > 128


def drives(name):
    ship = design(name)
    return [n for n, room in enumerate(ship.compartments) if room.kind is ship.drive]


@pytest.mark.parametrize("name", [*SKYSHIPS, "flyer", *MONSTERS])
def test_each_lost_mast_wing_or_fin_shows_by_itself(name):
    ship, whole = design(name), pygame.surfarray.array3d(painted(name))
    rooms = [pygame.Rect(box) for box in Cutaway(ship, (0, 0, 700, 346)).rooms]
    losses = [lost_limbs(ship, [room]) for room in drives(name)]
    assert len(set(losses)) == len(losses)
    for lost in losses:
        changed = (pygame.surfarray.array3d(painted(name, lost=lost)) != whole).any(2)
        assert 150 < changed.sum() < cover(painted(name)).sum() * 0.8
    states = [[], *([room] for room in drives(name))]
    sides = {pixels(side_view(ship, BLUE, "Wren", (700, 346), rooms, each)) for each in states}
    assert len(sides) == len(states)


@pytest.mark.parametrize("name", [*SKYSHIPS, "flyer", *MONSTERS])
def test_much_of_it_is_in_its_sides_colours(name):
    screen = painted(name)
    red, _, blue = pygame.surfarray.array3d(screen).astype(int)[cover(screen)].T
    assert (blue > red + 90).mean() > 0.08


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monster_moves_at_every_stroke_but_for_its_snout(name):
    shapes = [cover(painted(name, stroke=stroke)) for stroke in range(STROKES)]
    assert len({shape.tobytes() for shape in shapes}) == STROKES
    snout = CENTRE[0] + round(design(name).length * 60 * 0.44)
    assert len({shape[snout:].tobytes() for shape in shapes}) == 1


def test_a_wrecked_wing_hangs_while_the_other_beats():
    boxes = [painted("roc", stroke=n, lost=("wing0",)).get_bounding_rect(128) for n in (0, 6)]
    assert boxes[0].top == boxes[1].top
    assert boxes[0].bottom > boxes[1].bottom + 15


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monster_has_no_turrets_and_no_figures_and_is_flesh_within(name):
    table = Tabletop(At(10, 10, kind=FILES.get(name, name)), At(30, 30))
    view, ship, monster = table.battle.view(0), table.ships[0], design(name)
    assert not emplacements(monster)
    assert not standing_places(view, ship, Cutaway(monster, (0, 0, 700, 346)))
    for index in range(len(monster.compartments)):
        looks = looks_of(view, ship, index, False)
        assert looks.flesh
        assert looks.machinery not in ("gun", "gun-aft", "bridge")
        assert room_picture(looks, 104, 1).width == 104


@pytest.mark.parametrize("name", [*SKYSHIPS, "flyer", *MONSTERS])
def test_a_side_view_is_not_cut_off_by_its_page(name):
    ship = design(name)
    rooms = [pygame.Rect(box) for box in Cutaway(ship, (0, 0, 700, 346)).rooms]
    shape = cover(side_view(ship, BLUE, "Wren", (700, 346), rooms))
    assert not any(edge.any() for edge in (shape[0], shape[-1], shape[:, 0], shape[:, -1]))
