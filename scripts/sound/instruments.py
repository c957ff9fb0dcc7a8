"""The toy orchestra. Each instrument takes a note name and how long it rings."""

from functools import cache

import numpy as np

from .synth import clock, fade, hz, noise, tone

HIGHEST_PARTIAL = 6500


def struck(note, seconds, modes, attack=0.003):
    """Decaying sines, each mode given as (frequency ratio, level, share of the ring time).

    The modes start out of phase, so that their peaks do not pile up.
    """
    time = clock(seconds)
    out = np.zeros_like(time)
    for index, (ratio, level, share) in enumerate(modes):
        frequency = hz(note) * ratio
        if frequency < HIGHEST_PARTIAL:
            decay = np.exp(-5.5 * time / (seconds * share))
            out += level * decay * np.sin(2 * np.pi * frequency * time + index**2)
    return fade(out, attack, seconds / 4)


@cache
def marimba(note, seconds=0.7):
    return struck(note, seconds, [(1, 1, 1), (2, 0.06, 0.5), (4, 0.26, 0.25), (9.9, 0.05, 0.07)])


@cache
def kalimba(note, seconds=1.6):
    modes = [(1, 1, 1), (2, 0.13, 0.5), (3, 0.05, 0.3), (5.9, 0.13, 0.07)]
    return struck(note, seconds, modes)


@cache
def music_box(note, seconds=2.8):
    """Twin teeth, slightly apart, give the shimmer."""
    modes = [(1, 0.8, 1), (1.002, 0.2, 1), (2, 0.16, 0.55), (3, 0.05, 0.3), (6.27, 0.07, 0.06)]
    return struck(note, seconds, modes)


@cache
def felt(note, seconds=2.5):
    """A piano string under a thick felt hammer."""
    modes = [(1, 1, 1), (2.001, 0.42, 0.7), (3.003, 0.16, 0.45), (4.007, 0.06, 0.3)]
    return struck(note, seconds, modes, attack=0.007)


@cache
def bell(note, seconds=5.0):
    modes = [(1, 0.75, 1), (1.003, 0.25, 1), (2, 0.22, 0.6), (3.01, 0.1, 0.35), (4.2, 0.05, 0.12)]
    return struck(note, seconds, modes, attack=0.005)


@cache
def pizzicato(note, seconds=0.7):
    """A string plucked with the flesh of a finger, so the high harmonics die first."""
    modes = [(n, np.sin(0.22 * np.pi * n) / n**1.3, n**-0.7) for n in range(1, 11)]
    return struck(note, seconds, [*modes, (1.004, 0.25, 0.8)], attack=0.009)


@cache
def wood(note, seconds=0.08):
    return struck(note, seconds, [(1, 1, 1), (1.58, 0.35, 0.6), (2.57, 0.2, 0.4)])


@cache
def brass_pan(note, seconds=0.5):
    modes = [(1, 1, 1), (1.5, 0.5, 0.8), (2.32, 0.45, 0.55), (3.17, 0.3, 0.4), (4.63, 0.16, 0.25)]
    return struck(note, seconds, modes)


@cache
def pad(note, seconds):
    """Three detuned voices that swell and fade."""
    time = clock(seconds)
    voices = ((1, 1), (0.9978, 0.3), (1.0029, 0.3))
    out = sum(
        level * tone(np.full_like(time, hz(note) * detune), (1, 0.3, 0.12, 0.04))
        for detune, level in voices
    )
    return fade(out, 0.3 * seconds, 0.4 * seconds)


def bent(note, seconds, start, harmonics):
    """A struck tone that slides quickly on to its note from `start` times the frequency."""
    time = clock(seconds)
    frequencies = hz(note) * (1 + (start - 1) * np.exp(-10 * time / seconds))
    return fade(tone(frequencies, harmonics) * np.exp(-5 * time / seconds), release=seconds / 4)


@cache
def drip(note, seconds=0.16):
    return bent(note, seconds, 0.55, (1, 0.04))


@cache
def thud(note, seconds=0.18):
    """The harmonics keep it audible on laptop speakers."""
    return bent(note, seconds, 1.6, (1, 0.4, 0.16, 0.05))


def brush(seconds, low, high, seed=0):
    """An unpitched puff of filtered noise."""
    decay = np.exp(-4 * clock(seconds) / seconds)
    return fade(noise(seconds, low, high, seed) * decay, 0.004, seconds / 3)
