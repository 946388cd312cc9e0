// Tabs of one browser share a player's data, and none undoes what another has done.

import assert from "node:assert/strict";

import { inBrowser } from "./support/browser.js";
import { shannon } from "./support/commands.js";

const stored = (player, file) => player.page.evaluate((key) => localStorage.getItem(key) ?? "", `shannon:${file}`);

/** Like a page in the back-forward cache, it hears nothing of other tabs. */
function deafen() {
  addEventListener("storage", (event) => event.stopImmediatePropagation());
  Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
}

async function visitDeaf({ visit }, address, profile) {
  const player = await visit("", profile);
  await player.page.addInitScript(deafen);
  await player.page.goto("about:blank");
  await player.open(address);
  return player;
}

inBrowser("a key in an older tab changes only its own setting", async (tools) => {
  const profile = await tools.newProfile();
  const older = await visitDeaf(tools, tools.site.url, profile);
  const newer = await tools.visit("", profile);
  await newer.press("Settings");
  await newer.press("Unlock everything", "checkbox");
  await newer.press("Done");
  await newer.press("Versus");
  await newer.press("Other games");
  await newer.press("Levels");
  await newer.press("1.1 First link");
  await newer.press("Start");
  await newer.win({ byKeys: true });
  await newer.page.close();
  const theorist = await tools.visit("#twenty-matches", profile);
  for (const button of ["Strategies", "Show it"]) await theorist.press(button);
  await theorist.press("Your own");
  await theorist.press("At 20: −1");
  await theorist.sees("At 20: −2");
  await theorist.page.close();

  await older.key("m");
  await older.until(async () => (await stored(older, "settings.ron")).includes("muted: true"));
  const later = await tools.visit("", profile);
  await later.press("Versus");
  await later.press("Other games");
  await later.control("Reset the score").waitFor();
  await later.open(`${tools.site.url}?again#twenty-matches`);
  await later.press("Strategies");
  await later.sees("At 20: −2");
});

inBrowser("a move in an older tab leaves the run of Endless where it has got to", async (tools) => {
  const profile = await tools.newProfile();
  const older = await visitDeaf(tools, tools.site.url, profile);
  for (const button of ["Puzzles", "Endless", "Play"]) await older.press(button);
  await older.sees("Play Red");

  const newer = await tools.visit("", profile);
  for (const button of ["Puzzles", "Endless", "Play"]) await newer.press(button);
  await newer.takeWinningSide();
  await newer.win({ byKeys: true });
  for (const button of ["Next", "Play", "Menu", "Give up", "Lose a life"]) await newer.press(button);
  await newer.sees("Board 2");
  await newer.sees("Two lives");

  await older.takeWinningSide();
  await older.move({ byKeys: true });
  await older.sees("Two lives");
  await newer.reload();
  await newer.sees("Board 2");
  await newer.sees("Two lives");
});

inBrowser("a page that comes back from the cache shows the board that was solved meanwhile", async (tools) => {
  const [profile, set] = [await tools.newProfile(), shannon("set", "1.1", "1.2", "--title", "Week 3", "--code")];
  const cached = await visitDeaf(tools, `${tools.site.url}#${set}`, profile);
  await cached.sees("0 of 2 solved");
  const other = await tools.visit(`#${set}`, profile);
  await other.press("Play");
  await other.win({ byKeys: true });
  await other.key("Escape");
  await cached.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await cached.sees("1 of 2 solved");
});

inBrowser("a tab follows the game that another plays on, and one that cannot hear loses neither", async (tools) => {
  const profile = await tools.newProfile();
  const first = await tools.visit("#kite", profile);
  await first.move({ byKeys: true });
  const second = await tools.visit("#kite", profile);
  await second.awaitTurn();
  const deaf = await visitDeaf(tools, `${tools.site.url}#kite`, profile);
  await deaf.awaitTurn();
  await first.win({ byKeys: true });
  await second.sees("You win");
  await second.page.close();

  await deaf.move({ byKeys: true });
  for (const button of ["‹ Campaign", "‹ Menu", "My games"]) await first.press(button);
  await first.comesTo(() => first.page.getByRole("button", { name: "Delete" }).count(), 2);
  assert.equal(await first.page.getByRole("button", { name: "Resume" }).count(), 1);
});

inBrowser("a hint in one tab is a hint for that rated puzzle in the other", async ({ visit, newProfile }) => {
  const profile = await newProfile();
  const tabs = [];
  while (tabs.length < 2) {
    const tab = await visit("", profile);
    await tab.press("Puzzles");
    await tab.press("Rated puzzles");
    await tab.sees("Hint");
    tabs.push(tab);
  }
  for (const button of ["Hint", "Show it"]) await tabs[0].press(button);
  const isHelped = (tab) => tab.page.evaluate(() => JSON.stringify(history.state).includes("used_hint: true"));
  await tabs[1].until(() => isHelped(tabs[1]));
  assert.match(await stored(tabs[1], "progress.ron"), /Rated\(0\): \([^\n]*is_helped: \(true/);
});

/** The database fails to open this many times, or until `failures` is set to 0. */
function failToOpen(count) {
  const open = indexedDB.open.bind(indexedDB);
  globalThis.failures = count;
  indexedDB.open = (...given) => {
    if (globalThis.failures-- > 0) throw new DOMException("Connection to the server lost", "UnknownError");
    return open(...given);
  };
}

inBrowser("a database that fails to open is tried again, and a backup says if it is partial", async (tools) => {
  const player = await tools.visit("#1.1");
  await player.win({ byKeys: true });
  for (const button of ["‹ Campaign", "‹ Menu", "My games"]) await player.press(button);
  await player.page.addInitScript(failToOpen, 1);
  await player.reload();
  await player.sees("1.1 First link");
  assert.doesNotMatch(await player.seen(), /Please note/);

  await player.page.addInitScript(failToOpen, 1000);
  await player.reload();
  await player.sees("cannot be reached just now");
  await player.press("Got it");
  await player.key("F2");
  const backup = async () => JSON.parse((await player.download("Save to a file")).buffer);
  assert.equal((await backup()).partial, true);
  await player.sees("This backup is incomplete");
  await player.press("Got it");
  await player.press("Done");

  await player.page.evaluate(() => (globalThis.failures = 0));
  await player.sees("1.1 First link");
  await player.key("F2");
  const whole = await backup();
  assert.deepEqual([whole.partial, Object.keys(whole.games).length], [undefined, 1]);
});
