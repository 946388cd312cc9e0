"""The boards that the benchmarks use, and a way to run `shannon` on them and measure it."""

from __future__ import annotations

import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

Edges = list[tuple[int, int]]
"""Vertex 0 is A and vertex 1 is B."""


def bridg_it(n: int) -> Edges:
    def vertex(row: int, column: int) -> int:
        return 0 if column == 0 else 1 if column == n else 1 + row * (n - 1) + column

    edges: Edges = []
    for row in range(n):
        edges += [(vertex(row - 1, c), vertex(row, c)) for c in range(1, n) if row]
        edges += [(vertex(row, c), vertex(row, c + 1)) for c in range(n)]
    return edges


def shuffled(edges: Edges, seed: int = 1) -> Edges:
    return random.Random(seed).sample(edges, len(edges))


def two_trees(count: int, seed: int = 1) -> Edges:
    """Two random spanning trees of the same vertices, each vertex hung on any earlier one."""
    rng, size = random.Random(seed), count // 2 + 1
    edges: Edges = []
    for _ in range(2):
        order = rng.sample(range(size), size)
        edges += [(order[i], order[rng.randrange(i)]) for i in range(1, size)]
    return shuffled(edges, seed)


def two_uniform_trees(count: int, seed: int = 1) -> Edges:
    """The same with each tree drawn evenly from all trees, by a random walk, which makes them deep."""
    rng, size = random.Random(seed), count // 2 + 1
    edges: Edges = []
    for _ in range(2):
        seen, at = {0}, 0
        while len(seen) < size:
            before, at = at, rng.randrange(size)
            if at not in seen:
                seen.add(at)
                edges.append((before, at))
    return shuffled(edges, seed)


def strip(count: int, seed: int = 1) -> Edges:
    """A strip of triangles from A to B, and as many vertices again, each tied to two random ones of it."""
    rng, length = random.Random(seed), count // 4
    spine = [0, *range(2, length), 1]
    edges = [*zip(spine, spine[1:]), *zip(spine, spine[2:])]
    return edges + [(extra, end) for extra in range(length, 2 * length) for end in rng.sample(spine, 2)]


def write(file: Path, edges: Edges, first: str = "Red", moves: Sequence[int] = ()) -> Path:
    def name(vertex: int) -> str:
        return "AB"[vertex] if vertex < 2 else f"v{vertex}"

    pairs = ", ".join(f'("{name(u)}", "{name(v)}")' for u, v in edges)
    game = f'edges: [{pairs}], terminals: ("A", "B"), first: {first}, moves: {list(moves)}'
    file.write_text(f"(version: 1, game: Switching({game}))\n")
    return file


@dataclass(frozen=True)
class Run:
    seconds: float
    """CPU time of the whole process, user and system."""
    out: str
    errors: str


def run(*command: str | Path) -> Run:
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(command, stdout=out, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{command} failed:\n{errors.read()}")
        return Run(usage.ru_utime + usage.ru_stime, out.read(), errors.read())


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def main(parts: dict[str, Callable[[str, Path], bool]], usage: str) -> None:
    """Run the parts named on the command line, or all. Each says whether it met its targets."""
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(parts):
        sys.exit(usage)
    with tempfile.TemporaryDirectory() as folder:
        missed = [name for name in sys.argv[2:] or parts if not parts[name](sys.argv[1], Path(folder))]
    print(f"\nTargets missed: {', '.join(missed) or 'none'}")
    sys.exit(bool(missed))
