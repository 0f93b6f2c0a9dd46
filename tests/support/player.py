"""Someone at the window, who has only the mouse and the keys."""

import pygame

from game.client.app import App
from game.client.audio.sounds import Silence
from game.client.preferences import Preferences
from game.client.scenes.battle import BattleScene
from game.client.scenes.flow import Menus
from game.content.settings import settings_path
from game.match.sitting import Sitting


class Ears(Silence):
    def __init__(self):
        self.heard = set()

    def play(self, sound, pan=0, gain=1):
        self.heard.add(sound)


class Player:
    def __init__(self, size=(1280, 720), refine_terrain=False):
        pygame.display.init()
        pygame.event.clear()
        self.ears = Ears()
        self.app = App(
            pygame.display.set_mode(size),
            Preferences(settings_path()),
            self.ears,
            refine_terrain=refine_terrain,
        )
        self.menus = Menus(self.app)

    def opens_game(self):
        self.menus.title()
        self.wait()
        return self

    def sits_down(self, setup, players="human,cadet", seed=1):
        self.menus.battle(Sitting.begin(setup, tuple(players.split(",")), seed))
        self.wait()
        self.click("Speed Now")
        return self

    def replays(self, record):
        self.menus.battle(Sitting.replay(record))
        self.wait(seconds=0)
        return self

    @property
    def scene(self):
        return self.app.scene

    @property
    def battle(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, BattleScene))

    @property
    def planning(self):
        return isinstance(self.scene, BattleScene) and hasattr(self.scene.decider, "plan")

    @property
    def plan(self):
        return self.battle.decider.plan

    def wait(self, frames=1, seconds=0.1):
        for _ in range(frames):
            self.app.frame(seconds)

    def until(self, done, frames=3000):
        for _ in range(frames):
            if done():
                return
            self.wait()
        raise AssertionError("It never happened.")

    def until_planning(self):
        """Waits for the next ship's orders, going first when asked."""

        def ready():
            if self.sees("Go first"):
                self.click("Go first")
            return self.planning

        self.until(ready)
        self.battle.rig.settle()
        self.wait(4)

    def commands(self, setup):
        """The first ship. Its enemies are other humans, who do nothing, so that they stay put."""
        self.sits_down(setup, ",".join(["human"] * len(setup.scenario.sides)))
        self.until_my_turn()
        return self

    def until_my_turn(self, nth=0):
        while not (self.planning and self.plan.ship == self.plan.view.ships[nth]):
            name = next(filter(self.sees, ("Go first", "Ready", "Take command", "Execute")), None)
            self.click(name) if name else self.wait()
        self.until_planning()

    def sees(self, name):
        return any(spot.name == name for spot in self.scene.hud.hotspots())

    def spot(self, name):
        return next(spot for spot in self.scene.hud.hotspots() if spot.name == name)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def move(self, to, by=(0, 0)):
        self.post(pygame.MOUSEMOTION, pos=to, rel=by, buttons=(0, 0, 0))

    def drag(self, start, end, button=1):
        start, end = (tuple(map(round, point)) for point in (start, end))
        self.move(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.move(end, (end[0] - start[0], end[1] - start[1]))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.wait()

    def click(self, name):
        self.drag(*[self.spot(name).rect.center] * 2)

    def on_screen(self, x, y):
        return self.battle.rig.camera.to_screen(x, y)

    def click_map(self, x, y):
        self.drag(*[self.on_screen(x, y)] * 2)

    def wheel(self, notches, shift=False):
        pygame.key.set_mods(pygame.KMOD_LSHIFT if shift else 0)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.wait()
        pygame.key.set_mods(0)

    def press(self, *keys):
        for key in keys:
            code = pygame.key.key_code(key) if key != " " else pygame.K_SPACE
            self.post(pygame.KEYDOWN, key=code, mod=0, unicode=key if len(key) == 1 else "")
            self.post(pygame.KEYUP, key=code, mod=0)
        self.wait()

    def types(self, name, words):
        self.click(name)
        self.post(pygame.TEXTINPUT, text=words)
        self.press("return")

    def picture(self):
        return pygame.image.tobytes(self.app.screen, "RGB")
