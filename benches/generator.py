#!/usr/bin/env python3
"""Time `shannon generate` for every grade and both sides.

Usage: generator.py PATH/TO/shannon [small] [large]

Prints Markdown tables, and exits 1 if a target is missed.
"""

from __future__ import annotations

import statistics
from pathlib import Path

from boards import header, main, row, run


def times(shannon: str, edges: int, seeds: int) -> list[float]:
    """Sorted CPU times; prints them as a row."""
    command = [shannon, "generate", "--edges", str(edges)]
    seconds = sorted(
        run(*command, "--for", side, "--difficulty", str(grade), "--seed", str(10 * seed + grade)).seconds
        for side in ("red", "green")
        for grade in range(1, 6)
        for seed in range(seeds)
    )
    figures = statistics.median(seconds), seconds[len(seconds) * 9 // 10 - 1], seconds[-1]
    row(edges, len(seconds), *(f"{figure:.2f} s" for figure in figures))
    return seconds


def small(shannon: str, _: Path) -> bool:
    header("edges", "boards", "median", "nine in ten within", "slowest")
    medians = [statistics.median(times(shannon, edges, 5)) for edges in (40, 80, 120)]
    return max(medians) < 0.5


def large(shannon: str, _: Path) -> bool:
    header("edges", "boards", "median", "nine in ten within", "slowest")
    return bool(times(shannon, 400, 1))


if __name__ == "__main__":
    main({"small": small, "large": large}, __doc__)
