"""The right of the skirmish screen: the sides, and the ships of the one in hand."""

from functools import partial

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.skirmish.galleries import in_brief, paint_portrait
from game.client.skirmish.preparations import Preparations
from game.client.widgets.canvas import RIGHT, Action, Canvas, Entry
from game.client.widgets.controls import Choice, beside, button, button_face, choices
from game.client.widgets.entries import field
from game.content.ships import LONGEST_NAME
from game.content.tables import Grade, standard_tables
from game.match.seats import OPPONENTS
from game.match.skirmish import SIDE_NAMES, Recruit
from game.match.words import counted

LEFT, WIDE = 870, 780
_ROW = 37
_CARD = (LEFT, 570, WIDE, 180)  # of the ship in hand, where a short list leaves room


def paint_fleets(canvas: Canvas, made: Preparations, buy: Action, name_crew: Action) -> None:
    _sides(canvas, made)
    canvas.text("Player", LEFT, 166, 16, p.DIM)
    players = [
        Choice(
            name.capitalize(),
            partial(made.seat, name),
            name == made.players[made.side],
            f"{name.capitalize()}\n{about}",
        )
        for name, about in OPPONENTS.items()
    ]
    choices(canvas, (LEFT + 60, 148, 390, 36), "Player", players, 16)
    canvas.text("Team", LEFT + 476, 166, 16, p.DIM)
    tip = "Team\nSides in one team are allies, and win together."
    teams = [
        Choice(str(team or "Alone"), partial(made.join, team), team == made.fleet.team, tip)
        for team in (None, 1, 2)
    ]
    choices(canvas, (LEFT + 526, 148, WIDE - 526, 36), "Team", teams, 16)
    for index, recruit in enumerate(made.fleet.recruits):
        _recruit(canvas, made, index, recruit, name_crew)
    y, ships = 204 + _ROW * len(made.fleet.recruits), range(len(made.fleet.recruits))
    others: tuple[tuple[str, Action | None, str], ...] = (
        ("Buy a ship", buy, "Any built-in ship, or one from your shipyard."),
        ("Fill", made.fill, "Spends what is left on ordinary warships."),
        ("Sell all", partial(made.sell, *ships) if ships else None, "Starts this fleet afresh."),
    )
    for index, (label, action, tip) in enumerate(others):
        button(
            canvas, (LEFT + index * 146, y, 140, 38), label, action, tip=f"{label}\n{tip}", size=17
        )
    left = f"{made.spare} points left" if made.spare >= 0 else f"{-made.spare} points over"
    canvas.text(
        left,
        LEFT + WIDE,
        y + 19,
        19,
        p.GOLD if made.spare >= 0 else p.HAZARD_LIGHT,
        Face.BOLD,
        RIGHT,
    )
    if made.fleet.recruits and y + 56 < _CARD[1]:
        _card(canvas, made.fleet.recruits[made.ship], made.side)


def _card(canvas: Canvas, recruit: Recruit, side: int) -> None:
    (x, y, wide, high), design = _CARD, recruit.design
    canvas.plaque(_CARD, "#170f0a", "#5c4526", 6)
    picture = Canvas(330, high - 12, canvas.scale, opaque=True)
    paint_portrait(design, p.LIVERIES[side], picture)
    canvas.paste(picture.surface, x + 6, y + 6)
    left, room = x + 356, wide - 372
    canvas.text(recruit.name, left, y + 30, 26, p.TEXT, Face.NAME, room=room)
    canvas.text(f"{design.name}. {in_brief(design)}", left, y + 62, 16, p.GOLD, room=room)
    canvas.surface.set_clip(canvas.pixels((x, y, wide, high - 6)))
    canvas.paragraph(design.description, left, y + 94, room, 17, p.DIM)
    canvas.surface.set_clip(None)


def _sides(canvas: Canvas, made: Preparations) -> None:
    fleets = made.skirmish.fleets
    for side, fleet in enumerate(fleets):
        box, name = (LEFT + side * 172, 84, 166, 54), SIDE_NAMES[side]
        button_face(canvas, box, on=side == made.side)
        canvas.badge(p.LIVERIES[side], box[0] + 23, 111, 30)
        canvas.text(name, box[0] + 44, 101, 20, p.TEXT, Face.NAME, room=80)
        about = made.players[side].capitalize() + f", team {fleet.team}" * bool(fleet.team)
        canvas.text(about, box[0] + 44, 123, 14, p.TEXT if side == made.side else p.DIM)
        ink = p.GOLD if fleet.price <= made.budget else p.HAZARD_LIGHT
        canvas.text(str(fleet.price), box[0] + 158, 101, 14, ink, Face.BOLD, RIGHT)
        tip = f"{name}\n{counted(len(fleet.recruits), 'ship')}, for {fleet.price} points."
        canvas.hotspot(box, name, partial(made.select, side), tip)
    x = LEFT + WIDE - 88
    more, fewer = (
        made.add_side if len(fleets) < len(SIDE_NAMES) else None,
        made.remove_side if len(fleets) > 2 else None,
    )
    button(canvas, (x, 84, 88, 26), "Add side", more, tip="Up to four can fight.", size=14)
    button(canvas, (x, 112, 88, 26), "Drop side", fewer, tip="Takes out the last side.", size=14)


def _recruit(
    canvas: Canvas, made: Preparations, index: int, recruit: Recruit, name_crew: Action
) -> None:
    y, high, number = 198 + index * _ROW, _ROW - 4, index + 1

    def crew() -> None:
        made.select(made.side, index)
        name_crew()

    design, grades = recruit.design, list(Grade)
    tip = f"{design.name}\n{design.description}\nClick, and then click the map to place her."
    select = partial(made.select, made.side, index)
    button(
        canvas,
        (LEFT, y, 180, high),
        design.name,
        select,
        on=index == made.ship,
        tip=tip,
        name=f"Ship {number}",
    )
    entry = Entry(recruit.name, lambda name: made.amend(index, name=name), LONGEST_NAME)
    field(
        canvas,
        (LEFT + 186, y, 250, high),
        f"Name {number}",
        entry,
        "Her name\nClick to type another.",
    )
    if made.ruleset.in_full:
        skill = standard_tables().crew.grades[recruit.crew]
        tip = f"Crew quality\nTheir skills start from {skill}. Click for the next grade."
        promote = partial(made.amend, index, crew=beside(grades, recruit.crew, 1))
        button(
            canvas,
            (LEFT + 442, y, 110, high),
            recruit.crew.capitalize(),
            promote,
            tip=tip,
            name=f"Grade {number}",
        )
        if not design.monster:
            button(
                canvas,
                (LEFT + 558, y, 110, high),
                "Names",
                crew,
                tip="Name her crew.",
                name=f"Crew {number}",
                icon="crew",
            )
    canvas.text(str(recruit.price), LEFT + WIDE - 54, y + high / 2, 19, p.GOLD, Face.BOLD, RIGHT)
    canvas.hotspot((LEFT + WIDE - 104, y, 54, high), tip="Her price in points, with her crew")
    button(
        canvas,
        (LEFT + WIDE - 40, y, 40, high),
        "",
        partial(made.sell, index),
        tip="Sell her",
        name=f"Sell {number}",
        icon="clear",
    )
