"""Synthesise the sound effects and music, and fail if any file is out of bounds."""

import argparse
import sys
from pathlib import Path

from . import check, ogg
from .effects import EFFECTS
from .tunes import TUNES

ASSETS = Path(__file__).resolve().parents[2] / "assets"
EFFECT_QUALITY = 6


def process(name, write):
    """Write one file if asked, print its measures and return its faults."""
    path = ASSETS / ("music" if name in TUNES else "sound") / f"{name}.ogg"
    if write and name in TUNES:
        ogg.write(path, TUNES[name].draw(), TUNES[name].quality)
    elif write:
        ogg.write(path, EFFECTS[name].render(), EFFECT_QUALITY)
    elif not path.exists():
        return [f"{name}: the file is missing"]
    if name in TUNES:
        measures = check.tune(path, TUNES[name].seconds, TUNES[name].kilobytes)
    else:
        measures = check.effect(path, EFFECTS[name].peak)
    print(f"{name:8}", *(f"{m.name} {m.value:6.2f} " for m in measures))
    return [f"{name}: {m.name} is {m.value:.2f}, outside {m.low} to {m.high}"
            for m in measures if not m.passes()]


def main():
    parser = argparse.ArgumentParser(prog="scripts/sounds", description=__doc__)
    parser.add_argument("--check", action="store_true", help="check the files, writing nothing")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a sound or tune (default: all)")
    arguments = parser.parse_args()
    known = [*EFFECTS, *TUNES]
    for name in arguments.names:
        if name not in known:
            parser.error(f"no sound is called {name}; choose from {', '.join(known)}")
    faults = [fault for name in arguments.names or known
              for fault in process(name, write=not arguments.check)]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
