"""Training and inference beside PyTorch, once equal weights have given equal outputs and gradients."""

import csv
import json
import os
import shutil
import statistics
import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
import scipy.io
import torch
from networks.peers import NETWORKS, parameters_in_our_order
from rows import BIN, DATA, Row, above, against, seconds_of, under
from torch import Tensor, nn
from torch.nn import functional

CLASSES = 7
HAS_BFLOAT16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()


def our_rate(*words: object) -> float:
    environment = os.environ | {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}  # As the workers are started.
    return float(subprocess.check_output([BIN / "bogiescope-bench-networks", *map(str, words)], env=environment) or 0)


def peer_rate(step: Callable[[], object], batch: int) -> float:
    step()
    seconds: list[float] = []
    while sum(seconds) < 4 or len(seconds) < 3:
        seconds.append(seconds_of(step))
    return batch / statistics.median_high(seconds)


def sameness(model: str, folder: Path) -> list[Row]:
    our_rate("sample", model, 4, folder / "sample.f32")
    network = NETWORKS[model](CLASSES)
    parameters = list(parameters_in_our_order(network))
    sizes = [parameter.numel() for parameter in parameters]
    images, output, weights, gradients = torch.from_numpy(np.fromfile(folder / "sample.f32", "f4")).split([4 * 128 * 128, 4 * CLASSES, sum(sizes), sum(sizes)])
    (folder / "sample.f32").unlink()
    for parameter, values in zip(parameters, weights.split(sizes)):
        parameter.data.copy_(values.view_as(parameter))
    for module in network.modules():
        module.training = not isinstance(module, nn.Dropout)
    theirs = network(images.view(4, 1, 128, 128))
    functional.cross_entropy(theirs, torch.arange(4)).backward()

    def difference(ours: Tensor, reference: Tensor) -> float:
        return max(float((ours - reference).norm() / reference.norm()), 1e-9)

    # Rounding flips the odd ReLU or pool, each of which moves a gradient by a finite step.
    return [
        under(f"{model}: relative difference of the outputs", difference(output, theirs.detach().flatten()), 1e-3),
        under(f"{model}: relative difference of the gradients", difference(gradients, torch.cat([each.grad.flatten() for each in parameters])), 0.1),
    ]


class Peer:
    """As usually written, or tuned: channels last, fused Adam, and bfloat16 where the processor has it."""

    def __init__(self, model: str, tuned: bool, bfloat16: bool = HAS_BFLOAT16) -> None:
        self.layout = torch.channels_last if tuned else torch.contiguous_format
        self.bfloat16 = tuned and bfloat16
        self.network = NETWORKS[model](CLASSES).to(memory_format=self.layout)
        self.optimiser = torch.optim.Adam(self.network.parameters(), 1e-4, fused=tuned)

    def logits(self, images: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=self.bfloat16):
            return self.network(images.clone(memory_format=self.layout)).float()

    def step(self, images: Tensor, labels: Tensor) -> None:
        self.optimiser.zero_grad()
        functional.cross_entropy(self.logits(images), labels).backward()
        self.optimiser.step()

    def train(self, images: Tensor, labels: Tensor, epochs: int, batch: int) -> None:
        for _ in range(epochs):
            for picks in torch.randperm(len(labels)).split(batch):
                self.step(images[picks], labels[picks])

    def predict(self, images: Tensor) -> Tensor:
        self.network.eval()
        with torch.inference_mode():
            return torch.cat([self.logits(batch).argmax(1) for batch in images.split(32)])


def networks(folder: Path) -> list[Row]:
    images, labels = torch.rand(32, 1, 128, 128), torch.arange(32) % CLASSES
    rows = []
    for model in NETWORKS:
        rows += sameness(model, folder)
        first, second = (4, 2) if model == "pma-resnet" else (2.5, 1)
        for precision in ["bfloat16", "float32"] if HAS_BFLOAT16 else ["float32"]:
            name = f"{model} in {precision} (windows/s)"
            ours = our_rate("train", model, 32, precision)
            usual, tuned = Peer(model, False), Peer(model, True, precision == "bfloat16")
            rows.append(above(f"training {name}, usual PyTorch", ours, peer_rate(lambda: usual.step(images, labels), 32), first))
            rows.append(above(f"training {name}, tuned PyTorch", ours, peer_rate(lambda: tuned.step(images, labels), 32), second))
            if model == "pma-resnet":
                ours = our_rate("predict", model, 32, precision)
                rows.append(above(f"inference of {name}, tuned PyTorch", ours, peer_rate(lambda: tuned.predict(images), 32), 2))
    return rows


def hit_windows(fraction: float) -> tuple[Tensor, Tensor, Tensor]:
    """The images and labels of all windows, and which of them train."""
    recordings = list(csv.DictReader((DATA / "hit/manifest.csv").open()))
    classes = sorted({each["label"] for each in recordings})
    images, labels, training = [], [], []
    for recording in recordings:
        samples = next(value for name, value in scipy.io.loadmat(DATA / "hit" / recording["path"]).items() if name[0] != "_").ravel()
        windows = torch.tensor(samples[: len(samples) // 5120 * 5120], dtype=torch.float32).view(-1, 5120)
        powers = torch.stft(windows, 1638, 819, window=torch.hamming_window(1638), center=False, return_complex=True).abs().square()
        levels = functional.interpolate(functional.interpolate(powers[:, None], (128, 5), mode="bilinear", antialias=True).log(), 128, mode="bilinear")
        levels -= levels.amin((2, 3), True)
        images.append(levels / levels.amax((2, 3), True))
        labels += [classes.index(recording["label"])] * len(windows)
        training.append(torch.arange(len(windows)) < int(fraction * len(windows) + 0.5))
    return torch.cat(images), torch.tensor(labels), torch.cat(training)


def our_study(folder: Path, *options: str) -> tuple[float, list[dict[str, float]]]:
    """The wall time of a study of hit that starts from nothing, and its results."""
    shutil.rmtree(folder / "hit", ignore_errors=True)
    subprocess.run([BIN / "bogiescope", "import", folder / "hit", "--manifest", DATA / "hit/manifest.csv"], check=True, capture_output=True)
    output: list[bytes] = []
    seconds = seconds_of(lambda: output.append(subprocess.check_output([BIN / "bogiescope", "compare", folder / "hit", "--json", *options], stderr=subprocess.DEVNULL)))
    return seconds, json.loads(output[0])["results"]


def answer(folder: Path) -> list[Row]:
    """Five epochs are a twelfth of the paper's recipe."""
    _, (ours,) = our_study(folder, "--models", "pma-resnet", "--fractions", "0.1", "--set", "epochs=5", "--set", "noise=0")
    images, labels, training = hit_windows(0.1)
    peer = Peer("pma-resnet", True)
    seconds = seconds_of(lambda: peer.train(images[training], labels[training], 60, 128))
    return [
        against("PMA-ResNet on hit at 10% (s), 60 epochs of tuned PyTorch", ours["train_seconds"], seconds, 10),
        above("its accuracy, against its target", ours["accuracy"], 0.97, 1),
    ]


def study(folder: Path) -> list[Row]:
    """Both sides take batches of 12 for the tuned recipe's epochs, or for BOGIESCOPE_BENCH_EPOCHS."""
    shortened = int(os.environ.get("BOGIESCOPE_BENCH_EPOCHS", 0))
    ours, _ = our_study(folder, "--models", ",".join(NETWORKS), "--fractions", "0.05,0.1", *(["--set", f"epochs={shortened}"] if shortened else []))

    def theirs() -> None:
        for fraction in (0.05, 0.1):
            images, labels, training = hit_windows(fraction)
            for model in NETWORKS:
                peer = Peer(model, False)
                peer.train(images[training], labels[training], shortened or min(round(2100 / int(training.sum())), 40), 12)
                peer.predict(images[~training])

    return [against("six networks on hit at 5 and 10% (s), usual PyTorch", ours, seconds_of(theirs), 4)]
