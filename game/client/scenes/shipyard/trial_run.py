"""Sea trials, fought in another process so that the window never waits for them."""

import multiprocessing
from time import monotonic

from game.client.board.ground.worker import start_in_the_background
from game.match.trials import BATTLES, Results, Trials, serve


class TrialRun:
    def __init__(self, trials: Trials) -> None:
        self._trials, self.results, self.running = trials, Results(trials), True
        self._began = monotonic()
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=serve, args=(far_end,), daemon=True)
        with far_end:
            start_in_the_background(self._process)

    @property
    def seconds_left(self) -> float:
        fought = len(self.results.tally.rounds)
        return (monotonic() - self._began) / max(1, fought) * (BATTLES - fought) * self.running

    def collect(self) -> None:
        try:
            while self.running and self._pipe.poll():
                # It says when it is listening, as sending any sooner could block.
                if (news := self._pipe.recv()) is None:
                    self._pipe.send(self._trials)
                else:
                    self.results.add(*news)
        except EOFError, OSError:
            self.stop()

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._process.kill()
            self._process.join()
            self._pipe.close()
