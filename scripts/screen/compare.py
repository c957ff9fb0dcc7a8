"""Starts each game several times, then leaves it alone. Usage: compare.py MOSCA"""

import contextlib
import os
import pathlib
import statistics
import sys
import time

from desktop import desktop

STARTS, SETTLE, WATCH = 7, 15, 10
GAMES = {
    "GNOME Robots": "/usr/games/gnome-robots",
    "Inertia": "/usr/games/sgt-inertia",
    "HyperRogue": "/usr/games/hyperrogue",
    "Mosca": sys.argv[1],
}


def cpu_seconds(pid):
    fields = pathlib.Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return int(pathlib.Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


@contextlib.contextmanager
def first_start(command):
    """Each start has a new X server. GTK leaves notes on one, which spare its next start from loading OpenGL."""
    # On a smaller screen Mosca would open a smaller window.
    with desktop("1400x830") as screen:
        screen.save(settings={"music_volume": 0})
        with screen.run(command) as started:
            yield started


def measure(command):
    starts = []
    for _ in range(STARTS):
        with first_start(command) as (_, seconds):
            starts.append(seconds)
    with first_start(command) as (program, _):
        time.sleep(SETTLE)
        before = cpu_seconds(program.pid)
        time.sleep(WATCH)
        idle = (cpu_seconds(program.pid) - before) / WATCH
        return statistics.median(starts), idle * 100, peak_megabytes(program.pid)


results = {name: measure(command) for name, command in GAMES.items()}
robots = results["GNOME Robots"]
print("| Game | First picture | Idle CPU | Peak memory |\n|---|---|---|---|")
for name, (start, idle, peak) in results.items():
    print(f"| {name} | {start:.2f} s ({start / robots[0]:.1f}×) | {idle:.2f}% | {peak:.0f} MB ({peak / robots[2]:.1f}×) |")
