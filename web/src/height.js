// Some phones shrink the page for their keyboard, which would squeeze the game under the typing hand.

import { wake } from "./frames.js";

/** A keyboard starts to slide away only when its field is left. */
const SLIDING_MS = 1000;

/** @returns {() => void} Keeps the page as tall as it was while a keyboard may be up. Called before each frame. */
export function holdHeightWhileTyping() {
  let [pageWidth, pageHeight] = [innerWidth, innerHeight];
  let hasKeyboard = false;
  /** @type {number | undefined} */
  let sliding;

  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    clearTimeout(sliding);
    sliding = undefined;
    hasKeyboard = true;
  });

  function letGo() {
    hasKeyboard = false;
    wake();
  }

  return () => {
    // Timed from a frame, so that the last keys reach the game before it is laid out anew.
    if (hasKeyboard && !(document.activeElement instanceof HTMLInputElement)) sliding ??= setTimeout(letGo, SLIDING_MS);
    document.body.style.minHeight = hasKeyboard && innerWidth === pageWidth ? `${pageHeight}px` : "";
    [pageWidth, pageHeight] = [innerWidth, document.body.getBoundingClientRect().height];
  };
}
