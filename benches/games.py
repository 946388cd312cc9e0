"""Boards, digraphs and whole games of any size, for measuring how the commands grow."""

from __future__ import annotations

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from boards import Edges, run, shuffled, write

Tree = defaultdict[int, dict[int, int]]
"""For each vertex, its edges and the vertex that each leads to."""


def path(count: int) -> Edges:
    stops = [0, *range(2, count + 1), 1]
    return list(pairwise(stops))


def ribbon(count: int, width: int) -> Edges:
    """A long grid, with A joined to one end and B to the other."""
    size = count // (2 * width - 1) * width
    along = [(vertex, vertex + width) for vertex in range(size - width)]
    across = [(vertex, vertex + 1) for vertex in range(size) if (vertex + 1) % width]
    ends = [(0, 2 + lane) for lane in range(width)] + [(1, 1 + size - lane) for lane in range(width)]
    return [(u + 2, v + 2) for u, v in along + across] + ends


def two_paths(count: int) -> Edges:
    """Two random paths through all the vertices: the deepest trees that there are."""
    rng, size = random.Random(1), count // 2
    orders = [rng.sample(range(size), size) for _ in range(2)]
    return shuffled([edge for order in orders for edge in pairwise(order)])


def dense(count: int) -> Edges:
    """Random edges, three for each vertex."""
    rng, size = random.Random(1), count // 3
    return path(2) + [(rng.randrange(size), rng.randrange(size)) for _ in range(count - 2)]


def loops(count: int) -> Edges:
    """The smallest board that needs a proof, and otherwise loops."""
    return [(0, 2), (0, 2), (2, 1), (2, 1)] + [(2, 2)] * (count - 4)


def bundles(count: int) -> Edges:
    """A path of four steps, each of them many parallel edges."""
    return path(4) * (count // 4)


def digraph(file: Path, count: int) -> Path:
    """Each situation leads to the next two."""
    arcs = ", ".join(f'"s{at}": ["s{at + 1}", "s{at + 2}"]' for at in range(count))
    results = f'"s{count}": A, "s{count + 1}": B'
    file.write_text(f'(version: 1, game: Digraph(start: "s0", arcs: {{{arcs}}}, results: {{{results}}}))')
    return file


def nim(file: Path, heaps: list[int], take: list[int], moves: list[tuple[int, int]]) -> Path:
    file.write_text(f"(version: 1, game: Nim(heaps: {heaps}, take: {take}, moves: {moves}))")
    return file


def recorded(file: Path, edges: Edges, moves: list[int]) -> Path:
    """Red moves first. `moves` count edges from 0, and stop where Red has joined A to B."""
    leaders: dict[int, int] = {}

    def group(vertex: int) -> int:
        while vertex in leaders:
            leaders[vertex] = leaders.get(leaders[vertex], leaders[vertex])
            vertex = leaders[vertex]
        return vertex

    numbers = []
    for turn, edge in enumerate(moves):
        numbers.append(edge + 1)
        one, other = map(group, edges[edge])
        if turn % 2 == 0 and one != other:
            leaders[one] = other
            if group(0) == group(1):
                break
    return write(file, edges, moves=numbers)


def random_game(file: Path, edges: Edges) -> Path:
    return recorded(file, edges, random.Random(1).sample(range(len(edges)), len(edges)))


def flawless_game(shannon: str, file: Path, edges: Edges) -> Path:
    """Green cuts anywhere, and Red mends one tree of a proof with an edge of the other."""
    rng = random.Random(1)
    # The proof of a shuffled copy, so that the review does not start from the same trees.
    order = rng.sample(range(len(edges)), len(edges))
    solved = run(shannon, "solve", "--json", write(file, [edges[edge] for edge in order]))
    proof = json.loads(solved.out)["proof"]
    opening = order[proof["opening"] - 1]
    homes = {order[number - 1]: home for home in (0, 1) for number in proof["sets"][home]}
    trees: list[Tree] = [defaultdict(dict), defaultdict(dict)]

    def link(edge: int, home: int) -> None:
        u, v = edges[edge]
        trees[home][u][edge], trees[home][v][edge] = v, u

    for edge, home in [*homes.items(), (opening, 0), (opening, 1)]:
        link(edge, home)
    moves = [opening]
    for cut in rng.sample(list(homes), len(homes)):
        if cut not in homes:
            continue
        home = homes.pop(cut)
        for end in edges[cut]:
            del trees[home][end][cut]
        half = smaller_half(trees[home], edges[cut])
        exits = (way for vertex in half for way in trees[1 - home][vertex].items())
        answer = rng.choice([edge for edge, to in exits if to not in half])
        del homes[answer]
        link(answer, home)
        moves += [cut, answer]
    return recorded(file, edges, moves)


def smaller_half(tree: Tree, ends: tuple[int, int]) -> set[int]:
    def explore(found: set[int]) -> Iterator[None]:
        queue = list(found)
        for vertex in queue:
            new = [to for to in tree[vertex].values() if to not in found]
            found.update(new)
            queue += new
            yield

    halves = [{end} for end in ends]
    walks = [explore(half) for half in halves]
    while True:
        for half, walk in zip(halves, walks):
            if next(walk, "done"):
                return half
