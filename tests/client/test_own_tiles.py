"""Maps with no elevations, which are flat and are drawn with their own tiles."""

import struct
import zlib

import msgspec
import numpy as np
import pygame
import pytest
from PIL import Image

from game.client.board.camera import Camera
from game.client.board.ground import Ground, thumbnail
from game.client.board.ground.tiles import BACKDROP, lay
from game.content.errors import FileError
from game.content.terrain import Terrain
from game.content.tiled import read_map

INKS = {
    "r": (255, 0, 0),
    "g": (0, 255, 0),
    "b": (0, 0, 255),
    "w": (255, 255, 255),
    "k": (0, 0, 0),
    ".": tuple(pygame.Color(BACKDROP))[:3],
}
# Two tiles of 2×2, with a margin and a spacing of 1.
SHEET = "kkkkkkk krgkwwk kbwkwwk kkkkkkk"
MIRRORED, UPENDED, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def tileset(inside="", image=""):
    sizes = 'tilewidth="2" tileheight="2" margin="1" spacing="1"'
    return f'<tileset firstgid="1" {sizes}>{inside}<image source="sheet.png" {image}/></tileset>'


def layer(*gids, attributes=""):
    return f'<layer {attributes}><data encoding="csv">{",".join(map(str, gids))}</data></layer>'


@pytest.fixture
def read(tmp_path):
    rows = [[INKS[letter] for letter in row] for row in SHEET.split()]
    Image.fromarray(np.array(rows, np.uint8)).save(tmp_path / "sheet.png")

    def read(body, tiles=None, **changes):
        attributes = {"width": 2, "height": 1, "tilewidth": 2, "tileheight": 2} | changes
        head = " ".join(f'{name}="{value}"' for name, value in attributes.items())
        (tmp_path / "own.tmx").write_text(f"<map {head}>{tiles or tileset()}{body}</map>")
        return read_map(tmp_path / "own.tmx")

    return read


def letters(reading, size=(4, 2)):
    picture = lay(reading.terrain.artwork, (0, 0), size, (1, 1))
    names = {ink: letter for letter, ink in INKS.items()}
    rows = pygame.surfarray.array3d(picture).swapaxes(0, 1).tolist()
    return " ".join("".join(names.get(tuple(pixel), "?") for pixel in row) for row in rows)


@pytest.mark.parametrize(
    ("flips", "seen"),
    [
        (0, "rg bw"),
        (MIRRORED, "gr wb"),
        (UPENDED, "bw rg"),
        (DIAGONAL, "rb gw"),
        (DIAGONAL | MIRRORED, "br wg"),
    ],
)
def test_tiles_are_flipped_and_turned(read, flips, seen):
    assert letters(read(layer(1 | flips, 0)), (2, 2)) == seen


def test_offsets_tints_and_a_transparent_colour(read):
    tiles = tileset('<tileoffset x="1" y="0"/>', 'trans="00ff00"')
    body = f'<group offsetx="1" tintcolor="#ff0000">{layer(1, 0)}</group>'
    assert letters(read(body, tiles)) == "..r. ..kr"


def test_opacity_lets_the_background_through(read):
    reading = read(layer(2, 2, attributes='opacity="0.5"'), backgroundcolor="#0000ff")
    colour = lay(reading.terrain.artwork, (0, 0), (1, 1), (1, 1)).get_at((0, 0))
    assert tuple(colour)[:3] == pytest.approx((128, 128, 255), abs=2)


@pytest.mark.parametrize(("order", "seen"), [("right-down", "bbw"), ("left-down", "bww")])
def test_large_tiles_stand_on_their_cells_and_overlap_in_order(read, order, seen):
    assert letters(read(layer(1, 1), tilewidth=1, tileheight=1, renderorder=order), (3, 1)) == seen


def test_collections_image_layers_and_tile_objects_are_drawn_in_order(read):
    part = '<tile id="4" x="1" y="1" width="2" height="2"><image source="sheet.png"/></tile>'
    thing = '<objectgroup><object gid="5" x="2" y="0" rotation="90"/></objectgroup>'
    behind = '<imagelayer offsetx="3" repeatx="1"><image source="sheet.png"/></imagelayer>'
    reading = read(behind + thing, f'<tileset firstgid="1">{part}</tileset>')
    assert letters(reading) == "kkbr wwwg"


def test_another_games_objects_and_weather_never_stop_a_map_loading(read):
    things = """<objectgroup><object id="1" type="cloud" gid="1"/>
        <object id="2" template="lost.tx"/><object id="3" gid="1" width="wide"/>
        <object id="4" name="Hero" type="spawn"><point/></object></objectgroup>
        <imagelayer name="Sky"><image source="lost.png"/></imagelayer>
        <properties><property name="wind" value="3.5"/><property name="climate" value="wet"/>
        </properties>"""
    terrain, remarks = read(layer(1, 2) + things)
    assert (terrain.rows, terrain.weather, terrain.places) == (((0, 0),), None, ())
    for words in ("property wind", '"lost.png" is missing', '"lost.tx" is missing', "skipped: 4"):
        assert words in "\n".join(remarks)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ('<properties><property name="wind" value="wset"/></properties>', 'mean "west"'),
        (
            '<objectgroup><object type="cloud" width="8" height="8"><properties>'
            '<property name="floor" value="7"/></properties></object></objectgroup>',
            "needs the int properties",
        ),
    ],
)
def test_a_slip_in_what_was_meant_for_the_game_is_still_named(read, slip, cause):
    with pytest.raises(FileError, match=cause):
        read(layer(1, 2) + slip)


def test_a_map_that_would_take_too_long_to_draw_is_refused(read):
    whole = '<tileset firstgid="1"><tile id="0"><image source="sheet.png"/></tile></tileset>'
    with pytest.raises(FileError, match="too many large tiles"):
        read(layer(*[1] * 900) * 3, whole, width=30, height=30, tilewidth=1, tileheight=1)


def enlarged(png, side):
    """Only its header says so."""
    header = b"IHDR" + struct.pack(">2L", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">L", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda png: b"a private letter", "is not PNG"),
        (lambda png: png[:45], "is damaged"),
        (lambda png: enlarged(png, 5000), "over the limit of 20 million pixels"),
    ],
)
def test_only_a_sound_image_of_a_fair_size_is_taken(read, tmp_path, spoil, cause):
    (tmp_path / "sheet.png").write_bytes(spoil((tmp_path / "sheet.png").read_bytes()))
    with pytest.raises(FileError, match=rf'own\.tmx: image "sheet.png": .*{cause}'):
        read(layer(1, 2))


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [(b'"area":[1,1,2,2]', b'"area":[1,1,200,2]'), (b'"cells":"AQACAA=="', b'"cells":"AQAJAA=="')],
)
def test_a_record_with_impossible_artwork_is_refused(read, sound, spoilt):
    recorded = msgspec.json.encode(read(layer(1, 2)).terrain)
    with pytest.raises(msgspec.ValidationError, match="sprite"):
        msgspec.json.decode(recorded.replace(sound, spoilt), type=Terrain)


@pytest.mark.parametrize("zoom", [16, 128])
def test_a_recorded_map_is_drawn_on_the_board_without_its_files(read, tmp_path, zoom):
    camera = Camera(1, 0.5, zoom, (300, 150))
    for gids, x in (((1, 2), 0.25), ((2, 1), 1.25)):  # The second must not come from the cache.
        recorded = msgspec.json.encode(read(layer(*gids)).terrain)
        (tmp_path / "sheet.png").rename(tmp_path / "away")
        ground = Ground(msgspec.json.decode(recorded, type=Terrain), refine=False)
        ground.finish(camera)
        ground.draw(screen := pygame.Surface(camera.size, depth=32), camera)
        colour = screen.get_at(tuple(map(int, camera.to_screen(x, 0.25))))
        assert tuple(colour)[:3] == pytest.approx(INKS["r"], abs=4)
        (tmp_path / "away").rename(tmp_path / "sheet.png")


def test_thumbnails_show_the_tiles_of_the_map_or_of_a_part(read):
    terrain = read(layer(2, 1)).terrain
    assert thumbnail(terrain, (40, 20)).get_at((35, 5))[:3] == INKS["g"]
    assert thumbnail(terrain.part(1, 0, 1, 1), (20, 20)).get_at((5, 15))[:3] == INKS["b"]


def test_a_large_map_from_afar_has_its_tiles_mean_colours(read):
    terrain = read(layer(*([1] * 60 + [2] * 60) * 120), width=120, height=120).terrain
    picture = thumbnail(terrain, (40, 40))
    assert picture.get_at((10, 20))[:3] == pytest.approx((128, 128, 128), abs=2)
    assert picture.get_at((30, 20))[:3] == INKS["w"]
