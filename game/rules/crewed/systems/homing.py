"""Torpedoes are launched, and run at the end of their target's turn."""

from msgspec.structs import replace

from game.rules.crewed.attacks import TO_HIT, Attack, set_off
from game.rules.crewed.components import Laying, Room, Standoff, Stores, Torpedo, Torpedoes, Way
from game.rules.crewed.gun_crews import rounds_to_load
from game.rules.crewed.gunnery import piece
from game.rules.crewed.ordnance_events import Launched, Run, TorpedoRan
from game.rules.crewed.ships import hull_of, room_at
from game.rules.crewed.steps import Blow, RunTorpedo
from game.rules.crewed.systems.lookout import give_away
from game.rules.crewed.systems.shooting import roll_evasion, table_location
from game.rules.crewed.torpedoes import (
    after,
    defence_check,
    defenders,
    launches,
    lock_on_check,
    run_of,
    running,
    striking_check,
    toward,
)
from game.table.components import TABLE, Pose
from game.table.geometry import bearing, distance
from game.table.world import System, World

_OUT_OF_THE_TUBE = 1.5  # spaces beyond her bow


class TorpedoRuns(System):
    handles = (RunTorpedo,)

    def process(self, world: World, step: RunTorpedo) -> None:
        for torpedo in after(world, step.ship):
            if torpedo.number == step.number:
                _run(world, torpedo)


def launch(world: World, attack: Attack, salvo: bool) -> None:
    (gun,), line = attack.guns, attack.line
    lock, index = lock_on_check(world, attack), world.get(gun, Room).index
    count = launches(world, gun, salvo) * (not lock or bool(lock.roll(world, line.ship).success))
    world.emit(Launched(line.ship, index, line.target, count))
    if not count:
        return
    world.put(gun, Stores(world.get(gun, Stores).left - count))
    world.change(gun, Laying, loading=rounds_to_load(world, gun) + count - 1)
    world.change(TABLE, Standoff, shots_fired=True)
    before, runs = (
        world.find(TABLE, Torpedoes) or Torpedoes(),
        world.setup.tables.ordnance.torpedoes.runs,
    )
    clear = hull_of(world.design(line.ship)).reach + _OUT_OF_THE_TUBE
    at = toward(line.muzzle, line.mark, min(clear, distance(line.muzzle, line.mark) / 2))
    numbers = range(before.launched + 1, before.launched + count + 1)
    fired = (Torpedo(number, line.ship, index, line.target, at, runs) for number in numbers)
    world.attach(TABLE, Torpedoes((*before.running, *fired), numbers[-1]))


def end_run(
    world: World, torpedo: Torpedo, end: Pose, how: Run, guns: tuple[int, ...] = ()
) -> None:
    kept = [other for other in running(world) if other.number != torpedo.number]
    kept += [replace(torpedo, at=end, runs=torpedo.runs - 1)] * (how is Run.CLOSES)
    world.change(TABLE, Torpedoes, running=tuple(kept))
    world.emit(TorpedoRan(torpedo.ship, torpedo.target, torpedo.number, torpedo.at, end, how, guns))


def _run(world: World, torpedo: Torpedo) -> None:
    target, pose = torpedo.target, world.get(torpedo.target, Pose)
    end, how = run_of(world, torpedo, pose)
    if how is not Run.LOST:
        give_away(world, target)
    if how or world.get(target, Way).measures.nets:
        end_run(world, torpedo, end, how or Run.NETTED)
        return
    fired: tuple[int, ...] = ()
    for gun in defenders(world, torpedo, pose):
        world.put(gun, Stores(world.get(gun, Stores).left - 1))
        fired += (world.get(gun, Room).index,)
        if defence_check(world, gun).roll(world, target).success:
            end_run(world, torpedo, end, Run.SHOT_DOWN, fired)
            return
    check = striking_check(world, target, roll_evasion(world, target))
    if not check.roll(world, torpedo.ship).success:
        end_run(world, torpedo, end, Run.MISSES, fired)
        return
    tube = piece(world, room_at(world, torpedo.ship, torpedo.room))
    struck = table_location(world, target, bearing(pose, torpedo.at.x, torpedo.at.y))
    end_run(world, torpedo, end, Run.HITS, fired)
    world.then(Blow(target, *struck, tube.cannon.damage, set_off(world, tube.quality, TO_HIT)))
