"""Measures the calls for IDC maps, on inputs simulated from unseen patients.

Usage: python benches/aggregation.py DATA_DIRECTORY, with `agatha` on the PATH or named by AGATHA.
"""

import csv
import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

AGATHA = os.environ.get("AGATHA", "agatha")
PATCH_SIDE = 50
MAP_COLUMNS = 4


def read_manifest(directory: Path) -> list[dict[str, str]]:
    with open(directory / "manifest.csv") as manifest:
        return [row | {"file": str(directory / row["file"])} for row in csv.DictReader(manifest)]


def diagnose(*arguments: str | Path) -> list[dict]:
    output = subprocess.check_output([AGATHA, "diagnose", "--json", *arguments], text=True)
    return [json.loads(line) for line in output.splitlines()]


def count_suspicious(findings: list[dict]) -> str:
    return f"{sum(finding['call'] == 'suspicious' for finding in findings)} of {len(findings)}"


def write_map(patches: list[dict[str, str]], output_path: Path) -> Path:
    """Writes the patches row by row, and fills the last row with empty glass."""
    row_count = -(-len(patches) // MAP_COLUMNS)
    mosaic = Image.new("RGB", (MAP_COLUMNS * PATCH_SIDE, row_count * PATCH_SIDE), (243, 243, 243))
    for index, patch in enumerate(patches):
        mosaic.paste(Image.open(patch["file"]), (index % MAP_COLUMNS * PATCH_SIDE, index // MAP_COLUMNS * PATCH_SIDE))
    mosaic.save(output_path)
    return output_path


def measure_idc(data_directory: Path, output_directory: Path) -> None:
    """Trains the shipped recipe on a quarter of the patients, and reads a map of each patient of another quarter."""
    patients = defaultdict(list)
    for row in read_manifest(data_directory / "idc"):
        patients[row["patient"]].append(row)
    groups, manifest, model = list(patients.values()), output_directory / "idc.csv", output_directory / "idc.agatha"
    lines = [f"{row['file']},{row['label']},{row['patient']}\n" for group in groups[::4] for row in group]
    manifest.write_text("file,label,patient\n" + "".join(lines))
    subprocess.run([AGATHA, "train", "idc", manifest, "--out", model], check=True, capture_output=True)
    for has_cancer in (True, False):
        paths = []
        for index, group in enumerate(groups[1::4]):
            patches = sorted((row for row in group if has_cancer or row["label"] != "idc"), key=lambda row: row["label"])
            if len(patches) >= 2 * MAP_COLUMNS and (patches[0]["label"] == "idc") == has_cancer:
                paths.append(write_map(patches, output_directory / f"map-{index}.png"))
        findings = diagnose("--model", model, *paths)
        with_any_tile = sum(finding["status"] == "ok" and not finding["message"].startswith("0 of") for finding in findings)
        print(f"IDC maps, cancer {has_cancer}: {count_suspicious(findings)}; {with_any_tile} by the worst tile")


if __name__ == "__main__":
    with TemporaryDirectory() as directory:
        measure_idc(Path(sys.argv[1]).resolve(), Path(directory))
