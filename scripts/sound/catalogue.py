"""The list of sound effects, and the finishing that each one gets."""

from dataclasses import dataclass
from typing import Callable

import numpy as np

from .synth import fade, filtered, gain, samples

# Peak levels in dBFS.
EVENT = -12
PASSING = -16
EVERY_TURN = -20


@dataclass(frozen=True)
class Effect:
    draw: Callable[[], np.ndarray]
    peak: float

    def render(self):
        """The sound at its peak level, without rumble or an inaudible tail."""
        signal = self.draw()
        signal = filtered(np.pad(signal, (0, samples(0.1))), 45, 6000)[: len(signal)]
        signal /= np.abs(signal).max()
        end = np.flatnonzero(np.abs(signal) > gain(-54))[-1]
        signal = np.pad(fade(signal[:end], 0.002, 0.012), (samples(0.001), samples(0.002)))
        return signal * gain(self.peak) / np.abs(signal).max()


EFFECTS: dict[str, Effect] = {}


def effect(peak: float, name: str = "") -> Callable:
    """List the decorated function as a sound that peaks at this level, under `name` or its own."""

    def register(draw):
        EFFECTS[name or draw.__name__] = Effect(draw, peak)
        return draw

    return register
