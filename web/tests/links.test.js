// Links, files and the clipboard.

import assert from "node:assert/strict";

import { DESKTOP, PHONE, inBrowser } from "./support/browser.js";
import { asJson, codeOf, shannon } from "./support/commands.js";

inBrowser("links open with empty storage, and the address follows the game", async ({ site, visit }) => {
  for (const address of ["#bridge", "index.html#1.2", `index.html#${codeOf("1.2")}`]) {
    const player = await visit(address);
    await player.awaitTurn();
    assert.equal(player.code, codeOf("1.2"));
    await player.page.keyboard.type("3\n");
    await player.until(() => asJson(player.page.url()).moves.length === 2);
    assert.equal(asJson(player.page.url()).moves[0], 3);
    await player.page.close();
  }

  const sender = await visit("#pyramid");
  await sender.move();
  const friend = await visit(`#${sender.code}`);
  await friend.press("Play");
  await friend.until(() => friend.code === sender.code);
  await friend.page.goto(`${site.url}#1.1`);
  await friend.sees("1.1 First link");
});

inBrowser("a code opens and takes a move before the workers' module has arrived", async ({ visit, newProfile }) => {
  const profile = await newProfile();
  const held = new Promise((resolve) => profile.route("**/shannon_worker_bg.wasm", resolve, { times: 1 }));
  const player = await visit(`#${codeOf("1.2")}`, profile);
  await player.awaitTurn();
  await player.touch(player.edge(3));
  await player.sees("Red edge 3");
  await (await held).continue();
  await player.sees("Last move: Green");
});

inBrowser("a chat, which runs no script, finds a title and a picture", async ({ site, newProfile }) => {
  const page = await (await newProfile({ javaScriptEnabled: false })).newPage();
  await page.goto(site.url);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.equal(await tag("title"), "Shannon");
  assert.equal(site.files.get((await tag("image")).split("/").at(-1)).subarray(1, 4).toString(), "PNG");
});

inBrowser("a bad address gets a sentence and the title", async ({ site, visit }) => {
  const player = await visit();
  for (const [fragment, words] of [
    [codeOf("1.2").slice(0, -5), "damaged or cut short"],
    ["%E0%A4%<img src=x onerror=alert(1)>", "names no level"],
    [`shannon1-${"Ab".repeat(150_000)}`, "longer than"],
    [codeOf("1.2").replace("shannon2", "shannon3"), "version 3"],
  ]) {
    await player.page.goto("about:blank");
    await player.open(`${site.url}#${fragment}`);
    await player.sees(words);
    await player.press("Got it");
    await player.sees("Campaign");
    await player.comesTo(() => player.page.url(), site.url);
  }
});

inBrowser("Share copies a link that can be pasted, and downloads a file", async ({ site, visit, newProfile }) => {
  const profile = await newProfile();
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await visit("index.html#kite", profile);
  await player.move();
  const code = player.code;
  await player.press("Menu");
  await player.press("Share");
  const { name, buffer } = await player.download("Level file (RON)");
  assert.match(name, /kite.*\.ron$/);
  assert.match(buffer.toString(), /moves: \[\d+, \d+\]/);

  await player.press("Menu");
  await player.press("Share");
  await player.sees("QR code");
  await player.press("Copy the link");
  await player.sees("on the clipboard");
  await player.comesTo(() => player.page.evaluate(() => navigator.clipboard.readText()), `${site.url}#${code}`);
  await player.press("‹ Campaign");
  await player.sees("Paths");
  await player.page.keyboard.press("ControlOrMeta+V");
  await player.press("Review");
  await player.until(() => player.code === code);
});

inBrowser("a file is opened, dropped, or refused by its cause", async ({ visit }) => {
  const player = await visit();
  await player.press("My games");
  // Windows-1251, so its bytes must reach the game untouched.
  const buffer = Buffer.from("A,\xd2\xf3\xeb\xe0\n\xd2\xf3\xeb\xe0,B\nA,B\n", "latin1");
  await player.choose("Open a file…", { name: "roads.csv", buffer });
  await player.press("Play");
  await player.sees("A – Тула");

  const drop = (text, times) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text.repeat(times)], "board.dot"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  await player.page.evaluate(`(${drop})(${JSON.stringify(shannon("convert", "1.2", "--to", "dot"))}, 1)`);
  await player.press("Play");
  await player.until(() => asJson(player.page.url()).edges.length === 5);
  await player.page.evaluate(`(${drop})("A B\\n", 17_000_000)`);
  await player.sees("64 MiB");
});

/** A share sheet that the player leaves, and a clipboard that is forbidden. */
function stubGiving() {
  if (location.protocol !== "http:") return;
  globalThis.shared = [];
  navigator.share = async ({ text }) => {
    globalThis.shared.push([globalThis.event.type, text]);
    throw new DOMException("left", "AbortError");
  };
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
  document.execCommand = () => false;
}

inBrowser("a link goes by the share sheet, and a backup by hand where nothing else works", async ({ site, visit, newProfile }) => {
  const profile = await newProfile(PHONE);
  await profile.addInitScript(stubGiving);
  const player = await visit("#1.2", profile);
  await player.pressInMenu("Share");
  await player.press("Send the link…");
  await player.sees("Nothing was sent");
  assert.deepEqual(await player.page.evaluate(() => globalThis.shared), [["pointerup", `${site.url}#${codeOf("1.2")}`]]);

  await player.win({ byKeys: true });
  await player.key("F2");
  await player.page.mouse.wheel(0, 2000);
  await player.press("Copy as text");
  const backup = await player.page.getByRole("dialog").getByRole("textbox").inputValue();
  await player.page.getByRole("dialog").getByRole("button", { name: "Done" }).click();

  const elsewhere = await visit("", await newProfile({ ...DESKTOP, permissions: ["clipboard-write"] }));
  await elsewhere.page.evaluate((text) => navigator.clipboard.writeText(text), backup);
  await elsewhere.press("Settings");
  await elsewhere.press("Paste…");
  await elsewhere.comesTo(() => elsewhere.page.evaluate(() => document.activeElement.tagName), "INPUT");
  await elsewhere.key("ControlOrMeta+V");
  await elsewhere.press("Restore");
  await elsewhere.comesTo(() => elsewhere.starred(), ["bridge"]);
});
