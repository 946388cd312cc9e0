#!/usr/bin/env python3
"""Play the five opponents against each other, and time their answers.

Usage: opponents.py PATH/TO/shannon [round-robin] [answers]

Prints Markdown tables, and exits 1 if a target is missed.
"""

from __future__ import annotations

import itertools
import json
import random
import subprocess
from collections import Counter
from pathlib import Path

from boards import Edges, bridg_it, header, main, row, run, strip, two_trees, write

LADDER = ["random", "paths", "machine", "mcts", "perfect"]


def tangles(shannon: str, folder: Path, size: int, count: int) -> list[Edges]:
    """Random simple graphs of class `first`, whose proof takes in most of the board."""
    rng = random.Random(size)
    pairs = list(itertools.combinations(range(size), 2))[1:]
    found: list[Edges] = []
    while len(found) < count:
        edges = rng.sample(pairs, 2 * size - 3)
        if {0, 1} <= {end for edge in edges for end in edge}:
            solved = json.loads(run(shannon, "solve", "--json", write(folder / "try.ron", edges)).out)
            if solved["class"] == "first" and sum(map(len, solved["proof"]["sets"])) >= size:
                found.append(edges)
    return found


def generated(shannon: str, edges: int, seed: int) -> Edges:
    """A hard planar board, as Versus offers them."""
    ron = run(shannon, "generate", "--edges", str(edges), "--difficulty", "4", "--seed", str(seed)).out
    level = json.loads(subprocess.check_output([shannon, "convert", "-", "--to", "json"], input=ron, text=True))
    numbers = {name: number for number, name in enumerate(level["terminals"])}
    return [(numbers.setdefault(u, len(numbers)), numbers.setdefault(v, len(numbers))) for u, v in level["edges"]]


def round_robin(shannon: str, folder: Path) -> bool:
    boards = [bridg_it(n) for n in (3, 4, 5, 6)]
    boards += [edges for size in (10, 15, 20, 30) for edges in tangles(shannon, folder, size, 4)]
    boards += [generated(shannon, edges, seed) for edges in (20, 30, 45, 60) for seed in range(5)]
    wins: Counter[tuple[str, str]] = Counter()
    for seed, (edges, first) in enumerate(itertools.product(boards, ("Red", "Green"))):
        file = write(folder / "duel.ron", edges, first)
        for red, green in itertools.permutations(LADDER, 2):
            seats = ["--red", red, "--green", green, "--games", "1", "--seed", str(seed)]
            score = json.loads(run(shannon, "duel", file, "--json", *seats).out)
            wins[red, green] += score["red"]
            wins[green, red] += score["green"]
    header(f"wins of {4 * len(boards)} against", *LADDER, "total")
    totals = [sum(wins[one, other] for other in LADDER) for one in LADDER]
    for one, total in zip(LADDER, totals):
        row(f"`{one}`", *(wins[one, other] if one != other else "" for other in LADDER), total)
    return all(lower < higher for lower, higher in zip(totals, totals[1:]))


def slowest_answer(shannon: str, folder: Path, name: str, edges: Edges, length: int) -> float:
    """Over the first moves of a game against itself, with either side starting."""
    slowest = 0.0
    for first in ("Red", "Green"):
        moves: list[int] = []
        while len(moves) < length and None not in moves:
            answer = run(shannon, "move", "--json", "--ai", name, write(folder / "move.ron", edges, first, moves))
            slowest = max(slowest, answer.seconds)
            moves.append(json.loads(answer.out)["move"])
    return slowest


def answers(shannon: str, folder: Path) -> bool:
    small = [bridg_it(6), bridg_it(9), two_trees(150), strip(150), *tangles(shannon, folder, 76, 1)]
    large = [bridg_it(50), two_trees(5000), strip(5000)]
    header("slowest answer", "up to 150 edges", "5,000 edges")
    met = True
    for name in LADDER:
        quick = max(slowest_answer(shannon, folder, name, edges, 12) for edges in small)
        slow = max(slowest_answer(shannon, folder, name, edges, 2) for edges in large)
        row(f"`{name}`", f"{quick * 1000:.0f} ms", f"{slow * 1000:.0f} ms")
        met &= quick < 0.3
    return met


if __name__ == "__main__":
    main({"round-robin": round_robin, "answers": answers}, __doc__)
