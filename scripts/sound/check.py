"""Checks on the decoded files, since encoding can add faults of its own. Levels are in dBFS."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from . import ogg
from .score import LOUDNESS
from .synth import RATE, filtered, gain, rms, samples

# No instrument plays above this frequency, so whatever lies there is a click.
CLICK_BAND = 10000


@dataclass(frozen=True)
class Measure:
    name: str
    value: float
    low: float = -np.inf
    high: float = np.inf

    def passes(self):
        return self.low <= self.value <= self.high


def decibels(signal):
    """The level of the largest sample."""
    return 20 * np.log10(max(np.abs(signal).max(), 1e-6))


def clicks(signal):
    return filtered(signal, low=CLICK_BAND, order=8)


def effect(path, peak):
    """Measure a sound that should peak at `peak`, start promptly and have smooth ends."""
    (signal,) = ogg.read(path, 1)
    onset = np.argmax(np.abs(signal) > gain(decibels(signal) - 26))
    return [
        Measure("seconds", len(signal) / RATE, 0.05, 2.5),
        Measure("peak", decibels(signal), peak - 1, peak + 1),
        Measure("onset-ms", 1000 * onset / RATE, high=5),
        Measure("start", decibels(signal[:8]), high=-54),
        Measure("end", decibels(signal[-samples(0.002) :]), high=-60),
        Measure("click", decibels(clicks(np.pad(signal, 512))), high=-60),
        Measure("dc", decibels(signal.mean()), high=-60),
    ]


def tune(path: Path, seconds: tuple[float, float], kilobytes: float) -> list[Measure]:
    """Measure a loop. A seam shows as a click, or as a fall in level where a tail was cut."""
    channels = ogg.read(path, 2)
    span = samples(0.04)
    ticks = np.array([clicks(channel) for channel in channels])
    fall = decibels(rms(channels[:, -span:])) - decibels(rms(channels[:, :span]))
    return [
        Measure("seconds", channels.shape[1] / RATE, *seconds),
        Measure("kB", path.stat().st_size / 1000, high=kilobytes),
        Measure("rms", decibels(rms(channels)), LOUDNESS - 1, LOUDNESS + 1),
        Measure("peak", decibels(channels), high=-9),
        Measure("seam-click", decibels(np.roll(ticks, span, axis=1)[:, : 2 * span]), high=-60),
        Measure("seam-fall", fall, -6, 6),
        Measure("click", decibels(ticks), high=-60),
        Measure("dc", decibels(channels.mean(axis=1)), high=-60),
    ]
