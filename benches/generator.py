#!/usr/bin/env python3
"""Time `shannon generate`, and count how many boards differ.

Usage: generator.py PATH/TO/shannon [window] [large] [refusals]

Prints Markdown tables, and exits 1 if a target is missed.
"""

from __future__ import annotations

import json
import resource
import statistics
import subprocess
from pathlib import Path

from boards import header, main, row, run

SIDES = "red", "green"
GRADES = range(1, 6)
SMALLEST = {1: 20, 2: 20, 3: 24, 4: 36, 5: 48}
"""For each grade, the fewest edges that the window offers."""
LARGEST = 60
STEP = 4
SEEDS = 100
TITLES = "made", "fewest different of 100", "median", "nine in ten within", "slowest"


def fingerprints(shannon: str, levels: list[str], folder: Path) -> set[int]:
    """Isomorphic boards share one, even with A and B swapped. So may others, which only counts against us."""
    files = [folder / f"{number}.ron" for number in range(len(levels))]
    for file, level in zip(files, levels):
        file.write_text(level)
    found = set()
    for file in files:
        board = json.loads(run(shannon, "convert", file, "--to", "json").out)
        exits: dict[str, list[tuple[str, bool, bool]]] = {name: [] for name in board["vertices"]}
        for number, (u, v) in enumerate(board["edges"], 1):
            for start, end in (u, v), (v, u):
                exits[start].append((end, number in board["red"], number in board["green"]))
        labels = {name: int(name in board["terminals"]) for name in exits}
        for _ in exits:
            labels = {
                name: hash((labels[name], *sorted((labels[end], red, green) for end, red, green in exits[name])))
                for name in exits
            }
        found.add(hash(tuple(sorted(labels.values()))))
    return found


def measure(name: str, commands: list[list[str]], folder: Path, seeds: int = SEEDS) -> bool:
    """Runs each command with every seed, and prints one row for them all."""
    seconds, different = [], []
    for command in commands:
        runs = [run(*command, "--seed", str(seed)) for seed in range(seeds)]
        seconds += [it.seconds for it in runs]
        if seeds == SEEDS:
            different.append(len(fingerprints(command[0], [it.out for it in runs], folder)))
    seconds.sort()
    median, most, slowest = statistics.median(seconds), seconds[len(seconds) * 9 // 10 - 1], seconds[-1]
    row(name, len(seconds), min(different, default=""), *(f"{it:.2f} s" for it in (median, most, slowest)))
    return most < 0.5 and slowest < 3 and all(count >= 95 for count in different)


def board(shannon: str, edges: int, side: str, grade: int) -> list[str]:
    return [shannon, "generate", "--edges", str(edges), "--for", side, "--difficulty", str(grade)]


def window(shannon: str, folder: Path) -> bool:
    """Every size that the window offers."""
    header("board", *TITLES)
    met = [
        measure(f"grade {grade}, {edges} edges, {side}", [board(shannon, edges, side, grade)], folder)
        for grade, least in SMALLEST.items()
        for edges in range(least, LARGEST + 1, STEP)
        for side in SIDES
    ]
    return all(met)


def large(shannon: str, folder: Path) -> bool:
    """The window offers none of these, so they have no target."""
    header("board", *TITLES)
    measure("120 edges", [board(shannon, 120, side, it) for side in SIDES for it in GRADES], folder, 3)
    return True


def refusals(shannon: str, _: Path) -> bool:
    """Requests that may well fail, which the small ones must do within a second."""
    header("edges", "grade", "side", "answer", "time")
    slowest = 0.0
    for edges, grade in (16, 5), (14, 4), (24, 5), (30, 5), (400, 3), (1000, 3):
        for side in SIDES:
            before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
            done = subprocess.run([*board(shannon, edges, side, grade), "--seed", "1"], capture_output=True, check=False)
            seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
            row(edges, grade, side, "refused" if done.returncode else "a board", f"{seconds:.2f} s")
            if edges <= LARGEST:
                slowest = max(slowest, seconds)
    return slowest < 1


if __name__ == "__main__":
    main({"window": window, "large": large, "refusals": refusals}, __doc__)
