"""A compartment's figures in words, so far as the viewer knows them."""

from game.content.layout import Face, layout_of
from game.content.ships import Kind
from game.match.crewed.narration import counted, effect_of, room_name
from game.rules.crewed.components import Condition, Crew, Gun, Laying, Position, Room, Stores
from game.rules.crewed.gunnery import piece
from game.rules.crewed.positions import POSITIONS
from game.rules.crewed.ships import armor, room_output
from game.table.components import Ship
from game.table.state import View

_OUTPUTS = {Kind.ENGINE: "Power", Kind.FURNACE: "Steam", Kind.TANK: "Holds"}


def known_armor(view: View, ship: int, room: int, face: Face) -> int | None:
    outer, _ = layout_of(view.design(ship)).bulkheads[room][face]
    return armor(view, ship, room, face) if outer or view.knows(ship) else None


def crew_in(view: View, ship: int, room: int) -> list[Crew]:
    crew = (view.get(hand, Crew) for hand in view.get(ship, Ship).crew if view.knows(ship))
    return [hand for hand in crew if hand.room == room]


def workings(view: View, ship: int, index: int) -> str:
    room, fitted = view.get(ship, Ship).rooms[index], view.design(ship).compartments[index]
    known, facts = view.knows(ship), []
    if fitted.output:
        now = room_output(view, room, fitted.output, fitted.kind) if known else fitted.output
        facts.append(
            f"{_OUTPUTS[fitted.kind]} {now}" + f" of {fitted.output}" * (now != fitted.output)
        )
    if fitted.kind is Kind.GUN:
        facts += [f"Damage {piece(view, room).cannon.damage}", view.get(room, Gun).arc or "stowed"]
    if known and fitted.kind in (Kind.GUN, Kind.MAGAZINE, Kind.FURNACE):
        left = view.get(room, Stores).left
        facts.append(f"{left} fuel" if fitted.kind is Kind.FURNACE else counted(left, "shell"))
    if known and fitted.kind is Kind.GUN and (order := view.get(room, Laying).order):
        facts.append(f"armed at {order.range}")
    return ", ".join(facts)


def trouble(view: View, ship: int, index: int) -> str:
    room = view.get(ship, Ship).rooms[index]
    public, facts = view.get(room, Room), []
    if public.wrecked:
        facts.append("Wrecked")
    if public.fire:
        facts.append(f"Fire {public.fire}")
    if view.knows(ship) and (malfunction := view.get(room, Condition).malfunction):
        facts.append(f"{malfunction.name} {malfunction.severity}: {effect_of(malfunction)}")
    return ", ".join(facts)


def holder(view: View, ship: int, index: int) -> str:
    kind = view.design(ship).compartments[index].kind
    if kind not in POSITIONS or not view.knows(ship):
        return ""
    hand = view.get(view.get(ship, Ship).rooms[index], Position).holder
    return "Unmanned" if hand is None else view.get(hand, Crew).name


def room_tip(view: View, ship: int, index: int) -> str:
    room, fitted = view.get(ship, Ship).rooms[index], view.design(ship).compartments[index]
    left = view.get(room, Condition).left if view.knows(ship) else "unknown"
    faces = ((face, known_armor(view, ship, index, face)) for face in Face)
    lines = [
        room_name(view, ship, index),
        f"Condition {left} of {fitted.condition}",
        trouble(view, ship, index),
        workings(view, ship, index),
        "Armor: " + ", ".join(f"{face} {value}" for face, value in faces if value is not None),
    ]
    crew = view.setup.tables.crew
    for hand in crew_in(view, ship, room):
        skills = ", ".join(f"{skill} {hand.skills[skill]}" for skill in crew.trades[hand.trade])
        health = f"health {hand.health} of {crew.health}" if hand.health else "down"
        lines.append(f"{hand.name}, {hand.trade}: {health}; {skills}")
    return "\n".join(line for line in lines if line)
