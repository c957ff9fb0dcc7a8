"""The tunes, in the notation of score.py.

All keep to the white keys, so that the pentatonic effects fit over any bar.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from .instruments import (
    bell,
    drip,
    felt,
    kalimba,
    marimba,
    music_box,
    pad,
    pizzicato,
    thud,
)
from .score import Score


@dataclass(frozen=True)
class Tune:
    """A loop, its Vorbis quality, and the bounds on its file."""

    draw: Callable[[], np.ndarray]
    quality: float = 2.3
    seconds: tuple[float, float] = (45, 70)
    kilobytes: float = 450


def spell(chords, voicings):
    """Turn one chord name a bar into a line."""
    return "|".join(voicings[name] for name in chords.split())


def title():
    """Mosca's theme: a lullaby that climbs to its top note in A and drifts back down in B."""
    score = Score(bpm=72, beats=4, bars=16)
    part_a = """
        E5 . G5 A5 G5 . E5 . | C6 . . B5 A5 . . . | A5 . C6 D6 C6 . A5 . | G5 . . E5 D5 . . . |
        E5 . G5 A5 G5 . E5 . | C6 . . D6 E6 . . . | D6 . A5 C6 B5 . D6 . | C6"""
    part_b = """
        . . A5 C6 E6 . . D6 | B5 . . G5 E5 . . . | . . F5 A5 C6 . . B5 | A5 . . E5 C5 . . . |
        F5 . A5 C6 A5 . F5 . | G5 . . E5 C5 . . . | D5 . E5 F5 A5 . C5 . | D5"""
    chords = "C Am F G C Am Dm-G C  F Em Dm Am F C/E Dm Gsus"
    rocking = {
        "C": ". G3 E4 G3", "Am": ". E3 C4 E4", "F": ". C4 F4 C4", "G": ". D4 B3 G3",
        "Dm-G": ". F4 . D4", "Em": ". B3 G4 B3", "Dm": ". A3 F4 A3", "C/E": ". C4 G4 C4",
        "Gsus": ". C4 B3 G3",
    }
    bass = "C3 | A2 | F3 | G2 | C3 | A2 | D3 G2 | C3 | F3 | E3 | D3 | A2 | F3 | E3 | D3 | G2"
    score.play(music_box, part_a, 1, pan=0.1)
    score.play(music_box, part_b, 0.9, bar=8, pan=0.1)
    score.play(music_box, ". . . . G5 E5 C5 .", 0.35, bar=7, pan=0.4)
    score.play(felt, spell(chords, rocking), 0.36, pan=-0.3)
    score.play(partial(felt, seconds=4.5), bass, 0.42)
    score.play(partial(pad, seconds=4.4), "A4 | G4 | F4 | E4 | F4 | E4 | F4", 0.06, bar=8,
               pan=0.3, early=0.4)
    return score.master(reverb=2.6, wet=0.35)


def meadow():
    """A waltz: the kalimba sings A, the marimba answers with B, and four bars rest."""
    score = Score(bpm=108, beats=3, bars=36)
    part_a = """
        G4 . C5 . D5 . | E5 . . G5 E5 . | D5 . C5 . A4 . | G4 |
        A4 . C5 . D5 . | E5 . . G5 E5 . | D5 . . E5 C5 . | D5 |
        G4 . C5 . D5 . | E5 . . G5 E5 . | A5 . G5 . E5 . | C5 |
        D5 . . E5 F5 . | E5 . . D5 B4 . | C5 | ."""
    part_b = """
        A5 . . G5 A5 . | C6 . A5 . F5 . | G5 . . E5 G5 . | E5 |
        F5 . . E5 F5 . | A5 . F5 . D5 . | E5 . . C5 E5 . | A4 |
        A5 . . G5 A5 . | C6 . A5 . F5 . | G5 . . E5 G5 . | C6 . . B5 A5 . |
        F5 . E5 . D5 . | A4 . C5 . E5 . | D5 | ."""
    replies = ". | . | . | . . B4 . G4 . | . | . | . | . . C5 . E5 . | . | . | . | . | . | ."
    chords = """C C F C  F Am Dm G  C C F Am  Dm G C C
                F F Em Em  Dm Dm Am Am  F F C Am  Dm F G G  C F C G"""
    offbeats = {
        "C": ". G3+E4 C4+E4", "F": ". A3+F4 C4+F4", "G": ". G3+D4 B3+D4",
        "Am": ". A3+E4 C4+E4", "Dm": ". A3+F4 D4+F4", "Em": ". G3+E4 B3+E4",
    }
    bass = """
        C3 | G2 | F2 | C3 | F2 | A2 | D3 | G2 | C3 | E3 | F3 | A2 | D3 | G2 | C3 | C3 D3 E3 |
        F3 | C3 | E3 | B2 | D3 | F3 | A2 | A2 . G2 | F2 | A2 | C3 | A2 | D3 | F3 | G2 | G2 A2 B2 |
        C3 | F2 | C3 | G2"""
    score.play(kalimba, part_a, 1, pan=0.15)
    score.play(partial(marimba, seconds=1.1), part_b, 0.95, bar=16, pan=-0.1)
    score.play(kalimba, replies, 0.5, bar=16, pan=0.45)
    score.play(music_box, "E5 . G5 A5 G5 . | C6 . A5 | G5", 0.3, bar=32, pan=0.35)
    score.play(marimba, spell(chords, offbeats), 0.24, pan=-0.35, early=0.015)
    score.play(partial(felt, seconds=1.8), bass, 0.5)
    return score.master(reverb=1.6, wet=0.28)


def finale():
    """A march in A minor over a heartbeat. Bells climb in A, and B opens into Mosca's theme."""
    score = Score(bpm=104, beats=4, bars=24)
    part_a = """
        A4 . . E5 E5 . D5 E5 | C5 . A4 . . . . . | A4 . . F5 F5 . E5 F5 | D5 . B4 . . . . . |
        A4 . . E5 E5 . G5 A5 | C6 . . B5 A5 . F5 . | D5 . F5 . A5 . . G5 | E5 . . . B4 . . ."""
    part_b = """
        E5 . G5 A5 G5 . E5 . | C6 . . B5 A5 . . . | A5 . C6 D6 C6 . A5 . | B5 . . G5 D5 . . . |
        E5 . G5 A5 G5 . E5 . | C6 . . D6 E6 . . . | D6 . A5 . F5 . A5 . | B5 . . . E5 . . ."""
    chords = "Am Am F G Am F Dm Em  Am Am F G Am F Dm Em  C Am F G C F Dm Em"
    running = {
        "Am": "A3 E4 A3 C4 A3 E4 C4 E4", "F": "A3 F4 A3 C4 A3 F4 C4 F4",
        "G": "G3 D4 G3 B3 G3 D4 B3 D4", "Dm": "A3 F4 A3 D4 A3 F4 D4 F4",
        "Em": "G3 E4 G3 B3 G3 E4 B3 E4", "C": "G3 E4 G3 C4 G3 E4 C4 E4",
    }
    roots = {"Am": "A2", "F": "F2", "G": "G2", "Dm": "D3", "Em": "E2", "C": "C3"}
    heartbeat = {name: f"{root} . . {root} {root} . . ." for name, root in roots.items()}
    hum = {"Am": "A3+E4", "F": "A3+C4", "G": "G3+D4", "Dm": "A3+D4", "Em": "G3+B3", "C": "G3+E4"}
    score.play(partial(marimba, seconds=1.1), part_a, 0.85, pan=-0.1)
    score.play(partial(bell, seconds=2.6), part_a, 0.75, bar=8, pan=0.1)
    score.play(partial(bell, seconds=2.6), part_b, 0.75, bar=16, pan=0.1)
    score.play(music_box, part_b, 0.3, bar=16, pan=0.45)
    score.play(pizzicato, spell(chords, running), 0.3, pan=-0.35, early=0.015)
    score.play(partial(felt, seconds=2.8), spell(chords, roots), 0.45)
    score.play(thud, spell(chords, heartbeat), 0.4)
    score.play(partial(pad, seconds=3.2), spell(chords, hum), 0.07, pan=0.3, early=0.5)
    return score.master(reverb=2.4, wet=0.34)


def space():
    """Bells over slow chords: Am9 Fmaj7 Cadd9 G6 in A, then Dm9 Em7 Fmaj7 Gsus in B."""
    score = Score(bpm=60, beats=4, bars=16)
    part_a = """
        E5 . A5 B5 | . E5 . . | E5 . A5 C6 | . A5 . . |
        G5 . E5 D5 | . E5 . . | D5 . . B4 | ."""
    part_b = """
        A5 C6 E6 . | D6 . A5 . | G5 B5 D6 . | B5 . G5 . |
        E5 . G5 A5 G5 . E5 . | C6 . A5 . | G5 . . D5 | ."""
    left = "A2+C4 |.| F2+A3 |.| C3+E4 |.| G2+B3 |.| D3+C4 |.| E3+D4 |.| F3+C4 |.| G2+D4"
    right = "E3+G4 |.| C3+E4 |.| G3+D5 |.| D3+E4 |.| A3+F4 |.| B3+G4 |.| A3+E4 |.| G3+C5"
    stars = ". | . . . . . A6 E6 . |.|.|.| . . . . . G6 D6 . |.| . . G6 . D6 . . ."
    for chords, pan in ((left, -0.35), (right, 0.35)):
        score.play(partial(pad, seconds=11), chords, 0.13, pan=pan, early=1.3, roll=0.25)
    for melody, bar in ((part_a, 0), (part_b, 8)):
        score.play(bell, melody, 0.8, bar=bar, pan=-0.1)
        score.play(bell, melody, 0.17, bar=bar, pan=0.6, early=-0.75)
    score.play(music_box, stars, 0.12, pan=-0.5)
    return score.master(reverb=4.5, wet=0.55)


def cave():
    """Pizzicato on tiptoe in A minor, a brighter kalimba B, and four bars of drips."""
    score = Score(bpm=90, beats=4, bars=20)
    part_a = """
        A4 . C5 . E5 . D5 C5 | D5 . A4 . . . . . | A4 . C5 . E5 . G5 E5 | D5 . . B4 . . . . |
        C5 . A4 . F5 . E5 C5 | D5 . F5 . A5 . . . | G5 E5 . D5 B4 . G4 . | A4"""
    part_b = """
        A5 . . G5 E5 . C5 . | E5 . G5 . . . . . | F5 . . E5 D5 . A4 . | C5 . E5 . . . . . |
        A5 . . G5 A5 . C6 . | G5 . E5 . C5 . . . | D5 . . E5 F5 . D5 . | E5 . . . B4 . . ."""
    chords = "Am Dm Am G F Dm Em Am  F C Dm Am F C Dm Em  Am G F Em"
    bass = {
        "Am": "A2 . E3 .", "Dm": "D3 . A2 .", "G": "G2 . D3 .", "F": "F2 . C3 .",
        "Em": "E3 . B2 .", "C": "C3 . G2 .",
    }
    offbeats = {
        "Am": ". C4+E4 . C4", "Dm": ". A3+F4 . D4", "G": ". B3+D4 . G3", "F": ". A3+C4 . A3",
        "Em": ". G3+E4 . B3", "C": ". G3+E4 . C4",
    }
    hum = {"Am": "A3+E4", "Dm": "A3+D4", "G": "G3+D4", "F": "A3+C4", "Em": "G3+B3", "C": "G3+C4"}
    near = ". | . . . . . E6 . . |.|.|.| . . . . . . D6 . |.| . . . A5 . . E6 . |.|.|.|" \
           ". . . . . A5 . . |.|.|.|.| . . . E6 . . . . | . | . A5 . . . . C6 . | ."
    far = ".|.|.| . . . . . G6 . D6 |.|.|.|.|.| . . . . . C6 G6 . |.|.|.|.|.|" \
          ". . . . . . G6 . | . . . . . . A5 . | . . . D6 . G6 . . | . | . . . E6 . . . ."
    score.play(partial(pizzicato, seconds=1.1), part_a, 0.54, pan=0.05)
    score.play(kalimba, part_b, 0.44, bar=8, pan=0.15)
    score.play(partial(pizzicato, seconds=1.8), spell(chords, bass), 0.38, early=0.02)
    score.play(pizzicato, spell(" ".join(chords.split()[:16]), offbeats), 0.23, pan=-0.35)
    score.play(partial(pad, seconds=3.8), spell(chords, hum), 0.045, early=0.6)
    score.play(drip, near, 0.3, pan=-0.55)
    score.play(drip, far, 0.2, pan=0.55)
    return score.master(reverb=2.8, wet=0.42)


def showdown() -> np.ndarray:
    """A chase in A minor: the marimba darts, the kalimba follows, and neither comes to rest."""
    score = Score(bpm=138, beats=4, bars=8)
    lead = """
        A4 . E5 . D5 E5 . C5 | A4 | A4 . F5 . E5 F5 . D5 | B4 |
        C5 . A5 . G5 A5 . E5 | F5 . A5 . C6 . B5 A5 | F5 . E5 D5 F5 . A5 . | B5 . . E5 F5 E5 . ."""
    follow = ". | . . E5 . D5 E5 . C5 | . | . . G5 . F5 G5 . D5 | . | . | . | . . . . . . C5 B4"
    chords = "Am Am Dm G Am F Dm Esus"
    running = {
        "Am": "A3 E4 A3 E4 A3 F4 A3 E4", "Dm": "A3 D4 A3 D4 A3 F4 A3 D4",
        "G": "G3 D4 G3 D4 G3 E4 G3 D4", "F": "A3 C4 A3 C4 A3 F4 A3 C4",
        "Esus": "A3 E4 A3 E4 B3 F4 B3 E4",
    }
    roots = {"Am": "A2", "Dm": "D3", "G": "G2", "F": "F2", "Esus": "E2"}
    pulse = {name: f"{root} . . {root} . . {root} ." for name, root in roots.items()}
    score.play(partial(marimba, seconds=0.9), lead, 0.85, pan=-0.15)
    score.play(kalimba, follow, 0.6, pan=0.3)
    score.play(pizzicato, spell(chords, running), 0.3, pan=-0.2, early=0.015)
    score.play(partial(felt, seconds=2.2), spell(chords, roots), 0.4)
    score.play(thud, spell(chords, pulse), 0.4)
    return score.master(reverb=1.6, wet=0.28)


TUNES = {draw.__name__: Tune(draw) for draw in (title, meadow, finale, space, cave)}
TUNES["showdown"] = Tune(showdown, quality=0, seconds=(12, 30), kilobytes=80)
