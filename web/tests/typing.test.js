// The page's real text fields, at speeds that a slow phone makes ordinary.

import assert from "node:assert/strict";

import { PHONE, inBrowser } from "./support/browser.js";

async function editorMenu(visit, newProfile) {
  const player = await visit("", await newProfile(PHONE));
  await player.press("My games");
  await player.press("New board");
  await player.press("Menu");
  const title = player.control("Title", "textbox");
  await player.atRest(() => player.centre(title));
  return { player, title };
}

/** With no frame between the keys. */
function typeAndFinish(field, text) {
  field.focus();
  field.select();
  document.execCommand("insertText", false, text);
  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", code: "Enter" }));
}

inBrowser("a field that is entered, filled and left within a frame keeps just that text", async ({ visit, newProfile }) => {
  const { player, title } = await editorMenu(visit, newProfile);
  for (const text of ["Ladder", "Kite"]) {
    await title.evaluate(typeAndFinish, text);
    assert.equal(await player.atRest(() => title.inputValue()), text);
    assert.notEqual(await player.page.evaluate(() => document.activeElement.tagName), "INPUT");
  }
  await player.key("t");
  await title.waitFor({ state: "detached" });
});

inBrowser("Enter is heard while the keyboard still shrinks the page", async ({ visit, newProfile }) => {
  const { player, title } = await editorMenu(visit, newProfile);
  const height = () => player.page.evaluate(() => document.querySelector("canvas").clientHeight);
  await player.enterField("Title");
  await player.page.setViewportSize({ width: 390, height: 430 });
  assert.equal(await player.atRest(height), PHONE.viewport.height);

  await title.evaluate(typeAndFinish, "Ladder");
  // The page never grows again here, so the game must come to fit it.
  await player.comesTo(height, 430);
  assert.equal(await player.atRest(() => title.inputValue()), "Ladder");
  assert.notEqual(await player.page.evaluate(() => document.activeElement.tagName), "INPUT");
});

inBrowser("a vertex's new name replaces the old, and its draft outlives a reload", async ({ visit }) => {
  const player = await visit();
  for (const button of ["My games", "New board"]) await player.press(button);
  const sheet = player.control("The sheet", "application");
  await player.touch(sheet);
  await player.press("Name");
  await player.touch(sheet);
  await player.comesTo(() => player.page.evaluate(() => document.activeElement.value), "c");
  await player.page.keyboard.type("Oslo\n");
  await player.until(async () => !(await player.control("Done").isVisible()));
  await player.reload();
  await player.press("Name");
  await player.touch(sheet);
  await player.comesTo(() => player.page.evaluate(() => document.activeElement.value), "Oslo");
});
