"""Places ultrasound stills in generated interfaces of scanners and of handheld probes' apps."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from PIL import Image, ImageDraw, ImageFont

T = TypeVar("T")
Colour = tuple[int, int, int]
Box = tuple[int, int, int, int]

BACKGROUNDS: list[Colour] = [(0, 0, 0)] * 4 + [(16, 16, 18), (12, 20, 38), (48, 48, 52), (110, 114, 120), (240, 240, 244)]
ACCENTS: list[Colour] = [(20, 90, 220), (220, 40, 40), (30, 170, 90), (250, 150, 20), (0, 170, 190), (90, 90, 96)]
SETTINGS = ["Frq 12.0", "Gn 48", "DR 69", "MI 1.1", "TIs 0.2", "Map F/0", "FR 31", "AO% 100", "SRI 3", "D 4.0"]


@dataclass
class Screen:
    image: Image.Image
    # The left, top, right and bottom of each still.
    panes: list[Box]


def choose(generator: np.random.Generator, options: list[T]) -> T:
    return options[generator.integers(len(options))]


def create_background(size: tuple[int, int], colour: Colour, generator: np.random.Generator) -> Image.Image:
    """One in five has a vertical gradient."""
    gradient = np.linspace(0, 30 * (generator.random() < 0.2), size[1])[:, None, None]
    return Image.fromarray((np.full((size[1], size[0], 3), colour) + gradient).clip(0, 255).astype("u1"))


def arrange_panes(stills: list[Image.Image], area: Box, generator: np.random.Generator) -> list[Box]:
    """Fits `stills` into `area`: side by side or, in a tall area, one above the other."""
    left, top, right, bottom = area
    is_stacked = bottom - top > right - left
    gutter = int(choose(generator, [4, 12, 40] if is_stacked else [0, 4, 12, 40]))
    widths, heights = [still.width for still in stills], [still.height for still in stills]
    extent = (max(widths), sum(heights)) if is_stacked else (sum(widths), max(heights))
    scale = min((right - left - gutter) / extent[0], (bottom - top - gutter) / extent[1]) * generator.uniform(0.8, 1)
    x = left + int(generator.uniform(0, 1) * (right - left - gutter - scale * extent[0]))
    y = top + int(generator.uniform(0, 0.5) * (bottom - top - gutter - scale * extent[1]))
    panes = []
    for still in stills:
        width, height = round(scale * still.width), round(scale * still.height)
        panes.append((x, y, x + width, y + height))
        x, y = (x, y + height + gutter) if is_stacked else (x + width + gutter, y)
    return panes


def create_screen(stills: list[Image.Image], generator: np.random.Generator) -> Screen:
    size = choose(generator, [(1024, 768), (1280, 720), (1280, 1024), (1920, 1080), (750, 1624), (1080, 2340), (1200, 1600)])
    width, height = size
    unit, is_portrait = min(size) // 40, height > width
    background, accent = choose(generator, BACKGROUNDS), choose(generator, ACCENTS)
    ink = (20, 20, 20) if sum(background) > 500 else choose(generator, [(255, 255, 255), (190, 190, 190), (240, 230, 120)])
    image = create_background(size, background, generator)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(int(unit * generator.uniform(0.7, 1.1)))

    banner_bottom = int(unit * generator.uniform(2.5, 4))
    if generator.random() < 0.7:
        draw.rectangle((0, 0, width, banner_bottom), accent)
    draw.multiline_text((unit, unit // 3), "EXAMPLE CLINIC   TEST, PATIENT   ID 000000\n01/01/2026  L12-5 Breast", ink, font)
    toolbar_top = height - int(unit * generator.uniform(3, 8 if is_portrait else 4))
    draw.rectangle((0, toolbar_top, width, height), choose(generator, [background, (28, 28, 32), (70, 70, 76)]))
    for index in range(generator.integers(1, 6)):
        x = unit * (2 + 7 * index)
        button = (x, toolbar_top + unit // 2, x + 4 * unit, toolbar_top + 5 * unit // 2)
        draw.rounded_rectangle(button, unit, choose(generator, ACCENTS))

    left, right = (0, width - 2 * unit) if is_portrait else (4 * unit, width - 9 * unit)
    panes = arrange_panes(stills, (left, banner_bottom + int(choose(generator, [0, unit])), right, toolbar_top), generator)
    for still, pane in zip(stills, panes, strict=True):
        image.paste(still.resize((pane[2] - pane[0], pane[3] - pane[1]), Image.BICUBIC), pane[:2])
    top, right, bottom = panes[0][1], max(pane[2] for pane in panes), max(pane[3] for pane in panes)
    for y in np.linspace(top, bottom, 9):
        draw.line((right + unit // 3, y, right + unit, y), ink, 2)
    if toolbar_top - bottom > 2 * unit:
        draw.text((panes[0][0] + unit, bottom + unit // 2), "RT BREAST 10:00 4 CM FN", ink, font)
    if not is_portrait:
        image.paste(Image.linear_gradient("L").rotate(180).resize((unit, 10 * unit)), (2 * unit, top))
        draw.multiline_text((right + 2 * unit, top), "\n".join(SETTINGS[: generator.integers(4, 11)]), ink, font)
        for index in range(choose(generator, [0, 0, 2])):
            image.paste(stills[0].resize((5 * unit, 4 * unit)), (width - 6 * unit, toolbar_top - 5 * unit * (index + 1)))
    return Screen(image, panes)
