#!/usr/bin/env python3
"""Measure `shannon explain`: on the campaign's positions, against `solve`, and its growth with size.

Usage: explain.py PATH/TO/shannon [campaign] [large] [growth]

Prints Markdown tables of the CPU time of whole processes, and exits 1 if a target is missed.
"""

from __future__ import annotations

import json
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

from boards import (
    Edges,
    bridg_it,
    header,
    main,
    row,
    run,
    shuffled,
    strip,
    two_trees,
    write,
)
from games import bundles, dense, path, ribbon, two_paths


def one_short(edges: Edges) -> Edges:
    """Two spanning trees less an edge at A, on which whoever starts wins."""
    edges.remove(next(edge for edge in edges if 0 in edge))
    return edges


def subdivided(edges: Edges) -> Edges:
    first = 1 + max(map(max, edges))
    return [half for middle, (u, v) in enumerate(edges, first) for half in ((u, middle), (middle, v))]


FAMILIES: dict[str, Callable[[int], Edges]] = {
    "Bridg-It": lambda count: shuffled(bridg_it(round((count / 2) ** 0.5 + 0.5))),
    "two random trees, one edge short": lambda count: one_short(two_trees(count)),
    "two random paths, one edge short": lambda count: one_short(two_paths(count)),
    "strip with degree-2 vertices": lambda count: shuffled(strip(count)),
    "grid three wide": lambda count: ribbon(count, 3),
    "random, three edges a vertex": dense,
    "the same with every edge halved": lambda count: subdivided(dense(count // 2)),
    "one path": path,
    "four bundles": bundles,
}


def seconds(runs: int, *command: str | Path) -> float:
    return statistics.median(run(*command).seconds for _ in range(runs))


def positions(shannon: str, level: str, file: Path) -> Iterator[str]:
    """Writes each position of three games into `file`: best play, and each side playing at random."""
    start = json.loads(run(shannon, "convert", level, "--to", "json").out)
    for players in (("perfect", "perfect"), ("perfect", "random"), ("random", "perfect")):
        moves: list[int] = []
        while True:
            file.write_text(json.dumps({**start, "moves": moves}))
            yield f"{level} after {moves}"
            move = json.loads(run(shannon, "move", file, "--ai", players[len(moves) % 2], "--json").out)["move"]
            if move is None:
                break
            moves.append(move)


def campaign(shannon: str, folder: Path) -> bool:
    levels = map(json.loads, run(shannon, "levels", "--json").out.splitlines())
    file = folder / "position.json"
    times = [
        (seconds(3, shannon, "explain", file), name)
        for level in levels
        if level["game"] == "switching"
        for name in positions(shannon, level["number"], file)
    ]
    slowest, name = max(times)
    header("positions", "median", "slowest", "which")
    row(len(times), f"{statistics.median(it[0] for it in times) * 1000:.1f} ms", f"{slowest * 1000:.1f} ms", name)
    return slowest < 0.1


def large(shannon: str, folder: Path) -> bool:
    header("board of 5,000 edges", "to move", "`explain --json`", "times `solve --json`", "in words", "times `solve`")
    met = True
    for name, family in FAMILIES.items():
        for side in ("Red", "Green"):
            file = write(folder / "large.ron", family(5000), side)
            cells = []
            for flags in (["--json"], []):
                explained, solved = (seconds(9, shannon, command, file, *flags) for command in ("explain", "solve"))
                cells += [f"{explained * 1000:.0f} ms", f"{explained / solved:.1f}×"]
                met &= explained <= 10 * solved
            row(name, side, *cells)
    return met


def growth(shannon: str, folder: Path) -> bool:
    header("`explain --json`", "to move", "10,000 edges", "100,000 edges", "time grows")
    met = True
    for name, family in FAMILIES.items():
        for side in ("Red", "Green"):
            files = [write(folder / f"{count}.ron", family(count), side) for count in (10_000, 100_000)]
            small, big = (seconds(3, shannon, "explain", "--json", file) for file in files)
            row(name, side, f"{small * 1000:.0f} ms", f"{big * 1000:.0f} ms", f"{big / small:.1f}×")
            met &= big <= 40 * small
    return met


if __name__ == "__main__":
    main({"campaign": campaign, "large": large, "growth": growth}, __doc__)
