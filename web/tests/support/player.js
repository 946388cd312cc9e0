// Plays as a person does, with real mouse, touch and key events on the canvas. It finds its way by
// the elements that the page lays over the controls for screen readers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { solve } from "./commands.js";

/** Longer than the game takes two presses for a double click, or ignores them after a result. */
export const BEAT_MS = 550;

/** Returns what it waited for. The deadline only keeps a broken test from hanging. */
export async function until(isSo, describe = () => "") {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const found = await isSo();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`never so: ${isSo}\n${await describe()}`);
    await sleep(30);
  }
}

export class Player {
  constructor(page) {
    this.page = page;
  }

  async open(url) {
    await this.page.goto(url);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.locator("#splash").waitFor({ state: "hidden" });
    await this.page.locator("#mirror > *").first().waitFor();
    this.hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
  }

  until(isSo) {
    return until(isSo, () => this.seen());
  }

  /** For what follows a little after the screen, such as storage or the clipboard. */
  async comesTo(read, expected) {
    try {
      await this.until(async () => isDeepStrictEqual(await read(), expected));
    } catch {
      assert.deepEqual(await read(), expected);
    }
  }

  /** Without the black edges that cannot be taken just now. */
  seen() {
    const names = (all) => all.map((it) => it.ariaLabel ?? it.textContent).join(" | ");
    return this.page.locator("#mirror > :not([role=img][aria-label^='Edge '])").evaluateAll(names);
  }

  sees(words) {
    return this.until(async () => (await this.seen()).includes(words));
  }

  control(name, role = "button") {
    return this.page.locator("#mirror").getByRole(role, { name, exact: true, disabled: false }).first();
  }

  edge(number) {
    return this.control(new RegExp(`^\\S+ ${number}: `));
  }

  /** A new layout replaces the elements, so one that was just found may be gone when it is measured. */
  async centre(control) {
    const { x, y, width, height } = await this.until(async () => (await control.isVisible()) && control.boundingBox());
    return [x + width / 2, y + height / 2];
  }

  /** What `look` gives once it stops changing. Two frames pass, since a busy computer may draw none in a beat. */
  atRest(look) {
    return this.until(async () => {
      const before = await look();
      await sleep(BEAT_MS);
      await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const after = await look();
      return isDeepStrictEqual(before, after) && after;
    });
  }

  async touch(control) {
    const [x, y] = await this.atRest(() => this.centre(control));
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  press(name, role) {
    return this.touch(this.control(name, role));
  }

  async pressInMenu(name) {
    await this.press("Menu");
    await this.press(name);
  }

  async enterField(name) {
    await this.press(name, "textbox");
    await this.comesTo(() => this.page.evaluate(() => document.activeElement.tagName), "INPUT");
  }

  async key(name) {
    await sleep(BEAT_MS);
    await this.page.keyboard.press(name);
  }

  get code() {
    return new URL(this.page.url()).hash.slice(1);
  }

  get position() {
    return solve(this.page.url());
  }

  async awaitTurn() {
    const seen = await this.until(async () => (await this.seen()).match(/Edge \d+: |Let \w+ start|You win|Analyse|Solved/));
    if (seen[0].startsWith("Let")) {
      await this.press(seen[0]);
      await this.sees("Edge ");
    }
    await this.awaitAddress();
  }

  /** Makes a winning move, and waits for the reply. */
  async move({ byKeys = false } = {}) {
    await this.awaitTurn();
    const [number] = this.position.winning_moves;
    if (byKeys) await this.page.keyboard.type(`${number}\n`);
    else await this.touch(this.edge(number));
    await this.until(async () => !(await this.edge(number).isVisible()));
    await this.awaitTurn();
  }

  /** The address follows within the frame, but this process hears of it a little later. */
  awaitAddress() {
    return this.until(async () => this.page.url() === (await this.page.evaluate(() => location.href)));
  }

  async win(options) {
    await this.awaitTurn();
    while (!/You win|Solved/.test(await this.seen())) await this.move(options);
  }

  /** In "Who wins?". */
  async takeWinningSide() {
    await this.sees("Play Red");
    await this.until(() => this.code.startsWith("shannon2-"));
    await this.awaitAddress();
    await this.press(this.position.winner === "red" ? "Play Red" : "Play Green");
    await this.awaitTurn();
  }

  /** The levels that storage holds stars for. */
  async starred() {
    const progress = await this.page.evaluate(() => localStorage.getItem("shannon:progress.ron") ?? "");
    return Array.from(progress.matchAll(/"([\w-]+)": \(stars: Some/g), (match) => match[1]);
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }

  async choose(button, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ mimeType: "application/octet-stream", ...file });
  }
}
