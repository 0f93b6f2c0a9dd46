from math import dist

import pygame
import pytest
from msgspec.structs import replace

from game.client.audio.sounds import Sound
from game.client.board import sprites
from game.client.board.camera import Camera
from game.client.board.gait import STROKES
from game.client.board.sprites import Look
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Aim
from game.client.crewed.choreography import appearance, choreograph
from game.client.effects.particles import Particles
from game.client.effects.styles import Sort
from game.content.deck_plan import Via
from game.content.layout import Face
from game.rules.crewed import crew_events as c
from game.rules.crewed import events as e
from game.rules.crewed.arcs import Arc
from game.rules.crewed.components import Gun, Way
from game.rules.crewed.jobs import Spot
from game.rules.crewed.orders import Maneuver
from game.rules.crewed.seamanship_events import WentDown
from game.table.components import Pose, Ship
from game.table.events import Roll, RoundBegan
from game.table.state import Onlooker
from tests.support.tabletop import SEA, At, Tabletop, ground

FRAME = 1 / 30
BOW_TURRET, SIDE_GUN = "C3D1", "C4D2"
TAIL, BREATH, JAWS = "C1D2", "C4D2", "C5D2"
OF_A_HULL = {Sort.SPLINTER, Sort.SPARK, Sort.STEAM, Sort.SOOT, Sort.FIREBALL, Sort.FLAME, Sort.HAZE}


class Theatre:
    """Two corvettes on a stage, the second off the first's starboard bow."""

    def __init__(self, terrain=SEA, altitude=8, first="corvette"):
        places = At(10, 10, altitude=altitude, kind=first), At(15, 12)
        self.table = Tabletop(*places, terrain=terrain)
        self.ship, self.other = self.table.ships
        self.stage = Stage(terrain, appearance)
        self.stage.set(self.view)
        self.token = self.stage.tokens[self.ship]

    @property
    def view(self):
        return self.table.battle.view(Onlooker.SPECTATOR)

    def room(self, label):
        return self.table.index(self.ship, label)

    def shot(self, hit=True, gun=BOW_TURRET):
        return e.Shot(self.ship, self.room(gun), self.other, 5, 16, False, 120, hit, 9, 0.5)

    def founder(self):
        self.table.world.change(self.ship, Ship, fate=e.Fate.FOUNDERED)
        return WentDown(self.ship)

    def play(self, *events, watch=lambda: None):
        """Plays a beat, and returns what `watch` saw in each frame."""
        after, seen = self.view, []
        script = choreograph(self.stage, events, after)
        for cue in (*script.action, Cue(0, lambda: self.stage.set(after)), *script.aftermath):
            if cue.start:
                cue.start()
            frames = round(cue.seconds / FRAME)
            for frame in range(frames):
                self.stage.update(FRAME)
                if cue.play:
                    cue.play((frame + 1) / frames)
                seen.append(watch())
        return seen

    def bearing(self, label):
        return next(g.bearing + g.swing for g in self.token.guns() if g.room == self.room(label))

    def heard(self):
        return [sound for sound, _ in self.stage.sounds]

    def picture(self):
        screen, camera = pygame.Surface((400, 300)), Camera(12, 11, 40, (400, 300))
        self.stage.draw_ground_level(screen, camera)
        self.stage.draw_sky(screen, camera)
        return pygame.image.tobytes(screen, "RGB")


@pytest.fixture
def theatre():
    return Theatre()


def test_a_gun_traverses_smoothly_to_its_arc(theatre):
    theatre.table.world.put(theatre.table.room(theatre.ship, SIDE_GUN), Gun(Arc.PORT))
    event = e.Traversed(theatre.ship, theatre.room(SIDE_GUN), Arc.PORT)
    bearings = theatre.play(event, watch=lambda: theatre.bearing(SIDE_GUN))
    assert bearings == sorted(bearings, reverse=True)
    assert len(set(bearings)) > 6
    assert theatre.bearing(SIDE_GUN) == -90
    assert theatre.token.muzzle(theatre.room(SIDE_GUN))[0][1] < 9.5


def test_a_gun_bears_on_its_target_fires_from_its_muzzle_and_returns(theatre):
    poses = theatre.play(theatre.shot(), watch=lambda: theatre.token.guns())
    assert theatre.bearing(BOW_TURRET) == pytest.approx(24, abs=3)
    assert any(gun.recoil for guns in poses for gun in guns)
    ((sound, at),) = theatre.stage.sounds
    assert sound is Sound.MEDIUM_GUN
    assert dist(at, theatre.token.muzzle(theatre.room(BOW_TURRET))[0]) < 0.03
    for _ in range(90):
        theatre.stage.update(FRAME)
    assert theatre.bearing(BOW_TURRET) == 0


@pytest.mark.parametrize(("damage", "sound"), [(0, Sound.ARMOR), (5, Sound.HIT)])
def test_a_shell_lands_where_the_next_beat_says(theatre, damage, sound):
    theatre.play(theatre.shot())
    shell = theatre.stage.tokens[theatre.other].motion.incoming
    theatre.play(e.Hit(theatre.other, 3, Face.PORT, 4, damage))
    assert theatre.stage.sounds[-1] == (sound, pytest.approx(shell.at(1)))


def test_damage_stays_where_it_fell(theatre):
    assert not theatre.token.appearance.scars
    theatre.table.breach(theatre.ship, "C1D2", "port")
    theatre.table.damage(theatre.ship, BOW_TURRET)
    theatre.stage.set(theatre.view)
    scorch, hole = theatre.token.appearance.scars
    assert (scorch.holed, scorch.ahead < 0, scorch.starboard < 0) == (False, True, True)
    assert (hole.holed, hole.ahead > 0) == (True, True)
    assert [g.room for g in theatre.token.guns() if g.wrecked] == [theatre.room(BOW_TURRET)]


def test_a_leak_shows_only_to_those_who_know_of_it(theatre):
    theatre.table.afflict(theatre.ship, "C1D2", "Steam leak")
    own, enemy = (appearance(theatre.table.battle.view(side), theatre.ship) for side in (0, 1))
    assert (len(own.leaks), len(enemy.leaks)) == (1, 0)


def test_a_ship_banks_into_a_turn_with_her_propellers_racing(theatre):
    start = theatre.table.get(theatre.ship, Pose)
    turn = e.Moved(theatre.ship, start, replace(start, heading=0), Maneuver.PORT_90)
    assert min(theatre.play(turn, watch=lambda: theatre.token.dress(calm=False).roll)) < -0.5
    idling = theatre.stage.tokens[theatre.other].motion.revolutions
    assert theatre.token.motion.revolutions > idling + 1


def test_a_stalled_ship_has_stopped_her_propellers(theatre):
    theatre.table.world.change(theatre.ship, Way, stalled=True)
    theatre.stage.set(theatre.view)
    theatre.stage.update(1)
    assert theatre.token.motion.revolutions == 0


def test_size_and_haze_tell_of_height():
    low, level, high = (Theatre(altitude=verts).token for verts in (1, 8, 20))
    assert 0.92 <= low.size < level.size == 1 < high.size <= 1.08
    assert low.dress(calm=False).haze > high.dress(calm=False).haze


@pytest.mark.parametrize(
    ("terrain", "look", "sound"),
    [(SEA, Look.AWASH, Sound.SPLASH), (ground((0, 0, 40, 40, 2)), Look.WRECK, Sound.CRASH)],
)
def test_a_foundering_ship_falls_to_where_her_wreck_stays(terrain, look, sound):
    theatre = Theatre(terrain)
    token = theatre.token
    path = theatre.play(theatre.founder(), watch=lambda: (*token.at, token.altitude))
    assert max(map(dist, path, path[1:], strict=False)) < 0.2
    assert (token.appearance.look, token.altitude) == (look, terrain.elevation(*token.at))
    assert theatre.heard()[-1] is sound
    assert theatre.ship not in theatre.stage.flying()


def test_seeking_back_shows_the_moment_as_it_was(theatre):
    theatre.table.ignite(theatre.ship, BOW_TURRET, 50)
    before = theatre.view
    theatre.stage.set(before)
    picture = theatre.picture()
    theatre.play(theatre.shot(), theatre.founder())
    theatre.stage.set(before)
    assert theatre.picture() == picture


def test_the_same_beats_give_the_same_frames():
    def film():
        theatre = Theatre()
        return theatre.play(theatre.founder(), watch=lambda: hash(theatre.picture()))

    first = film()
    assert first == film()
    assert len(set(first)) > 100


@pytest.mark.parametrize(("calm", "still"), [(True, True), (False, False)])
def test_ships_keep_still_only_in_calm(theatre, calm, still):
    theatre.stage.calm, theatre.token.motion.jolt = calm, 0.2
    assert (len(set(theatre.play(RoundBegan(2), watch=theatre.picture))) == 1) is still


def test_each_thing_is_heard(theatre):
    ship, other = theatre.ship, theatre.other
    roll = Roll(ship, "to hit", 50, {}, 50, 100, False)
    for events, sounds in [
        ([RoundBegan(2)], [Sound.BELL]),
        ([replace(roll, check="tactics")], []),
        ([roll, roll, theatre.shot(hit=False)], [Sound.DICE, Sound.MEDIUM_GUN, Sound.NEAR_MISS]),
        ([e.Vented(ship, 9)], [Sound.STEAM]),
        ([e.Collided(ship, other, True, 9, 9, 12, 11)], [Sound.RAM]),
        ([e.Grappled(ship, 0, other, None, False)], [Sound.GRAPPLE]),
        ([e.LineParted(ship, other, e.Parting.TORN)], [Sound.SNAP]),
        ([c.Fought(ship, 1, "Ada", 2, "Bram", True)], [Sound.CUTLASS]),
        ([c.Repaired(ship, 1, "Ada", 0, "Jam", 9, 0)], [Sound.HAMMER]),
        ([c.FoughtFire(ship, 1, "Ada", 0, 9, 4)], [Sound.DOUSE]),
    ]:
        theatre.stage.sounds.clear()
        theatre.play(*events, watch=theatre.picture)
        assert theatre.heard() == sounds


def test_a_beat_that_is_skipped_leaves_no_trace(theatre):
    choreograph(theatre.stage, [theatre.shot(), theatre.founder()], theatre.view)
    assert (theatre.stage.sounds, len(theatre.stage.effects)) == ([], 0)


def test_a_hand_is_seen_to_cross_a_line(theatre):
    theatre.stage.calm, hand = True, theatre.table.hand(theatre.ship, "gunner")
    ends = Spot(theatre.ship, 0), Spot(theatre.other, 0)
    walk = c.Walked(theatre.other, hand, "Ada", *ends, Via.GRAPPLE)
    pictures = theatre.play(walk, watch=theatre.picture)
    assert len(set(pictures)) == len(pictures) > 5


def test_a_wrecked_mast_loses_its_sail():
    table = Tabletop(At(10, 10, kind="merchantman"), At(30, 30))
    table.damage(table.ships[0], "C4D1")
    assert appearance(table.battle.view(1), table.ships[0]).lost == ("sail1",)


@pytest.fixture
def thrown(monkeypatch):
    """The sorts of particle that have been let out."""
    sorts, add = set(), Particles.add

    def noting(particles, sort, *details):
        sorts.add(sort)
        add(particles, sort, *details)

    monkeypatch.setattr(Particles, "add", noting)
    return sorts


@pytest.mark.parametrize("calm", [True, False])
def test_wings_beat_unless_in_calm_and_each_stroke_is_painted_once(calm, monkeypatch):
    theatre, paint, strokes = Theatre(first="roc"), sprites._paint, []

    def noting(design, dress, *details):
        strokes.extend([dress.stroke] * design.monster)
        return paint(design, dress, *details)

    monkeypatch.setattr(sprites, "_paint", noting)
    theatre.stage.calm = calm
    for _ in range(60):
        theatre.stage.update(0.1)
        theatre.picture()
    assert sorted(strokes) == list(range(1 if calm else STROKES))


@pytest.mark.parametrize("gun", [JAWS, TAIL])
def test_a_blow_is_a_lunge_with_no_flash_or_shell(gun, thrown):
    theatre = Theatre(first="fire-dragon")
    token, prey = theatre.token, theatre.stage.tokens[theatre.other]
    gaps = theatre.play(theatre.shot(gun=gun), watch=lambda: dist(token.drawn_at, prey.at))
    assert min(gaps) < dist(token.at, prey.at) - 1
    assert (thrown, prey.motion.incoming, len(theatre.stage.effects)) == (set(), None, 1)
    theatre.play(e.Hit(theatre.other, 3, Face.PORT, 4, 9))
    assert Sort.SPLINTER in thrown
    assert Sort.FIREBALL not in thrown
    theatre.stage.update(1)
    assert (token.drawn_at, token.facing) == (token.at, token.degrees)


@pytest.mark.parametrize(
    ("monster", "sort"), [("fire-dragon", Sort.BREATH), ("sky-serpent", Sort.FROST)]
)
def test_breath_reaches_its_target(monster, sort, thrown):
    theatre = Theatre(first=monster)
    theatre.play(theatre.shot(gun=BREATH))
    screen, camera = pygame.Surface((400, 300)), Camera(15, 12, 40, (400, 300))
    theatre.stage.effects.draw(screen, camera)
    assert max(screen.get_at((200, 150))[:3]) > 150
    assert max(screen.get_at((200, 60))[:3]) < 50
    assert sort in thrown
    assert not thrown & {Sort.FLASH, Sort.TRAIL}


@pytest.mark.parametrize("damage", [0, 12])
def test_a_monster_is_wounded_and_not_holed(damage, thrown):
    theatre = Theatre(first="fire-dragon")
    theatre.table.damage(theatre.ship, "C1D1")
    theatre.play(e.Hit(theatre.ship, 3, Face.PORT, 4, damage))
    assert theatre.token.appearance.lost == ("wing0",)
    assert (Sort.GORE in thrown) == bool(damage)
    assert not thrown & OF_A_HULL


@pytest.mark.parametrize(
    ("terrain", "look"), [(SEA, Look.AWASH), (ground((0, 0, 40, 40, 2)), Look.WRECK)]
)
def test_a_slain_monster_falls_without_burning(terrain, look, thrown):
    theatre = Theatre(terrain, first="roc")
    token = theatre.token
    path = theatre.play(theatre.founder(), watch=lambda: (*token.at, token.altitude))
    assert max(map(dist, path, path[1:], strict=False)) < 0.3
    assert (token.appearance.look, token.altitude) == (look, terrain.elevation(*token.at))
    assert not thrown & OF_A_HULL
    assert Sound.EXPLOSION not in theatre.heard()


def test_a_ship_can_become_a_wreck_while_her_turret_is_still_trained():
    theatre = Theatre()
    theatre.token.motion.aims[theatre.room(BOW_TURRET)] = Aim(theatre.stage.tokens[theatre.other])
    theatre.founder()
    # Any other view would be a cut, which lets go of every aim.
    theatre.stage.coming = after = theatre.view
    theatre.stage.set(after)
    assert theatre.token.motion.aims
    theatre.stage.update(FRAME)
    assert not theatre.token.motion.aims
