"""Reading and writing Ogg Vorbis files with vorbis-tools."""

import subprocess

import numpy as np

from .synth import RATE

FULL_SCALE = 32767


def write(path, signal, quality):
    """Encode a signal. The stream serial is fixed, so equal signals give equal bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pcm = np.round(np.clip(signal, -1, 1) * FULL_SCALE).astype("<i2")
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--raw-chan={signal.ndim}",
               "--serial=1", f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=pcm.tobytes(), check=True)


def read(path, channels):
    """Decode a file into one row for each channel."""
    command = ["oggdec", "--quiet", "--raw", "--output=-", str(path)]
    pcm = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(pcm, "<i2").reshape(-1, channels).T / FULL_SCALE
