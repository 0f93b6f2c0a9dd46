"""Hands out the crew's jobs by the standing orders, for players and the AI alike."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from msgspec.structs import replace

from game.content.deck_plan import Where
from game.content.ships import Kind, Skill, Trade
from game.rules.crewed.boarders import capture, jobs_aboard
from game.rules.crewed.components import Crew, Duty, Position, Room, Stores, Tether
from game.rules.crewed.deeds import finished, room_for_shells, shell_size
from game.rules.crewed.grapplers import boarding_target
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import Job, Party, Priority, Spot, Task
from game.rules.crewed.needs import (
    NEEDS,
    Need,
    firing_steps,
    grapples_in_use,
    places_at_guns,
    posts,
    shore_work,
    tanks_to_force,
)
from game.rules.crewed.orders import GrappleOrder, Standing
from game.rules.crewed.passages import fire_at
from game.rules.crewed.routes import walking_distance
from game.rules.crewed.ships import hands_of, output, room_at, rooms_of, weight_of
from game.table.components import Ship
from game.table.state import State

# Choosing a hand, everything is weighed in points of skill.
_PER_ACTION = 12
_FOR_KEEPING_ON = 30
_FOR_LEAVING_A_GUN = 20
_TOO_HURT_FOR_FIRE = 5  # health
_STRAIN = 10  # the Size beyond their Strength that loaders take on

Jobs = dict[int, Job]


def station_job(state: State, hand: int) -> Job:
    return Job(Task.MAN, Spot(state.get(hand, Crew).ship, state.get(hand, Duty).station))


def hand_out(
    state: State,
    ship: int,
    standing: Standing,
    orders: Mapping[int, Job | None],
    grapples: tuple[GrappleOrder, ...],
    lines: Sequence[Tether],
) -> Jobs:
    """A job for all on their feet. In `orders`, None releases a hand from an earlier one."""
    if state.design(ship).monster:
        return {hand: station_job(state, hand) for hand in state.get(ship, Ship).crew}
    watch = _Watch(state, ship)
    own = {room_at(state, ship, x.room): x for x in lines if x.ship == ship and not x.lashed}
    watch.obey(orders)
    watch.fill(posts(state, ship, Kind.BRIDGE, Skill.PILOTING))
    if standing.overcharge:
        watch.overcharge(_worth_overcharging(state, ship, own))
    watch.fill(grapples_in_use(state, ship, {*own, *(order.grapple for order in grapples)}))
    prize = boarding_target(state, ship, lines, grapples)
    watch.board(prize, standing.party)
    for priority in standing.priorities:
        watch.fill(NEEDS[priority](state, ship))
        if priority is Priority.GUNS:
            watch.fill(shore_work(state, ship))
    if standing.force_tanks:
        watch.fill(tanks_to_force(state, ship))
    if standing.lend_hands:
        watch.lend_hands()
    watch.stand_by()
    return watch.jobs


def all_to_stations(state: State, ship: int) -> Jobs:
    hands = (hand for hand in hands_of(state, ship) if state.get(hand, Crew).health)
    return {hand: replace(station_job(state, hand), insisted=True) for hand in hands}


def overcharging_engines(state: State, ship: int) -> Jobs:
    """Orders for whoever holds an engine's Position to drive it harder."""
    holders = (state.get(room, Position).holder for room in rooms_of(state, ship, Kind.ENGINE))
    return {
        hand: Job(Task.OVERCHARGE, state.get(hand, Crew).spot, insisted=True)
        for hand in holders
        if hand is not None
    }


def _worth_overcharging(state: State, ship: int, lines: dict[int, Tether]) -> list[int]:
    """Engines that fall a little short of her Weight, and grapples on an enemy."""
    rooms = [room for room, line in lines.items() if not line.friendly]
    power, weight = output(state, ship, Kind.ENGINE, boosted=False), weight_of(state, ship)
    if power < weight:
        rows = state.setup.tables.overcharges.get(Kind.ENGINE, ())
        if power * (100 + max((row.gain for row in rows), default=0)) // 100 >= weight:
            rooms += rooms_of(state, ship, Kind.ENGINE)
    return rooms


def _sent_to_a_fire(job: Job) -> bool:
    return job.insisted and job.task is Task.FIGHT_FIRE


class _Watch:
    """The hands who have a job so far, and those still free."""

    def __init__(self, state: State, ship: int) -> None:
        self._state, self._ship = state, ship
        everyone = ((hand, state.get(hand, Crew)) for hand in state.get(ship, Ship).crew)
        self._free = {hand: crew for hand, crew in everyone if crew.health}
        self.jobs: Jobs = {}

    def _give(self, hand: int, job: Job) -> None:
        del self._free[hand]
        self.jobs[hand] = job

    def obey(self, orders: Mapping[int, Job | None]) -> None:
        state, away = self._state, dict[int, list[int]]()
        for hand, crew in list(self._free.items()):
            job, host = state.get(hand, Duty).job, crew.spot.ship
            if order := orders.get(hand):
                self._give(hand, order)
            elif job.insisted and hand not in orders and not finished(state, crew, job):
                self._give(hand, job)
            elif host != self._ship and state.team(host) != state.team(crew.ship):
                away.setdefault(host, []).append(hand)
        for host, party in away.items():
            for hand, job in jobs_aboard(state, self._ship, host, party).items():
                self._give(hand, job)

    def board(self, prize: int | None, party: Party) -> None:
        for hand, crew in list(self._free.items()) if prize and party is not Party.NOBODY else ():
            if prize and (party is Party.EVERYONE or crew.trade is Trade.MARINE):
                self._give(hand, capture(self._state, prize))

    def overcharge(self, rooms: Iterable[int]) -> None:
        for room in rooms:
            if (holder := self._state.get(room, Position).holder) in self._free and holder:
                self._give(holder, Job(Task.OVERCHARGE, self._free[holder].spot))

    def fill(self, needs: list[Need]) -> None:
        """Those who have a job count towards the need for it."""
        if not needs:
            return
        covered = [(job.task, job.spot) for job in self.jobs.values() if not _sent_to_a_fire(job)]
        covered += [(Task.MAN, spot) for task, spot in covered if task is Task.OVERCHARGE]
        # Those sent to a fire are extra until they can douse it, and are as good as at its gun.
        sent = [job.spot for job in self.jobs.values() if _sent_to_a_fire(job)]
        covered += [(Task.MAN, spot) for spot in sent if self._gun_crew(spot) > 1]
        for need in needs:
            if (key := (need.job.task, need.job.spot)) in covered:
                covered.remove(key)
            elif need.job.spot in sent and self._can_douse(need.job):
                continue
            elif (hand := self._best_for(need)) is not None:
                self._give(hand, self._within_strength(need.job, self._free[hand]))

    def _can_douse(self, wanted: Job) -> bool:
        hands = sum((j.task, j.spot) == (wanted.task, wanted.spot) for j in self.jobs.values())
        enough = self._state.setup.tables.ordnance.hands_to_douse
        return wanted.task is Task.FIGHT_FIRE and hands >= enough

    def _best_for(self, need: Need) -> int | None:
        state, (task, spot) = self._state, (need.job.task, need.job.spot)
        if task in (Task.MAN, Task.OVERCHARGE):
            holder = state.get(room_at(state, *spot[:2]), Position).holder
            if holder in self._free:
                return holder
        best, least = None, 0
        for_a_gun = task is Task.MAN and self._gun_crew(spot)
        for hand, crew in self._free.items():
            if for_a_gun and crew.spot != spot and self._would_silence(crew.spot):
                continue
            if crew.health <= _TOO_HURT_FOR_FIRE and task is not Task.MAN and fire_at(state, spot):
                continue
            job = state.get(hand, Duty).job
            laden = task is Task.HAUL_SHELLS and crew.load.shells
            ashore = task in (Task.PACK, Task.FETCH) and crew.spot.where is Where.GROUND
            start = crew.spot if ashore else spot if laden else need.start
            cost = walking_distance(state, crew.spot, start) * _PER_ACTION
            cost -= crew.skills[need.skill] + _FOR_KEEPING_ON * (
                (job.task, job.spot) == (task, spot)
            )
            cost += _FOR_LEAVING_A_GUN * (crew.trade is Trade.GUNNER and job.task is Task.MAN)
            if best is None or cost < least:
                best, least = hand, cost
        return best

    def _gun_crew(self, spot: Spot) -> int:
        """That of the working gun there, or 0."""
        if spot.ship != self._ship or spot.where is not Where.INSIDE:
            return 0
        room = room_at(self._state, *spot[:2])
        works = room in rooms_of(self._state, self._ship, Kind.GUN)
        works = works and not self._state.get(room, Room).wrecked
        return piece(self._state, room).cannon.crew if works else 0

    def _would_silence(self, spot: Spot) -> bool:
        """Whether one hand fewer would leave a heavy gun under half its crew."""
        if (wanted := self._gun_crew(spot)) < 2:
            return False
        staying = [*self._free, *(hand for hand, job in self.jobs.items() if job.spot == spot)]
        there = sum(self._state.get(hand, Crew).spot == spot for hand in staying)
        return there == ceil(wanted / 2)

    def _within_strength(self, job: Job, crew: Crew) -> Job:
        if job.task is not Task.HAUL_SHELLS:
            return job
        return replace(job, subject=shells_to_carry(self._state, crew, job.spot))

    def lend_hands(self) -> None:
        """Spare marines go up to shoot, and spare loaders and gunners to the nearest gun."""
        state, ship = self._state, self._ship
        marines = [hand for hand, crew in self._free.items() if crew.trade is Trade.MARINE]
        for hand, deck in zip(marines, firing_steps(state, ship) if marines else (), strict=False):
            self._give(hand, Job(Task.SNIPE, deck))
        spare = [hand for hand, crew in self._free.items() if self._can_help(hand, crew)]
        places = places_at_guns(state, ship) if spare else {}
        for job in self.jobs.values():
            if job.spot in places:
                places[job.spot] -= 1
        for hand in spare:
            here, station = self._free[hand].spot, station_job(state, hand).spot
            # The gun with the fewest helpers, unless the hand has a place at one already.
            ways = [
                (spot != station, -left, walking_distance(state, here, spot), spot)
                for spot, left in places.items()
                if left > 0
            ]
            if ways:
                places[spot := min(ways)[-1]] -= 1
                self._give(hand, Job(Task.MAN, spot))

    def _can_help(self, hand: int, crew: Crew) -> bool:
        fitted = self._state.design(self._ship).compartments[self._state.get(hand, Duty).station]
        gunless = crew.trade is Trade.GUNNER and fitted.kind is Kind.GUN
        return gunless or (
            crew.trade is Trade.LOADER and fitted.kind is not Kind.HOLD and not crew.load.shells
        )

    def stand_by(self) -> None:
        """The rest put down any shells that they hold, and go back to their stations."""
        state, ship = self._state, self._ship
        for hand, crew in list(self._free.items()):
            job = station_job(state, hand)
            if crew.load.shells and (store := _store_for(state, ship)) is not None:
                job = Job(Task.HAUL_SHELLS, Spot(ship, store), crew.load.shells)
            elif _unfit(state, crew, job.spot):
                job = Job(Task.MAN, _refuge(state, ship, crew))
            self._give(hand, job)


def shells_to_carry(state: State, crew: Crew, rack: Spot) -> int:
    most = (crew.skills[Skill.STRENGTH] + _STRAIN) // shell_size(state, *rack[:2])
    return max(1, min(most, room_for_shells(state, *rack[:2])))


def _store_for(state: State, ship: int) -> int | None:
    rooms = rooms_of(state, ship, Kind.GUN) + rooms_of(state, ship, Kind.MAGAZINE)
    emptiest = sorted(rooms, key=lambda room: state.get(room, Stores).left)
    places = (state.get(room, Room).index for room in emptiest)
    return next((index for index in places if room_for_shells(state, ship, index)), None)


def _unfit(state: State, crew: Crew, spot: Spot) -> bool:
    room = state.get(room_at(state, *spot[:2]), Room)
    return room.wrecked or (bool(room.fire) and crew.health <= _TOO_HURT_FOR_FIRE)


def _refuge(state: State, ship: int, crew: Crew) -> Spot:
    spots = [Spot(ship, index) for index in range(len(state.get(ship, Ship).rooms))]
    return min(
        spots,
        key=lambda spot: (
            _unfit(state, crew, spot) or bool(fire_at(state, spot)),
            walking_distance(state, crew.spot, spot),
        ),
    )
