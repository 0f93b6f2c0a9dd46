"""A compartment's figures in words, so far as the viewer knows them."""

from collections import defaultdict

from game.client.crewed.gun_advice import gun_facts
from game.content.layout import Face
from game.content.ships import POSITIONS, Kind
from game.match.crewed.words import effect_of, room_name
from game.match.words import counted, percent
from game.rules.crewed.components import Condition, Crew, Gun, Laying, Position, Room, Stores
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import Spot
from game.rules.crewed.malfunctions import malfunction_check
from game.rules.crewed.people import people_at
from game.rules.crewed.ships import hands_of, known_armor, room_output
from game.table.components import Ship
from game.table.state import View

_OUTPUTS = {Kind.FURNACE: "Steam", Kind.TANK: "Holds"}


def workings(view: View, ship: int, index: int) -> str:
    room, fitted = view.get(ship, Ship).rooms[index], view.design(ship).compartments[index]
    known, facts = view.find(room, Condition) is not None, []
    if fitted.output:
        now = room_output(view, room, fitted.output, fitted.kind) if known else fitted.output
        what = _OUTPUTS.get(fitted.kind, "Move" if view.design(ship).class_ else "Power")
        facts.append(f"{what} {now}" + f" of {fitted.output}" * (now != fitted.output))
    if fitted.kind is Kind.LIFE_SUPPORT:
        facts.append("Keeps thin air at bay")
    if fitted.kind is Kind.GUN:
        cannon = piece(view, room).cannon
        facts += [f"Damage {cannon.damage}", *[f"Crew {cannon.crew}"] * (cannon.crew > 1)]
        facts += [f"Slow {cannon.slow_firing}"] * bool(cannon.slow_firing)
        facts.append(view.get(room, Gun).arc or "stowed")
    if known and hands_of(view, ship) and fitted.kind in (Kind.GUN, Kind.MAGAZINE, Kind.FURNACE):
        left = view.get(room, Stores).left
        facts.append(f"{left} fuel" if fitted.kind is Kind.FURNACE else counted(left, "shell"))
    if fitted.grants:
        facts.append(f"{fitted.grants.skill} +{fitted.grants.bonus}")
    if view.knows(ship) and fitted.kind is Kind.GUN and (order := view.get(room, Laying).order):
        facts.append(f"armed at {order.range}")
    if view.knows(ship) and fitted.kind is Kind.GUN and (rounds := view.get(room, Laying).loading):
        facts.append(f"loading for {rounds}")
    return ", ".join(facts)


def trouble(view: View, ship: int, index: int) -> str:
    room = view.get(ship, Ship).rooms[index]
    public, facts = view.get(room, Room), []
    if public.wrecked:
        facts.append("Jury-rigged" if public.jury_rigged else "Wrecked")
    if public.fire:
        facts.append(f"Fire {public.fire}")
    condition = view.find(room, Condition)
    if condition and (malfunction := condition.malfunction):
        facts.append(f"{malfunction.name} {malfunction.severity}: {effect_of(malfunction)}")
    return ", ".join(facts)


def holder(view: View, ship: int, index: int) -> str:
    kind = view.design(ship).compartments[index].kind
    if kind not in POSITIONS or not (view.knows(ship) and hands_of(view, ship)):
        return ""
    hand = view.get(view.get(ship, Ship).rooms[index], Position).holder
    return "Unmanned" if hand is None else view.get(hand, Crew).name


def _mortal_risk(view: View, ship: int, index: int) -> str:
    fitted = view.design(ship).compartments[index]
    if view.design(ship).monster and fitted.kind is Kind.BRIDGE:
        return "If this is wrecked, the monster is slain."
    rows = view.setup.tables.malfunctions.get(fitted.kind, ())
    if (fatal := next((row.roll for row in rows if row.destroys), None)) is None:
        return ""
    most = percent(malfunction_check(fitted.condition - 1, 0).chance_of(fatal))
    return (
        f"While it holds shells, a malfunction roll of {fatal} blows her up: at most {most} a hit."
    )


def room_tip(view: View, ship: int, index: int) -> str:
    room, fitted = view.get(ship, Ship).rooms[index], view.design(ship).compartments[index]
    condition = view.find(room, Condition)
    faces = ((face, known_armor(view, ship, index, face)) for face in Face)
    lines = [
        room_name(view, ship, index),
        f"Condition {condition.left} of {fitted.condition}" if condition else "Condition unknown",
        trouble(view, ship, index),
        workings(view, ship, index),
        gun_facts(view, room) if fitted.gun else "",
        _mortal_risk(view, ship, index),
        "Armor: " + ", ".join(f"{face} {value}" for face, value in faces if value is not None),
    ]
    ways = ["stairs up"] * fitted.stairs + [f"{fitted.hatch} hatch"] * bool(fitted.hatch)
    lines.append(", ".join(ways).capitalize())
    sides: defaultdict[int, list[str]] = defaultdict(list)
    for _, hand in people_at(view, Spot(ship, index)) if hands_of(view, ship) else ():
        sides[view.get(hand.ship, Ship).side].append(f"{hand.name} ({hand.health or 'down'})")
    for side, people in sides.items():
        lines.append(f"{view.setup.scenario.sides[side].name}, with health: {', '.join(people)}")
    return "\n".join(line for line in lines if line)
