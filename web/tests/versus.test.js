// A match by touch on a phone. The desktop makes the same boards, and says which side to take.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { PHONE, inBrowser } from "./support/browser.js";
import { asJson } from "./support/commands.js";

/** It fixes the boards, so that the winning sides are known. Dice's moves still vary. */
function seedTheMatches() {
  if (location.protocol !== "http:") return;
  localStorage["shannon:progress.ron"] ??= "(version: 2, matches: (seed: Some(1)))";
}

/** Of the first match's games: the seed of each board. */
const BOARD_SEEDS = ["12255183611895888441", "16639687571045169618"];

function onTheDesktop(seed) {
  const run = (words, input) => execFileSync(process.env.SHANNON, words, { input });
  const level = run(["generate", "--versus", "1", "--seed", seed]);
  const { edges, first } = JSON.parse(run(["convert", "-", "--to", "json"], level));
  return { edges, first, winner: JSON.parse(run(["solve", "-", "--json"], level)).winner };
}

const named = (side) => side[0].toUpperCase() + side.slice(1);

async function chooseWell(player, number) {
  const { edges, first, winner } = onTheDesktop(BOARD_SEEDS[number - 1]);
  await player.sees(`Game ${number} of 3`);
  await player.sees(`${named(first)} starts. Which side do you take?`);
  await player.press(named(winner));
  await player.awaitTurn();
  assert.deepEqual(asJson(player.code).edges, edges);
}

inBrowser("a match is played by touch, with a reload in its second game", async ({ visit, newProfile }) => {
  const profile = await newProfile(PHONE);
  await profile.addInitScript(seedTheMatches);
  const player = await visit("", profile);
  await player.press("Versus");
  await player.sees("You · Dice");
  await chooseWell(player, 1);
  await player.win();
  await player.sees("You 1 : 0 Dice");
  await player.press("Next");

  await chooseWell(player, 2);
  await player.move();
  const { moves } = asJson(player.code);
  await player.reload();
  await player.awaitTurn();
  await player.sees("You 1 : 0 Dice");
  assert.deepEqual(asJson(player.code).moves, moves);

  const other = await visit("", profile);
  await other.press("Versus");
  await other.sees("the game is under way");
  await player.page.bringToFront();
  await player.win();
  await player.sees("You win the match");
  await player.sees("You 2 : 0 Dice");
  await other.page.bringToFront();
  await other.sees("You · Pathfinder");
});
