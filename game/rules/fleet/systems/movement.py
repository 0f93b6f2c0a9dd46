"""A ship follows her course."""

from itertools import pairwise

from game.rules.fleet.board import board_of
from game.rules.fleet.components import Plight
from game.rules.fleet.events import Sailed
from game.rules.fleet.sailing import Helm
from game.rules.fleet.ships import length_of, pose_at, rules_of
from game.rules.fleet.steps import MakeWay
from game.table.world import System, World


class Movement(System):
    handles = (MakeWay,)

    def process(self, world: World, step: MakeWay) -> None:
        ship = step.ship
        stations = Helm(world, ship, world.get(ship, Plight)).follow(step.course)
        for move, (start, end) in zip(step.course, pairwise(stations), strict=True):
            world.emit(Sailed(ship, start, end, move))
        world.put(ship, stations[-1])
        world.put(
            ship,
            pose_at(
                board_of(world), stations[-1], length_of(world, ship), rules_of(world).altitude
            ),
        )
        world.change(ship, Plight, moved=bool(step.course))
