"""A row of the benchmark's table. A higher ratio is better for us."""

import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Row = dict[str, Any]
BIN = Path("build/bin")
DATA = Path(os.environ.get("BOGIESCOPE_DATA", "../shared/data"))


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(repeats: int, work: Callable[[], object]) -> float:
    return statistics.median(seconds_of(work) for _ in range(repeats))


def against(name: str, ours: float, peer: float, target: float) -> Row:
    """For figures that should be low."""
    return {"name": name, "ours": ours, "peer": peer, "ratio": peer / ours, "target": target}


def above(name: str, ours: float, peer: float, target: float) -> Row:
    """For figures that should be high."""
    return {"name": name, "ours": ours, "peer": peer, "ratio": ours / peer, "target": target}


def under(name: str, ours: float, limit: float) -> Row:
    """For a figure without a peer, the limit stands in its place."""
    return against(f"{name}, against its limit", ours, limit, 1)
