// Nothing is lost: to a reload, another tab, a missing network, a new version or a full storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PHONE, inBrowser } from "./support/browser.js";

const isKept = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);
const versionOf = (player) => player.page.evaluate(() => document.body.dataset.folder);

const hasUpdate = (player) =>
  player.until(() => player.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));

inBrowser("a reload and a closed tab keep the game, and its stars", async ({ visit, newProfile }) => {
  const profile = await newProfile();
  const player = await visit("#kite", profile);
  await player.move();
  const code = player.code;
  await player.reload();
  await player.awaitTurn();
  assert.equal(player.code, code);
  await player.page.close();

  const later = await visit("", profile);
  await later.press(/^Continue · 1c/);
  await later.until(() => later.code === code);
  await later.win({ byKeys: true });
  await later.press("‹ Campaign");
  await later.press("‹ Menu");
  await later.press("My games");
  await later.sees("kite");
  assert.equal(await later.page.getByRole("button", { name: "Delete" }).count(), 1);
  await later.comesTo(() => later.starred(), ["kite"]);
});

inBrowser("two tabs keep each other's stars and games", async ({ visit, newProfile }) => {
  const profile = await newProfile();
  const [one, other] = [await visit("#1.1", profile), await visit("#1.2", profile)];
  await one.win({ byKeys: true });
  await other.win({ byKeys: true });
  await one.press("‹ Campaign");
  await one.press("‹ Menu");
  await one.press("My games");
  await one.sees("1.2 The bridge");
  await one.sees("1.1 First link");
  await one.comesTo(() => one.starred(), ["bridge", "first-link"]);
});

inBrowser("after one visit it installs, and plays with no network", async ({ site, visit, newProfile }) => {
  const profile = await newProfile();
  const first = await visit("", profile);
  await isKept(first);
  const tools = await profile.newCDPSession(first.page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // A test's profile is always a private one.
  assert.deepEqual(installabilityErrors.filter((it) => it.errorId !== "in-incognito"), []);
  await first.page.close();
  site.stop();
  await profile.setOffline(true);
  for (const address of ["#1.1", "index.html?from=class#1.2"]) {
    await (await visit(address, profile)).win({ byKeys: true });
  }
  assert.equal((await (await visit("", profile)).starred()).length, 2);
});

inBrowser("a cache that another site has wiped is filled again", async ({ site, visit, newProfile }) => {
  const profile = await newProfile();
  const player = await visit("", profile);
  await isKept(player);
  await player.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await player.reload();
  // The page is kept last.
  await player.until(() => player.page.evaluate(async () => Boolean(await caches.match("index.html"))));
  await player.page.close();
  site.stop();
  await profile.setOffline(true);
  await (await visit("", profile)).sees("Campaign");
});

inBrowser("a new version arrives whole, and never under a game", async ({ site, visit, newProfile }) => {
  const [profile, old] = [await newProfile(), site.version];
  const playing = await visit("#kite", profile);
  await isKept(playing);
  await playing.move();

  site.publish("game-broken");
  const module = site.files.get("game-broken/shannon_bg.wasm");
  site.files.delete("game-broken/shannon_bg.wasm");
  const other = await visit("", profile);
  await other.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 50));
  });
  assert.equal(await other.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting), null);

  site.files.set("game-broken/shannon_bg.wasm", module);
  site.publish("game-new");
  await other.reload();
  await hasUpdate(other);
  await other.reload();
  assert.equal(await versionOf(other), old, "another tab is still playing");
  await other.page.close();

  await playing.win();
  assert.equal(await versionOf(playing), old);
  await playing.reload();
  assert.equal(await versionOf(playing), "game-new");
  await playing.sees("You win");
  await playing.comesTo(() => playing.starred(), ["kite"]);
  await playing.until(() => playing.page.evaluate(async () => (await caches.keys()).length === 1));
});

function forbidStorage() {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(globalThis, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  }
}

function fillStorage() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("another site's", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // That much does not fit.
    }
  }
}

for (const [kind, spoil, words] of [
  ["forbidden", forbidStorage, "lets the game store nothing"],
  ["full", fillStorage, "no room left"],
]) {
  inBrowser(`with storage ${kind}, play goes on and says so once`, async ({ visit, newProfile }) => {
    const profile = await newProfile();
    await profile.addInitScript(spoil);
    const player = await visit("#kite", profile);
    await player.awaitTurn();
    await player.touch(player.edge(player.position.winning_moves[0]));
    await player.sees(words);
    await player.press("Got it");
    await player.win();
    await player.press("‹ Campaign");
    await player.press("‹ Menu");
    await player.press("Settings");
    const backup = JSON.parse((await player.download("Save to a file")).buffer);
    assert.match(backup.progress, /"kite": \(stars: Some/);
    assert.equal(Object.keys(backup.games).length, 1);
  });
}

inBrowser("the desktop's backup is restored beside what the browser has", async ({ visit }) => {
  const buffer = readFileSync(new URL("../../tests/fixtures/v1/backup.json", import.meta.url));
  const player = await visit("#kite");
  await player.win({ byKeys: true });
  await player.key("F2");
  await player.choose("Restore…", { name: "backup.json", buffer });
  await player.sees("3 games and 1 level");
  await player.press("Restore");
  await player.sees("The backup is restored");
  await player.reload();
  await player.comesTo(() => player.starred(), ["first-link", "kite"]);

  await player.key("F2");
  const [theirs, merged] = [JSON.parse(buffer), JSON.parse((await player.download("Save to a file")).buffer)];
  assert.deepEqual(merged.levels, theirs.levels);
  assert.deepEqual(merged.games, { ...merged.games, ...theirs.games });
  assert.equal(Object.keys(merged.games).length, 4);
});

inBrowser("a board drawn and named on a phone outlives its tab, unsaved", async ({ visit, newProfile }) => {
  const profile = await newProfile(PHONE);
  const player = await visit("", profile);
  await player.press("My games");
  await player.press("New board");
  await player.touch(player.control("The sheet", "application"));
  await player.press("Menu");
  await player.enterField("Title");
  // A phone's keyboard may shrink the page. It inserts text, and presses no keys.
  await player.page.setViewportSize({ width: 390, height: 430 });
  await player.page.keyboard.insertText("<b>Мостик");
  await player.page.keyboard.press("Backspace");
  await player.page.keyboard.press("Enter");
  await player.page.setViewportSize(PHONE.viewport);
  await player.press("Close");
  await player.sees("Set A");

  // Opening it first gives a busy computer the time to finish writing.
  const later = await visit("", profile);
  await player.page.close();
  await later.press("My games");
  await later.press("My levels");
  await later.sees("<b>Мости (unsaved)");
});

inBrowser("Ctrl+S in the title saves, even after the browser has closed the database", async ({ visit, newProfile }) => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...given) => (globalThis.opening = open(...given));
  });
  const player = await visit("", profile);
  await player.page.evaluate(() => globalThis.opening.result.close());
  await player.press("My games");
  await player.press("New board");
  await player.enterField("Title");
  await player.page.keyboard.type("Ladder");
  await player.key("ControlOrMeta+s");
  await player.sees("Saved to My levels");
  await player.key("Escape");
  await player.reload();
  await player.sees("Ladder |");
  assert.doesNotMatch(await player.seen(), /unsaved/);
});
