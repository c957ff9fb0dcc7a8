"""Drives the game by keys and takes its picture. Usage: pictures.py MOSCA readme|tour"""

import contextlib
import json
import pathlib
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

from desktop import Desktop, desktop

MOSCA = sys.argv[1]
PLANETS = ["Mercury", "Venus", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune", "Pluto"]

# Each screen, and the keys that lead to it from the one before. "Tab*3" is three presses.
TOUR = [
    ("title", ""),
    ("voyage", "Return"),
    ("planet", "Right*4 Return"),
    ("boards", "Escape*2 Tab*3 Return"),
    ("board", "Return Up"),
    ("pause", "Escape"),
    ("hangar", "q Return Tab*5 Return"),
    ("space", "Return Right space"),
    ("caves", "Escape q Return Tab*6 Return"),
    ("cave", "Return Up space"),
    ("daily", "Escape q Return Tab*3 Return"),
    ("race-primer", "Escape Tab*2 Return ."),
    ("race-map", "Return ."),
    ("race-board", "Return . ."),
    ("more", "Escape q Return q*4 Return"),
    ("worlds", "Tab Return"),
    ("editor", "Return Right Right space"),
    ("settings", "Escape*2 q*2 Return"),
    ("keys", "q q Return"),
]
README = [
    ("voyage", "Return"),
    ("cave", "Escape Tab*5 Return Return Up Right space ."),
]
# Each picture of a race: the terminal's line at which hints stop, and the keys from the title screen.
RACE: list[tuple[str, Callable[[dict[str, Any]], bool], str]] = [
    ("race-reward", lambda line: line["scene"] == "reward", "Return . . Return . ."),
    ("race-map", lambda line: line["message"].startswith("Mosca flies to") and line["day"] > 5, "Return . ."),
    ("race-showdown", lambda line: line["showdown"], "Return . . . . . ."),
]


def save_voyage(screen, finished, bound_for, **bookmark):
    """Saves a Voyage with every star on some planets, and no story left to tell on the way to another."""
    boards = [path for planet in finished for path in pathlib.Path("assets/voyage", planet.lower()).glob("*.txt")]
    stars = {f"voyage/{path.parent.name}/{path.stem.partition('-')[2]}": 3 for path in boards}
    screen.save(stars=stars, voyage={"told": ["opening", f"{bound_for} greeting"], **bookmark})


def press(screen, keys):
    for word in keys.split():
        key, _, times = word.partition("*")
        if key != ".":
            screen.xdotool("key " + f"{key} " * int(times or 1))
        time.sleep(0.8)


def convert(*arguments, picture=None):
    subprocess.run(["convert", *map(str, arguments)], input=picture, check=True)


def shoot(screen, path, *effects):
    time.sleep(1.5)
    convert("xwd:-", *effects, "-strip", path, picture=screen.xwd[:])


@contextlib.contextmanager
def filling(screen: Desktop, size: str, *arguments: str) -> Iterator[None]:
    """Runs the game with no room left for a task bar, and the pointer where it gives nothing focus."""
    screen.xdotool("mousemove 0 0")
    with screen.run(MOSCA, *arguments):
        screen.xdotool(f"search --name ^Mosca$ windowmove 0 0 windowsize {size.replace('x', ' ')}")
        yield


def tour(size, folder, stops):
    with desktop(size) as screen:
        save_voyage(screen, PLANETS[:2], "Mars")
        with filling(screen, size, "--seed", "4"):
            for name, keys in stops:
                press(screen, keys)
                shoot(screen, folder / f"{name}.png")


def follow_hints(screen: Desktop, is_there: Callable[[dict[str, Any]], bool]) -> None:
    """Plays the saved race of the first rank on, in the terminal."""
    pipe = subprocess.PIPE
    with subprocess.Popen([MOSCA, "text", "--json"], env=screen.env, stdin=pipe, stdout=pipe, text=True) as game:
        assert game.stdin and game.stdout
        game.stdin.write("race\n1\n")
        game.stdin.flush()
        for line in map(json.loads, game.stdout):
            if "scene" in line and is_there(line):
                return
            if "scene" in line:
                print(line.get("hint", "hint"), file=game.stdin, flush=True)


def race(screen: Desktop, folder: pathlib.Path) -> None:
    """One race, which the window takes up for each picture."""
    for name, is_there, keys in RACE:
        follow_hints(screen, is_there)
        with filling(screen, "1280x720"):
            press(screen, keys)
            shoot(screen, folder / f"{name}.png")


def languages(screen: Desktop, folder: pathlib.Path) -> None:
    """The saved race, as each of these languages has it."""
    follow_hints(screen, lambda line: line["scene"] == "board" and line["day"] > 5)
    for tag in ("de", "zh-Hans"):
        with filling(screen, "1280x720", "--lang", tag):
            press(screen, "Return . . . . . .")
            shoot(screen, folder / f"language-{tag}.png")


def film(screen, folder):
    """One board, won by its hints."""
    board = "assets/voyage/earth/01-the-bottom-of-the-lawn.txt"
    save_voyage(screen, PLANETS, "Earth", at="Earth")
    with filling(screen, "1280x720", "--seed", "1"):
        press(screen, ". Return . Return . Return")
        frames = []

        def record(seconds):
            for _ in range(round(seconds * 20)):
                due = time.monotonic() + 0.05
                frames.append(screen.folder / f"{len(frames):04}.xwd")
                frames[-1].write_bytes(screen.xwd[:])
                time.sleep(max(0, due - time.monotonic()))

        shoot(screen, folder / "meadow.png")
        record(0.6)
        typed = ""
        while True:
            command = [MOSCA, "text", board, "--seed", "1"]
            told = subprocess.run(command, input=typed + "hint", capture_output=True, text=True, check=True).stdout
            if "Hint: " not in told:
                break
            way = told.partition("Hint: ")[2].partition(".")[0]
            typed += way + "\n"
            screen.xdotool(f"key {way.capitalize()}")
            record(0.4)
        record(2.5)
        convert("-delay", 5, *frames, "-resize", "640x", "+dither", "-fuzz", "3%", "-layers", "Optimize", folder / "play.gif")


if sys.argv[2] == "tour":
    for size in ("800x600", "1280x720", "2560x1080"):
        folder = pathlib.Path("target/tour", size)
        (folder / "grey").mkdir(parents=True, exist_ok=True)
        tour(size, folder, TOUR)
        for picture in folder.glob("*.png"):
            convert(picture, "-colorspace", "Gray", folder / "grey" / picture.name)
else:
    folder = pathlib.Path("docs/pictures")
    folder.mkdir(exist_ok=True)
    with desktop() as screen:
        film(screen, folder)
    with desktop() as screen:
        race(screen, folder)
    with desktop() as screen:
        languages(screen, folder)
    tour("1280x720", folder, README)
