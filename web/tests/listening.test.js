// By the keyboard, and as a screen reader does it: with no pointer and no look at the canvas.

import assert from "node:assert/strict";

import { inBrowser } from "./support/browser.js";
import { shannon } from "./support/commands.js";

const inFocus = (player) => player.page.evaluate(() => document.activeElement.ariaLabel ?? "");
const hears = (player, words) => player.until(async () => (await player.page.locator("#news").textContent()).includes(words));

async function tabTo(player, name) {
  for (let before = await inFocus(player); before !== name; before = await inFocus(player)) {
    await player.page.keyboard.press("Tab");
    await player.until(async () => (await inFocus(player)) !== before);
  }
}

inBrowser("Tab and the arrows move the page's focus, and painted words can be read", async ({ visit }) => {
  const player = await visit();
  await tabTo(player, "Puzzles");
  await player.key("Enter");
  assert.match(await player.control("Rated puzzles").getAttribute("aria-description"), /Your rating is 800/);
  await player.key("Escape");
  await player.sees("Campaign");
  await tabTo(player, "Play");
  await player.key("Enter");
  await hears(player, "Your move");

  await player.key("ArrowRight");
  const [, number] = await player.until(async () => (await inFocus(player)).match(/^Edge (\d+):/));
  await player.key("Enter");
  await hears(player, "Last move: Green edge");
  await player.sees(`Red edge ${number},`);
});

inBrowser("a knot is ringed, painted and played out by a screen reader's focus and Enter", async ({ visit }) => {
  const player = await visit("#tent");
  async function choose(control) {
    await control.focus();
    await player.key("Enter");
  }
  const { ties } = JSON.parse(shannon("explain", "tent", "--json"));
  const [[blue, gold], ...pairs] = ties;
  await choose(player.control("Tie"));
  const endsOf = async (number) => (await player.edge(number).getAttribute("aria-label")).match(/: (\S+) – ([^\s,]+)/).slice(1);
  const vertices = new Set((await Promise.all(blue.map(endsOf))).flat());
  for (const name of vertices) await choose(player.control(`Vertex ${name}`));

  for (const number of blue) await choose(player.edge(number));
  assert.match(await player.edge(blue[0]).getAttribute("aria-label"), /, blue$/);
  assert.doesNotMatch(await player.edge(gold[0]).getAttribute("aria-label"), /, blue$/);
  await choose(player.control("Fill the rest"));
  await player.sees(", tied to ");
  for (const [number] of pairs.flat()) await choose(player.edge(number));
  await hears(player, "proof to the test");
  await player.awaitTurn();
  while (!(await player.seen()).includes("You win")) {
    const edge = player.edge(player.position.winning_moves[0]);
    await edge.dispatchEvent("click");
    await edge.waitFor({ state: "detached" });
    await player.awaitTurn();
  }
  await hears(player, "3 of 3 stars");
});
