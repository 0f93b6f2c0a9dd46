"""TOML as people type it, read into typed values."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

import msgspec
import tomli_w
from msgspec import inspect

from game.content.errors import FileError, Flaw, did_you_mean
from game.content.files import check_format, read_bytes, write_bytes

FORMAT = 1  # of every TOML file. One that does not say is in the first.
LARGEST_FILE = 1_000_000


_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "`array`": "a list in [ ]",
    "`object`": "a table",
    " | null`": "`",
    "Object missing required field": "needs a value for",
    ">=": "at least",
    "<=": "at most",
}


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """A name without the differences that people do not mean: case, spacing and hyphens."""
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFC", name)).strip().casefold()


def matching(typed: str, names: Iterable[str], place: str, what: str) -> str:
    """The one of `names` that was meant."""
    known = {folded(name): name for name in names}
    if folded(typed) not in known:
        raise Flaw(place, f'there is no {what} "{typed}". {did_you_mean(typed, known.values())}')
    return known[folded(typed)]


def read_toml(path: Path) -> dict[str, Any]:
    try:
        text = TextIOWrapper(BytesIO(read_bytes(path, LARGEST_FILE)), "utf-8-sig").read()
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
    except UnicodeDecodeError:
        raise FileError(path, "", "is not UTF-8 text. Save it again as UTF-8.") from None
    except RecursionError:
        raise FileError(path, "", "nests lists or tables too deeply.") from None
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        curly = ' Use straight quotes, "like these".' * bool(re.search("=\\s*[“”‘’]", text))
        raise FileError(path, place.rstrip(")"), f"not valid TOML. {cause}.{curly}") from None


def load_toml[T](path: Path, kind: type[T]) -> T:
    return as_kind(read_toml(path), kind, path)


def as_kind[T](table: dict[str, Any], kind: type[T], path: Path) -> T:
    """A file from a later game is refused as that, and not for the keys that are new in it."""
    for key in [key for key in table if folded(key) == "format"]:
        check_format(path, table.pop(key), FORMAT)
    try:
        return msgspec.convert(_tidy(table, _shape_of(kind), ""), kind)
    except msgspec.ValidationError as error:
        raise explained(error).in_file(path) from None
    except Flaw as flaw:
        raise flaw.in_file(path) from None


def save_toml(path: Path, value: msgspec.Struct) -> None:
    write_bytes(path, tomli_w.dumps({"format": FORMAT} | msgspec.to_builtins(value)).encode())


def explained(error: msgspec.ValidationError) -> Flaw:
    cause, _, at = str(error).partition(" - at `$")
    place = re.sub(r"\[(\d+)\]", lambda index: f" #{int(index[1]) + 1}", at.rstrip("`"))
    place = place.replace("[...]", "")  # msgspec does not say which key of a free-form table.
    for _ in range(2):  # An optional type is named once its "| null" is gone.
        for jargon, words in _PLAIN_WORDS.items():
            cause = cause.replace(jargon, words)
    return Flaw(place.lstrip(".").replace(".", ", "), f"{cause[0].lower()}{cause[1:]}.")


_shape_of: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def _tidy(value: object, shape: inspect.Type, place: str) -> object:
    """Respells keys and choices as the type spells them. Wrong types are left to msgspec."""
    match shape, value:
        case inspect.UnionType(types=(first, *_)), _:
            return _tidy(value, first, place)
        case inspect.StructType(fields=fields), dict():
            shapes = {field.encode_name: field.type for field in fields}
            table: dict[str, object] = {}
            for typed, item in value.items():
                key = typed if typed in shapes else matching(typed, shapes, place, "key")
                if key in table:
                    raise Flaw(place, f'"{key}" is given twice. Keep one.')
                table[key] = _tidy(item, shapes[key], _within(place, key))
            return table
        case inspect.DictType(key_type=keys, value_type=values), dict():
            return {
                _tidy(key, keys, place): _tidy(item, values, _within(place, key))
                for key, item in value.items()
            }
        case inspect.VarTupleType(item_type=items), list():
            return [_tidy(item, items, f"{place} #{n}") for n, item in enumerate(value, 1)]
        case inspect.EnumType(cls=choices), str():
            return matching(value, [choice.value for choice in choices], place, "choice")
        case inspect.LiteralType(values=(str(), *_) as values), str():
            return matching(value, map(str, values), place, "choice")
        case inspect.StrType(), str():
            return " ".join(unicodedata.normalize("NFC", value).split())
    return value


def _within(place: str, key: str) -> str:
    return f"{place}, {key}" if place else key
