"""However a map is spoilt, it loads and can be drawn and recorded, or gets the game's own error."""

import re
import shutil
import struct
from base64 import b64encode
from collections import Counter
from compression import zstd
from random import Random

import msgspec

from game.client.board.ground import thumbnail
from game.content.errors import FileError
from game.content.files import MAPS
from game.content.terrain import Terrain
from game.content.tiled import load_map

PACKED = b64encode(zstd.compress(struct.pack("<4L", 1, 2, 1 << 29 | 3, 0))).decode()
FILES = {
    "map.tmx": f"""<map orientation="orthogonal" renderorder="left-up" width="2" height="2"
 tilewidth="8" tileheight="8" infinite="0" hexsidelength="4" staggeraxis="x" staggerindex="odd"
 backgroundcolor="#102030">
<properties><property name="wind" value="west"/><property name="base height" value="3000"/>
</properties>
<tileset firstgid="1" source="set.tsx"/>
<group offsetx="3" opacity="0.5" tintcolor="#ff8080" visible="1">
<layer width="2" height="2" x="0" offsety="1"><data encoding="csv">1,2,3,4</data></layer></group>
<layer><data encoding="base64" compression="zstd">{PACKED}</data></layer>
<layer><data><chunk x="-1" y="0" width="1" height="1"><tile gid="2"/></chunk></data></layer>
<imagelayer repeatx="1" offsetx="2"><image source="set.png" trans="ffffff"/></imagelayer>
<objectgroup draworder="topdown" offsety="0">
<object id="1" name="Quay" type="town" x="4" y="4"><point/></object>
<object id="2" gid="2" x="4" y="9" width="8" height="8" rotation="30"/>
<object id="3" template="thing.tx" x="1" y="7"/>
<object id="4" class="cloud" x="0" y="0" width="40" height="40" rotation="5"><ellipse/>
<properties><property name="floor" value="7"/><property name="ceiling" value="9"/></properties>
</object></objectgroup></map>""",
    "set.tsx": """<tileset tilewidth="8" tileheight="8" margin="1" spacing="1"
 objectalignment="center" tilerendersize="grid" fillmode="preserve-aspect-fit">
<tileoffset x="1" y="2"/><image source="set.png"/>
<tile id="0"><properties><property name="depth" value="4"/></properties></tile>
<tile id="1"><animation><frame tileid="2"/></animation></tile>
<tile id="3" x="2" y="2" width="5" height="9"><image source="set.png"/></tile></tileset>""",
    "thing.tx": """<template><tileset firstgid="1" source="set.tsx"/>
<object gid="1" width="4" height="4"/></template>""",
}
KINDS = (('"orthogonal"', '"hexagonal"'), ('infinite="0"', 'infinite="1"'), ("depth", "elevation"))
ODD_VALUES = (
    *("", "0", "1", "-1", "0.5", "1e-320", "3", "600", "268435456", "-268435456", "4294967295"),
    *("1e300", "9" * 5000, "nan", "-inf", "x", "é", "..", "map.tmx", "set.png", "set.tsx", "csv"),
)


def spoilt(text, chance):
    pattern, replacements = chance.choices(
        [
            (r'(?<==")[^"]*', ODD_VALUES),
            (r' \w+="[^"]*"', [""]),
            (r"<\w+[^<]*/>", ["", "<layer/>", "<object/>", "<tile/>", "<image/>", "<chunk/>"]),
            (r"(?<=>)[^<\s]+", ODD_VALUES),
            (r".", '<>"&\0A'),
        ],
        [12, 4, 3, 1, 1],
    )[0]
    if not (found := list(re.finditer(pattern, text))):
        return text
    start, end = chance.choice(found).span()
    return text[:start] + chance.choice(replacements) + text[end:]


def fuzz(folder, seeds):
    shutil.copy(MAPS / "elevation.png", folder / "set.png")
    for seed in seeds:
        chance, files = Random(seed), dict(FILES)
        for old, new in chance.sample(KINDS, chance.randrange(3)):
            files = {name: text.replace(old, new) for name, text in files.items()}
        for name in chance.choices(list(files), [6, 3, 1], k=chance.randint(1, 3)):
            files[name] = spoilt(files[name], chance)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        try:
            terrain = load_map(folder / "map.tmx")
        except FileError:
            yield "refused"
            continue
        assert msgspec.json.decode(msgspec.json.encode(terrain), type=Terrain) == terrain, seed
        if terrain.artwork:
            thumbnail(terrain, (24, 24))
        yield "drawn" if terrain.artwork else "loaded"


def test_a_spoilt_map_gives_only_the_games_own_errors(tmp_path):
    outcomes = Counter(fuzz(tmp_path, range(300)))
    assert min(outcomes[kind] for kind in ("refused", "drawn", "loaded")) > 30
