// WebKit's own small browser on a display of its own, driven through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { solve } from "./commands.js";
import { BEAT_MS, until } from "./player.js";
import { Site } from "./site.js";

/** With no window manager and no graphics card, a page now and then gets no further than its first frame. */
class BlankPage extends Error {}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

async function ask(url, body, method = body ? "POST" : "GET") {
  const { value } = await (await fetch(url, { method, body: body && JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Returns the address of a new session. */
async function startBrowser(t) {
  const home = mkdtempSync(join(tmpdir(), "shannon-webkit-"));
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "900x700x24"]);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(display)}`, LIBGL_ALWAYS_SOFTWARE: "1" };
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore", detached: true });
  t.after(() => {
    process.kill(-driver.pid);
    screen.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const server = `http://127.0.0.1:${port}`;
  await until(() => ask(`${server}/status`).catch(() => false));
  const { sessionId } = await ask(`${server}/session`, { capabilities: {} });
  return `${server}/session/${sessionId}`;
}

class WebKitPlayer {
  constructor(session) {
    this.ask = (path, body) => ask(`${session}/${path}`, body);
  }

  evaluate(script, ...args) {
    return this.ask("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async open(url) {
    await this.ask("url", { url });
    await this.started();
  }

  async reload() {
    await this.ask("refresh", {});
    await this.started();
  }

  async started() {
    await until(() => this.evaluate(() => document.getElementById("splash").hidden), () => this.evaluate(() => document.body.innerText));
    await this.evaluate(() => requestAnimationFrame(() => (globalThis.hasFrames = true)));
    await until(() => this.seen()).catch(async () => {
      const state = () => [globalThis.hasFrames, document.visibilityState, innerWidth, document.body.innerText];
      throw new BlankPage(JSON.stringify(await this.evaluate(state)));
    });
  }

  seen() {
    const names = () => Array.from(document.getElementById("mirror").children, (it) => it.ariaLabel ?? it.textContent);
    return this.evaluate(names).then((all) => all.join(" | "));
  }

  sees(words) {
    return until(async () => (await this.seen()).includes(words), () => this.seen());
  }

  address() {
    return this.evaluate(() => location.href);
  }

  /** The mouse slips a pixel afterwards, as a hand does. */
  async press(name) {
    const centre = (start) => {
      const box = document.querySelector(`#mirror > [aria-label^="${start}"][aria-disabled=false]`)?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    await until(() => this.evaluate(centre, name), () => this.seen());
    await sleep(BEAT_MS);
    const { x, y } = await until(() => this.evaluate(centre, name));
    const actions = [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
      { type: "pointerMove", x: x + 1, y },
    ];
    await this.ask("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async paste() {
    const keys = ["\uE009", "v"];
    const strokes = (type, values) => values.map((value) => ({ type, value }));
    const actions = [...strokes("keyDown", keys), ...strokes("keyUp", keys.toReversed())];
    await this.ask("actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  awaitTurn() {
    return until(async () => /Your move|You win/.exec(await this.seen())?.[0], () => this.seen());
  }

  async move() {
    await this.awaitTurn();
    const [number] = solve(await this.address()).winning_moves;
    await this.press(`Edge ${number}:`);
    await until(async () => !(await this.seen()).includes(`| Edge ${number}:`));
  }

  async win() {
    while ((await this.awaitTurn()) !== "You win") await this.move();
  }
}

/** The driver is Linux's alone. */
export function inWebKit(name, play) {
  test(name, { timeout: 600_000, skip: process.platform !== "linux" }, async (t) => {
    async function attempt() {
      const site = await Site.start();
      t.after(() => site.stop());
      const player = new WebKitPlayer(await startBrowser(t));
      await play({ site, player });
      assert.equal(await player.evaluate(() => document.getElementById("cause").textContent), "");
    }
    await attempt().catch((error) => {
      if (!(error instanceof BlankPage)) throw error;
      t.diagnostic(`a blank page, so once more in a new browser: ${error.message}`);
      return attempt();
    });
  });
}
