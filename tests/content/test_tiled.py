import gzip
import shutil
import struct
import zlib
from base64 import b64encode

import pytest

from game.content.errors import FileError
from game.content.files import MAPS
from game.content.terrain import Climate, Place
from game.content.tiled import load_map
from tests.support.battles import scenario

TILESET = '<tileset firstgid="1" source="elevation.tsx"/>'


def layer(data="1,2,3,21", attributes="", storage='encoding="csv"'):
    return f'<layer name="Ground" {attributes}><data {storage}>{data}</data></layer>'


def packed_layer(data, compression):
    storage = f'encoding="base64" compression="{compression}"'
    return layer(b64encode(data).decode(), storage=storage)


def tileset(name, value):
    properties = f'<properties><property name="{name}" value="{value}"/></properties>'
    return f'<tileset firstgid="30" name="own"><tile id="0">{properties}</tile></tileset>'


def climate(value):
    return f'<properties><property name=" Climate" value="{value}"/></properties>'


def tmx(body=None, **changes):
    attributes = {"width": 2, "height": 2, "tilewidth": 32, "tileheight": 16} | changes
    head = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f"<map {head}>\n{TILESET}\n{layer() if body is None else body}\n</map>"


@pytest.fixture
def load(tmp_path):
    shutil.copy(MAPS / "elevation.tsx", tmp_path)

    def load(text):
        (tmp_path / "bay.tmx").write_bytes(text.encode())
        return load_map(tmp_path / "bay.tmx")

    return load


def test_each_tile_is_a_space_and_the_file_names_the_map(load):
    terrain = load(tmx())
    assert (terrain.name, terrain.rows) == ("bay", ((0, 1), (2, 20)))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("", Climate.TEMPERATE),
        (climate(" "), Climate.TEMPERATE),
        (climate(" DESert "), Climate.DESERT),
        (climate("arctic"), Climate.ARCTIC),
    ],
)
def test_a_property_sets_the_climate(load, written, meant):
    assert load(tmx(written + layer())).climate is meant


def test_the_highest_visible_tile_counts(load):
    hidden = f'<group visible="0">{layer("21,21,21,21")}</group>'
    terrain = load(tmx(layer("0,9,3,0") + f"<group>{layer('5,2,30,0')}</group>" + hidden))
    assert terrain.rows == ((4, 8), (2, 0))


def test_flipping_a_tile_keeps_its_height(load):
    assert load(tmx(layer(f"{6 | 1 << 31},{6 | 1 << 28},1,1"))).rows[0] == (5, 5)


@pytest.mark.parametrize(
    ("compression", "pack"), [("", bytes), ("gzip", gzip.compress), ("zlib", zlib.compress)]
)
def test_base64_layers_are_read(load, compression, pack):
    data = pack(struct.pack("<4L", 1, 2, 3, 4))
    assert load(tmx(packed_layer(data, compression))).rows == ((0, 1), (2, 3))


def test_windows_text_and_loosely_typed_names_are_read(load):
    title = '<properties><property name=" Name" value="Öre Bay"/></properties>'
    text = tmx(title + tileset(" Elevation ", 7) + layer("30,1,1,1"))
    terrain = load("\ufeff" + text.replace("\n", "\r\n"))
    assert (terrain.name, terrain.rows[0][0]) == ("Öre Bay", 7)


def test_named_points_become_places(load):
    objects = """<group offsetx="16"><objectgroup>
        <object name="Quay" class="Town" x="16" y="8"><point/></object>
        <object name="Ness" x="0" y="16"><point/></object>
        <object x="0" y="0"><point/></object>
        <object name="Box" x="0" y="0" width="5" height="5"/>
    </objectgroup></group>"""
    assert load(tmx(layer() + objects)).places == (
        Place("Quay", 1, 0.5, True),
        Place("Ness", 0.5, 1),
    )


REFUSALS = {
    "cut short": tmx()[:-20],
    'no climate "Artic". Did you mean "arctic"?': tmx(climate("Artic") + layer()),
    "Choose from: arctic, desert, temperate": tmx(climate("wet") + layer()),
    "is JSON": '{"width": 2}',
    "not a Tiled map": "<tileset/>",
    "Orthogonal": tmx(orientation="isometric"),
    "untick Infinite": tmx(infinite=1),
    "513×2": tmx(width=513),
    "no valid height": tmx(height="tall"),
    '"lost.tsx": is missing': tmx().replace("elevation.tsx", "lost.tsx"),
    'tile 0: has elevation "2.5"': tmx(tileset("elevation", 2.5) + layer()),
    'tile 0: has elevation "21"': tmx(tileset("elevation", 21) + layer()),
    "tile at 1, 0: has no elevation": tmx(layer("1,99,1,1")),
    "no visible tile layer": tmx(""),
    "exactly 4 tiles": tmx(layer("1,2,3")),
    "is damaged": tmx(packed_layer(zlib.compress(bytes(10_000_000)), "zlib")),
    "stored as zstd": tmx(packed_layer(b"", "zstd")),
    "shifted off the grid": tmx(f'<group offsety="3">{layer()}</group>'),
    "too deeply": tmx("<group>" * 5000 + "</group>" * 5000),
    "Detach": tmx(layer() + '<objectgroup><object template="town.tx"/></objectgroup>'),
    "outside the map": tmx(
        layer() + '<objectgroup><object name="Far" x="99"><point/></object></objectgroup>'
    ),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_map_that_cannot_be_read_is_refused_with_the_cause(load, words):
    with pytest.raises(FileError, match=r"bay\.tmx") as refusal:
        load(REFUSALS[words])
    assert words in str(refusal.value)


def test_a_missing_map_is_refused(tmp_path):
    with pytest.raises(FileError, match="cannot be read"):
        load_map(tmp_path / "nowhere.tmx")


@pytest.mark.parametrize("name", ["duel", "squadron", "armada", "free-for-all"])
def test_the_maps_for_even_battles_are_fair_and_ringed_by_sea(name):
    terrain = scenario(name).terrain
    assert terrain.rows == tuple(row[::-1] for row in terrain.rows[::-1])
    assert not any(terrain.rows[0]) and not any(row[0] for row in terrain.rows)
    assert any(place.town for place in terrain.places)
