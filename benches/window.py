#!/usr/bin/env python3
"""Measure the real window under software rendering: idling, frame cost, memory, and the games list.

Usage: benches/window.py PATH/TO/shannon
Needs Linux, Xvfb and xdotool. Exits 1 where a target of docs/performance.md is missed.
"""

from __future__ import annotations

import itertools
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


class Game:
    """One running copy, whose log has a line for each frame and each game."""

    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process, self.log = process, log

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, field: str) -> float:
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024

    def frames(self) -> int:
        return self.log.read_text().count(" frame ")

    def games(self) -> int:
        return self.log.read_text().count("a game begins")

    def settle(self) -> None:
        seen = -1
        while seen != (seen := self.frames()) or seen == 0:
            time.sleep(1.5)

    def frame_milliseconds(self, stir: Callable[[int], None]) -> float:
        """Processor time of a frame, all threads together, over at least 200 frames."""
        self.settle()
        frames, cpu, step = self.frames(), self.cpu_seconds(), 0
        while self.frames() < frames + 200:
            stir(step := step + 1)
        self.settle()
        return 1000 * (self.cpu_seconds() - cpu) / (self.frames() - frames)


def xdotool(line: str) -> str:
    return subprocess.run(["xdotool", *line.split()], capture_output=True, text=True, check=True).stdout


@contextmanager
def display() -> Iterator[None]:
    command = "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1480x1000x24".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
            yield
        finally:
            server.terminate()


@contextmanager
def running(shannon: str, home: Path, *arguments: str) -> Iterator[Game]:
    log = home / "log"
    environment = {**os.environ, "SHANNON_HOME": str(home), "RUST_LOG": "shannon=trace", "LANG": "C"}
    with log.open("w") as output, subprocess.Popen([shannon, *arguments], env=environment, stderr=output) as process:
        try:
            window = xdotool(f"search --sync --onlyvisible --pid {process.pid}").split()[0]
            xdotool(f"windowmove {window} 0 0 windowfocus {window}")
            game = Game(process, log)
            game.settle()
            yield game
        finally:
            process.terminate()


def bridg_it(shannon: str, home: Path, size: int) -> str:
    file = home / f"bridg-it-{size}.ron"
    file.write_bytes(subprocess.check_output([shannon, "generate", "--bridg-it", str(size)]))
    return str(file)


def boards(shannon: str, home: Path) -> Iterator[tuple[str, bool]]:
    costs = []
    for size, edges in (7, 85), (50, 4901):
        with running(shannon, home, "play", bridg_it(shannon, home, size)) as game:
            cpu = game.cpu_seconds()
            time.sleep(10)
            idle = 10 * (game.cpu_seconds() - cpu)
            costs.append(game.frame_milliseconds(lambda step: xdotool(f"mousemove {300 + step % 200} 400 sleep 0.03")))
            peak = game.megabytes("VmHWM")
        yield f"{edges} edges: idle {idle:.1f}% of a core, frame {costs[-1]:.0f} ms, peak {peak:.0f} MB", idle < 5 and peak < 400
    yield f"the large frame costs {costs[1] / costs[0]:.1f} times the small one", costs[1] <= 4 * costs[0]


def dense_board(home: Path) -> str:
    """Every edge between 100 vertices on a circle, and 50 of them twice."""
    places = (f'"{n}": ({math.cos(math.tau * n / 100):.4f}, {math.sin(math.tau * n / 100):.4f})' for n in range(100))
    pairs = [pair for pair in itertools.combinations(range(100), 2) if pair != (0, 50)]
    edges = (f'("{one}", "{other}")' for one, other in (pairs + pairs[-51:]))
    file = home / "dense.ron"
    file.write_text(
        f'(version: 1, game: Switching(vertices: {{{", ".join(places)}}}, edges: [{", ".join(edges)}], '
        'terminals: ("50", "0")))'
    )
    return str(file)


def dense_with_help(shannon: str, home: Path) -> Iterator[tuple[str, bool]]:
    with running(shannon, home, "play", dense_board(home), "--ai", "machine") as game:
        # The paths, the currents, and each of the four hints.
        for key in "lchhhh":
            xdotool(f"key {key} sleep 0.5")
            game.settle()
        for step in range(40):
            xdotool(f"mousemove {300 + 5 * step} 400 sleep 0.1")
        game.settle()
        peak = game.megabytes("VmHWM")
    yield f"5,000 dense edges with paths, currents and hints: peak {peak:.0f} MB", peak < 400


def level_changes(shannon: str, home: Path) -> Iterator[tuple[str, bool]]:
    (home / "settings.ron").write_text("(version: 1, unlock_everything: true)")
    memory = []
    with running(shannon, home, "play", "1.1") as game:
        for step in range(1000):
            # Back to the campaign, where the level just left has the focus, and on to the row below or above.
            arrow = "Down" if step // 8 % 2 == 0 else "Up"
            xdotool(f"mousemove 70 46 sleep 0.1 click 1 sleep 0.4 key {arrow} sleep 0.2 key Return sleep 0.4")
            if game.games() >= 40 + 200 * len(memory):
                game.settle()
                memory.append(game.megabytes("VmRSS"))
            if len(memory) == 2:
                break
    yield f"200 level changes: {memory[0]:.0f} MB before, {memory[1]:.0f} MB after", memory[1] < 1.03 * memory[0]


def stored_games(shannon: str, home: Path) -> Iterator[tuple[str, bool]]:
    record = Path(bridg_it(shannon, home, 4)).read_text()
    (home / "games").mkdir()
    starts, frames = [], []
    for count in 5, 5000:
        for number in range(count):
            (home / "games" / f"{number:013}-game.ron").write_text(record)
        with running(shannon, home) as game:
            starts.append(game.cpu_seconds())
            xdotool("mousemove 390 478 sleep 0.3 click 1 sleep 0.5 mousemove 600 250")
            frames.append(game.frame_milliseconds(lambda _: xdotool("click 5 sleep 0.05")))
    scrolling = f"scrolling frame {frames[0]:.0f} ms and {frames[1]:.0f} ms"
    yield f"5 and 5,000 games: start {starts[0]:.1f} s and {starts[1]:.1f} s, {scrolling}", starts[1] < 1.25 * starts[0]


def main(shannon: str) -> int:
    missed = False
    with display():
        for benchmark in boards, dense_with_help, level_changes, stored_games:
            with tempfile.TemporaryDirectory() as home:
                for line, met in benchmark(shannon, Path(home)):
                    print(line if met else f"MISSED: {line}", flush=True)
                    missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
