// Shares the keys out between the game and the browser.

import { drawNow } from "./frames.js";
import { tell } from "./game.js";

const BROWSER_KEYS = ["F5", "F6", "F11", "F12"];
const MODIFIERS = ["Control", "Meta", "Alt", "AltGraph", "Shift"];
/** With Ctrl or Cmd these are the game's: undo, redo and save. */
const GAME_CHORDS = ["KeyZ", "KeyY", "KeyS"];

/**
 * The chord's key by its letter where the layout has Latin ones, and otherwise by its place.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function chordOf(event) {
  if (!event.ctrlKey && !event.metaKey) return undefined;
  return /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
}

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  if (MODIFIERS.includes(event.key)) return true;
  if (event.altKey || BROWSER_KEYS.includes(event.key)) return true;
  const chord = chordOf(event);
  return chord !== undefined && !GAME_CHORDS.includes(chord);
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} isDown
 */
function sendKey({ key, code, shiftKey, ctrlKey, metaKey }, isDown) {
  tell({ input: { key: { key, code, isDown, shift: shiftKey, command: ctrlKey || metaKey } } });
}

/** @param {KeyboardEvent} event */
export function pressInGame(event) {
  event.preventDefault();
  // Its release may have gone to a field or to another window, or under Cmd to nobody.
  if (!event.repeat) sendKey(event, false);
  sendKey(event, true);
  if (!event.repeat) drawNow();
}

/** @param {KeyboardEvent} event */
const isForGame = ({ target }) => !(target instanceof Element && target.closest("input, dialog, #splash"));

export function watchKeys() {
  window.addEventListener("keydown", (event) => isForGame(event) && !belongsToBrowser(event) && pressInGame(event));
  window.addEventListener("keyup", (event) => isForGame(event) && !belongsToBrowser(event) && sendKey(event, false));
}
