// What the page takes from the system: its look, its fonts, its screen and its clock.

import assert from "node:assert/strict";

import { DESKTOP, inBrowser } from "./support/browser.js";

const isOn = async (player, name) => (await player.control(name, "checkbox").getAttribute("aria-checked")) === "true";

inBrowser("the system's dark theme and reduced motion hold until the player chooses", async ({ visit, newProfile }) => {
  const player = await visit("", await newProfile({ ...DESKTOP, colorScheme: "dark", reducedMotion: "reduce" }));
  const look = async () => [await isOn(player, "Dark theme"), await isOn(player, "Reduced motion")];
  await player.press("Settings");
  await player.comesTo(look, [true, true]);
  await player.press("Dark theme", "checkbox");
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  await player.comesTo(look, [false, false]);
  await player.reload();
  await player.press("Settings");
  await player.comesTo(look, [false, false]);
  assert.equal(await player.page.evaluate(() => document.documentElement.className), "");
});

inBrowser("the browser sets a name in any script, and a letter that no font has is pointed out", async ({ visit }) => {
  const player = await visit();
  const lettered = () => player.page.locator("#lettering p").allTextContents();
  for (const button of ["My games", "New board"]) await player.press(button);
  assert.deepEqual(await lettered(), []);
  await player.enterField("Title");
  await player.page.keyboard.insertText("\u{10FFF0}");
  await player.sees("cannot be drawn");
  await player.page.keyboard.press("Backspace");
  await player.until(async () => !(await player.seen()).includes("cannot be drawn"));
  const name = "<b>桥 جسر גשר 🌉";
  await player.page.keyboard.insertText(name);
  await player.key("ControlOrMeta+s");
  await player.sees("Saved to My levels");
  await player.key("Escape");
  await player.reload();
  await player.comesTo(lettered, [name]);
});

inBrowser("a press finds its edge after the pixel ratio has changed", async ({ visit }) => {
  const player = await visit("#1.2");
  const screen = await player.page.context().newCDPSession(player.page);
  await screen.send("Emulation.setDeviceMetricsOverride", { ...DESKTOP.viewport, deviceScaleFactor: 1.5, mobile: false });
  await player.move();
  assert.equal(await player.page.evaluate(() => document.querySelector("canvas").width), 1.5 * DESKTOP.viewport.width);
});

inBrowser("an untouched Puzzles screen turns to the new day at midnight", async ({ visit, newProfile }) => {
  const profile = await newProfile({ ...DESKTOP, timezoneId: "UTC" });
  await profile.clock.install({ time: new Date("2027-03-09T23:55:00Z") });
  const player = await visit("", profile);
  await player.press("Puzzles");
  await player.control("9 Mar").waitFor();
  assert.equal(await player.control("10 Mar").count(), 0, "it is still to come");
  await player.atRest(() => player.seen());
  await profile.clock.fastForward("06:00");
  await player.control("10 Mar").waitFor();
});
