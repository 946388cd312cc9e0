// Two people with nothing in common but the links that they send.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { PHONE, inBrowser } from "./support/browser.js";
import { shannon } from "./support/commands.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** A dialog that has only just opened may still replace its field, so this types until it is heard. */
async function giveName(player, name, button) {
  await player.until(async () => {
    await player.control("Your name", "textbox").fill(name);
    await sleep(500);
    return player.control(button).isVisible();
  });
  await player.press(button);
}

async function copiedLink(player) {
  await player.page.bringToFront();
  const read = () => player.page.evaluate(() => navigator.clipboard.readText());
  const before = await read();
  await player.press("Copy the link");
  await player.until(async () => (await read()) !== before);
  return read();
}

inBrowser("two profiles finish a game through links alone", async ({ visit, newProfile, site }) => {
  const profiles = [await newProfile({ ...PHONE, ...CLIPBOARD }), await newProfile({ ...PHONE, ...CLIPBOARD })];
  let player = await visit("", profiles[0]);
  await player.press("Versus");
  await player.press("Other games");
  await player.press("Levels");
  await player.press("1.2 The bridge");
  await player.press("By link");
  await giveName(player, "Ann", "Begin");
  for (let turn = 1; !(await player.seen()).includes("has won"); turn += 1) {
    await player.sees("Your turn");
    await player.awaitAddress();
    const open = await player.until(async () => (await player.seen()).match(/Edge (\d+): /));
    await player.touch(player.edge(player.position.winning_moves[0] ?? open[1]));
    await player.press("Send");
    const link = await copiedLink(player);
    await player.page.close();

    player = await visit(link.slice(site.url.length), profiles[turn % 2]);
    if (turn === 1) {
      await giveName(player, "Bob", "Join the game");
      await player.press("Play Green");
      await player.sees("Bob is to move");
    }
    await player.until(async () => /Your turn|has won/.test(await player.seen()));
  }
  await player.sees("Ann has won");
  await player.awaitAddress();
  assert.equal(JSON.parse(shannon("review", player.page.url(), "--json")).player, "Ann");
  await player.press("Review");
  await player.sees("Review · 1.2 The bridge");
});

inBrowser("a student's link is marked in the teacher's browser and by the commands", async ({ visit, newProfile, site }) => {
  const set = shannon("set", "1.4", "--title", "Week 3", "--code");
  const student = await visit(`#${set}`, await newProfile({ ...PHONE, ...CLIPBOARD }));
  await student.press("Play");
  await student.win();
  await student.press("Next");
  await student.press("Hand in");
  await giveName(student, "Ann", "Make the link");
  const link = await copiedLink(student);
  assert.match(shannon("review", link), /Ann\s+won/);

  const teacher = await visit(link.slice(site.url.length));
  await teacher.press("Mark");
  await teacher.sees("Ann, board 1: won");
  const { name, buffer } = await teacher.download("Save CSV");
  assert.equal(name, "week-3.csv");
  assert.match(buffer.toString(), /Ann/);
});
