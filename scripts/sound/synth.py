"""Building blocks: pitches, envelopes, noise, filters, mixing and reverb.

A signal is a float array at RATE. Times are in seconds and frequencies in hertz.
"""

import numpy as np

RATE = 44100
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hz(note):
    """The frequency of a white-key note such as "A4"."""
    return 440 * 2 ** ((SEMITONES[note[0]] - 9) / 12 + int(note[1:]) - 4)


def samples(seconds):
    return round(seconds * RATE)


def clock(seconds):
    """The time of each sample in a signal of this length."""
    return np.arange(samples(seconds)) / RATE


def gain(decibels):
    return 10 ** (decibels / 20)


def rms(signal):
    return np.sqrt(np.mean(signal**2))


def fade(signal, attack=0.003, release=0.02):
    """Ease a signal in from silence and out to silence."""
    out = signal.copy()
    for edge, seconds in ((out, attack), (out[::-1], release)):
        count = samples(seconds)
        edge[:count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return out


def curve(seconds, *values):
    """A line through values spread evenly over the time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds, *notes):
    """A frequency curve that slides through the notes."""
    return np.exp(curve(seconds, *(np.log(hz(note)) for note in notes)))


def phase(frequencies):
    return 2 * np.pi * np.cumsum(frequencies) / RATE


def tone(frequencies, harmonics=(1,)):
    """A tone that follows a frequency curve, given the level of each harmonic."""
    angle = phase(frequencies)
    return sum(level * np.sin(n * angle) for n, level in enumerate(harmonics, 1))


def flutter(seconds, rate, depth):
    """A tremolo that starts at 1 and dips by `depth`."""
    return 1 - depth * np.sin(np.pi * rate * clock(seconds)) ** 2


def filtered(signal, low=0, high=np.inf, order=2):
    """Keep the band from `low` to `high`. The signal is treated as a loop."""
    bins = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    response = ((1 + (low / bins) ** (2 * order)) * (1 + (bins / high) ** (2 * order))) ** -0.5
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(seconds, low, high, seed=0):
    """A band of noise that peaks near 1."""
    white = np.random.RandomState(seed).standard_normal(samples(seconds))
    band = filtered(white, low, high, order=3)
    return band / (3 * rms(band))


def wind(frequencies, width, seed=0):
    """A band of noise whose centre follows a frequency curve."""
    seconds, angle = len(frequencies) / RATE, phase(frequencies)
    real, imaginary = (noise(seconds, 0, width / 2, 2 * seed + n) for n in (0, 1))
    return real * np.cos(angle) + imaginary * np.sin(angle)


def mix(*parts):
    """Sum parts given as (start time, level, signal)."""
    out = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, level, signal in parts:
        out[samples(start) :][: len(signal)] += level * signal
    return out


def echoes(loop, seconds, seed=0):
    """The reverb of a loop, falling 60 dB in `seconds`, its tail wrapped round to the start."""
    time = clock(seconds)
    warm = noise(seconds, 180, 1500, seed) * gain(-60 * time / seconds)
    airy = noise(seconds, 1500, 4000, seed + 100) * gain(-120 * time / seconds)
    impulse = mix((0.018, 1, fade(warm + 0.7 * airy, attack=0.02)))
    wet = np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(impulse, len(loop)), len(loop))
    return wet * rms(loop) / rms(wet)


def room(signal, seconds, wet=0.2):
    """A one-off sound with a reverb tail."""
    padded = np.pad(signal, (0, samples(seconds + 0.02)))
    return padded + wet * echoes(padded, seconds)
