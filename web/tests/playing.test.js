// The game itself, by mouse, keys and touch.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { PHONE, inBrowser } from "./support/browser.js";
import { asJson, shannon } from "./support/commands.js";

/** Counts the calls of a method, from before the page's own scripts run. */
function countCalls([type, method]) {
  const real = globalThis[type].prototype[method];
  globalThis.calls = 0;
  globalThis[type].prototype[method] = function (...given) {
    globalThis.calls += 1;
    return real.apply(this, given);
  };
}

inBrowser("a new player wins a level by mouse, hears it, and reviews it", async ({ visit, newProfile }) => {
  const profile = await newProfile();
  await profile.addInitScript(countCalls, ["AudioBufferSourceNode", "start"]);
  const player = await visit("index.html", profile);
  await player.press("Play");
  await player.win();
  await player.comesTo(() => player.starred(), ["first-link"]);
  const { moves } = asJson(player.page.url());
  await player.comesTo(() => player.page.evaluate(() => globalThis.calls), moves.length + 1);
  await player.press("Review");
  await player.sees("Red won in");
});

inBrowser("a level is won by touch on a phone, through a pinch and a turn", async ({ visit, newProfile }) => {
  const player = await visit("#pyramid", await newProfile(PHONE));
  await player.move();
  const edges = player.page.getByRole("button", { name: /^Edge/ });
  const spread = async () => {
    const [[x1, y1], [x2, y2]] = [await player.centre(edges.first()), await player.centre(edges.last())];
    return Math.hypot(x2 - x1, y2 - y1);
  };
  const [before, code] = [await spread(), player.code];
  const [x, y] = await player.centre(player.control("The board", "application"));
  const screen = await player.page.context().newCDPSession(player.page);
  const fingers = (apart) => [-apart, apart].map((by, id) => ({ x: x + by, y, id }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.until(async () => Math.abs((await spread()) / before - 2) < 0.1);
  assert.equal(player.code, code, "a pinch is no move");

  await player.pressInMenu("Restart");
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(150) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(20) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.move();
  await player.page.setViewportSize({ width: 780, height: 390 });
  await player.until(async () => (await player.centre(player.control("Hint")))[0] > 390);
  await player.win();
  await player.comesTo(() => player.starred(), ["pyramid"]);
});

inBrowser("a win is proved by touch, and a reload keeps the ties and the mode", async ({ visit, newProfile }) => {
  const player = await visit("#truss", await newProfile(PHONE));
  await player.press("Tie");
  const { opening, ties } = JSON.parse(shannon("explain", "truss", "--json"));
  await player.touch(player.edge(opening));
  await player.press("Suppose");
  for (const [index, pair] of ties.entries()) {
    if (index === 2) await player.reload();
    for (const [number] of pair) await player.touch(player.edge(number));
  }
  await player.sees("proof to the test");
  assert.deepEqual(asJson(player.page.url()).moves ?? [], []);
});

inBrowser("Nim plays, in the browser's own language", async ({ visit, newProfile }) => {
  const player = await visit("#B1", await newProfile({ ...PHONE, locale: "ru-RU" }));
  assert.equal(await player.page.title(), "Шеннон");
  await player.press("Взять 1");
  await player.until(() => asJson(player.page.url()).moves.length === 2);
});

inBrowser("Back goes back one screen, and Forward returns", async ({ visit }) => {
  const player = await visit();
  await player.press("Campaign");
  await player.press("1.1 First link");
  await player.move({ byKeys: true });
  const game = player.code;
  await player.press("Menu");
  await player.sees("Share");
  for (const [step, words, code] of [
    ["goBack", "Your move", game],
    ["goBack", "Paths", ""],
    ["goForward", "Your move", game],
    ["goBack", "Paths", ""],
    ["goBack", "Continue", ""],
  ]) {
    await player.page[step]();
    await player.sees(words);
    await player.until(() => player.code === code);
  }
  await player.press("Versus");
  await player.press("‹ Menu");
  await player.until(() => player.page.evaluate(() => history.state.depth === 0));
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

inBrowser("Forward passes a menu that was open when another link was pasted", async ({ site, visit }) => {
  const player = await visit("#1.1");
  await player.press("Menu");
  await player.sees("Share");
  await player.page.goto(`${site.url}#1.2`);
  for (const [step, words] of [
    ["goBack", "Paths"],
    ["goBack", "My games"],
    ["goBack", "1.1 First link | Edge"],
    ["goForward", "My games"],
  ]) {
    await player.atRest(() => player.page.evaluate(() => history.state));
    await player.page[step]();
    await player.sees(words);
  }
});

inBrowser("an untouched page draws no frames", async ({ visit, newProfile }) => {
  const profile = await newProfile();
  await profile.addInitScript(countCalls, ["WebGL2RenderingContext", "clear"]);
  const player = await visit("#1.2", profile);
  await player.move();
  const frames = () => player.page.evaluate(() => globalThis.calls);
  await player.until(async () => {
    const before = await frames();
    await sleep(3000);
    return before > 0 && (await frames()) === before;
  });
});

/** Keeps a worker busy for ever after its first progress, so that no computer is too fast for the test. */
function stallAtProgress() {
  const post = postMessage;
  globalThis.postMessage = (news) => {
    post(news);
    while ("progress" in news);
  };
}

inBrowser("a search reports its progress, and cancelling ends its worker", async ({ site, visit }) => {
  const script = `${site.version}/worker.js`;
  site.files.set(script, `${site.files.get(script)}\n(${stallAtProgress})();`);
  const player = await visit();
  const { page } = player;
  const request = "((edges: 400, side: Red, difficulty: 5, seed: 1))";
  const job = await page.evaluate((text) => host.jobs.start("Generate", text), request);
  const progress = await player.until(() => page.evaluate((number) => host.jobs.progress(number), job));
  assert.ok(progress < 1, `${progress}`);

  const workers = page.workers().length;
  await page.evaluate((number) => host.jobs.cancel(number), job);
  await player.comesTo(() => page.workers().length, workers - 1);
  assert.equal(await page.evaluate((number) => host.jobs.takeAnswer(number), job), undefined);
});

inBrowser("one seed gives the same boards and moves as on the desktop", async ({ visit }) => {
  const { page } = await visit();
  async function ask(name, request) {
    const job = await page.evaluate((given) => host.jobs.start(...given), [name, request]);
    return (await page.waitForFunction((number) => host.jobs.takeAnswer(number), job, { polling: 10 })).jsonValue();
  }

  for (const [edges, side, grade, seed] of [
    [16, "Red", 1, "7"],
    [24, "Green", 3, "8"],
    [40, "Red", 4, "18446744073709551615"],
    [60, "Green", 2, "4294967297"],
  ]) {
    const flags = ["--edges", edges, "--for", side.toLowerCase(), "--difficulty", grade, "--seed", seed];
    const level = `${shannon("generate", ...flags.map(String))}\n`;
    const request = `((edges: ${edges}, side: ${side}, difficulty: ${grade}, seed: ${seed}))`;
    assert.equal(await ask("Generate", request), `Ok(${JSON.stringify(level)})`);
  }

  for (const level of ["leaf", "acorn", "rose-window"]) {
    const game = JSON.stringify(shannon("convert", level, "--to", "ron"));
    for (const opponent of ["random", "paths", "machine", "mcts", "perfect"]) {
      for (const seed of ["1", "4294967298"]) {
        const { move } = JSON.parse(shannon("move", level, "--ai", opponent, "--seed", seed, "--json"));
        const answer = await ask("ChooseReply", `(game: ${game}, opponent: ${opponent}, seed: ${seed})`);
        assert.equal(Number(answer.match(/\d+/)[0]) + 1, move, `${opponent} on ${level}: ${answer}`);
      }
    }
  }
});
