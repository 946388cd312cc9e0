#!/usr/bin/env python3
"""Measure how the commands' time grows when their input grows tenfold.

Usage: growth.py PATH/TO/shannon [solve] [words] [move] [duel] [strategy] [review] [tree] [close] [play]

Prints Markdown tables, and exits 1 if a time grows more than 30 times.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import games
from boards import (
    Edges,
    bridg_it,
    header,
    main,
    row,
    run,
    strip,
    two_uniform_trees,
    write,
)

MOST_GROWTH = 30

Maker = Callable[[str, Path, int], Path]
"""Given the program, a file and a size, writes an input of that size."""


@dataclass(frozen=True)
class Case:
    command: str
    input: str
    make: Maker
    size: int
    """The smaller of the two: edges, situations, matches or heaps."""


def board(family: Callable[[int], Edges]) -> Maker:
    return lambda _, file, size: write(file, family(size))


def square(count: int) -> Edges:
    return bridg_it(math.isqrt(count // 2))


def random_game(family: Callable[[int], Edges]) -> Maker:
    return lambda _, file, size: games.random_game(file, family(size))


def flawless_game(family: Callable[[int], Edges]) -> Maker:
    return lambda shannon, file, size: games.flawless_game(shannon, file, family(size))


def trees_less_an_edge(count: int) -> Edges:
    """Whoever moves wins."""
    edges = two_uniform_trees(count)
    edges.remove(next(edge for edge in edges if 0 in edge))
    return edges


def all_mistakes(_: str, file: Path, size: int) -> Path:
    """One edge would win for either side, and both take the others."""
    edges = [(0, 1), *((u + 2, v + 2) for u, v in square(size))]
    return games.recorded(file, edges, list(range(1, len(edges))))


def next_two(_: str, file: Path, size: int) -> Path:
    return games.digraph(file, size)


def one_heap(_: str, file: Path, size: int) -> Path:
    return games.nim(file, [size], [1, 3, 4, 100], [])


def many_heaps(_: str, file: Path, size: int) -> Path:
    return games.nim(file, [2] * size, [1, 2], [(heap + 1, 2) for heap in range(size)])


def untouched_heaps(_: str, file: Path, size: int) -> Path:
    return games.nim(file, [2] * size, [1, 2], [])


def mixed_heaps(_: str, file: Path, size: int) -> Path:
    return games.nim(file, [1 + heap % 9 for heap in range(size)], [1, 3, 4], [])


def all_different_heaps(_: str, file: Path, size: int) -> Path:
    """About `size` matches in all."""
    return games.nim(file, list(range(1, math.isqrt(2 * size) + 1)), [1, 2, 3], [])


RANDOM_DUEL = "duel --red random --green random"
PERFECT_DUEL = "duel --red perfect --green perfect"
NARROW, WIDE = partial(games.ribbon, width=2), partial(games.ribbon, width=10)

CASES = {
    "solve": [
        Case("solve --json", "two uniform random trees", board(two_uniform_trees), 100_000),
        Case("solve --json", "two random paths", board(games.two_paths), 100_000),
        Case("solve --json", "Bridg-It", board(square), 100_000),
    ],
    "words": [
        Case("solve", "loops", board(games.loops), 2_000),
        Case("solve", "bundles of parallel edges", board(games.bundles), 2_000),
        Case("solve", "a path", board(games.path), 2_000),
        Case("solve", "two uniform random trees", board(two_uniform_trees), 2_000),
    ],
    "move": [
        Case("move --ai machine", "a path", board(games.path), 2_000),
        Case("move --ai machine", "a path", board(games.path), 100_000),
        Case("move --ai machine", "a grid 10 wide", board(WIDE), 10_000),
        Case("move --ai machine", "Bridg-It", board(square), 10_000),
        Case("move --ai perfect", "a path", board(games.path), 500),
        Case("move --ai perfect", "a ladder", board(NARROW), 5_000),
        Case("move --ai mcts", "a path", board(games.path), 5_000),
        Case("move --ai paths", "a ladder", board(NARROW), 5_000),
    ],
    "duel": [
        Case(PERFECT_DUEL, "each situation leads to the next two", next_two, 2_000),
        Case(PERFECT_DUEL, "one heap, uneven takes", one_heap, 20_000),
        Case(PERFECT_DUEL, "many heaps", untouched_heaps, 300),
        Case(PERFECT_DUEL, "many heaps of nine sizes", mixed_heaps, 3_000),
        Case("duel --red random --green copy", "many heaps of nine sizes", mixed_heaps, 3_000),
        Case(RANDOM_DUEL, "Bridg-It", board(square), 1_000),
        Case(RANDOM_DUEL, "Bridg-It", board(square), 100_000),
    ],
    "strategy": [
        Case("strategy --a perfect --b copy", "many heaps of nine sizes", mixed_heaps, 500),
    ],
    "review": [
        Case("review", "random play on a ladder", random_game(NARROW), 4_000),
        Case("review", "random play on a dense board", random_game(games.dense), 4_000),
        Case("review", "flawless play on a strip", flawless_game(strip), 2_000),
        Case("review", "every move a mistake", all_mistakes, 2_000),
        Case("review --json", "Nim, a move for each heap", many_heaps, 5_000),
    ],
    "tree": [
        Case("tree --depth 1", "Bridg-It", board(square), 9_000),
        Case("tree --depth 1", "many heaps", untouched_heaps, 4_000),
        Case("tree --digraph --depth 1", "Bridg-It", board(square), 10_000),
        Case("tree --digraph --depth 1", "many heaps", untouched_heaps, 10_000),
        Case("tree --digraph --depth 2", "one heap, uneven takes", one_heap, 100_000),
    ],
    "close": [
        Case("review", "flawless play on Bridg-It", flawless_game(square), 2_000),
        Case("review", "flawless play on two trees", flawless_game(trees_less_an_edge), 2_000),
        Case("review", "random play on Bridg-It", random_game(square), 2_000),
    ],
    "play": [
        Case("duel --red machine --green machine", "Bridg-It", board(square), 300),
        Case(PERFECT_DUEL, "matches in heaps of 1, 2, 3…", all_different_heaps, 5_000),
        Case("strategy --a perfect --b perfect", "Bridg-It", board(square), 300),
    ],
}


def seconds(shannon: str, case: Case, file: Path) -> float:
    """The least of a few runs, since whatever else is running only adds to the time."""
    return min(run(shannon, *case.command.split(), file).seconds for _ in range(3))


def measure(cases: list[Case], shannon: str, folder: Path) -> bool:
    header("command", "input", "size", "time", "at ten times the size", "grows")
    met = True
    for case in cases:
        files = (case.make(shannon, folder / "case.ron", size) for size in (case.size, 10 * case.size))
        small, large = (seconds(shannon, case, file) for file in files)
        times = (f"{time * 1000:,.0f} ms" for time in (small, large))
        row(f"`{case.command}`", case.input, f"{case.size:,}", *times, f"{large / small:.1f}×")
        met &= large <= MOST_GROWTH * small
    return met


if __name__ == "__main__":
    main({name: partial(measure, cases) for name, cases in CASES.items()}, __doc__)
