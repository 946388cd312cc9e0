// The main cases in WebKit, which every browser on an iPhone is built on.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { asJson } from "./support/commands.js";
import { until } from "./support/player.js";
import { inWebKit } from "./support/webkit.js";

inWebKit("WebKit: a game outlives a reload, its win shows in another tab, and Back leaves it", async ({ site, player }) => {
  const first = await player.ask("window");
  await player.open(site.url);
  await player.press("My games");
  const { handle } = await player.ask("window/new", { type: "window" });
  await player.ask("window", { handle });
  await player.open(`${site.url}#1.1`);
  await player.move();
  await until(async () => asJson(await player.address()).moves?.length === 2);
  const address = await player.address();
  await player.reload();
  await player.awaitTurn();
  assert.equal(await player.address(), address);
  await player.win();
  await player.evaluate(() => history.back());
  await player.sees("Paths");

  await player.ask("window", { handle: first });
  await player.sees("1.1 First link");
});

inWebKit("WebKit: Copy and Open work inside the press, and the game starts offline", async ({ site, player }) => {
  await player.open(`${site.url}#1.2`);
  for (const button of ["Menu", "Share", "Copy the link"]) await player.press(button);
  await player.sees("on the clipboard");
  for (const button of ["‹ Campaign", "‹ Menu", "My games"]) await player.press(button);
  await player.paste();
  for (const button of ["Keep", "My levels"]) await player.press(button);
  await player.sees("The bridge");

  // Under WebDriver a chooser that does open is dismissed at once.
  await player.evaluate(() => (document.querySelector("[type=file]").oncancel = () => (globalThis.hasOpened = true)));
  await player.press("Open a file");
  await until(() => player.evaluate(() => globalThis.hasOpened));
  const [chooser] = Object.values(await player.ask("element", { using: "css selector", value: "[type=file]" }));
  await player.ask(`element/${chooser}/value`, { text: fileURLToPath(new URL("../../tests/fixtures/v1/backup.json", import.meta.url)) });
  await player.sees("3 games and 1 level");

  await until(() => player.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  site.stop();
  await player.ask("url", { url: "about:blank" });
  await player.open(`${site.url}#1.1`);
  await player.win();
});
