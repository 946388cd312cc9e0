// Offers the page to the game as the global `host`, and starts it.

import { watchCanvas } from "./canvas.js";
import { watchFiles } from "./files.js";
import { drawNow, isFrameUnfinished, wake } from "./frames.js";
import { watchHistory } from "./history.js";
import { hireWorkers } from "./jobs.js";
import { watchKeys } from "./keys.js";
import { watchLettering } from "./lettering.js";
import { watchLook } from "./look.js";
import { watchMirror } from "./mirror.js";
import { keepOffline, switchToNewVersion } from "./offline.js";
import { watchPointer } from "./pointer.js";
import initialise, { start } from "./shannon.js";
import { watchSpeaker } from "./speaker.js";
import { openStorage } from "./storage.js";

/**
 * @param {{module: WebAssembly.Module, typeface: ArrayBuffer, fetchWorkerModule: () => Promise<WebAssembly.Module>}} program
 * @param {Splash} splash
 */
export async function run({ module, typeface, fetchWorkerModule }, splash) {
  if (await switchToNewVersion()) return;
  /** @param {unknown} cause */
  const crash = (cause) => splash.fail("crashed", cause);
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError || isFrameUnfinished()) crash(event.error);
  });

  await initialise({ module_or_path: module });
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const showAddress = watchHistory();
  let noteFirstScreen = () => {};
  const workerModule = new Promise((resolve) => (noteFirstScreen = () => resolve(undefined))).then(fetchWorkerModule);
  const host = {
    canvas: watchCanvas(canvas, splash),
    files: watchFiles(),
    jobs: hireWorkers(workerModule, splash),
    lettering: watchLettering(typeface),
    mirror: watchMirror(),
    speaker: watchSpeaker(),
    storage: await openStorage(),
    page: {
      /** @param {string} address */
      showAddress(address) {
        showAddress(JSON.parse(address));
        // Not sooner, or a link would show the title on its way.
        splash.hide();
      },
      showLook: watchLook(splash),
      userAgent: () => navigator.userAgent,
    },
    requestFrame: wake,
    reportPanic: crash,
  };
  Object.assign(globalThis, { host });
  watchKeys();
  watchPointer(canvas);
  start(location.origin + location.pathname.replace(/\/index\.html$/, "/"), new Uint8Array(typeface), "share" in navigator);
  drawNow();
  // That frame only takes in the typeface, and the next one draws.
  requestAnimationFrame(() => setTimeout(noteFirstScreen));
  // Not sooner, or the workers' module would be fetched twice.
  workerModule.then(keepOffline);
}
