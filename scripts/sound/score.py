"""A looping stereo score, and the notation that the tunes are written in.

A line is bars split by "|". A bar is steps split by spaces, which share the bar equally. A step
is a note ("C5"), a chord ("C4+E4"), or "." for nothing new, while earlier notes ring on.
"""

import numpy as np

from .synth import echoes, filtered, gain, rms, samples

LOUDNESS = -28
# The file starts this long before the first beat, so that the seam falls between notes.
LEAD_IN = 0.06


class Score:
    def __init__(self, bpm, beats, bars):
        self.bar = beats * 60 / bpm
        self.bars = bars
        self.channels = np.zeros((2, samples(bars * self.bar)))
        self.touch = np.random.RandomState(bpm)

    def play(self, instrument, line, level, bar=0, pan=0.0, early=0.0, roll=0.014):
        """Play a line from `bar`, `early` seconds ahead, with chord notes `roll` seconds apart.

        Downbeats are leant on, and timing and weight vary a little, as a player's would.
        """
        bars = line.split("|")
        if bar + len(bars) > self.bars:
            raise ValueError(f"{len(bars)} bars from bar {bar} overrun the {self.bars}-bar tune")
        for number, text in enumerate(bars, bar):
            steps = text.split()
            for index, step in enumerate(steps):
                if step == ".":
                    continue
                start = (number + index / len(steps)) * self.bar + LEAD_IN - early
                start += self.touch.uniform(-0.006, 0.006)
                weight = level * self.touch.uniform(0.88, 1) * (0.85 if index else 1)
                for order, note in enumerate(step.split("+")):
                    self._add(weight * instrument(note), start + order * roll, pan)

    def _add(self, signal, start, pan):
        places = (samples(start) + np.arange(len(signal))) % self.channels.shape[1]
        angle = (pan + 1) * np.pi / 4
        self.channels[0, places] += np.cos(angle) * signal
        self.channels[1, places] += np.sin(angle) * signal

    def master(self, reverb, wet):
        """The finished loop at LOUDNESS, as an array of (left, right) frames."""
        middle = self.channels.mean(axis=0)
        hall, width = echoes(middle, reverb, 1), 0.5 * echoes(middle, reverb, 2)
        stereo = self.channels + wet * np.array([hall + width, hall - width])
        stereo = np.array([filtered(channel, 45, 5500) for channel in stereo]).T
        return stereo * gain(LOUDNESS) / rms(stereo)
