// The canvas: its size, and its WebGL context, which a browser may take away and give back.

import { holdHeightWhileTyping } from "./height.js";
import { wake } from "./shannon.js";

/** Finer pixels cannot be seen, and they cost a phone its battery. */
const FINEST_RATIO = 3;
const PATIENCE_MS = 5000;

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
  addEventListener("resize", () => wake());

  return {
    context: () => gl,
    generation: () => (gl.isContextLost() ? undefined : generation),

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
