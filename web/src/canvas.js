// The canvas: its size, and its WebGL context, which a browser may take away and give back.

import { wake } from "./frames.js";
import { holdHeightWhileTyping } from "./height.js";

/** Finer pixels cannot be seen, and they cost a phone its battery. */
const FINEST_RATIO = 3;
const PATIENCE_MS = 5000;

/** It changes with no resize when the window moves to another screen. */
function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
  wake();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Splash} splash
 */
export function watchCanvas(canvas, splash) {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  const longestSide = gl.getParameter(gl.MAX_RENDERBUFFER_SIZE);
  let generation = 0;

  function awaitContext() {
    const lost = generation;
    setTimeout(() => {
      if (generation !== lost) return;
      if (document.hidden) awaitContext();
      else splash.fail("lost-graphics");
    }, PATIENCE_MS);
  }

  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for it back.
    event.preventDefault();
    awaitContext();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    generation += 1;
    wake();
  });
  const holdHeight = holdHeightWhileTyping();
  addEventListener("resize", wake);
  watchPixelRatio();

  return {
    context: () => gl,
    generation: () => (gl.isContextLost() ? undefined : generation),

    /** @param {string} name */
    showCursor: (name) => (canvas.style.cursor = name),

    /** @returns {number} */
    fit() {
      holdHeight();
      const page = canvas.getBoundingClientRect();
      const ratio = Math.min(devicePixelRatio, FINEST_RATIO, longestSide / Math.max(page.width, page.height));
      const [width, height] = [page.width, page.height].map((side) => Math.max(1, Math.round(side * ratio)));
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      return ratio;
    },
  };
}
