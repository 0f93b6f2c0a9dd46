"""The inspector's page for one compartment."""

from functools import partial

import pygame
from msgspec.structs import replace

from game.client.crewed.shipyard import words
from game.client.crewed.shipyard.bench import Bench, Lifted, NewRoom
from game.client.crewed.shipyard.fittings import FITTINGS
from game.client.crewed.shipyard.form import Dial, Form
from game.client.crewed.shipyard.pictures import LIVERY
from game.client.paint import palette as p
from game.client.widgets.canvas import Entry
from game.client.widgets.controls import Choice, button_face
from game.client.widgets.entries import field
from game.content.ships import FIXED, LONGEST_NAME, Design, Grant, Kind, Mount, Skill
from game.content.shipwright import Fault, armament_faults
from game.content.tables import standard_tables
from game.content.yard.edits import MOST_CREW, rearmed
from game.content.yard.survey import output_span, weapon_limits
from game.content.yard.table import shipbuilding

_GRANT_STEP = 5


def room_page(form: Form, bench: Bench, number: int) -> None:
    design, room = bench.design, bench.design.compartments[number]
    entry = Entry(room.title, lambda name: bench.refit(name=name), LONGEST_NAME)
    field(form.canvas, form.row(), "Compartment name", entry, "Its name\nClick to type another.")
    span = shipbuilding().builds[design.build].condition
    dial = Dial(room.condition, span, lambda value: bench.refit(condition=value), 2)
    form.number("Condition", dial, "The damage that wrecks it. More adds Bulk.")
    if room.output:
        span, step = output_span(design, room.kind), 1 if design.sails or design.class_ else 2
        dial = Dial(room.output, span, lambda value: bench.refit(output=value), step)
        about = f"{words.kind_about(design, room.kind)} More adds Bulk."
        form.number(words.output_name(design, room.kind), dial, about)
    if not design.monster:
        _grants(form, bench, number)
    if room.gun:
        _guns(form, bench, number)
    if room.mount:
        _mounts(form, bench, number)
    if not design.monster:
        _crew(form, bench, number)
        toggles = [
            Choice(
                f.name,
                partial(bench.edit, f.toggled, number),
                f.is_in(room),
                f"{f.name}\n{f.about}",
            )
            for f in FITTINGS
        ]
        form.options("Fit", toggles, len(toggles))
    if not room.gun:
        form.y += 6
        form.note(words.kind_about(design, room.kind))
    form.commands(
        (
            ("Move", partial(bench.carry, Lifted(number)), pygame.K_m, "Picks it up."),
            ("Copy", partial(bench.carry, NewRoom(room)), pygame.K_c, "Picks up another like it."),
            ("Scrap", partial(bench.remove, number), pygame.K_x, "Takes it out. Delete does too."),
        )
    )


def _faults_with(design: Design, number: int, **changes: object) -> list[Fault]:
    """Those that come of its gun and its mount, were it so changed."""
    rooms, tables = list(design.compartments), standard_tables()
    rooms[number] = replace(rooms[number], **changes)
    changed = replace(design, compartments=tuple(rooms))
    return [*armament_faults(changed, number, tables), *weapon_limits(changed, number)]


def _guns(form: Form, bench: Bench, number: int) -> None:
    fitted, options, doubtful = bench.design.compartments[number].gun, [], []
    already = {fault.sentence for fault in _faults_with(bench.design, number)}
    for gun in standard_tables().guns:
        faults = _faults_with(bench.design, number, gun=gun)
        if gun == fitted or not any(fault.key == "gun" for fault in faults):
            tip = "\n".join((words.gun_tip(gun), *(fault.sentence for fault in faults)))
            rearm = partial(bench.edit, rearmed, number, gun)
            options.append(Choice(words.gun_name(gun), rearm, gun == fitted, tip))
            worse = any(gun == fitted or fault.sentence not in already for fault in faults)
            doubtful += [words.gun_name(gun)] * worse
    form.heading("Weapon")
    form.options("Gun", options, 4, doubtful)


def _mounts(form: Form, bench: Bench, number: int) -> None:
    room, options, doubtful = bench.design.compartments[number], [], []
    for mount in FIXED if room.kind is Kind.GRAPPLE else Mount:
        faults = _faults_with(bench.design, number, mount=mount)
        tip = "\n".join((words.mount_tip(mount), *(fault.sentence for fault in faults)))
        remount = partial(bench.refit, mount=mount)
        options.append(Choice(mount.capitalize(), remount, mount is room.mount, tip))
        doubtful += [mount.capitalize()] * bool(faults)
    form.heading("Mount")
    form.options("Mount", options, min(4, len(options)), doubtful)


def _grants(form: Form, bench: Bench, number: int) -> None:
    room, table = bench.design.compartments[number], shipbuilding()

    def grant(skill: Skill, bonus: int) -> None:
        bench.refit(grants=Grant(skill, bonus) if bonus else None)

    # A file may grant what the yard would not, and that must be there to be taken out.
    usual, granted = table.stock[room.kind].grants, [room.grants.skill] if room.grants else []
    for skill in dict.fromkeys((*usual, *granted)):
        bonus = room.grants.bonus if room.grants and skill in granted else 0
        most = table.most_granted[skill] if skill in usual else 0
        about = "What its Position adds to whoever holds it, for one skill only. More adds Bulk."
        form.number(
            skill, Dial(bonus, (0, most), partial(grant, skill), _GRANT_STEP), about, "bonus"
        )


def _crew(form: Form, bench: Bench, number: int) -> None:
    canvas, crew = form.canvas, bench.design.compartments[number].crew
    form.heading("Crew and fittings")
    for nth, box in enumerate(form.boxes(MOST_CREW, MOST_CREW, 52)):
        if nth >= len(crew):
            canvas.plaque(box, "#21160f", "#4a3822", 6)
            canvas.hotspot(box, tip="An empty berth\nBring a hand here from the palette.")
            continue
        x, y, wide, _ = box
        button_face(canvas, box)
        canvas.picture(f"crew/{crew[nth]}", (x + wide / 2 - 14, y + 4, 24, 41), LIVERY)
        canvas.icon("clear", x + wide - 8, y + 9, 10, p.DIM)
        ashore = partial(bench.refit, crew=crew[:nth] + crew[nth + 1 :])
        tip = f"{words.trade_tip(crew[nth])}\nClick to put this hand ashore."
        canvas.hotspot(box, f"Hand {nth + 1}", ashore, tip)
