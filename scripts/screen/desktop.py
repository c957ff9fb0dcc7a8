"""An X server of its own, whose pixels can be read at once, and a home folder that starts empty."""

import contextlib
import json
import mmap
import os
import pathlib
import subprocess
import tempfile
import time


class Desktop:
    def __init__(self, folder, display):
        self.folder = folder
        self.env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": f":{display}"}
        self.env |= {name: str(folder) for name in ("HOME", "XDG_RUNTIME_DIR", "MOSCA_DATA_DIR")}
        with open(folder / "Xvfb_screen0", "rb") as screen:
            self.xwd = mmap.mmap(screen.fileno(), 0, prot=mmap.PROT_READ)

    def save(self, **sections):
        (self.folder / "save.json").write_text(json.dumps({"version": 1, **sections}))

    def colours(self):
        """How many colours a sample of the screen's pixels has. The first kilobytes are a header."""
        return len(set(memoryview(self.xwd)[4096:].cast("I")[::97]))

    def xdotool(self, words):
        subprocess.run(["xdotool", *words.split()], env=self.env, check=False, capture_output=True)

    @contextlib.contextmanager
    def run(self, *command):
        """Yields the program, and the seconds until it showed a picture and not just a blank window."""
        while self.colours() > 2:
            time.sleep(0.01)
        start = time.monotonic()
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, env=self.env, stdout=quiet, stderr=quiet) as program:
            try:
                while self.colours() < 8:
                    if program.poll() is not None or time.monotonic() > start + 60:
                        raise SystemExit(f"{command[0]} showed no picture")
                    time.sleep(0.005)
                seconds = time.monotonic() - start
                self.xdotool("search --onlyvisible --name . windowfocus")
                yield program, seconds
            finally:
                program.kill()


@contextlib.contextmanager
def desktop(size="1280x720"):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", folder, "-screen", "0", f"{size}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                yield Desktop(pathlib.Path(folder), int(server.stdout.readline()))
            finally:
                server.terminate()
