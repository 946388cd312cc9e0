// Whatever goes wrong, the page says so.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

import { DESKTOP, inBrowser } from "./support/browser.js";
import { Player } from "./support/player.js";

async function failure(page) {
  await page.getByRole("alert").waitFor();
  return page.getByRole("alert").innerText();
}

/** Waits for the new page, since a question put to the old one would be cut off. */
function tryAgain(page) {
  return Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Try again" }).click()]);
}

inBrowser("a failed download says so, and can be tried again", async ({ site, newProfile }) => {
  const module = `${site.version}/shannon_bg.wasm`;
  const whole = new Map(site.files);
  const page = await (await newProfile()).newPage();
  for (const spoil of [
    () => site.files.delete(`${site.version}/jobs.js`),
    () => site.files.delete(module),
    () => site.files.delete(`${site.version}/shannon_worker_bg.wasm`),
    () => site.files.set(module, whole.get(module).subarray(0, 100_000)),
  ]) {
    spoil();
    await page.goto(site.url);
    assert.match(await failure(page), /could not be downloaded/);
    site.files = new Map(whole);
  }
  await tryAgain(page);
  await new Player(page).sees("Campaign");
});

inBrowser("a browser that lacks something is told what, in its language", async ({ site, newProfile, faults }) => {
  const page = await (await newProfile({ ...DESKTOP, locale: "ru" })).newPage();
  await page.goto(pathToFileURL(`${process.env.SHANNON_SITE}/index.html`).href);
  assert.match(await failure(page), /^Из файла игра не запускается/);
  assert.deepEqual(faults.splice(0).filter((it) => !it.startsWith("file:")), []);

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  assert.match(await failure(page), /^Игре нужен WebGL 2/);

  const plain = await (await newProfile({ ...DESKTOP, javaScriptEnabled: false })).newPage();
  await plain.goto(site.url);
  assert.match(await plain.innerText("main"), /needs JavaScript/);
});

inBrowser("a panic gives a readable page, and a reload the game", async ({ visit, faults }) => {
  const player = await visit("#kite");
  await player.move();
  const code = player.code;
  await player.page.evaluate(() => (host.jobs.takeAnswer = () => "no answer"));
  // The price of a hint is accepted, and the level's idea comes before the search.
  for (const key of ["h", "j", "h", "h"]) await player.key(key);
  assert.match(await failure(player.page), /stopped on an error[^]*panicked at/);
  await tryAgain(player.page);
  await player.awaitTurn();
  assert.equal(player.code, code);
  assert.ok(faults.splice(0).includes("unreachable"));
});

inBrowser("graphics that are lost and given back draw the same picture", async ({ visit }) => {
  const player = await visit();
  const before = await player.atRest(() => player.page.screenshot());
  await player.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const graphics = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const heard = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    graphics.loseContext();
    await heard("webglcontextlost");
    graphics.restoreContext();
    await heard("webglcontextrestored");
  });
  await player.until(async () => before.equals(await player.page.screenshot()));
});
