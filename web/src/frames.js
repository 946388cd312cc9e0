// Draws a frame when one is asked for, and sleeps otherwise.

import { drawFrame } from "./shannon.js";

let [isRequested, isDrawing] = [false, false];

export function wake() {
  if (isRequested) return;
  isRequested = true;
  requestAnimationFrame(() => {
    isRequested = false;
    drawNow();
  });
}

/** Outside a frame, this means that one has failed. */
export const isFrameUnfinished = () => isDrawing;

/** Inside a player's own event, where a browser allows copying, sharing and choosing a file. */
export function drawNow() {
  // A frame that has panicked never ends, and none follows it.
  if (isDrawing) return;
  isDrawing = true;
  const wantsAnother = drawFrame();
  isDrawing = false;
  if (wantsAnother) wake();
}
