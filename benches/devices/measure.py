"""Measures a model on screenshots, photographs and clips that are simulated from a dataset which it did not learn from.

Usage: python benches/devices/measure.py MODEL DATASET OUTPUT_DIRECTORY [screens] [panes] [photographs] [clips]
It needs ffmpeg, and `agatha` on the PATH or named by AGATHA. Files in OUTPUT_DIRECTORY are reused by later runs.
"""

import csv
import json
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from clips import SECONDS_PER_STILL, write_clip
from photographs import write_photograph
from PIL import Image
from scipy.stats import binomtest
from screens import create_screen
from sklearn.metrics import roc_auc_score

NEGATIVE_CALLS = ("likely-benign", "no-lesion-found")
CLIP_SECONDS = (4, 10, 30)


@dataclass
class Still:
    path: Path
    label: str
    patient: str
    finding: dict

    def load(self, mode: str = "RGB") -> Image.Image:
        return Image.open(self.path).convert(mode)


@dataclass
class Benchmark:
    model: Path
    output_directory: Path

    def diagnose(self, name: str, paths: list[Path]) -> list[dict]:
        output_path = self.output_directory / f"{name}.jsonl"
        if not output_path.exists():
            command = [os.environ.get("AGATHA", "agatha"), "diagnose", "--json", "--model", self.model, *paths]
            output_path.write_text(subprocess.check_output(command, text=True))
        return [json.loads(line) for line in output_path.read_text().splitlines()]

    def simulate(self, name: str, count: int, write: Callable[[int, np.random.Generator, Path], object]) -> list[dict]:
        """Writes `count` files whose names end in `name`, each from its own seed, and returns their findings."""
        paths = [self.output_directory / f"{index}-{name}" for index in range(count)]
        for index, path in enumerate(paths):
            if not path.exists():
                write(index, np.random.default_rng([1, index]), path)
        return self.diagnose(name, paths)


def report_rate(name: str, outcomes: list[bool]) -> None:
    low, high = binomtest(sum(outcomes), len(outcomes)).proportion_ci()
    print(f"{name}: {sum(outcomes)} of {len(outcomes)}, {np.mean(outcomes):.3f} ({low:.2f} to {high:.2f})")


def is_cleared(finding: dict) -> bool:
    """At any age."""
    return finding["call"] in NEGATIVE_CALLS or finding["is_benign_under_40"]


def list_suspicious_cancers(stills: list[Still]) -> list[Still]:
    return [still for still in stills if still.label == "malignant" and still.finding["call"] == "suspicious"]


def measure_screens(benchmark: Benchmark, stills: list[Still]) -> None:
    def write(index: int, generator: np.random.Generator, path: Path) -> None:
        create_screen([stills[index].load()], generator).image.save(path, quality=int(generator.integers(80, 96)))

    findings = benchmark.simulate("screen.jpg", len(stills), write)
    report_rate("Calls kept in an interface", [a["call"] == b.finding["call"] for a, b in zip(findings, stills)])


def measure_panes(benchmark: Benchmark, stills: list[Still]) -> None:
    cancers = list_suspicious_cancers(stills)
    benign = [still for still in stills if still.label == "benign" and still.finding["call"] not in (None, "suspicious")]

    def write(index: int, generator: np.random.Generator, path: Path) -> None:
        pair = [cancers[index].load(), benign[generator.integers(len(benign))].load()]
        create_screen(pair[:: 1 if index % 2 else -1], generator).image.save(path, quality=90)

    findings = benchmark.simulate("panes.jpg", len(cancers), write)
    report_rate("Cancers still suspicious beside a benign pane", [each["call"] == "suspicious" for each in findings])
    report_rate("Cleared", [is_cleared(finding) for finding in findings])


def measure_photographs(benchmark: Benchmark, stills: list[Still]) -> None:
    stills = [still for still in stills if still.label != "normal" and still.finding["status"] == "ok"]
    findings = benchmark.simulate(
        "photograph.jpg", len(stills), lambda index, generator, path: write_photograph(stills[index].load(), generator, path)
    )
    report_rate("Photographs scored", [finding["status"] == "ok" for finding in findings])
    pairs = [(still, finding) for still, finding in zip(stills, findings) if finding["status"] == "ok"]
    report_rate("Cancers cleared", [is_cleared(finding) for still, finding in pairs if still.label == "malignant"])
    rows = np.array([(still.label == "malignant", still.finding["probability"], each["probability"]) for still, each in pairs])
    patients = np.array([still.patient for still, _ in pairs])
    groups, generator = [np.flatnonzero(patients == patient) for patient in np.unique(patients)], np.random.default_rng(0)
    changes = []
    for _ in range(1000):
        sample = rows[np.concatenate([groups[index] for index in generator.integers(len(groups), size=len(groups))])]
        changes.append(roc_auc_score(sample[:, 0], sample[:, 2]) - roc_auc_score(sample[:, 0], sample[:, 1]))
    before, after = (roc_auc_score(rows[:, 0], rows[:, column]) for column in (1, 2))
    print(f"AUC: stills {before:.3f}, photographs {after:.3f}; the change's interval is", np.quantile(changes, [0.025, 0.975]))


def measure_clips(benchmark: Benchmark, stills: list[Still]) -> None:
    """A cancer's clip takes its other frames from the patient's normal stills, or else from anyone's."""
    normal = [still for still in stills if still.label == "normal" and still.finding["status"] == "ok"]
    cancers, patients = list_suspicious_cancers(stills), sorted({still.patient for still in normal})

    def list_normal(patient: str, count: int, generator: np.random.Generator) -> list[Image.Image]:
        choices = [still for still in normal if still.patient == patient] or normal
        order = generator.permutation(len(choices))
        return [choices[order[index % len(order)]].load("L") for index in range(count)]

    def write_cancer(index: int, generator: np.random.Generator, path: Path) -> None:
        images = list_normal(cancers[index].patient, 4, generator)
        images.insert(generator.integers(5), cancers[index].load("L"))
        write_clip(images, generator, path)

    findings = benchmark.simulate("cancer.mp4", len(cancers), write_cancer)
    report_rate("Clips with a cancer that are suspicious", [finding["call"] == "suspicious" for finding in findings])
    for seconds in CLIP_SECONDS:

        def write_normal(index: int, generator: np.random.Generator, path: Path, seconds: int = seconds) -> None:
            write_clip(list_normal(patients[index], seconds // SECONDS_PER_STILL, generator), generator, path)

        findings = benchmark.simulate(f"normal-{seconds}.mp4", len(patients), write_normal)
        report_rate(f"Lesion-free clips of {seconds} s that are suspicious", [each["call"] == "suspicious" for each in findings])


if __name__ == "__main__":
    model, dataset, output_directory = (Path(argument) for argument in sys.argv[1:4])
    output_directory.mkdir(parents=True, exist_ok=True)
    benchmark = Benchmark(model, output_directory)
    with open(dataset / "manifest.csv") as manifest:
        rows = list(csv.DictReader(manifest))
    findings = benchmark.diagnose("stills", [dataset / row["file"] for row in rows])
    stills = [Still(dataset / row["file"], row["label"], row["patient"], each) for row, each in zip(rows, findings)]
    parts = {"screens": measure_screens, "panes": measure_panes, "photographs": measure_photographs, "clips": measure_clips}
    for name in sys.argv[4:] or parts:
        parts[name](benchmark, stills)
