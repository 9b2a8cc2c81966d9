"""Builds a clip from stills, with probe motion, changing gain and fresh speckle, inside a plain interface."""

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

FRAME_RATE = 10
SECONDS_PER_STILL = 2
FRAME_SIZE = (800, 600)
PANE_ORIGIN = (80, 70)
PANE_WIDTH = 640


def move_probe(still: Image.Image, size: tuple[int, int], phase: float) -> np.ndarray:
    """Returns a part of `still` that drifts sideways and is compressed in depth as `phase` grows."""
    left, depth = 0.04 * (1 + np.sin(phase)), 0.97 + 0.03 * np.cos(1.4 * phase)
    box = (left * still.width, 0, min(left + 0.92, 1) * still.width, depth * still.height)
    return np.asarray(still.resize(size, Image.BILINEAR, box=box), "f4")


def write_clip(stills: list[Image.Image], generator: np.random.Generator, path: Path) -> None:
    """Shows each of `stills` in turn, and fades into the next. ffmpeg encodes it as H.264."""
    size = (PANE_WIDTH, min(500, PANE_WIDTH * stills[0].height // stills[0].width) // 2 * 2)
    screen = Image.new("L", FRAME_SIZE)
    ImageDraw.Draw(screen).rectangle((0, 0, FRAME_SIZE[0], 40), 70)
    ImageDraw.Draw(screen).text((10, 10), "EXAMPLE CLINIC   TEST, PATIENT", 255, font_size=18)
    command = f"ffmpeg -loglevel error -y -f rawvideo -pix_fmt gray -s {FRAME_SIZE[0]}x{FRAME_SIZE[1]} -r {FRAME_RATE} -i -"
    options = "-c:v libx264 -preset ultrafast -crf 23 -pix_fmt yuv420p"
    frames_per_still, start_phase = FRAME_RATE * SECONDS_PER_STILL, generator.uniform(0, 2 * np.pi)
    with subprocess.Popen([*command.split(), *options.split(), path], stdin=subprocess.PIPE) as encoder:
        for index in range(frames_per_still * len(stills)):
            still_index, phase = index // frames_per_still, start_phase + index / 5
            levels = move_probe(stills[still_index], size, phase)
            if index % frames_per_still == 0 and index > 0:
                levels = (levels + move_probe(stills[still_index - 1], size, phase)) / 2
            speckle = generator.standard_normal((size[1] // 2, size[0] // 2), "f4")
            speckle = np.asarray(Image.fromarray(speckle).resize(size, Image.BILINEAR))
            levels = levels * (1 + 0.1 * np.sin(phase / 2)) * (1 + 0.08 * speckle)
            screen.paste(Image.fromarray(levels.clip(0, 255).astype("u1")), PANE_ORIGIN)
            encoder.stdin.write(screen.tobytes())
