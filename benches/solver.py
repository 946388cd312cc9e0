#!/usr/bin/env python3
"""Measure `shannon solve --json`: growth with size, the cost of all winning moves, and against SageMath.

Usage: solver.py PATH/TO/shannon [growth] [moves] [sage]

Prints Markdown tables, and exits 1 if a target is missed. `growth` needs GNU time for peak memory.
`sage` installs passagemath-graphs into a virtual environment in the temporary folder.
"""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import tempfile
import venv
from pathlib import Path
from typing import Callable

from boards import Edges, bridg_it, header, main, row, run, shuffled, strip, two_trees, two_uniform_trees, write

FAMILIES: dict[str, Callable[[int], Edges]] = {
    "Bridg-It, row order": lambda count: bridg_it(round((count / 2) ** 0.5 + 0.5)),
    "Bridg-It, shuffled": lambda count: shuffled(FAMILIES["Bridg-It, row order"](count)),
    "two random trees": two_trees,
    "two uniform random trees": two_uniform_trees,
    "strip with degree-2 vertices": strip,
    "the same strip, shuffled": lambda count: shuffled(strip(count)),
}

SAGE = """
import json, sys, time
from sage.all__sagemath_graphs import Graph
from sage.graphs.spanning_tree import edge_disjoint_spanning_trees
graph = Graph([tuple(edge) for edge in json.load(open(sys.argv[1]))])
start = time.process_time()
assert len(edge_disjoint_spanning_trees(graph, 2)) == 2
print(time.process_time() - start)
"""


def solving_seconds(shannon: str, file: Path) -> float:
    return statistics.median(run(shannon, "solve", "--json", file).seconds for _ in range(9))


def peak_bytes(shannon: str, file: Path) -> int:
    """Through GNU time, because a child of this script would inherit its own peak."""
    return 1024 * int(run("time", "-f", "%M", shannon, "solve", "--json", file).errors.split()[-1])


def growth(shannon: str, folder: Path) -> bool:
    header("board", "10,000 edges", "100,000 edges", "time grows", "memory grows", "bytes an edge")
    met = True
    for name, family in FAMILIES.items():
        boards = [family(count) for count in (10_000, 100_000)]
        files = [write(folder / f"{len(edges)}.ron", edges) for edges in boards]
        small, large = (solving_seconds(shannon, file) for file in files)
        peaks = [peak_bytes(shannon, file) for file in files]
        shares = [peak // len(edges) for peak, edges in zip(peaks, boards)]
        row(name, f"{small * 1000:.0f} ms", f"{large * 1000:.0f} ms", f"{large / small:.1f}×",
            f"{peaks[1] / peaks[0]:.1f}×", f"{shares[0]}, then {shares[1]}")
        met &= large <= 40 * small and peaks[1] <= 12 * peaks[0] and max(shares) < 1000
    return met


def moves(shannon: str, folder: Path) -> bool:
    header("board of 100,000 edges", "to move", "winner", "all winning moves", "ratio")
    met = True
    for name, family in FAMILIES.items():
        edges = family(100_000)
        if name.endswith("trees"):
            # Red wins on two whole trees whoever starts; the moves take work only in class `first`.
            edges.remove(next(edge for edge in edges if 0 in edge))
        for side in ("Red", "Green"):
            file = write(folder / "moves.ron", edges, side)
            # Elapsed times suffer from whatever else is running, so take the best of several.
            runs = [run(shannon, "solve", "--json", "--timings", file) for _ in range(4)]
            assert json.loads(runs[0].out)["class"] == "first", name
            times = (map(float, re.findall(r"([\d.]+) ms", solved.errors)) for solved in runs)
            alone, every = map(min, zip(*times))
            row(name, side, f"{alone:.1f} ms", f"{every:.1f} ms", f"{every / alone:.1f}×")
            met &= every <= 3 * alone
    return met


def sage(shannon: str, folder: Path) -> bool:
    environment = Path(tempfile.gettempdir(), "shannon-bench-sage")
    python = environment / "bin" / "python"
    if not python.exists():
        venv.create(environment, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-q", "passagemath-graphs==10.8.*"], check=True)
    header("Bridg-It 80 and an A–B edge", "SageMath", "shannon", "faster by")
    met = True
    board = bridg_it(80) + [(0, 1)]
    for name, edges in (("row order", board), ("shuffled", shuffled(board))):
        (folder / "edges.json").write_text(json.dumps(edges))
        theirs = float(run(python, "-c", SAGE, folder / "edges.json").out)
        ours = solving_seconds(shannon, write(folder / "sage.ron", edges))
        row(name, f"{theirs:.1f} s", f"{ours * 1000:.1f} ms", f"{theirs / ours:,.0f}×")
        met &= theirs >= 500 * ours
    return met


if __name__ == "__main__":
    main({"growth": growth, "moves": moves, "sage": sage}, __doc__)
