"""Simulates a phone's photograph of a screen: tilt, bezel, colour cast, glare, moire, defocus and sensor noise.

Usage: python benches/devices/photographs.py DATASET OUTPUT_DIRECTORY writes a dataset with a photograph of each image.
"""

import csv
import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter, ImageOps
from screens import Screen, choose, create_screen

MAX_TILT_DEGREES = 18
MAX_ROLL_DEGREES = 7


def project_corners(size: tuple[int, int], generator: np.random.Generator) -> np.ndarray:
    """Returns the corners of a rectangle of `size` as a pinhole camera sees them, centred on 0."""
    corners = (np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) - 0.5) * size
    points = np.c_[corners, np.zeros(4)]
    angles = np.radians(generator.uniform(-1, 1, 3) * [MAX_TILT_DEGREES, MAX_TILT_DEGREES, MAX_ROLL_DEGREES])
    for (first, second), angle in zip([(1, 2), (0, 2), (0, 1)], angles, strict=True):
        rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        points[:, [first, second]] = points[:, [first, second]] @ rotation
    return points[:, :2] / (1 + points[:, 2:] / (1.5 * max(size)))


def fit_homography(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    rows = []
    for (x, y), (u, v) in zip(source, target, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.append(np.linalg.solve(rows, target.ravel()), 1).reshape(3, 3)


def create_photograph(screen: Screen, generator: np.random.Generator) -> tuple[Image.Image, np.ndarray]:
    """Returns the photograph, and the corners of the first pane in it."""
    bezel_width = int(min(screen.image.size) * generator.uniform(0.02, 0.08))
    bezel_colour = choose(generator, [(25, 25, 30), (60, 60, 64), (205, 205, 200)])
    monitor = ImageOps.expand(screen.image, bezel_width, bezel_colour)
    width, height = (1280, 960) if monitor.width > monitor.height else (960, 1280)
    projected = project_corners(monitor.size, generator)
    projected *= (np.array([width, height]) / np.ptp(projected, axis=0)).min() * generator.uniform(0.8, 1.1)
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * monitor.size
    homography = fit_homography(corners, projected + [width / 2, height / 2])
    inverse = np.linalg.inv(homography)
    coefficients = (inverse / inverse[2, 2]).ravel()[:8]
    warped = monitor.convert("RGBA").transform((width, height), Image.PERSPECTIVE, coefficients, Image.BICUBIC)
    levels, coverage = np.split(np.asarray(warped, "f4") / 255, [3], axis=2)

    y, x = np.mgrid[:height, :width].astype("f4")
    angle, period = generator.uniform(0, np.pi), generator.uniform(4, 24)
    moire = np.sin(2 * np.pi * (x * np.cos(angle) + y * np.sin(angle) + 2e-4 * x * y) / period)
    levels = levels ** generator.uniform(0.8, 1.25) * (1 + generator.uniform(0.02, 0.08) * moire[..., None])
    distance = np.hypot(x - generator.uniform(0.1, 0.9) * width, y - generator.uniform(0.1, 0.9) * height)
    glare = generator.uniform(0.05, 0.3) * np.exp(-((distance / generator.uniform(80, 300)) ** 2))
    levels += (generator.uniform(0.01, 0.08) + glare[..., None]) * (1 - levels)
    wall_texture = Image.fromarray(generator.integers(110, 146, (12, 12), "u1")).resize((width, height), Image.BICUBIC)
    wall = np.asarray(wall_texture, "f4")[..., None] / 128 * generator.uniform(0.2, 0.7) * generator.uniform(0.85, 1.15, 3)
    vignette = 1 - generator.uniform(0, 0.5) * ((x / width - 0.5) ** 2 + (y / height - 0.5) ** 2)
    scene = (coverage * levels + (1 - coverage) * wall) * vignette[..., None] * generator.uniform(0.85, 1.15, 3)
    focused = Image.fromarray((255 * scene).clip(0, 255).astype("u1"))
    blurred = np.asarray(focused.filter(ImageFilter.GaussianBlur(generator.uniform(0.3, 1.2))))
    noise = generator.uniform(1, 5) * generator.standard_normal(blurred.shape, "f4")

    left, top, right, bottom = np.array(screen.panes[0]) + bezel_width
    pane = np.array([[left, top, 1], [right, top, 1], [right, bottom, 1], [left, bottom, 1]]) @ homography.T
    return Image.fromarray((blurred + noise).clip(0, 255).astype("u1")), pane[:, :2] / pane[:, 2:]


def write_photograph(still: Image.Image, generator: np.random.Generator, path: Path) -> None:
    create_photograph(create_screen([still], generator), generator)[0].save(path, quality=85)


if __name__ == "__main__":
    dataset, output_directory = (Path(argument) for argument in sys.argv[1:3])
    output_directory.mkdir(parents=True)
    with open(dataset / "manifest.csv") as manifest, open(output_directory / "manifest.csv", "w") as output:
        writer = csv.writer(output)
        writer.writerow(["file", "label", "patient"])
        for index, row in enumerate(csv.DictReader(manifest)):
            still = Image.open(dataset / row["file"]).convert("RGB")
            write_photograph(still, np.random.default_rng([2, index]), output_directory / f"{index}.jpg")
            writer.writerow([f"{index}.jpg", row["label"], row["patient"]])
