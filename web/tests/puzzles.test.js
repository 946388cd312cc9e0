// The puzzles by touch, and the same dailies as on the desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { PHONE, inBrowser } from "./support/browser.js";
import { asJson, shannon } from "./support/commands.js";

function dailyOnTheDesktop(day) {
  const input = shannon("puzzle", "--daily", day);
  return JSON.parse(execFileSync(process.env.SHANNON, ["convert", "-", "--to", "json"], { input }));
}

/** Tries each pair of vertices on the desktop, as a level of its own. */
function missingEdge({ edges, terminals, first }) {
  const names = [...new Set(edges.flat())];
  const pairs = names.flatMap((from, index) => names.slice(0, index).map((to) => [from, to]));
  return pairs.find((pair) => {
    const input = JSON.stringify({ version: 1, game: "switching", edges: [...edges, pair], terminals, first });
    const { winner } = JSON.parse(execFileSync(process.env.SHANNON, ["solve", "-", "--json"], { input }));
    return winner === "red" && !pair.every((end) => terminals.includes(end));
  });
}

/** Tries every painting of a small board. Each colour is a list of edges' numbers. */
function twoTrees({ edges, vertices }) {
  const spans = (numbers) => {
    let groups = Object.keys(vertices).map((name) => [name]);
    for (const ends of numbers.map((number) => edges[number - 1])) {
      const touches = (group) => ends.some((end) => group.includes(end));
      groups = [groups.filter(touches).flat(), ...groups.filter((group) => !touches(group))];
    }
    return groups.length === 1;
  };
  const all = edges.map((_, index) => index + 1);
  for (let painting = 0; ; painting += 1) {
    const trees = [0, 1].map((colour) => all.filter((number) => ((painting >> (number - 1)) & 1) === colour));
    if (trees[0].length === trees[1].length && trees.every(spans)) return trees;
  }
}

const SOLVERS = {
  "only-move": (player) => player.touch(player.edge(player.position.winning_moves[0])),
  "who-wins": (player) => player.press({ red: "Red", green: "Green", first: "Whoever starts" }[player.position.class]),
  async "missing-edge"(player, puzzle) {
    for (const name of missingEdge(puzzle)) await player.press(`Vertex ${name}`);
  },
  async "two-trees"(player, puzzle) {
    const [blue] = twoTrees(puzzle);
    for (const number of blue) await player.touch(player.edge(number));
    await player.press("Fill the rest");
  },
};

inBrowser("four dailies are the desktop's, and are solved by touch", async ({ visit, newProfile }) => {
  const profile = await newProfile(PHONE);
  const kinds = [];
  for (const day of ["2025-12-01", "2025-12-02", "2025-12-03", "2025-12-04"]) {
    const player = await visit(`#${day}`, profile);
    await player.until(() => player.code.startsWith("shannon2-"));
    const [puzzle, expected] = [asJson(player.page.url()), dailyOnTheDesktop(day)];
    for (const field of ["puzzle", "edges", "red", "green", "first"]) assert.deepEqual(puzzle[field], expected[field]);
    await SOLVERS[puzzle.puzzle](player, puzzle);
    await player.sees("Solved");
    await player.sees(`best ${kinds.push(puzzle.puzzle)}`);
    await player.page.close();
  }
  assert.deepEqual(kinds.sort(), Object.keys(SOLVERS).sort());
});

inBrowser("a rated puzzle counts once, through a reload", async ({ visit }) => {
  const player = await visit();
  await player.press("Puzzles");
  await player.press("Rated puzzles");
  await player.pressInMenu("Give up");
  await player.sees("Rating 7");
  const [rating] = (await player.seen()).match(/Rating \d+/);
  await player.reload();
  await player.pressInMenu("Give up");
  await player.sees(rating);
});
