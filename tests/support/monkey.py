"""Clicks, keys, typing and resizes at random, over whatever screen they lead to."""

from collections import Counter
from random import Random

import pygame

from game.client.scenes.key_list import KeyList
from game.client.scenes.rulebook import Rulebook
from game.content.library import SCENARIOS
from tests.support.battles import fought, scenario

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz123456789[]+-",
    *("space", "space", "space", "return", "escape", "tab", "backspace", "delete", "home"),
    *("up", "down", "left", "right", "page up", "page down", "f1", "f2"),
]
TEXTS = ("a", "7", "-1", "99999", " ", "é船", "%s {0}", "../x", "left 45, forward 2", "W" * 60)
SIZES = ((640, 360), (640, 360), (800, 600), (641, 900), (1280, 720), (1500, 361))
MENUS = ("Solo", "Hot-seat", "Watch", "Skirmish", "Shipyard", "Learn", "Load", "Settings")


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance = player, Random(seed)
        self.screens = Counter()  # the inputs that each has had

    def start_somewhere(self):
        player, chance = self.player, self.chance
        if player.app.scenes:
            player.wait()
        pygame.event.clear()
        name, way = chance.choice(list(SCENARIOS.built_in())), chance.random()
        if way < 0.5:
            player.opens_game().click(chance.choice(MENUS))
        elif way < 0.6:
            player.replays(fought(name, "random", chance.randrange(1000)))
        else:
            setup = scenario(name)
            others = (chance.choice(("human", "cadet")) for _ in setup.scenario.contenders[1:])
            player.sits_down(setup, ",".join(("human", *others)), chance.randrange(1000))

    def play(self, inputs, stint=400):
        for done in range(inputs):
            if done % stint == 0 or not self.player.app.scenes:
                self.start_somewhere()
            self.screens[type(self.player.scene).__name__] += 1
            self._input()
            # Several often come in one frame.
            if self.chance.random() < 0.4:
                self.player.wait()

    def _input(self):
        player, chance = self.player, self.chance
        way, spots = chance.random(), list(player.scene.hud.hotspots())
        start, end = (tuple(map(chance.randrange, player.app.screen.size)) for _ in range(2))
        if way < 0.6:
            if way < 0.42 and spots:
                start = chance.choice(spots).rect.center
            end, button = chance.choice((start,) * 4 + (end,)), chance.choice((1,) * 10 + (2, 3))
            player.move(start)
            player.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
            player.move(end, (end[0] - start[0], end[1] - start[1]))
            if chance.random() < 0.97:
                player.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        elif way < 0.9:
            # These two open over any screen, and would otherwise take half of all the input.
            reading = isinstance(player.scene, KeyList | Rulebook) and way < 0.7
            key = "escape" if reading else chance.choice(KEYS)
            code, mod = pygame.key.key_code(key), chance.choice((0, 0, 0, 1))
            player.post(pygame.KEYDOWN, key=code, mod=mod, unicode=key * (len(key) == 1))
            player.post(pygame.KEYUP, key=code, mod=mod)
        elif way < 0.94:
            player.post(pygame.MOUSEWHEEL, x=0, y=chance.choice((-3, -1, 1, 3)))
        elif way < 0.996:
            player.post(pygame.TEXTINPUT, text=chance.choice(TEXTS))
        else:
            player.app.screen = pygame.display.set_mode(chance.choice(SIZES))
