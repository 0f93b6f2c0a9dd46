"""A monster's sheet is a plate of the beast, with each part where it belongs."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.client.board.weather import Outlook
from game.client.crewed.anatomy import Organ, has_plate, marks, parts_of, plate_name
from game.client.crewed.cutaway import Cutaway
from game.client.crewed.diagram import paint_diagram
from game.client.crewed.plate import PLATE
from game.client.crewed.room_picture import machinery_of
from game.client.paint import art
from game.client.panels import chart_weather
from game.client.widgets.canvas import Canvas
from game.content.layout import Face, layout_of
from game.content.ships import Compartment, Kind, Silhouette
from game.content.tables import standard_tables
from game.content.weather import Strength
from tests.support.tabletop import At, Tabletop, design

ORGANS = {
    "fire-dragon": "limb0 limb1 head tail belly chest breath jaws",
    "roc": "limb0 limb1 head chest claws",
    "sky-serpent": "head limb0 chest limb1 breath claws",
}


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))


def facing(kind, **changes):
    table = Tabletop(At(10, 10, kind=kind, changes=changes), At(30, 30))
    return table, table.ships[0]


def sheet(table, side=0, frame=(0, 0, *PLATE)):
    view, ship = table.battle.view(side), table.ships[0]
    canvas = Canvas(frame[0] + frame[2], frame[3], 1, opaque=True)
    paint_diagram(canvas, view, ship, Cutaway(view.design(ship), frame), None)
    return canvas


def changed(before, after, rect):
    first, second = (pygame.surfarray.array3d(c.surface.subsurface(rect)) for c in (before, after))
    return (first != second).any(2).sum()


def grown(count):
    """The dragon's parts, and then body upon body."""
    rooms = design("fire-dragon").compartments
    return rooms + tuple(Compartment(Kind.BODY, 3, n + 1, 30) for n in range(count - len(rooms)))


@pytest.mark.parametrize("kind", ORGANS)
def test_each_part_is_in_its_own_organ_and_every_organ_is_on_the_beast(kind):
    monster = design(kind)
    assert [part.organ for part in parts_of(monster)] == ORGANS[kind].split()
    beast, places = art.picture(plate_name(monster.silhouette), PLATE), marks(monster.silhouette)
    for organ in Organ:
        assert pygame.surfarray.array_alpha(beast.subsurface(places[organ][0])).mean() > 80, organ
    assert not any(a.colliderect(b) for a, b in combinations(places["tag"], 2))


@pytest.mark.parametrize("kind", ORGANS)
def test_both_a_part_and_its_tag_have_its_tip(kind):
    monster, spots = design(kind), {s.name: s for s in sheet(facing(kind)[0]).hotspots}
    for label, room in zip(layout_of(monster).labels, monster.compartments, strict=True):
        assert spots[f"Part {label}"].tip == spots[f"Room {label}"].tip
        assert spots[f"Room {label}"].tip.startswith(f"{room.title} {label}\nCondition ")


def test_a_wound_shows_where_it_is_and_an_enemy_sees_only_torn_hide():
    table, ship = facing("fire-dragon")
    sites = {part.organ: part.site for part in parts_of(design("fire-dragon"))}
    whole, outside = sheet(table), sheet(table, 1)
    table.damage(ship, "C2D2", 20)
    assert changed(whole, sheet(table), sites[Organ.BELLY]) > 500
    assert not changed(whole, sheet(table), sites[Organ.HEAD])
    assert not changed(outside, sheet(table, 1), (0, 0, *PLATE))
    table.breach(ship, "C2D2", Face.PORT)
    assert changed(outside, sheet(table, 1), sites[Organ.BELLY]) > 500


def test_a_wrecked_wing_is_torn_away():
    table, ship = facing("fire-dragon")
    whole = sheet(table, 1)
    table.damage(ship, "C2D1")
    tip = (150, 80, 50, 50)
    assert changed(whole, sheet(table, 1), tip) > 2000


@pytest.mark.parametrize("count", [12, 13])
def test_a_monster_of_ones_own_has_every_part_within_reach(count):
    table, ship = facing("fire-dragon", compartments=grown(count))
    assert has_plate(table.battle.view(0).design(ship)) == (count == 12)
    rects = [spot.rect for spot in sheet(table).hotspots if spot.name.startswith("Room")]
    assert len(rects) == count
    assert not any(a.inflate(-2, -2).colliderect(b) for a, b in combinations(rects, 2))


def test_only_a_monster_that_looks_like_one_has_a_plate():
    assert not has_plate(replace(design("roc"), silhouette=Silhouette.CUTTER))
    assert not has_plate(replace(design("flyer"), silhouette=Silhouette.ROC))


def test_a_plate_keeps_to_its_half_of_a_shared_page():
    frame = (500, 0, 500, 346)
    canvas = sheet(facing("roc")[0], frame=frame)
    assert all(pygame.Rect(frame).contains(spot.rect) for spot in canvas.hotspots)
    assert not pygame.surfarray.array3d(canvas.surface)[:500].any()


def test_the_shipyard_pictures_a_part_as_what_it_is():
    pictures = {
        (kind, room.name): machinery_of(standard_tables(), design(kind), room)
        for kind in ORGANS
        for room in design(kind).compartments
    }
    assert pictures["fire-dragon", "Tail"] == "tail"
    assert pictures["fire-dragon", "Belly"] == "belly"
    assert pictures["roc", "Left wing"] == "feathered-wing"


def test_the_altitude_charts_words_keep_clear_of_ships():
    strip, ship = pygame.Surface((192, 120)), pygame.Rect(0, 40, 90, 40)
    outlook = Outlook(None, Strength.CALM, None, (), None, thin_air_from=10)
    area = pygame.FRect(0, 0, 9, 9)
    chart_weather.draw_from_the_south(strip, outlook, area, lambda _: 60, 1, [ship])
    inked = np.delete(pygame.surfarray.array3d(strip).any(2), 60, axis=1)  # less the line itself
    assert inked.any()
    assert not inked[: ship.right].any()
