"""Diagnosis without training data, by the rule and by the model that is trained on simulations."""

import csv
import json
import subprocess
from pathlib import Path

from rows import BIN, DATA, Row, above, median_seconds, under

# The records that Smith and Randall (2015) could diagnose only in part, or not at all.
HARD = {f"X{number}_DE_time" for number in (118, 119, 120, 185, 186, 187, 188, 198, 199, 200, 224, 225)}


def verdicts_on(manifest: Path, options: list[str]) -> list[tuple[dict[str, str], str]]:
    found = json.loads(subprocess.check_output([BIN / "bogiescope", "diagnose", manifest, "--json", *options], stderr=subprocess.DEVNULL))
    by_name = {Path(each["path"]).name: each["verdict"] for each in found["diagnoses"]}
    return [(row, by_name[row["path"]]) for row in csv.DictReader(manifest.open())]


def diagnosis(folder: Path) -> list[Row]:
    simulated = folder / "bearings"
    simulated.mkdir(exist_ok=True)
    (simulated / "manifest.csv").write_text(json.loads(subprocess.check_output([BIN / "bogiescope-bench", "bearings", simulated]))["manifest"])
    subprocess.run([BIN / "bogiescope", "pretrain", "-o", folder / "simulated.bogiemodel"], check=True, capture_output=True)
    rows = []
    for method, options in (("rule", []), ("model", ["--model", str(folder / "simulated.bogiemodel")])):
        hit, cwru, bogie = (verdicts_on(each / "manifest.csv", options) for each in (DATA / "hit", DATA / "cwru", simulated))
        faulty = [(row, verdict) for row, verdict in cwru if row["fault"] != "healthy"]
        for name, passes, target in (
            ("hit, right", [row["fault"] == verdict for row, verdict in hit], 21),
            ("hit, right or inconclusive", [verdict in (row["fault"], "inconclusive") for row, verdict in hit], 21),
            ("diagnosable cwru, right", [row["fault"] == verdict for row, verdict in faulty if row["channel"] not in HARD], 22),
            ("healthy cwru, right", [verdict == "healthy" for row, verdict in cwru if row["fault"] == "healthy"], 1),
            ("other cwru, right or inconclusive", [verdict in (row["fault"], "inconclusive") for row, verdict in faulty if row["channel"] in HARD], 9),
            ("simulated at -5 dB, right", [row["fault"] == verdict for row, verdict in bogie], 285),
            ("simulated healthy, no false alarm", [verdict in ("healthy", "inconclusive") for row, verdict in bogie if row["fault"] == "healthy"], 59),
        ):
            rows.append(above(f"{method}: {name}, of {len(passes)}, against its target", sum(passes), target, 1))
    ten_seconds = folder / "ten-seconds.csv"
    subprocess.run([BIN / "bogiescope", "simulate", "--fault", "inner", "--seconds", "10", "--snr", "0", "-o", ten_seconds], check=True, capture_output=True)
    command = [BIN / "bogiescope", "diagnose", ten_seconds, "--rpm", "900", "--bearing", "6205"]
    return [*rows, under("diagnosing a CSV of 10 s at 64 kHz (s)", median_seconds(5, lambda: subprocess.run(command, check=True, capture_output=True)), 1)]
