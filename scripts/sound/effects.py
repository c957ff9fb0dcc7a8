"""The sound effects, in C major pentatonic. A file is named after its function by default."""

import numpy as np

from .catalogue import EFFECTS, EVENT, EVERY_TURN, PASSING, effect
from .instruments import (
    bell, brass_pan, brush, drip, felt, kalimba, marimba, music_box, pizzicato, thud, wood,
)
from .synth import clock, curve, fade, flutter, glide, mix, noise, room, tone, wind

__all__ = ["EFFECTS"]


def run(instrument, notes, gap, ring, growth=1.0):
    """Notes `gap` seconds apart, each `growth` times as loud as the one before."""
    return mix(*((n * gap, growth**n, instrument(note, ring))
                 for n, note in enumerate(notes.split())))


# Interface


@effect(EVERY_TURN)
def focus():
    return marimba("G5", 0.12)


@effect(PASSING)
def press():
    return run(marimba, "C5 G5", 0.05, 0.28, 1.1)


@effect(PASSING)
def back():
    return run(marimba, "E5 A4", 0.06, 0.26, 0.9)


@effect(EVENT - 2)
def refuse():
    return mix((0, 1, felt("E4", 0.16)), (0.14, 0.9, felt("C4", 0.3)))


@effect(EVENT)
def warn():
    return room(run(kalimba, "A4 D5 A4 D5", 0.085, 0.35), 0.3)


@effect(EVERY_TURN)
def undo():
    return run(kalimba, "G5 D5", 0.045, 0.18)


@effect(EVERY_TURN)
def redo():
    return run(kalimba, "D5 G5", 0.045, 0.18)


@effect(EVENT - 2)
def restart():
    rewind = run(marimba, "A5 G5 E5 D5", 0.045, 0.25)
    return room(mix((0, 0.7, rewind), (0.22, 1, kalimba("C5", 0.6))), 0.4)


@effect(EVENT - 2)
def hint():
    return room(run(music_box, "E5 A5 D6", 0.1, 0.9), 0.7)


@effect(EVENT)
def star():
    return room(mix((0, 0.5, music_box("G5", 0.3)), (0.05, 1, music_box("C6", 1.0)),
                    (0.11, 0.3, music_box("G6", 0.8))), 0.8, 0.3)


@effect(EVENT)
def win():
    """The opening of Mosca's theme, quickened and resolved."""
    return room(mix((0, 0.8, run(marimba, "E5 G5 A5 G5", 0.12, 0.5)),
                    (0, 0.35, felt("G3", 0.7)),
                    (0.54, 1, music_box("C6", 1.6)),
                    (0.54, 0.35, run(felt, "C3 G3 E4 C5", 0.025, 1.6)),
                    (0.78, 0.3, run(music_box, "E6 G6", 0.12, 1.1, 0.7))), 0.9, 0.25)


@effect(EVENT)
def lose():
    return room(mix((0, 0.8, run(kalimba, "E5 D5 C5", 0.19, 0.6, 0.9)),
                    (0.62, 0.7, kalimba("A4", 1.2)),
                    (0.62, 0.35, run(felt, "A3 E4", 0.03, 1.2))), 0.7)


# Meadow


@effect(EVERY_TURN)
def flit():
    buzz = tone(glide(0.087, "G3", "A3", "A3"), (0.7, 1, 0.65, 0.4, 0.22, 0.12, 0.06))
    wings = (buzz + 0.5 * noise(0.087, 700, 2200)) * flutter(0.087, 52, 0.6)
    return fade(wings, 0.005, 0.055)


@effect(EVENT - 2)
def bump():
    return mix((0, 1, thud("D3")), (0, 0.4, brush(0.05, 200, 900)))


@effect(EVERY_TURN)
def hop():
    spring = tone(glide(0.15, "G3", "C4", "G4", "A4"), (1, 0.3, 0.1))
    return fade(spring * flutter(0.15, 36, 0.35), 0.005, 0.11)


@effect(EVERY_TURN)
def scuttle():
    feet = ((0, 1, "A5"), (0.03, 0.6, "E5"), (0.053, 0.85, "G5"), (0.087, 0.55, "D5"),
            (0.11, 0.5, "G5"))
    return mix(*((start, level, wood(note, 0.035)) for start, level, note in feet))


@effect(EVERY_TURN)
def flap():
    return mix((0, 1, brush(0.1, 250, 1200, 1)), (0.095, 0.8, brush(0.13, 200, 900, 2)))


@effect(EVENT)
def lash():
    flick = glide(0.13, "C4", "A5", "E5")
    tongue = fade(tone(flick, (1, 0.15)) + 0.6 * wind(2 * flick, 500), 0.005, 0.06)
    gulp = fade(tone(glide(0.17, "G4", "A3", "E3", "C4"), (1, 0.45, 0.15)), 0.01, 0.06)
    return mix((0, 0.5, tongue), (0.12, 0.6, drip("E5", 0.06)), (0.25, 0.8, gulp),
               (0.42, 0.7, drip("G4", 0.14)))


@effect(EVENT)
def chomp():
    def bite(note, seed):
        return mix((0, 0.7, brush(0.06, 500, 2200, seed)), (0, 0.5, wood("A4", 0.05)),
                   (0.008, 1, thud(note, 0.15)))

    return mix((0, 1, bite("A3", 3)), (0.15, 0.85, bite("E3", 4)))


@effect(PASSING)
def gust():
    breeze = wind(glide(0.55, "G4", "G5", "A5", "D5"), 450, 1)
    whistle = wind(glide(0.55, "D5", "A5", "C6", "G5"), 50, 2)
    return fade((breeze + 0.35 * whistle) * curve(0.55, 0.35, 1, 0.8, 0.5), 0.005, 0.3)


@effect(EVENT - 2)
def web():
    time = clock(0.5)
    wobble = 1 + 0.09 * np.exp(-6 * time) * np.sin(2 * np.pi * 15 * time)
    pitch = glide(0.5, "G3", "A3", "A3", "A3") * wobble
    twang = tone(pitch, (0, 0.5, 0.6, 0.4, 0.25, 0.1)) * np.exp(-13 * time)
    return fade(twang + tone(pitch, (1, 0.3)) * np.exp(-7 * time), release=0.15)


@effect(EVENT - 2)
def crumb():
    return room(mix((0, 0.4, brush(0.03, 900, 2600)),
                    (0, 1, run(kalimba, "E5 A5", 0.06, 0.4, 1.2))), 0.3)


@effect(EVENT)
def unlock():
    return room(mix((0, 0.8, run(wood, "G4 D5", 0.06, 0.06)),
                    (0.15, 0.8, run(kalimba, "C5 G5 C6", 0.075, 0.8))), 0.6)


@effect(EVERY_TURN)
def roll() -> np.ndarray:
    rumble = fade(noise(0.16, 140, 620, 8) * flutter(0.16, 31, 0.6), 0.005, 0.08)
    return mix((0, 0.7, wood("E4", 0.05)), (0.005, 0.7, rumble), (0.12, 0.5, wood("C4", 0.07)))


@effect(EVENT - 2)
def plop() -> np.ndarray:
    return room(mix((0, 1, drip("A4", 0.16)), (0, 0.5, thud("E3", 0.12)),
                    (0.03, 0.25, brush(0.2, 700, 2400, 9)), (0.15, 0.4, drip("E5", 0.09)),
                    (0.24, 0.25, drip("A5", 0.08))), 0.3)


@effect(EVENT - 2)
def snap() -> np.ndarray:
    """A rustle of leaves, and then the jaws meet."""
    return mix((0, 0.35, brush(0.08, 600, 2000, 10)), (0.07, 0.8, wood("E5", 0.05)),
               (0.08, 0.7, wood("A4", 0.07)), (0.08, 1, thud("G3", 0.13)))


@effect(PASSING)
def gulp() -> np.ndarray:
    throat = fade(tone(glide(0.16, "E4", "G3", "D3", "A3"), (1, 0.45, 0.15)), 0.006, 0.06)
    return mix((0, 1, throat), (0.15, 0.6, drip("E4", 0.12)))


@effect(EVERY_TURN)
def wilt() -> np.ndarray:
    droop = tone(glide(0.36, "G4", "E4", "A3"), (1, 0.2)) * flutter(0.36, 13, 0.4)
    return fade(droop + 0.3 * noise(0.36, 500, 1700, 11), 0.006, 0.26)


@effect(PASSING)
def whip() -> np.ndarray:
    reel = glide(0.14, "G4", "G5", "E6")
    tongue = fade(wind(reel, 600, 4) + 0.5 * tone(reel) * flutter(0.14, 60, 0.6), 0.005, 0.04)
    return mix((0, 0.8, tongue), (0.12, 1, pizzicato("A4", 0.22)))


@effect(PASSING)
def swing() -> np.ndarray:
    return room(mix((0, 0.6, wood("G4", 0.05)), (0.01, 0.25, brush(0.14, 300, 1300, 12)),
                    (0.05, 0.8, run(bell, "G4 D5", 0.07, 0.5))), 0.35)


@effect(PASSING)
def clang() -> np.ndarray:
    return room(mix((0, 0.5, bell("D5", 0.2)), (0.08, 0.7, brass_pan("G3", 0.3)),
                    (0.08, 0.9, thud("D3", 0.15))), 0.35)


# Space


@effect(EVERY_TURN)
def flight():
    jet = wind(glide(0.5, "A3", "E5", "G5", "E5"), 500, 3) + 0.6 * noise(0.5, 90, 300)
    hum = tone(glide(0.5, "C3", "G3", "G3"), (1, 0.4))
    return fade((jet + 0.2 * hum) * curve(0.5, 0.45, 1, 0.7, 0.4), 0.005, 0.3)


@effect(PASSING)
def scan():
    ping = mix((0, 1, bell("D5", 0.5)), (0.04, 0.6, bell("A5", 0.5)))
    return room(mix(*((0.17 * n, 0.45**n, ping) for n in range(4))), 0.8, 0.35)


@effect(EVENT)
def find():
    return room(mix((0, 1, run(music_box, "C5 E5 G5 C6 D6 E6", 0.06, 1.1, 0.93)),
                    (0, 0.5, felt("C4", 1.2))), 1.0, 0.35)


@effect(EVENT)
def hit():
    return room(mix((0, 1, thud("A2", 0.3)), (0, 0.7, brush(0.22, 150, 1100)),
                    (0.005, 0.45, brass_pan("A3", 0.35))), 0.4)


@effect(EVENT)
def wreck():
    sputter = tone(glide(0.9, "A4", "D4", "A2"), (1, 0.35, 0.15)) * flutter(0.9, 11, 0.8)
    return room(mix((0, 1, hit()), (0, 0.6, brush(1.2, 70, 500, 5)),
                    (0.12, 0.3, fade(sputter, 0.05, 0.4)),
                    (0.3, 0.25, run(brass_pan, "E5 C5 G4 D4", 0.16, 0.3, 0.85)),
                    (1.0, 0.5, felt("A2", 0.9))), 0.7)


@effect(EVENT)
def repair():
    return room(mix((0, 0.6, run(brass_pan, "G4 G4 A4", 0.1, 0.13)),
                    (0.33, 0.8, run(kalimba, "C5 E5 G5", 0.06, 0.8))), 0.5)


# Cave


@effect(EVERY_TURN)
def step():
    return mix((0, 0.7, thud("G3", 0.07)), (0, 0.8, brush(0.09, 300, 1400, 6)))


@effect(EVENT - 2)
def grab():
    return mix((0, 0.4, brush(0.05, 600, 2000)), (0, 0.7, drip("G4", 0.1)),
               (0.055, 1, kalimba("E5", 0.35)))


@effect(EVENT - 2)
def drop():
    return mix((0, 0.6, marimba("E4", 0.15)), (0.07, 1, thud("G3", 0.16)),
               (0.17, 0.25, wood("G4", 0.06)))


@effect(EVENT)
def heavy():
    return room(mix((0, 0.8, thud("C3", 0.25)), (0, 0.8, brass_pan("D4", 0.35)),
                    (0.13, 0.9, brass_pan("A3", 0.7)), (0.27, 0.25, brass_pan("A4", 0.25))), 0.5)


@effect(EVENT - 2)
def bulge():
    stretch = tone(glide(0.34, "G3", "A3", "C4", "E4"), (1, 0.6, 0.4, 0.2, 0.08))
    cloth = (stretch + 0.5 * noise(0.34, 500, 1600)) * flutter(0.34, 27, 0.65)
    return mix((0, 0.6, fade(cloth * curve(0.34, 0.5, 0.8, 1), 0.005, 0.07)),
               (0.33, 0.8, pizzicato("C4", 0.25)))


@effect(EVENT)
def door():
    slide = fade(noise(0.4, 120, 650, 7) * flutter(0.4, 19, 0.5), 0.04, 0.15)
    return room(mix((0, 0.6, wood("E4")), (0.03, 0.55, slide), (0.38, 1, thud("C3", 0.28)),
                    (0.38, 0.4, marimba("G3", 0.4))), 0.6, 0.25)


@effect(PASSING)
def creak():
    """A hinge sticks and slips: tiny knocks that hurry, then slow."""
    starts = np.cumsum(np.interp(range(34), (0, 20, 33), (0.024, 0.008, 0.016)))
    levels = np.interp(range(34), (0, 18, 33), (0.6, 1, 0.25))
    knock = mix((0, 1, wood("G4", 0.025)), (0, 0.6, wood("D5", 0.022)))
    return room(mix(*((start - starts[0], level, knock)
                      for start, level in zip(starts, levels))), 0.4)


@effect(EVENT - 2)
def plate():
    return room(mix((0, 0.6, wood("D5", 0.05)), (0.06, 0.8, thud("G3", 0.12)),
                    (0.07, 0.7, marimba("G4", 0.4))), 0.4)


@effect(EVENT)
def growl():
    pitch = glide(0.7, "G2", "C3", "A2", "G2") * (1 + 0.03 * noise(0.7, 5, 40))
    throat = tone(pitch, (0.7, 0.8, 1, 0.7, 0.4, 0.25, 0.18, 0.1, 0.05))
    purr = (throat + noise(0.7, 150, 700)) * flutter(0.7, 24, 0.7)
    return room(fade(purr * curve(0.7, 0.5, 1, 0.9, 0.6), 0.006, 0.3), 0.5)


# Race


@effect(PASSING)
def sugar() -> np.ndarray:
    rise = glide(0.22, "C5", "G5", "E6")
    fizz = (tone(rise) + 0.7 * noise(0.22, 1300, 2800, 13)) * flutter(0.22, 44, 0.6)
    return mix((0, 0.7, fade(fizz, 0.005, 0.09)),
               (0.16, 0.6, run(drip, "C6 G6 E6", 0.045, 0.07, 0.7)))


@effect(EVENT - 2, name="bell")
def hand_bell() -> np.ndarray:
    """Named apart from the instrument. The clapper strikes to and fro."""
    ding = mix((0, 1, bell("C6", 0.7)), (0, 0.3, brass_pan("G6", 0.2)))
    return room(mix((0, 1, ding), (0.11, 0.6, ding), (0.23, 0.75, ding)), 0.4)


@effect(EVENT - 2)
def clover() -> np.ndarray:
    """A note for each leaf."""
    return room(run(music_box, "A5 E6 D6 A6", 0.065, 0.6, 0.9), 0.6, 0.3)


@effect(EVENT - 2)
def thimble() -> np.ndarray:
    return room(mix((0, 0.5, wood("A4", 0.05)), (0.008, 1, brass_pan("E6", 0.3)),
                    (0.09, 0.3, brass_pan("A6", 0.2))), 0.3)


@effect(PASSING)
def oil() -> np.ndarray:
    slip = glide(0.24, "G4", "E5", "A4", "A5")
    squirt = (tone(slip, (1, 0.2)) + 0.7 * wind(2 * slip, 700, 5)) * flutter(0.24, 26, 0.5)
    return mix((0, 0.7, drip("C4", 0.08)), (0.02, 0.6, fade(squirt, 0.01, 0.1)),
               (0.25, 0.6, drip("E5", 0.1)))


@effect(PASSING)
def skate() -> np.ndarray:
    wheels = noise(0.42, 150, 600, 14) * flutter(0.42, 34, 0.7)
    air = wind(glide(0.42, "C5", "C6", "G5"), 600, 6) * curve(0.42, 0.2, 1, 0.5)
    return mix((0, 0.5, wood("G4", 0.04)), (0.005, 1, fade(wheels + 0.7 * air, 0.005, 0.22)))


@effect(PASSING)
def hoop() -> np.ndarray:
    """Three turns, each higher than the last."""
    whirl = glide(0.54, "G4", "D5", "A4", "E5", "C5", "G5", "E5")
    ring = tone(whirl, (1, 0.15)) + 0.6 * wind(2 * whirl, 300, 7)
    return room(fade(ring * curve(0.54, 0.5, 1, 0.3, 1, 0.3, 1, 0.3), 0.005, 0.1), 0.3)


@effect(EVENT - 2)
def firefly() -> np.ndarray:
    glow = tone(glide(0.7, "C4", "G4", "C5", "C5", "C5"), (1, 0.3, 0.08)) * flutter(0.7, 8, 0.25)
    return room(mix((0, 0.6, felt("C4", 0.7)), (0, 0.5, fade(glow, 0.2, 0.35)),
                    (0.2, 0.35, run(kalimba, "E5 G5", 0.14, 0.6))), 0.6, 0.3)


@effect(EVENT - 2)
def dusk() -> np.ndarray:
    return room(mix((0, 1, run(felt, "G4 E4 C4", 0.26, 1.1, 0.9)),
                    (0, 0.25, run(music_box, "G5 E5 C5", 0.26, 0.9, 0.8))), 0.8, 0.3)


@effect(EVENT - 2)
def heart() -> np.ndarray:
    """A crack, and the two halves fall."""
    crack = mix((0, 0.6, brush(0.05, 800, 2400, 15)),
                (0, 0.7, run(wood, "A5 E5 G5", 0.018, 0.04, 0.8)))
    return room(mix((0, 1, crack), (0.04, 0.7, thud("A3", 0.16)),
                    (0.12, 0.6, run(kalimba, "C5 A4", 0.13, 0.45, 0.85))), 0.4)


@effect(EVENT - 2)
def taken() -> np.ndarray:
    """The rival tiptoes off, and slides away."""
    slide = tone(glide(0.45, "D4", "C4", "A3", "A3"), (1, 0.5, 0.3, 0.12)) * flutter(0.45, 9, 0.45)
    return room(mix((0, 1, run(pizzicato, "E5 D5 A4", 0.11, 0.25)),
                    (0.36, 0.4, fade(slide, 0.02, 0.28)),
                    (0.36, 0.5, pizzicato("A2", 0.5))), 0.5)


@effect(PASSING)
def land() -> np.ndarray:
    hum = tone(glide(0.36, "G4", "C4"), (1, 0.3))
    jet = wind(glide(0.36, "G5", "C5", "G3"), 450, 8) + 0.25 * hum
    return room(mix((0, 0.5, fade(jet, 0.005, 0.14)), (0.3, 1, thud("C3", 0.22)),
                    (0.3, 0.4, marimba("C4", 0.3)),
                    (0.34, 0.25, brush(0.3, 500, 2000, 16))), 0.3)


@effect(PASSING)
def mirror() -> np.ndarray:
    """Two glassy notes slide past each other, and each lands where the other began."""
    crossing = tone(glide(0.24, "G5", "E6")) + tone(glide(0.24, "E6", "G5"))
    return room(mix((0, 0.6, bell("G5", 0.25)), (0, 0.3, fade(crossing, 0.03, 0.08)),
                    (0.2, 0.7, run(music_box, "E6 G5", 0.05, 0.55))), 0.5, 0.35)


@effect(EVENT - 2)
def jar() -> np.ndarray:
    """The lid clinks on and rattles to rest."""
    clink = mix((0, 1, brass_pan("C6", 0.16)), (0, 0.5, wood("G6", 0.04)))
    return room(mix((0, 1, clink), (0, 0.5, drip("G4", 0.12)), (0.1, 0.5, clink),
                    (0.165, 0.3, clink), (0.21, 0.5, bell("G5", 0.35))), 0.3)


@effect(PASSING)
def decoy() -> np.ndarray:
    """Paper is folded, and stood up."""
    creases = ((0, 0.8), (0.04, 0.5), (0.11, 1), (0.14, 0.55), (0.2, 0.7), (0.25, 0.4))
    rustle = mix(*((start, level, brush(0.07, 850, 2300, 17 + n))
                   for n, (start, level) in enumerate(creases)))
    return mix((0, 1, rustle), (0.32, 0.4, wood("E5", 0.07)))


@effect(PASSING)
def fan() -> np.ndarray:
    """A flick back, and one broad sweep."""
    sweep = wind(glide(0.4, "C4", "C6", "E5", "G4"), 900, 9) * curve(0.4, 0.3, 1, 0.6, 0.2)
    return mix((0, 0.45, brush(0.09, 300, 1200, 23)), (0.06, 1, fade(sweep, 0.04, 0.2)))


@effect(PASSING)
def pepper() -> np.ndarray:
    """Ah, ah, tchoo."""

    def voice(seconds: float, *notes: str) -> np.ndarray:
        pitch = glide(seconds, *notes)
        breath = 0.4 * noise(seconds, 900, 2400, 24)
        return fade(tone(pitch, (1, 0.5, 0.2)) + breath, 0.008, 0.6 * seconds)

    return mix((0, 0.3, voice(0.09, "C5", "E5")), (0.13, 0.4, voice(0.12, "D5", "A5")),
               (0.33, 1, brush(0.11, 1200, 2400, 25)),
               (0.37, 0.6, voice(0.17, "C6", "E5", "C5")))


@effect(PASSING)
def charm() -> np.ndarray:
    return room(mix((0, 1, run(bell, "D6 A6", 0.07, 0.7, 0.7)),
                    (0, 0.4, kalimba("A5", 0.4))), 0.6, 0.35)


@effect(EVENT)
def reward() -> np.ndarray:
    """The paper tears, the lid pops, and out it comes."""
    tear = wind(glide(0.2, "C6", "A6"), 1200, 10) * flutter(0.2, 48, 0.7)
    return room(mix((0, 0.4, fade(tear, 0.004, 0.06)), (0.2, 0.7, drip("C5", 0.1)),
                    (0.27, 0.6, run(kalimba, "G4 C5 E5 G5 A5", 0.045, 0.45)),
                    (0.52, 0.7, run(music_box, "C6 G6", 0.08, 0.9, 0.6)),
                    (0.52, 0.3, run(felt, "C4 E4", 0.02, 0.9))), 0.6, 0.3)


def wasp(seconds: float, *notes: str) -> np.ndarray:
    """Reedier than Mosca's wings, so that the two can be told apart."""
    reed = tone(glide(seconds, *notes), (1, 0.35, 0.8, 0.25, 0.5, 0.15, 0.25, 0.06, 0.1))
    return reed * flutter(seconds, 68, 0.45)


@effect(EVERY_TURN - 4)
def buzz() -> np.ndarray:
    return fade(wasp(0.11, "D3", "E3", "D3"), 0.005, 0.07)


@effect(PASSING)
def slide() -> np.ndarray:
    skid = glide(0.36, "G5", "D6", "E6")
    ice = wind(2 * skid, 900, 11) + 0.35 * tone(skid) * flutter(0.36, 17, 0.4)
    return room(mix((0, 0.6, fade(ice, 0.005, 0.26)), (0, 0.5, wood("A5", 0.04)),
                    (0.22, 0.2, music_box("A6", 0.25))), 0.25)


@effect(EVENT)
def vault() -> np.ndarray:
    """Three bolts are drawn, the door rolls wide, and light spills out."""
    bolt = mix((0, 0.6, brass_pan("G3", 0.22)), (0, 0.7, thud("C3", 0.14)))
    hinge = tone(glide(0.9, "G2", "A2", "C3"), (0.7, 1, 0.6, 0.4, 0.2))
    rolling = (noise(0.9, 90, 520, 26) + 0.3 * hinge) * flutter(0.9, 14, 0.45)
    return room(mix((0, 0.7, bolt), (0.15, 0.8, bolt), (0.3, 0.9, bolt),
                    (0.38, 0.6, fade(rolling, 0.15, 0.25)), (1.15, 1, thud("G2", 0.4)),
                    (1.15, 0.4, run(bell, "C4 G4 D5 G5 C6", 0.06, 1.0, 0.9))), 0.7, 0.3)


@effect(EVENT - 2)
def outflown() -> np.ndarray:
    """Two taunts, and a long fall into the distance."""
    away = wasp(0.85, "G4", "A4", "E4", "C4", "A3", "G3") * flutter(0.85, 7, 0.4)
    return room(mix((0, 0.9, fade(wasp(0.16, "E4", "G4", "G4"), 0.005, 0.06)),
                    (0.19, 0.8, fade(wasp(0.16, "D4", "E4", "E4"), 0.01, 0.06)),
                    (0.4, 1, fade(away, 0.015, 0.65)), (1.2, 1, pizzicato("A2", 0.45))), 0.4)


@effect(EVENT)
def triumph() -> np.ndarray:
    """A toy trumpet's call, which ends as Mosca's theme does."""

    def trumpet(note: str, seconds: float) -> np.ndarray:
        vibrato = 1 + 0.006 * clock(seconds) * np.sin(2 * np.pi * 6 * clock(seconds))
        brass = tone(glide(seconds, note, note) * vibrato, (1, 0.55, 0.3, 0.14, 0.05))
        return mix((0, 0.5, fade(brass, 0.015, 0.6 * seconds)), (0, 0.6, marimba(note, 0.3)))

    return room(mix((0, 0.8, run(trumpet, "G4 G4 G4", 0.11, 0.1)),
                    (0.33, 0.9, trumpet("C5", 0.3)), (0.33, 0.3, run(felt, "C3 E4", 0.02, 0.6)),
                    (0.66, 0.9, run(trumpet, "E5 G5 A5 G5", 0.14, 0.15)),
                    (0.94, 0.3, run(felt, "G3 D4", 0.02, 0.4)),
                    (1.26, 0.75, trumpet("C6", 1.0)), (1.26, 0.35, trumpet("E5", 1.0)),
                    (1.26, 0.5, thud("C3", 0.3)), (1.26, 0.3, run(felt, "C3 G3 E4", 0.025, 1.2)),
                    (1.5, 0.3, run(music_box, "E6 G6 A6 G6", 0.09, 0.7, 0.8))), 0.5, 0.25)
