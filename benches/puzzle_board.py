"""A puzzle's board, with its answers and what is plain to see on it. It shares no code with the game."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any

Edge = tuple[int, int]
Point = tuple[float, float]


class Pebbles:
    """The pebble game: it takes an edge unless some k vertices would then have over 2k - 2."""

    def __init__(self, size: int, edges: list[Edge]) -> None:
        self.spent: list[list[int]] = [[] for _ in range(size)]
        self.taken = sum(self.offer(*edge) for edge in edges)

    def has_room(self, u: int, v: int) -> bool:
        while u != v and len(self.spent[u]) + len(self.spent[v]) > 1:
            seen = {u, v}
            if not self.fetch(u, seen) and not self.fetch(v, seen):
                return False
        return u != v

    def offer(self, u: int, v: int) -> bool:
        if fits := self.has_room(u, v):
            self.spent[u].append(v)
        return fits

    def fetch(self, vertex: int, seen: set[int]) -> bool:
        for far in self.spent[vertex]:
            if far not in seen:
                seen.add(far)
                if len(self.spent[far]) < 2 or self.fetch(far, seen):
                    self.spent[vertex].remove(far)
                    self.spent[far].append(vertex)
                    return True
        return False


def groups(size: int, edges: list[Edge]) -> list[int]:
    labels = list(range(size))
    for u, v in edges:
        old, new = labels[u], labels[v]
        labels = [new if it == old else it for it in labels]
    return labels


def side_of(p: Point, q: Point, r: Point) -> float:
    return round((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]), 9)


@dataclass(frozen=True)
class Board:
    points: list[Point]
    black: list[Edge]
    red: list[Edge]
    a: int
    b: int
    red_moves: bool

    @staticmethod
    def of(level: dict[str, Any]) -> Board:
        number = {name: place for place, name in enumerate(level["vertices"])}
        numbered = ([number[end] for end in ends] for ends in level["edges"])
        edges = {place: (min(ends), max(ends)) for place, ends in enumerate(numbered, 1)}
        black = [ends for place, ends in edges.items() if place not in level["red"] + level["green"]]
        a, b = (number[it] for it in level["terminals"])
        red = [edges[it] for it in level["red"]]
        return Board(list(level["vertices"].values()), black, red, a, b, level["first"] == "red")

    @property
    def size(self) -> int:
        return len(self.points)

    def after(self, edge: Edge) -> Board:
        black = list(self.black)
        black.remove(edge)
        return replace(self, black=black, red=self.red + [edge] * self.red_moves, red_moves=not self.red_moves)

    def red_wins(self) -> bool:
        """By Lehman's theorem. A red edge is as good as two, and the first move as one from A to B."""
        links = [(self.a, self.b)] * self.red_moves
        return not Pebbles(self.size, 2 * self.red + self.black + links).has_room(self.a, self.b)

    def winner_so_far(self) -> bool | None:
        """True for Red."""
        for edges, result in (self.red, True), (self.red + self.black, False):
            labels = groups(self.size, edges)
            if (labels[self.a] == labels[self.b]) == result:
                return result
        return None

    def is_tie(self, ring: set[int]) -> bool:
        inside = [edge for edge in self.black if ring.issuperset(edge)]
        return len(ring) > 1 and Pebbles(self.size, inside).taken == 2 * len(ring) - 2

    def clear_lines(self) -> list[Edge]:
        """Where a new edge may be drawn."""
        gap = min(math.dist(p, q) for p, q in combinations(self.points, 2))

        def is_clear(p: Point, q: Point) -> bool:
            length = math.dist(p, q)
            beside = (r for r in self.points if max(math.dist(p, r), math.dist(q, r)) < length)
            lines = ((self.points[u], self.points[v]) for u, v in self.black)
            return all(abs(side_of(p, q, r)) / length >= 0.15 * gap for r in beside) and not any(
                side_of(p, q, r) * side_of(p, q, s) < 0 and side_of(r, s, p) * side_of(r, s, q) < 0 for r, s in lines
            )

        couples = (it for it in combinations(range(self.size), 2) if set(it) != {self.a, self.b})
        return [(u, v) for u, v in couples if is_clear(self.points[u], self.points[v])]

    @cached_property
    def around(self) -> list[list[int]]:
        edges = self.black + self.red
        return [[u + v - it for u, v in edges if it in (u, v)] for it in range(self.size)]

    def degree(self, vertex: int) -> int:
        return len(self.around[vertex])

    def triangles(self, u: int, v: int) -> int:
        return len(set(self.around[u]) & set(self.around[v]))

    def steps_from(self, start: int) -> list[int]:
        steps, queue = {start: 0}, [start]
        for vertex in queue:
            for far in self.around[vertex]:
                if far not in steps:
                    steps[far] = steps[vertex] + 1
                    queue.append(far)
        return [steps.get(it, self.size) for it in range(self.size)]

    @cached_property
    def steps(self) -> list[tuple[int, int]]:
        """From A, and from B."""
        return list(zip(self.steps_from(self.a), self.steps_from(self.b)))

    @cached_property
    def voltages(self) -> list[float]:
        """With A at 1 and B at 0. A slight leak settles the parts that are cut off."""
        labels, size = groups(self.size, self.red), self.size
        rows = [[1e-12 * (i == j) for j in range(size + 1)] for i in range(size)]
        for u, v in self.black:
            for near, far in (labels[u], labels[v]), (labels[v], labels[u]):
                rows[near][near] += 1
                rows[near][far] -= 1
        for terminal, volts in (labels[self.a], 1.0), (labels[self.b], 0.0):
            rows[terminal] = [float(it == terminal) for it in range(size)] + [volts]
        for i, pivot in enumerate(rows):
            for j, other in enumerate(rows):
                if j != i and other[i]:
                    share = other[i] / pivot[i]
                    other[:] = [x - share * y for x, y in zip(other, pivot)]
        return [rows[it][size] / rows[it][it] for it in labels]

    def current(self, u: int, v: int) -> float:
        return abs(self.voltages[u] - self.voltages[v])

    def conductance(self) -> float:
        return sum(self.current(u, v) ** 2 for u, v in self.black)

    @cached_property
    def paths(self) -> Counter[Edge]:
        """How many paths from A to B pass between two vertices."""
        through: Counter[Edge] = Counter()

        def onwards(vertex: int, seen: int) -> int:
            if vertex == self.b:
                return 1
            total = 0
            for far in self.around[vertex]:
                if not seen >> far & 1 and (ways := onwards(far, seen | 1 << far)):
                    through[min(vertex, far), max(vertex, far)] += ways
                    total += ways
            return total

        onwards(self.a, 1 << self.a)
        return through

    def paths_at(self, vertex: int) -> int:
        return sum(count for edge, count in self.paths.items() if vertex in edge)

    def cut(self, sources: set[int], sinks: set[int]) -> int:
        """The fewest black edges that part the two sets."""
        if sources & sinks:
            return len(self.black)
        room = Counter(self.black + self.red * self.size)
        room.update({(v, u): count for (u, v), count in room.items()})

        def push(vertex: int, seen: set[int]) -> bool:
            seen.add(vertex)
            for far in self.around[vertex]:
                if room[vertex, far] and far not in seen and (far in sinks or push(far, seen)):
                    room[vertex, far] -= 1
                    room[far, vertex] += 1
                    return True
            return False

        flow = 0
        while any(push(it, set(sources)) for it in sources):
            flow += 1
        return flow

    def cut_between(self, u: int, v: int) -> int:
        """The weakest cut between A and B that also parts these two."""
        return min(self.cut({self.a, u}, {self.b, v}), self.cut({self.a, v}, {self.b, u}))

    def fingerprint(self) -> int:
        """Isomorphic boards share one. So may others, which only counts against us."""
        labels = [hash((it in (self.a, self.b), sum(it in edge for edge in self.red))) for it in range(self.size)]
        for _ in labels:
            labels = [hash((own, *sorted(labels[it] for it in near))) for own, near in zip(labels, self.around)]
        return hash(tuple(sorted(labels)))
