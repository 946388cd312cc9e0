// Serves the game's requests. One message is the compiled module, and every other a job.

import initialise, { serve } from "./shannon_worker.js";

/** @param {import("./jobs.js").Report} news */
const report = (news) => postMessage(news);

const host = {
  /** @param {number} progress */
  reportProgress: (progress) => report({ progress }),
  /** @param {string} failure */
  reportPanic: (failure) => report({ failure }),
};
Object.assign(globalThis, { host });

/** @type {(module: WebAssembly.Module) => void} */
let takeModule;
const ready = new Promise((resolve) => (takeModule = resolve)).then((it) => initialise({ module_or_path: it }));

addEventListener("message", async ({ data }) => {
  if (data instanceof WebAssembly.Module) return takeModule(data);
  try {
    await ready;
    report({ answer: serve(data.name, data.request) });
  } catch (error) {
    report({ failure: String(error) });
  }
});
