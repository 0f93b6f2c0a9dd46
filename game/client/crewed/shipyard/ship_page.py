"""The inspector's page for what belongs to the whole ship."""

from functools import partial

from msgspec.structs import asdict

from game.client.crewed.shipyard.bench import Bench
from game.client.crewed.shipyard.form import Dial, Form
from game.client.widgets.canvas import Entry
from game.client.widgets.controls import Choice
from game.client.widgets.entries import field
from game.content.ships import Carriage, Class
from game.content.tables import standard_tables
from game.content.yard.table import shipbuilding

_LONGEST_DESCRIPTION = 400
_ARMOR = {
    "outer": "On every bulkhead that faces the sky.",
    "inner": "Between compartments. It stops raking shots from going on through.",
    "keel": "Under her lowest deck. It takes the blow in a crash.",
}
_STORES = {"smoke_pots": "Each lays a screen of smoke.", "flares": "Each can decoy a torpedo."}
_GEAR = {
    "nets": "Can be rigged against torpedoes.",
    "jammer": "Makes it harder for torpedoes to lock on.",
    "layered_plate": "More Armor against Breach.",
}


def ship_page(form: Form, bench: Bench) -> None:
    design, table = bench.design, shipbuilding()
    entry = Entry(
        design.description, lambda text: bench.alter(description=text), _LONGEST_DESCRIPTION
    )
    form.heading("Description")
    tip = f"Description\n{design.description or 'Click to type a line about her.'}"
    field(form.canvas, form.row(), "Description", entry, tip, 15)
    form.heading("Armor")
    for sort, most in asdict(table.builds[design.build].most_armor).items():
        dial = _dial(bench, "armor", sort, most)
        form.number(
            f"{sort.capitalize()} Armor", dial, f"{_ARMOR[sort]} More adds Weight and Bulk."
        )
    if design.class_:
        _classes(form, bench)
    if design.carriage:
        _carriage(form, bench, design.carriage)
    if not design.monster:
        _gear(form, bench)


def _dial(bench: Bench, part: str, key: str, most: int, step: int = 1) -> Dial:
    value = getattr(getattr(bench.design, part), key)
    return Dial(value, (0, most), lambda to: bench.alter_part(part, **{key: to}), step)


def _classes(form: Form, bench: Bench) -> None:
    design, options, most = bench.design, [], shipbuilding().most_bulk
    for class_ in Class:
        turn = standard_tables().sky.classes[class_].turn[0]
        tip = (
            f"Class {class_}\nA turn of 45° is {turn} points. For a Bulk of {most[class_]} at most."
        )
        options.append(
            Choice(class_, partial(bench.alter, class_=class_), class_ is design.class_, tip)
        )
    form.heading("Class")
    form.options("Class", options, len(options), [c for c in Class if design.bulk > most[c]])


def _carriage(form: Form, bench: Bench, carriage: Carriage) -> None:
    change, options = partial(bench.alter_part, "carriage"), []
    for mount, (spaces, slope) in (
        (m, (h.spaces, h.slope)) for m, h in standard_tables().ordnance.haulage.items()
    ):
        tip = f"{mount.capitalize()}\nSpaces a turn: {spaces}. Verts in a step: {slope}."
        options.append(
            Choice(mount.capitalize(), partial(change, mount=mount), mount is carriage.mount, tip)
        )
    shield = partial(change, shield=not carriage.shield)
    options.append(Choice("Shield", shield, carriage.shield, "Shield\nCover for her crew."))
    form.heading("Carriage")
    form.options("Carriage", options, 3)


def _gear(form: Form, bench: Bench) -> None:
    design, table = bench.design, shipbuilding()
    form.heading("Gear")
    if design.flies:
        about = "The damage of a fitted ram, or 0 for none. More adds Bulk."
        form.number("Ram", _dial(bench, "gear", "ram", table.most_ram, 2), about)
    for key, about in _STORES.items():
        form.number(
            _named(key), _dial(bench, "gear", key, table.most_stores), f"{about} More adds Bulk."
        )
    toggles = []
    for key, about in _GEAR.items():
        on = getattr(design.gear, key)
        toggle = partial(bench.alter_part, "gear", **{key: not on})
        toggles.append(Choice(_named(key), toggle, on, f"{_named(key)}\n{about} It adds Bulk."))
    form.options("Gear", toggles, len(toggles))


def _named(key: str) -> str:
    return key.replace("_", " ").capitalize()
