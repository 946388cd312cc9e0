// Solves a puzzle of any kind as a player does, with answers that are worked out apart from the page.

import { execFileSync } from "node:child_process";

import { asJson } from "./commands.js";

const namesIn = (edges) => [...new Set(edges.flat())];

/** Tries doubling each edge on the desktop, as a level of its own. A double crosses nothing. */
function missingEdge({ edges, terminals, first, red, green }) {
  return edges.find((pair) => {
    const level = { version: 1, game: "switching", edges: [...edges, pair], terminals, first, red, green };
    const input = JSON.stringify(level);
    const { winner } = JSON.parse(execFileSync(process.env.SHANNON, ["solve", "-", "--json"], { input }));
    return winner === "red" && !pair.every((end) => terminals.includes(end));
  });
}

/** Paints edge after edge, and goes back where both colours would close a loop. Returns blue's numbers. */
function oneOfTwoTrees({ edges }) {
  const paint = (index, colours) => {
    if (index === edges.length) return [];
    for (const [colour, pieces] of colours.entries()) {
      const [from, to] = edges[index].map((end) => pieces[end]);
      if (from === to) continue;
      const joined = Object.fromEntries(Object.entries(pieces).map(([name, it]) => [name, it === from ? to : it]));
      const rest = paint(index + 1, colours.with(colour, joined));
      if (rest) return colour === 0 ? [index + 1, ...rest] : rest;
    }
    return null;
  };
  const apart = Object.fromEntries(namesIn(edges).map((name) => [name, name]));
  return paint(0, [apart, apart]);
}

/** The first set of vertices with edges enough for two trees. All its parts come before it. */
function knot({ edges }) {
  const names = namesIn(edges);
  const masks = edges.map(([from, to]) => (1 << names.indexOf(from)) | (1 << names.indexOf(to)));
  for (let set = 1; ; set += 1) {
    const inside = names.filter((_, index) => (set >> index) & 1);
    const count = masks.filter((mask) => (mask & set) === mask).length;
    if (inside.length > 1 && count >= 2 * inside.length - 2) return inside;
  }
}

const SOLVERS = {
  async "only-move"(player) {
    while (!(await player.seen()).includes("Solved")) await player.move();
  },
  async "who-wins"(player) {
    await player.takeWinningSide();
    await player.win();
  },
  async "missing-edge"(player, puzzle) {
    for (const name of missingEdge(puzzle)) await player.press(`Vertex ${name}`);
  },
  async "two-trees"(player, puzzle) {
    for (const number of oneOfTwoTrees(puzzle)) await player.touch(player.edge(number));
    await player.press("Fill the rest");
  },
  async "find-knot"(player, puzzle) {
    for (const name of knot(puzzle)) await player.press(`Vertex ${name}`);
    await player.press("This is the knot");
  },
};

export const KINDS = Object.keys(SOLVERS);

/** Returns the puzzle that was on the board. */
export async function solvePuzzle(player) {
  await player.sees("Hint");
  await player.until(() => player.code.startsWith("shannon2-"));
  await player.awaitAddress();
  const puzzle = asJson(player.page.url());
  await SOLVERS[puzzle.puzzle](player, puzzle);
  await player.sees("Solved");
  return puzzle;
}
