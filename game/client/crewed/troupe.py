"""The people in the cutaway: they walk, climb, haul, work and fight, in their own time."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from math import dist, sin

import pygame

from game.client.board.camera import Point
from game.client.board.stage import livery_of
from game.client.crewed.cutaway import Cutaway, rope
from game.client.paint import art, shapes
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.widgets.controls import health_colour
from game.content.deck_plan import SIDES, Where
from game.content.ships import Trade
from game.rules.crewed import crew_events as e
from game.rules.crewed.components import Crew, Tethers
from game.rules.crewed.jobs import Spot
from game.rules.crewed.people import people_aboard
from game.table.components import TABLE
from game.table.events import Event
from game.table.state import View

FIGURE = (21, 36)
_HANGING = 42  # from the rope to the feet
_PACE = 230  # design units a second
_AT_WORK = 1.1  # seconds
_TOOLS: dict[type[Event], str] = {
    e.FoughtFire: "bucket",
    e.Repaired: "spanner",
    e.Overcharged: "spanner",
    e.TriedHatch: "sledge",
    e.Sabotaged: "sledge",
    e.Fought: "cutlass",
    e.Sniped: "musket",
    e.JuryRigged: "spanner",
}


def standing_places(view: View, ship: int, cutaway: Cutaway) -> dict[int, Point]:
    crowds: defaultdict[Spot, list[tuple[int, bool]]] = defaultdict(list)
    # Those who hold a monster's Positions are only its wits.
    for hand, crew in () if view.design(ship).monster else people_aboard(view, ship):
        crowds[crew.spot].append((hand, view.team(crew.ship) != view.team(ship)))
    return {
        hand: cutaway.foot(*spot[1:], sum(f == foe for _, f in crowd[:n]), len(crowd), foe)
        for spot, crowd in crowds.items()
        for n, (hand, foe) in enumerate(crowd)
    }


@dataclass
class _Figure:
    crew: Crew
    livery: Livery
    size: float
    at: Point
    path: deque[Point] = field(default_factory=deque)
    leftward: bool = False
    tool: str = ""
    busy: float = 0  # seconds left with the tool
    hurt: float = 0
    aloft: frozenset[Point] = frozenset()  # the parts of the path that are along a rope
    falling: float = 0  # seconds since going over the side


class Troupe:
    def __init__(self) -> None:
        self.clock = 0.0
        self._figures: dict[int, _Figure] = {}
        self._staged: tuple[View, dict[int, Cutaway]] | None = None

    def at(self, hand: int) -> Point | None:
        return self._figures[hand].at if hand in self._figures else None

    def time_to_settle(self) -> float:
        """Seconds until everyone has got where they are going, and been seen at work."""
        times = [0.0]
        for figure in self._figures.values():
            way = sum(dist(*leg) for leg in pairwise((figure.at, *figure.path)))
            times.append(way / _PACE + max(0, figure.busy) / 2)
        return min(_AT_WORK, max(times))

    def witness(self, events: Sequence[Event], after: View) -> None:
        if self._staged and self._staged[0].viewer == after.viewer:
            walked = any(isinstance(event, e.Walked) for event in events)
            self.stage(after if walked else self._staged[0], self._staged[1])
        for event in events:
            if not isinstance(event, e.CrewEvent) or event.hand not in self._figures:
                continue
            figure = self._figures[event.hand]
            if isinstance(event, e.Injured):
                figure.hurt = 0.45
            elif isinstance(event, e.Faltered) and event.setback is e.Setback.LOST:
                figure.falling = 0.001
            elif tool := _TOOLS.get(type(event)):
                foe = self._figures.get(event.foe) if isinstance(event, e.Fought) else None
                for each in filter(None, (figure, foe)):
                    each.tool, each.busy = tool, _AT_WORK

    def stage(self, view: View, cutaways: dict[int, Cutaway]) -> None:
        """Sets everyone going to where the view has them. On another page they are just there."""
        before, self._staged = self._staged, (view, cutaways)
        if before and before[1] == cutaways and before[0].viewer == view.viewer:
            if before[0] is view:
                return
            known = self._figures
        else:
            known = {}
        self._figures = {hand: figure for hand, figure in known.items() if figure.falling}
        for ship, cutaway in cutaways.items():
            for hand, place in standing_places(view, ship, cutaway).items():
                crew = view.get(hand, Crew)
                foe = view.team(crew.ship) != view.team(ship)
                livery = livery_of(view, crew.ship)
                figure = known.get(hand) or _Figure(
                    crew, livery, cutaway.shrink, place, leftward=not foe
                )
                if place != (figure.path[-1] if figure.path else figure.at):
                    if hanging := _hand_over_hand(view, cutaways, figure, crew.spot):
                        figure.path.extend(hanging)
                        figure.aloft = frozenset(hanging[1:])
                    figure.path.extend(_way(cutaways, figure, crew.spot, place))
                figure.crew, figure.livery, figure.size = crew, livery, cutaway.shrink
                self._figures[hand] = figure

    def update(self, seconds: float, calm: bool) -> None:
        self.clock += seconds * (not calm)  # It drives only swaying and flickering.
        for figure in self._figures.values():
            figure.hurt, figure.falling = (
                figure.hurt - seconds,
                figure.falling + seconds * bool(figure.falling),
            )
            # Whoever has fallen behind the battle hurries.
            stride = seconds * _PACE * max(1, len(figure.path) / 4)
            while figure.path and stride > 0:
                (x, y), goal = figure.at, figure.path[0]
                figure.leftward = goal[0] < x if abs(goal[0] - x) > 1 else figure.leftward
                share = min(1, stride / max(0.001, gap := dist(figure.at, goal)))
                figure.at = x + (goal[0] - x) * share, y + (goal[1] - y) * share
                stride -= gap
                if share == 1:
                    figure.at = figure.path.popleft()
            figure.busy -= seconds * (not figure.path)

    def draw(self, page: pygame.Surface, scale: float, most_health: int) -> None:
        figures = sorted(
            self._figures.items(),
            key=lambda item: (
                item[1].crew.spot.where in SIDES,
                item[1].crew.health > 0,
                item[1].at[1],
            ),
        )
        carried = {figure.crew.load.casualty for _, figure in figures}
        for hand, figure in figures:
            if hand not in carried and figure.falling < 1.5:
                _draw(page, figure, self.clock + hand * 0.37, scale, most_health)


def _hand_over_hand(
    view: View, cutaways: Mapping[int, Cutaway], figure: _Figure, to: Spot
) -> list[Point]:
    """Where the feet go, of someone who hangs from the rope between two ships."""
    start = figure.crew.spot
    for line in view.get(TABLE, Tethers).lines if start.ship != to.ship else ():
        outward = (line.ship, line.room, line.target) == (start.ship, start.room, to.ship)
        if outward or (line.ship, line.room, line.target) == (to.ship, to.room, start.ship):
            points = [(x, y + _HANGING * figure.size) for x, y in rope(cutaways, line)]
            return points if outward else points[::-1]
    return []


def _way(cutaways: Mapping[int, Cutaway], figure: _Figure, to: Spot, place: Point) -> list[Point]:
    """By the ladder, if the move is up or down a stairwell."""
    start, last = figure.crew.spot, figure.path[-1] if figure.path else figure.at
    if start.ship == to.ship and {start.where, to.where} <= {Where.INSIDE, Where.DECK}:
        lower, cutaway = to.room if place[1] > last[1] else start.room, cutaways[to.ship]
        if abs(place[1] - last[1]) > 20 * figure.size and cutaway.design.compartments[lower].stairs:
            ladder = cutaway.ladder(lower)
            return [(ladder, last[1]), (ladder, place[1]), place]
    return [place]


@lru_cache(maxsize=512)
def _sprite(
    name: str, size: tuple[int, int], livery: Livery | None, flip: bool, degrees: int, hurt: bool
) -> pygame.Surface:
    sprite = pygame.transform.flip(art.picture(name, size, livery), flip, False)
    if hurt:
        sprite.fill((150, 0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.rotozoom(sprite, degrees, 1) if degrees else sprite


def _draw(page: pygame.Surface, figure: _Figure, clock: float, scale: float, most: int) -> None:
    crew, unit = figure.crew, figure.size * scale
    x, y = figure.at[0] * scale, (figure.at[1] + 420 * figure.falling**2) * scale
    ahead = -1 if figure.leftward else 1

    def put(name: str, size: Point, dx: float, dy: float, degrees: float = 0) -> None:
        pixels, livery = (round(size[0] * unit), round(size[1] * unit)), figure.livery
        turn, hurt = round(degrees * -ahead / 6) * 6, figure.hurt > 0
        sprite = _sprite(name, pixels, livery, figure.leftward, turn, hurt)
        page.blit(sprite, sprite.get_rect(center=(x + dx * ahead * unit, y + dy * unit)))

    if not crew.health and not figure.falling:
        put("crew/down", (34, 14), 0, -7)
        return
    working = figure.busy > 0 and not figure.path
    swing = sin(clock * (15 if working else 22))
    if crew.spot.where in SIDES and not figure.path and not figure.falling:
        shapes.stroke(page, [(x, y - 52 * unit), (x, y - 20 * unit)], "#e8d8a8", unit, p.INK)
    if figure.falling or crew.grip:
        lean, bob = (figure.falling * 400, 0.0) if figure.falling else (sin(clock * 5) * 18, 8.0)
    elif crew.swept:
        lean, bob = -78, 11
    elif figure.path and figure.path[0] in figure.aloft:
        lean, bob = sin(clock * 9) * 10 - 8, 0
        pulley = [(x, y - _HANGING * unit), (x, y - 24 * unit)]
        shapes.stroke(page, pulley, p.BRASS, 2 * unit, p.INK)
    elif figure.path:
        lean, bob = swing * 6, -abs(swing) * 2
    else:
        lean, bob = (6 + swing * 6, 0) if working else (0, round(sin(clock * 1.7) * 0.6))
    put(
        f"crew/{crew.trade}",
        FIGURE,
        3 * swing * (working and figure.tool == "cutlass"),
        bob - 18,
        lean,
    )
    if working and not (figure.tool == "cutlass" and crew.trade is Trade.MARINE):
        put(f"props/{figure.tool}", (16, 16), 11, -17 + swing * 3, swing * 36)
    if crew.load.casualty is not None:
        put("crew/down", (30, 12), 0, bob - 26)
    if crew.load.crate is not None:
        put("props/crate", (18, 18), 8, bob - 15)
    for shell in range(min(4, crew.load.shells)):
        put("props/shell", (15, 15), 6, bob - 12 - shell * 4)
    if (share := crew.health / most) < 1 and not figure.falling:
        gauge = pygame.Rect(x - 6 * unit, y - 40 * unit, 12 * unit, max(2, 3 * unit))
        page.fill("#0a0806", gauge)
        page.fill(health_colour(share), (*gauge.topleft, gauge.width * share, gauge.height))
