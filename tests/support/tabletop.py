"""A battle laid out for a test: flat sea, crews of skill 25, and every unscripted die a 1.

Ships take their turns in the order in which they are listed.
"""

from dataclasses import dataclass, field
from functools import cache

from msgspec.structs import replace

from game.content.compass import Compass
from game.content.deck_plan import Where
from game.content.layout import Face, layout_of
from game.content.library import SHIPS, load_design
from game.content.scenarios import Deployment, Endings, Options, Scenario, Setup, Side
from game.content.ships import Skill
from game.content.tables import standard_tables
from game.content.terrain import Terrain
from game.rules import RULESETS
from game.rules.crewed.arcs import Arc
from game.rules.crewed.attacks import attack_by
from game.rules.crewed.components import (
    Condition,
    Crew,
    Duty,
    Evasion,
    Hull,
    InnerArmor,
    Pilot,
    Room,
)
from game.rules.crewed.drafting import draft
from game.rules.crewed.gunnery import line_of_fire
from game.rules.crewed.jobs import Job, Spot, Task
from game.rules.crewed.notation import read_course
from game.rules.crewed.orders import (
    SLOT,
    GrappleOrder,
    GunOrder,
    Measures,
    Moment,
    Slot,
    TakeSlot,
    TakeTurn,
)
from game.rules.crewed.ships import body_of
from game.rules.crewed.systems.damage import harm, suffer
from game.rules.crewed.systems.hands import injure, put_at
from game.table.battle import Battle
from game.table.components import TABLE, Dice, Pose, Ship
from game.table.events import Roll, RoundBegan, TurnBegan

OUTSIDE = (Where.DECK, Where.PORT, Where.STARBOARD)
ONES = (1,) * 400


@cache
def design(name):
    """The corvette's furnaces are pinned, so that sums in the stories outlast any rebalancing."""
    built = load_design(SHIPS.find(name))
    pinned = (replace(r, output=41) if r.kind == "furnace" else r for r in built.compartments)
    return replace(built, compartments=tuple(pinned)) if name == "corvette" else built


def ground(*blocks, size=(80, 60)):
    """Sea, with blocks of (left, top, right, bottom, height)."""
    rows = [[0] * size[0] for _ in range(size[1])]
    for left, top, right, bottom, height in blocks:
        for y in range(top, bottom):
            rows[y][left:right] = [height] * (right - left)
    return Terrain("Test", tuple(map(tuple, rows)))


SEA = ground()


@dataclass
class At:
    x: float
    y: float
    heading: str = "east"
    altitude: int = 8
    kind: str = "corvette"
    side: int | None = None  # by default, each ship is a side
    changes: dict = field(default_factory=dict)  # to its design
    speed: int = 0
    registered: tuple = ()


def setup_of(*ships, terrain=SEA, endings=None, sides=None, cargo=(), **options):
    """`sides` gives more of each side's fields, by its number."""
    fleets, designs = {}, {}
    for number, at in enumerate(ships):
        designs[str(number)] = replace(design(at.kind), **at.changes)
        entry = Deployment(
            f"Ship {number}",
            str(number),
            at.x,
            at.y,
            Compass(at.heading),
            at.altitude,
            speed=at.speed,
            registered=at.registered,
        )
        fleets.setdefault(number if at.side is None else at.side, []).append(entry)
    listed = tuple(
        Side(f"Side {side}", tuple(fleet), **(sides or {}).get(side, {}))
        for side, fleet in sorted(fleets.items())
    )
    tables = standard_tables()
    tables = replace(tables, crew=replace(tables.crew, trade_bonus=0))
    return Setup(
        Scenario(
            "Test",
            "test",
            listed,
            endings=endings or Endings(),
            cargo=cargo,
            options=Options(**options),
        ),
        designs,
        tables,
        terrain,
    )


def course(words):
    return read_course(words, lambda _: True)


class Events(list):
    def of(self, kind):
        return [event for event in self if isinstance(event, kind)]

    def one(self, kind):
        (event,) = self.of(kind)
        return event

    def rolls(self, check):
        return [roll for roll in self.of(Roll) if roll.check == check]


class Tabletop:
    @classmethod
    def of(cls, setup):
        return cls(setup=setup)

    def __init__(self, *ships, start=True, setup=None, **options):
        self.battle = Battle.begin(RULESETS["crewed"], setup or setup_of(*ships, **options), 0)
        self.ships = sorted(self.world.ships, key=lambda ship: self.world.get(ship, Ship).name)
        if start:
            for rank, ship in enumerate(self.ships):
                self.train(ship, Skill.TACTICS, 90 - rank)
            self.next_turn()

    @property
    def world(self):
        return self.battle.world

    def get(self, entity, kind):
        return self.world.get(entity, kind)

    def pose(self, ship):
        pose = self.get(ship, Pose)
        return round(pose.x, 2), round(pose.y, 2), pose.heading, pose.altitude

    def index(self, ship, label):
        return layout_of(self.world.design(ship)).labels.index(label)

    def room(self, ship, label):
        return self.get(ship, Ship).rooms[self.index(ship, label)]

    def condition(self, ship, label):
        return self.get(self.room(ship, label), Condition).left

    def lost(self, ship):
        return self.world.design(ship).condition - self.get(ship, Hull).condition

    def crew(self, ship, label=None):
        hands = [self.get(hand, Crew) for hand in self.get(ship, Ship).crew]
        return [hand for hand in hands if label is None or hand.spot == self.spot(ship, label)]

    def train(self, ship, skill, level):
        for hand in self.get(ship, Ship).crew:
            self.world.change(hand, Crew, skills=self.get(hand, Crew).skills | {skill: level})
        if skill in (Skill.PILOTING, Skill.AIRMANSHIP):
            self.world.change(ship, Pilot, **{skill.lower(): level})

    def damage(self, ship, label, amount=999):
        harm(self.world, ship, self.index(ship, label), amount)
        self.world.events.clear()

    def evades(self, ship, modifier):
        self.world.put(ship, Evasion(self.world.round, modifier))

    def dice(self, *faces):
        self.world.change(TABLE, Dice, script=faces + ONES)

    def gun(
        self, ship, label, arc="front", when="start", within=15, target=None, called=None, **more
    ):
        called = called and self.index(target, called)
        room = self.room(ship, label)
        return GunOrder(room, Arc(arc), Moment(when), within, target, called, **more)

    def attack(self, ship, label, target, shell=""):
        line = line_of_fire(self.world, body_of(self.world, ship), body_of(self.world, target))
        return attack_by(self.world, self.room(ship, label), line, shell)

    def grapple(self, ship, label, arc, target=None, at=None, crate=None):
        called = self.index(target, at) if at else 0
        return GrappleOrder(self.room(ship, label), Arc(arc), target, called, crate)

    def spot(self, ship, label, where="inside"):
        return Spot(ship, self.index(ship, label), Where(where))

    def hand(self, ship, trade, nth=0):
        return [h for h in self.get(ship, Ship).crew if self.get(h, Crew).trade == trade][nth]

    def where(self, hand):
        """As a label, with the place about it if that is not inside."""
        ship, room, where = self.get(hand, Crew).spot
        label = layout_of(self.world.design(ship)).labels[room]
        return label if where is Where.INSIDE else f"{label} {where}" if where in OUTSIDE else where

    def health(self, hand):
        return self.get(hand, Crew).health

    def place(self, hand, ship, label, where="inside"):
        """To stay there until told otherwise."""
        put_at(self.world, hand, spot := self.spot(ship, label, where))
        self.world.change(hand, Duty, job=Job(Task.STAY, spot))
        self.world.events.clear()

    def job(self, hand, task, ship, label, where="inside", subject=0):
        return hand, Job(Task(task), self.spot(ship, label, where), subject, insisted=True)

    def hurt(self, hand, damage=99):
        injure(self.world, hand, damage, soakable=False)
        self.world.events.clear()

    def ignite(self, ship, label, severity):
        self.world.change(self.room(ship, label), Room, fire=severity)

    def fire(self, ship, label):
        return self.get(self.room(ship, label), Room).fire

    def afflict(self, ship, label, name):
        rows = (row for table in self.world.setup.tables.malfunctions.values() for row in table)
        suffer(self.world, ship, self.index(ship, label), next(r for r in rows if r.name == name))
        self.world.events.clear()

    def trouble(self, ship, label):
        malfunction = self.get(self.room(ship, label), Condition).malfunction
        return malfunction and (malfunction.name, malfunction.severity)

    def breach(self, ship, label, face):
        outer, plate = layout_of(self.world.design(ship)).bulkheads[self.index(ship, label)][
            Face(face)
        ]
        plates = list(self.get(ship, Hull if outer else InnerArmor).armor)
        plates[plate] = 0
        self.world.change(ship, Hull if outer else InnerArmor, armor=tuple(plates))

    def drafted(self, words="", **options):
        """The acting ship's orders as the quartermaster and gunners would fill them in."""
        decision = self.battle.decision
        return draft(self.battle.view(decision.side), decision.ship, course(words), **options)

    def next_turn(self):
        """Runs on to the next ship's orders, every ship choosing to go first."""
        self.dice()
        events = Events()
        while True:
            events += [event for beat in self.battle.run() for event in beat.events]
            if not self.battle.decision or self.battle.decision.kind != SLOT:
                return events
            events += self.battle.submit(TakeSlot(Slot.FIRST)).events

    def turn(self, words="", *guns, dice=(), order=None, **more):
        """The acting ship's turn and its events. Those up to the next orders go in `between`."""
        self.dice(*dice)
        measures = Measures(
            **{name: more.pop(name) for name in Measures.__struct_fields__ if name in more}
        )
        order = order or TakeTurn(course(words), guns, measures=measures, **more)
        events = Events(self.battle.submit(order).events)
        self.between = Events()
        for beat in self.battle.run():
            if any(isinstance(event, TurnBegan | RoundBegan) for event in beat.events):
                self.between += beat.events
                break
            events += beat.events
        self.between += self.next_turn()
        return events

    def round(self, words="", *guns, **options):
        """The acting ship's turn, after which the others do nothing until it comes again."""
        ship, events = self.battle.decision.ship, self.turn(words, *guns, **options)
        self.later = self.between
        while self.battle.decision and self.battle.decision.ship != ship:
            later = self.later
            self.later = Events(later + self.turn() + self.between)
        return events
