"""A low-priority process that paints chunks."""

import ctypes
import multiprocessing
import os
import signal
import sys
from collections.abc import Generator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any

from game.client.board.ground.chunks import Chunk
from game.client.board.ground.store import Store
from game.client.caches import give_back_memory

# One thread, so that the worker leaves a core to the game; and no greeting from pygame.
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}
_WINDOWS_BELOW_NORMAL = 0x4000
_IDLE_AFTER = 0.5  # seconds


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end:
            start_in_the_background(self._process)

    def assign(self, store: Store) -> None:
        self._pipe.send(store)

    def paint(self, chunk: Chunk) -> bytes:
        """Blocks until it is done. Raises EOFError or OSError once the process has ended."""
        self._pipe.send(chunk)
        return self._pipe.recv_bytes()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


def start_in_the_background(process: BaseProcess) -> None:
    with _environment(), _interrupts_held():
        process.start()
    _lower_priority(process)


@contextmanager
def _environment() -> Generator[None]:
    added = {name: value for name, value in _ENVIRONMENT.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


@contextmanager
def _interrupts_held() -> Generator[None]:
    """A process started meanwhile is deaf to Ctrl-C even while it is still importing."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # Starting it later would undo the mask.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _lower_priority(process: BaseProcess) -> None:
    """Done from outside, so that even its imports give way to the game."""
    if sys.platform == "win32":
        handle = ctypes.c_void_p(process.sentinel)
        ctypes.windll.kernel32.SetPriorityClass(handle, _WINDOWS_BELOW_NORMAL)
    elif process.pid:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, 15)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes when the game ends, however it ends.
    with suppress(EOFError, OSError):
        store: Store = pipe.recv()
        store.prune()
        while True:
            if not pipe.poll(_IDLE_AFTER):
                give_back_memory()
            pipe.send_bytes(store.paint(pipe.recv()))
