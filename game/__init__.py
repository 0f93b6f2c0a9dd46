"""Brasswind: turn-based airship combat."""

import os

# pytmx imports pygame, whose greeting would spoil output that scripts read.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
