#!/usr/bin/env python3
"""Play the five opponents against each other, time their answers, and examine the boards of Versus.

Usage: opponents.py PATH/TO/shannon [round-robin] [ladder] [close-boards] [answers]

Prints Markdown tables, and exits 1 if a target is missed.
"""

from __future__ import annotations

import itertools
import json
import random
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterable

from boards import Edges, bridg_it, header, main, row, run, strip, two_trees, write

LADDER = ["random", "paths", "machine", "mcts", "perfect"]
SIZES = range(1, 7)
"""Of the boards of Versus."""
FIRST_SEED = 20_000
"""Monte Carlo was tuned on boards and games with lower seeds."""


def tangles(shannon: str, folder: Path, size: int, count: int) -> list[Edges]:
    """Random simple graphs of class `first`, whose proof takes in most of the board."""
    rng = random.Random(FIRST_SEED + size)
    pairs = list(itertools.combinations(range(size), 2))[1:]
    found: list[Edges] = []
    while len(found) < count:
        edges = rng.sample(pairs, 2 * size - 3)
        if {0, 1} <= {end for edge in edges for end in edge}:
            solved = json.loads(run(shannon, "solve", "--json", write(folder / "try.ron", edges)).out)
            if solved["class"] == "first" and sum(map(len, solved["proof"]["sets"])) >= size:
                found.append(edges)
    return found


def numbered(shannon: str, ron: str) -> tuple[Edges, str]:
    """A level's edges, and who starts."""
    level = json.loads(subprocess.check_output([shannon, "convert", "-", "--to", "json"], input=ron, text=True))
    numbers = {name: number for number, name in enumerate(level["terminals"])}
    edges = [(numbers.setdefault(u, len(numbers)), numbers.setdefault(v, len(numbers))) for u, v in level["edges"]]
    return edges, level["first"].title()


def generated(shannon: str, edges: int, count: int) -> list[Edges]:
    """Hard planar boards of class `first`: those on which the side that is to win has to start."""
    request = ["generate", "--edges", str(edges), "--difficulty", "4", "--for", "red", "--seed"]
    levels = (numbered(shannon, run(shannon, *request, str(seed)).out) for seed in itertools.count(FIRST_SEED))
    return list(itertools.islice((found for found, first in levels if first == "Red"), count))


@dataclass(frozen=True)
class CloseBoard:
    edges: Edges
    first: str
    is_reds: bool
    seconds: float

    @staticmethod
    def make(shannon: str, folder: Path, size: int, number: int) -> CloseBoard:
        made = run(shannon, "generate", "--versus", str(size), "--seed", str(FIRST_SEED * size + number))
        edges, first = numbered(shannon, made.out)
        solved = json.loads(run(shannon, "solve", "--json", write(folder / "try.ron", edges, first)).out)
        return CloseBoard(edges, first, solved["winner"] == "red", made.seconds)

    def degrees(self) -> Counter[int]:
        return Counter(itertools.chain(*self.edges))

    def spare_edges(self) -> int:
        return len(self.edges) - 2 * len(self.degrees())

    def distance(self) -> int:
        reached, steps = {0}, 0
        while 1 not in reached:
            reached |= {end for edge in self.edges if reached & set(edge) for end in edge}
            steps += 1
        return steps


def tournament(shannon: str, folder: Path, starts: Iterable[tuple[Edges, str]]) -> bool:
    """Each pair plays each start twice, once from either side."""
    wins: Counter[tuple[str, str]] = Counter()
    files = [write(folder / f"duel-{place}.ron", *start) for place, start in enumerate(starts)]
    for seed, file in enumerate(files, FIRST_SEED):
        for red, green in itertools.permutations(LADDER, 2):
            seats = ["--red", red, "--green", green, "--games", "1", "--seed", str(seed)]
            score = json.loads(run(shannon, "duel", file, "--json", *seats).out)
            wins[red, green] += score["red"]
            wins[green, red] += score["green"]
    games = 2 * len(files)
    shares = {upper: wins[upper, lower] / games for lower, upper in zip(LADDER, LADDER[1:])}
    header(f"wins of {games} against", *LADDER, "total", "against the one below")
    totals = [sum(wins[one, other] for other in LADDER) for one in LADDER]
    for one, total in zip(LADDER, totals):
        cells = (wins[one, other] if one != other else "" for other in LADDER)
        row(f"`{one}`", *cells, total, f"{shares[one]:.0%}" if one in shares else "")
    return min(shares.values()) >= 0.6 and totals == sorted(totals)


def round_robin(shannon: str, folder: Path) -> bool:
    boards = [bridg_it(n) for n in (3, 4, 5, 6)]
    boards += [edges for size in (10, 15, 20, 30) for edges in tangles(shannon, folder, size, 12)]
    boards += [edges for size in (20, 30, 45, 60) for edges in generated(shannon, size, 12)]
    return tournament(shannon, folder, itertools.product(boards, ("Red", "Green")))


def ladder(shannon: str, folder: Path) -> bool:
    """The round robin on the boards of Versus."""
    boards = [CloseBoard.make(shannon, folder, size, number) for size in SIZES[:-1] for number in range(40)]
    return tournament(shannon, folder, [(it.edges, it.first) for it in boards])


CUES: dict[str, Callable[[CloseBoard, CloseBoard], object]] = {
    "always one side": lambda board, _: None,
    "who starts": lambda board, _: board.first,
    "edges against vertices": lambda board, _: board.spare_edges(),
    "both of those": lambda board, _: (board.first, board.spare_edges()),
    "the edges at A and B": lambda board, _: board.degrees()[0] + board.degrees()[1],
    "the distance from A to B": lambda board, _: board.distance(),
    "the vertices with two edges": lambda board, _: list(board.degrees().values()).count(2),
    "the most edges at a vertex": lambda board, _: max(board.degrees().values()),
    "the board before": lambda _, before: before.is_reds,
}


def guessed(boards: list[CloseBoard], cue: Callable[[CloseBoard, CloseBoard], object]) -> float:
    """Each half of the boards is guessed by what the cue most often meant in the other half."""
    cases = [(cue(board, before), board.is_reds) for before, board in zip(boards, boards[1:])]
    right = 0
    for learnt, tried in itertools.permutations((cases[::2], cases[1::2])):
        counts = Counter(learnt)
        right += sum((counts[sign, True] >= counts[sign, False]) == is_reds for sign, is_reds in tried)
    return right / len(cases)


def close_boards(shannon: str, folder: Path) -> bool:
    sizes = [[CloseBoard.make(shannon, folder, size, number) for number in range(300)] for size in SIZES]
    slow = [sorted(it.seconds for it in boards)[len(boards) * 9 // 10] for boards in sizes]
    counts = [[len(it.edges) for it in boards] for boards in sizes]
    header("size", *map(str, SIZES))
    row("edges", *(f"{min(it)}–{max(it)}" for it in counts))
    row("nine in ten are made within", *(f"{it * 1000:.0f} ms" for it in slow))
    row("Red wins", *(f"{sum(it.is_reds for it in boards) / len(boards):.0%}" for boards in sizes))
    met = max(slow) < 0.5
    for name, cue in CUES.items():
        shares = [guessed(boards, cue) for boards in sizes]
        row(f"guessed by {name}", *(f"{it:.0%}" for it in shares))
        met &= sum(shares) / len(shares) <= 0.55
    return met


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
    main({"round-robin": round_robin, "ladder": ladder, "close-boards": close_boards, "answers": answers}, __doc__)
