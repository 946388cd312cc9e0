// Hands the mouse, the wheel and fingers to the game.

import { drawNow } from "./frames.js";
import { tell } from "./game.js";

/** @param {HTMLCanvasElement} canvas */
export function watchPointer(canvas) {
  /** @type {number | undefined} The mouse's button that began the press, though another may end it. */
  let pressed;

  /**
   * @param {import("./game.js").Phase} phase
   * @param {PointerEvent} event
   */
  function send(phase, event) {
    const { left, top } = canvas.getBoundingClientRect();
    const at = [event.clientX - left, event.clientY - top];
    if (event.pointerType === "mouse") tell({ input: { mouse: { phase, at, button: pressed ?? 0 } } });
    else tell({ input: { finger: { phase, at, id: event.pointerId, isFirst: event.isPrimary } } });
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    // Or the release of a drag that leaves the page is never heard.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    pressed = event.button;
    send("down", event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" || event.buttons) send("move", event);
  });
  canvas.addEventListener("pointerup", (event) => {
    send("up", event);
    pressed = undefined;
    drawNow();
  });
  canvas.addEventListener("pointercancel", (event) => send("gone", event));
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse" && pressed === undefined) send("gone", event);
  });

  /** @param {WheelEvent} event */
  function turnWheel({ deltaX, deltaY, deltaMode }) {
    tell({ input: { wheel: { by: [deltaX, deltaY], isInLines: deltaMode !== WheelEvent.DOM_DELTA_PIXEL } } });
  }
  canvas.addEventListener("wheel", turnWheel, { passive: true });

  // After a touch ends comes a made-up click, which would land on whatever the touch has opened.
  for (const type of ["contextmenu", "wheel", "gesturestart", "touchend"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}
