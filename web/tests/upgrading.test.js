// What was played with an earlier release is all there in this one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { DESKTOP, inBrowser } from "./support/browser.js";
import { solvePuzzle } from "./support/puzzles.js";

const CLIPBOARD = ["clipboard-read", "clipboard-write"];
const PLAYED = JSON.parse(readFileSync(new URL("../../tests/fixtures/v2/browser.json", import.meta.url)));

async function fillStorage(played) {
  for (const [key, text] of Object.entries(played.localStorage)) localStorage.setItem(key, text);
  for (const [name, { version, stores }] of Object.entries(played.indexedDB)) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, files] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        for (const [file, text] of Object.entries(files)) store.put(text, file);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  }
}

inBrowser("what was played with 1f66c58 opens whole", async ({ site, visit, newProfile }) => {
  const profile = await newProfile({ ...DESKTOP, timezoneId: "America/New_York", permissions: CLIPBOARD });
  // The streak and the mistakes that are due go by the date.
  await profile.clock.setFixedTime("2026-12-29T20:00-05:00");
  const blank = await profile.newPage();
  await blank.goto(`${site.url}licences.txt`);
  await blank.evaluate(fillStorage, PLAYED);

  const player = await visit("", profile);
  await player.sees("Continue · 1c The kite");

  // The campaign only paints its stars, but a backup is written from the same memory.
  await player.press("Settings");
  const { progress } = JSON.parse((await player.download("Save to a file")).buffer);
  const stars = progress.matchAll(/"([\w-]+)": \(stars: Some\(\(no_hint: (\w+), proved: true/g);
  const unhinted = Object.fromEntries(Array.from(stars, ([, level, noHint]) => [level, noHint === "true"]));
  assert.deepEqual(unhinted, { "first-link": true, pyramid: true, ring: false });
  await player.press("Done");

  await player.press("My games");
  await player.press("My levels");
  await player.sees("Ladder");
  await player.press("Friends");
  await player.press("Bob · 1.2 The bridge");
  await player.sees("Edge 2");
  assert.deepEqual((await player.seen()).match(/Edge \d/g), ["Edge 2", "Edge 4", "Edge 5"]);
  await player.key("Escape");
  await player.press("‹ Friends");
  await player.press("Sets");
  await player.press("Lesson 5");
  await player.sees("1 of 2 solved");
  await player.key("Escape");
  await player.press("Week 3");
  await player.press(/^Results/);
  for (const cell of ["Ann, board 1: won", "Ann, board 2: won", "Bob, board 1: lost (hint)", "Bob, board 2: lost"]) {
    await player.sees(cell);
  }

  const puzzler = await visit("", profile);
  await puzzler.press("Puzzles");
  await puzzler.press("Share result");
  const copied = () => puzzler.page.evaluate(() => navigator.clipboard.readText());
  await puzzler.until(async () => (await copied()).includes("2 days in a row"));
  await puzzler.press("Your mistakes");
  await solvePuzzle(puzzler);
  await puzzler.key("Escape");
  await puzzler.press("Rated puzzles");
  await puzzler.pressInMenu("Give up");
  const [, rating, fall] = await puzzler.until(async () => (await puzzler.seen()).match(/Rating (\d+) \(−(\d+)\)/));
  assert.equal(Number(rating) + Number(fall), 795);

  for (const [level, move] of [
    ["B1", "At 18: −3"],
    ["B3", "At 20: −2"],
  ]) {
    const theorist = await visit(`#${level}`, profile);
    await theorist.press("Strategies");
    await theorist.sees(move);
  }
});
