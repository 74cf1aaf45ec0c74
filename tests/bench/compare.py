"""Makes the inputs, runs ours and the peers on them in turn, and prints a row for each figure."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import openTSNE
import polars
import pywt
import scipy.signal
import scipy.spatial
from sklearn.manifold import trustworthiness
from networks.speed import answer, networks, study
from rows import BIN, Row, against, median_seconds, seconds_of, under
from verdicts import diagnosis


def our_figures(kind: str, folder: Path) -> dict[str, float]:
    return json.loads(subprocess.check_output([BIN / "bogiescope-bench", kind, folder]))


def write_table(path: Path, values: np.ndarray, first_channel: int, decimals: int) -> None:
    names = [f"CH{first_channel + index}" for index in range(values.shape[1])]
    polars.DataFrame(values, schema=names, orient="row").write_csv(path, float_precision=decimals)


def divergence(affinities: Any, embedding: np.ndarray) -> float:
    kernel = 1 / (1 + scipy.spatial.distance.cdist(embedding, embedding, "sqeuclidean"))
    pairs = affinities.tocoo()
    return float(np.sum(pairs.data * np.log(pairs.data * (kernel.sum() - len(kernel)) / kernel[pairs.row, pairs.col])))


def kernels(folder: Path) -> list[Row]:
    random = np.random.default_rng(1)
    samples = random.normal(size=640_000).astype("f4")
    points = (random.normal(size=(10, 64))[random.integers(10, size=5000)] + random.normal(size=(5000, 64))).astype("f4")
    samples.tofile(folder / "signal.f32")
    points.tofile(folder / "points.f32")
    write_table(folder / "table.csv", random.normal(size=(640_000, 10)), 1, 9)
    ours = our_figures("kernels", folder)

    # The same wavelet: a bandwidth of 2 and a centre of 6 / 2π.
    centre = 6 / (2 * np.pi)
    scales = centre * 64000 / np.geomspace(64, 28800, 300)
    cwt = median_seconds(3, lambda: pywt.cwt(samples[:100_000], scales, f"cmor2.0-{centre}", method="fft"))
    stft = median_seconds(9, lambda: np.abs(scipy.signal.stft(samples, window="hamming", nperseg=2048, boundary=None, padded=False)[2]))
    start = time.perf_counter()
    theirs = openTSNE.TSNE(n_jobs=-1, random_state=1).fit(points)
    tsne = time.perf_counter() - start
    embedding = np.fromfile(folder / "embedding.f32", "f4").reshape(-1, 2)
    return [
        against("CSV 640,000 x 10 (s), polars", ours["csv"], median_seconds(9, lambda: polars.read_csv(folder / "table.csv")), 2),
        against("scalogram 100,000 x 300 (s), PyWavelets", ours["scalogram"], cwt, 40),
        against("STFT of 640,000 samples (s), SciPy", ours["stft"], stft, 3),
        against("t-SNE 5,000 x 64 (s), openTSNE", ours["tsne"], tsne, 5),
        against("t-SNE divergence, openTSNE", divergence(theirs.affinities.P, embedding), divergence(theirs.affinities.P, theirs), 0.98),
        against("t-SNE 1 / trustworthiness, openTSNE", 1 / trustworthiness(points, embedding), 1 / trustworthiness(points, theirs), 0.98),
        under("simulating 1 s at 64 kHz on one core (s)", 1 / ours["simulator"], 0.2),
    ]


def large_tsne(folder: Path) -> list[Row]:
    random = np.random.default_rng(1)
    points = (random.normal(size=(10, 64))[random.integers(10, size=50_000)] + random.normal(size=(50_000, 64))).astype("f4")
    points.tofile(folder / "points.f32")
    ours = our_figures("tsne", folder)["tsne"]
    return [against("t-SNE 50,000 x 64 (s), openTSNE", ours, seconds_of(lambda: openTSNE.TSNE(n_jobs=-1, random_state=1).fit(points)), 1)]


def opening(folder: Path) -> list[Row]:
    ours = our_figures("opening", folder)
    start = median_seconds(5, lambda: our_figures("start", folder))
    return [
        under("from a start to a painted window and an end (s)", start, 0.5),
        under("first picture of a project of 2,000 recordings and 1,000 runs (ms)", ours["open_ms"], 1000),
        under("its accuracy table, after a click on Compare (ms)", ours["table_ms"], 1000),
    ]


def views(folder: Path) -> list[Row]:
    ours = our_figures("views", folder)
    return [
        under("first picture of an hour x 8 channels (ms)", ours["first_picture_ms"], 300),
        under("waveform frame, 95th percentile (ms)", ours["frame_ms"], 16),
        under("coarse spectrogram and scalogram, worst (ms)", ours["coarse_ms"], 100),
        under("longest stall while a project opens (ms)", ours["opening_stall_ms"], 50),
        under("longest stall while exploring (ms)", ours["stall_ms"], 50),
        under("longest stall while a study trains (ms)", ours["training_stall_ms"], 50),
        under("cancelling a study (ms)", ours["cancel_ms"], 2000),
        under("memory of the window (MB)", ours["memory_mb"], 500),
    ]


def write_bogie_tree(root: Path) -> None:
    """BJTU-RAO's layout with 51 states. One file a state has the full length, and the others are shortened."""
    singles = [(m, 0, 0, 0) for m in range(5)] + [(0, g, 0, 0) for g in range(1, 9)] + [(0, 0, a, 0) for a in range(1, 5)]
    compounds = [(m, g, a, 1) for m in range(2) for g in (0, "1+G5", 3, 4) for a in range(5)]
    random = np.random.default_rng(1)
    for codes in (singles + compounds)[:51]:
        state = "M{}_G{}_LA{}_RA{}".format(*codes)
        for sample in range(9):
            condition = f"{20 * (sample % 3 + 1)}Hz_{('0', '+10', '-10')[sample // 3]}kN"
            folder = root / state / f"Sample_{sample + 1}"
            folder.mkdir(parents=True)
            for part, first, count in (("motor", 1, 10), ("gearbox", 11, 6), ("leftaxlebox", 17, 4), ("rightaxlebox", 21, 4)):
                rows = 640_000 if (sample, part) == (0, "motor") else 20_000
                write_table(folder / f"data_{part}_{state}_{condition}.csv", random.standard_normal((rows, count), "f4"), first, 7)


def tree(folder: Path) -> list[Row]:
    source, project = folder / "bjtu", folder / "bjtu-project"
    for old in (source, project):
        shutil.rmtree(old, ignore_errors=True)
    write_bogie_tree(source)
    gigabytes = sum(path.stat().st_size for path in source.rglob("*.csv")) / 1e9
    command = [BIN / "bogiescope", "import", project, source, "--json"]

    start = time.perf_counter()
    with subprocess.Popen(command) as interrupted:
        time.sleep(5)
        interrupted.send_signal(signal.SIGINT)
    # time reports the largest process; the import is this program and a reader for each core, up to four.
    resumed = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=True, text=True)
    seconds = time.perf_counter() - start
    recordings = json.loads(resumed.stdout)["recordings"]
    assert len(recordings) == 1836 and any(each["already_present"] for each in recordings)
    megabytes = int(resumed.stderr.split()[-1]) / 1000 * (1 + min(len(os.sched_getaffinity(0)), 4))
    peer = median_seconds(1, lambda: [polars.read_csv(path).height for path in source.rglob("*.csv")])
    for old in (source, project):
        shutil.rmtree(old)
    return [
        against(f"importing and storing 1,836 files, {gigabytes:.1f} GB (s), polars only parsing", seconds, peer, 0),
        under("memory of that import, upper bound (MB)", megabytes, 500),
    ]


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    groups = {each.__name__: each for each in (kernels, large_tsne, networks, answer, study, diagnosis, opening, views, tree)}
    chosen = [word for word in sys.argv[2:] if word != "--json"] or list(groups)
    rows = [row for name in chosen for row in groups[name](folder)]
    if "--json" in sys.argv:
        print(json.dumps({"rows": rows}, indent=1))
        return
    for row in rows:
        print(f"{row['name']:78} ours {row['ours']:8.4g}  peer {row['peer']:8.4g}  ratio {row['ratio']:6.2f}  target {row['target']}")


main()
