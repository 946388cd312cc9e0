// The site's size, and the time from opening a link to a first move. Exits 1 if the size is over its limit.
// Usage: SHANNON_SITE=DIR node web/bench.js

import { gzipSync } from "node:zlib";

import { DESKTOP, launch } from "./tests/support/browser.js";
import { Player } from "./tests/support/player.js";
import { Site } from "./tests/support/site.js";

const RUNS = 5;
const LIMIT_MB = 5.5;
const NETWORKS = {
  loopback: { latency: 0, downloadThroughput: -1 },
  "10 Mbit/s, 50 ms": { latency: 50, downloadThroughput: 10e6 / 8 },
};

/** Seconds to the first paint, and until a typed move stands in the address. */
async function visit(profile, url, network) {
  const page = await profile.newPage();
  const tools = await profile.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, uploadThroughput: -1, ...network });
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("[aria-label^='Edge 1:']"));
  const before = await page.evaluate(() => location.hash);
  await page.keyboard.type("1\n");
  const moved = await page.waitForFunction((hash) => location.hash !== hash && performance.now(), before);
  const painted = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  const seconds = [painted / 1000, (await moved.jsonValue()) / 1000];
  await new Player(page).until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  await page.close();
  return seconds;
}

const median = (numbers) => numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length / 2)];
const megabytes = (contents) => contents.reduce((sum, content) => sum + content.length, 0) / 1e6;

const site = await Site.start({ gzip: true });
// Only a chat fetches the preview.
const files = [...site.files].filter(([name]) => name !== "preview.png").map(([, content]) => content);
const zipped = megabytes(files.map((content) => gzipSync(content)));
const page = gzipSync(site.files.get("index.html")).length;
console.log(`${megabytes(files).toFixed(1)} MB, gzipped ${zipped.toFixed(2)} MB; the first page ${page} bytes\n`);

const browser = await launch();
console.log("| network | visit | first paint | first move |\n| --- | --- | --- | --- |");
for (const [name, network] of Object.entries(NETWORKS)) {
  const visits = { first: [], second: [] };
  for (let run = 0; run < RUNS; run += 1) {
    const profile = await browser.newContext({ locale: "en", ...DESKTOP });
    visits.first.push(await visit(profile, `${site.url}#1.1`, network));
    visits.second.push(await visit(profile, `${site.url}#1.2`, network));
    await profile.close();
  }
  for (const [which, runs] of Object.entries(visits)) {
    const [paint, move] = [0, 1].map((column) => median(runs.map((run) => run[column])).toFixed(2));
    console.log(`| ${name} | ${which} | ${paint} s | ${move} s |`);
  }
}
await browser.close();
site.stop();
process.exitCode = zipped > LIMIT_MB ? 1 : 0;
