"""What a player is told before a turn, and sees of it."""


def notices(player):
    return " ".join(words for words, _ in player.battle.decider._notices())


def execute(player, answer=None):
    """Watches the turn. Returns its record, and the words that rose from the board."""
    effects, said = player.battle.playback.stage.effects, []
    show = effects.float_text
    effects.float_text = lambda at, text, colour: (said.append(text), show(at, text, colour))
    player.click("Speed 4×"), player.click("Execute")
    if answer:
        player.until(lambda: player.sees(answer))
        player.click(answer)
    player.until(lambda: player.battle.playback.waiting)
    return player.battle.sitting.record, said


def note(player, nth=0):
    return player.battle.playback.stage.tokens[
        player.battle.sitting.view.ships[nth]
    ].appearance.note
